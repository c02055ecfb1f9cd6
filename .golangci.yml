version: "2"
linters:
  default: standard
  disable: [govet] # go vet runs on its own
  enable: [bodyclose, copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, revive, unconvert, unparam]
  settings:
    errcheck:
      # Writes to a terminal or a buffer; the CLI checks its output once, when it flushes.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt]
