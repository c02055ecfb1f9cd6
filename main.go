// Kibitz is a chess coach for the terminal.
package main

import (
	"os"

	"kibitz/tui/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
