version: 2
project_name: kibitz

before:
  hooks:
    - make manual

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X kibitz/tui/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - assets/README.md
      - docs/**/*
      - src: build/*
        dst: .

checksum:
  name_template: checksums.txt

changelog:
  disable: true
