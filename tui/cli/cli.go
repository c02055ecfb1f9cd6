// Package cli is the command line. A command is one file and one line in the table below.
//
// Results go to standard output; progress and errors go to standard error. With --json, or when output is
// not a terminal, nothing is interactive, but for the line mode of --screen-reader.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tutor"
)

var commands = []func(*program) *cobra.Command{
	learnCommand,
	playCommand,
	reviewCommand,
	analyseCommand,
	enterCommand,
	guessCommand,
	importCommand,
	syncCommand,
	gamesCommand,
	progressCommand,
	exportCommand,
	drillCommand,
	endgamesCommand,
	calibrateCommand,
	puzzlesCommand,
	uciCommand,
	setupCommand,
	doctorCommand,
	positionCommand,
	askCommand,
	lessonsCommand,
	llmCommand,
	mcpCommand,
	blindspotsCommand,
	openingsCommand,
	scoutCommand,
	reportCommand,
	backupCommand,
	restoreCommand,
	manCommand,
}

// version is set by the linker in a release.
var version string

// exitInterrupted is the shell's status for a command ended by ctrl+c.
const exitInterrupted = 130

// gcPercent is twice Go's default. Commands are short-lived, and an import is a tenth faster for it.
const gcPercent = 200

// program is what the commands share.
type program struct {
	options      tutor.Options
	ascii        bool
	screenReader bool
	encoding     string // of the PGN files that are read
	in           io.Reader
	out, err     io.Writer
}

// Main runs a command line and returns its exit status.
func Main(args []string, in io.Reader, out, errs io.Writer) int {
	debug.SetGCPercent(gcPercent)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	defer suspendBetweenTransactions()()
	p := &program{in: in, out: out, err: errs}
	p.options.Notify = func(text string) { p.notef("%s", pgn.Clean(text)) }
	cobra.MousetrapHelpText = "" // a double click on Windows opens Home
	root := p.root()
	root.SetArgs(args)
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return 0
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		fmt.Fprintln(errs, "kibitz: interrupted")
		return exitInterrupted
	default:
		fmt.Fprintln(errs, "kibitz:", pgn.Clean(err.Error()))
		return 1
	}
}

func (p *program) root() *cobra.Command {
	root := &cobra.Command{
		Use:           "kibitz",
		Short:         "A chess coach: play a human-like bot, review your games, and drill your blindspots",
		Version:       versionText(),
		SilenceUsage:  true,
		SilenceErrors: true,
		RunE:          p.home,
	}
	root.InitDefaultVersionFlag() // or cobra takes what follows --version for its value
	root.SetIn(p.in)
	root.SetOut(p.out)
	root.SetErr(p.err)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	root.PersistentFlags().StringVar(&p.options.Engine, "engine", "", "the `command` line of a UCI engine (default $KIBITZ_ENGINE, or Stockfish)")
	root.PersistentFlags().StringVar(&p.options.Model, "model", "", "a Maia network's `file`, instead of the built-in human model")
	root.PersistentFlags().BoolVar(&p.ascii, "ascii", false, "draw with ASCII characters only")
	root.PersistentFlags().BoolVar(&p.screenReader, screenReaderFlag, screenReaderByDefault(), "plain lines with moves in words, and nothing drawn (default $KIBITZ_SCREEN_READER)")
	for _, command := range commands {
		root.AddCommand(command(p))
	}
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	complete(root, p.completions())
	return root
}

// withTutor returns a command's body, which is given the student's tutor for as long as it runs.
func (p *program) withTutor(run func(ctx context.Context, t *tutor.Tutor, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		t, err := tutor.Open(cmd.Context(), p.options)
		if err != nil {
			return err
		}
		defer t.Close()
		return run(cmd.Context(), t, args)
	}
}

func versionText() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return version
}

// saveViews stores what a command has had to derive. That only saves the next one time, so a failure is passed over.
func saveViews(t *tutor.Tutor) { _ = t.Library.SaveViews() }
