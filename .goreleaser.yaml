version: 2
project_name: kibitz

before:
  hooks:
    - make manual licences VERSION={{ .Version }}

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
    wrap_in_directory: true
    files:
      - LICENSE
      - "*.md"
      - assets/README.md
      - docs
      - {src: build/LICENSE-libraries, strip_parent: true}
      - {src: build/kibitz.1, strip_parent: true}
      - {src: build/completions/*, dst: completions}

nfpms:
  - &package
    id: rpm
    formats: [rpm]
    maintainer: The kibitz maintainers
    description: |-
      chess coach for the terminal
      Play a bot that errs as people do, review your games from Lichess,
      Chess.com or PGN, and drill the ways in which you lose.
    license: GPL-3.0-or-later
    section: games
    recommends: [stockfish]
    mtime: "{{ .CommitDate }}"
    contents:
      - {src: build/kibitz.6.gz, dst: /usr/share/man/man6/kibitz.6.gz}
      - {src: build/completions/kibitz.bash, dst: /usr/share/bash-completion/completions/kibitz}
      - {src: build/completions/kibitz.fish, dst: /usr/share/fish/vendor_completions.d/kibitz.fish}
      - {src: build/completions/kibitz.zsh, dst: /usr/share/zsh/vendor-completions/_kibitz, packager: deb}
      - {src: build/completions/kibitz.zsh, dst: /usr/share/zsh/site-functions/_kibitz, packager: rpm}
      - {src: LICENSE, dst: /usr/share/doc/kibitz/LICENSE}
      - {src: LICENSE, dst: /usr/share/doc/kibitz/copyright, packager: deb}
      - {src: build/LICENSE-libraries, dst: /usr/share/doc/kibitz/LICENSE-libraries}
      - {src: ./*.md, dst: /usr/share/doc/kibitz/}
      - {src: assets/README.md, dst: /usr/share/doc/kibitz/assets/README.md}
      - {src: docs, dst: /usr/share/doc/kibitz/docs, type: tree}
  # Debian's expect package owns /usr/bin/kibitz and kibitz.1, and Debian keeps games apart.
  - <<: *package
    id: deb
    formats: [deb]
    bindir: /usr/games

checksum:
  name_template: checksums.txt

changelog:
  disable: true
