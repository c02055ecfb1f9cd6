// Kibitz is a chess coach for the terminal.
package main

import (
	"os"
	"runtime/debug"

	"kibitz/tui/cli"
)

// gcPercent is twice Go's default. Commands are short-lived, and an import is a tenth faster for it.
const gcPercent = 200

func main() {
	debug.SetGCPercent(gcPercent)
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
