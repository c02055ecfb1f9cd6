package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const manHead = `.TH KIBITZ 1 "" "kibitz %s" "User Commands"
.SH NAME
kibitz \- a chess coach for the terminal
.SH SYNOPSIS
.B kibitz
.RI [ command "] [" options ]
.SH DESCRIPTION
Play a bot that errs as people do, review your games, and drill the ways in which you lose.
With no command, kibitz opens its home screen; on any screen, ? lists the keys.
.PP
Results go to standard output, progress and errors to standard error.
With \-\-json, or when output is not a terminal, nothing is interactive.
.SH OPTIONS
`

const manTail = `.SH ENVIRONMENT
.TP
.B KIBITZ_HOME
The data folder; by default kibitz in the platform's, such as ~/.local/share/kibitz.
.TP
.B KIBITZ_SCREEN_READER
Set to 1, it turns \-\-screen\-reader on.
.TP
.B KIBITZ_ENGINE
The command line of a UCI engine; by default Stockfish, wherever it is installed.
.TP
.BR KIBITZ_LLM ", " KIBITZ_LLM_URL ", " KIBITZ_LLM_MODEL
Turn a language model on: anthropic or openai, its base address, and its name.
.TP
.BR ANTHROPIC_API_KEY ", " OPENAI_API_KEY ", " GROQ_API_KEY ", " GEMINI_API_KEY
A service's key, which is sent to that service alone.
.TP
.B KIBITZ_LLM_KEY
The key for a language model on any other server.
.TP
.B KIBITZ_LICHESS_TOKEN
An optional personal token for imports from Lichess.
.TP
.B KIBITZ_DOWNLOAD_URL
A mirror for Stockfish, the Maia networks and the puzzles.
.TP
.B NO_COLOR
Draw without colour.
.SH FILES
.TP
.I kibitz.db
In the data folder: your games, reviews, drills and settings.
.SH EXIT STATUS
0 on success, 130 if interrupted, 1 on any other failure.
`

func manCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "man", Short: "Write the manual page", Args: cobra.NoArgs,
		Example: "  kibitz man > ~/.local/share/man/man1/kibitz.1",
		RunE: func(cmd *cobra.Command, _ []string) error {
			root := cmd.Root()
			_, err := io.WriteString(p.out, fmt.Sprintf(manHead, roff(root.Version))+manFlags(root)+".SH COMMANDS\n"+manCommands(root)+manTail)
			return err
		},
	}
}

func manCommands(parent *cobra.Command) string {
	var page strings.Builder
	for _, cmd := range parent.Commands() {
		if !cmd.IsAvailableCommand() {
			continue
		}
		text := strings.ReplaceAll(roff(strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short+"."))), "\n\n", "\n.PP\n")
		fmt.Fprintf(&page, ".SS %s\n%s\n%s", roff(parent.CommandPath()+" "+cmd.Use), text, manFlags(cmd))
		if cmd.Example != "" {
			fmt.Fprintf(&page, ".PP\n.nf\n%s\n.fi\n", roff(cmd.Example))
		}
		if cmd.Name() != "completion" { // each shell's own help is a page long
			page.WriteString(manCommands(cmd))
		}
	}
	return page.String()
}

func manFlags(cmd *cobra.Command) string {
	var page strings.Builder
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden || flag.Name == "help" {
			return
		}
		value, usage := pflag.UnquoteUsage(flag)
		if flag.Value.Type() != "bool" && strings.Trim(flag.DefValue, "0[]") != "" {
			usage += " (default " + flag.DefValue + ")"
		}
		fmt.Fprintf(&page, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff("--"+flag.Name), value, roff(usage))
	})
	return page.String()
}

// roff escapes text, which may hold anything but must not start with a request's dot or quote.
var roff = strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n.", "\n\\&.", "'", `\(aq`, "`", `\(ga`).Replace
