package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/source"
)

const importHelp = `Store games from PGN files (plain, compressed, or in a .zip or a folder; - is standard input) or from your account on
Lichess or Chess.com, and review those that you played, the latest first. Files are only read. A game that is already
stored gains whatever the new copy adds, so after an interruption the same command goes on where it stopped.

You are whoever has a name or an account that is known to be yours; at the first import, the player who is in
nearly all the games, unless they look like a master's. If that leaves it open and you cannot be asked, the games
are stored as nobody's: --player claims them, and --me an account.`

const importExamples = `  kibitz import lichess NAME
  kibitz import chesscom NAME --max 500
  kibitz import club.pgn league.pgn.gz --player "Doe, Jane"`

type importFlags struct {
	history.Options
	noReview, json bool
	disown         string
}

func importCommand(p *program) *cobra.Command {
	var f importFlags
	cmd := &cobra.Command{
		Use:     "import FILE... | lichess NAME | chesscom NAME",
		Short:   "Store and review your games from PGN files, Lichess or Chess.com",
		Long:    importHelp,
		Example: importExamples,
	}
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
		switch {
		case f.Max < 0:
			return fmt.Errorf("--max is a number of games, or 0 for all, not %d", f.Max)
		case f.Me && !namesSite(args):
			return errors.New("--me goes with an account; for a file, say --player NAME")
		case f.disown != "" && len(args) > 0:
			return errors.New("--disown takes no files")
		case f.disown != "":
			games, err := t.Importer.Disown(f.disown)
			if err != nil {
				return err
			}
			return p.print(coach.Plural(games, "game") + " no longer yours.")
		case f.Max == 0 && cmd.Flags().Changed("max"):
			f.Max = history.All
		}
		return p.importGames(ctx, t, args, f)
	})
	cmd.Flags().StringVar(&f.Player, "player", "", "your `name` in these games, and in any stored as nobody's")
	cmd.Flags().BoolVar(&f.Me, "me", false, "this account is yours, in place of any other on its site")
	cmd.Flags().StringVar(&f.disown, "disown", "", "a `name` that was wrongly taken for yours: its games become nobody's")
	p.encodingFlag(cmd)
	cmd.Flags().IntVar(&f.Max, "max", 0, "how many of the latest games to take, 0 for all (default 200 from a site, all from files)")
	f.declare(p, cmd)
	cmd.MarkFlagsMutuallyExclusive("disown", "json")
	return cmd
}

// declare adds the flags that import shares with sync.
func (f *importFlags) declare(p *program, cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.noReview, "no-review", false, "only store the games")
	cmd.Flags().BoolVar(&f.json, "json", false, "write the result as JSON")
	p.jobsFlag(cmd)
}

func (p *program) importGames(ctx context.Context, t *tutor.Tutor, args []string, f importFlags) error {
	meter := p.meter()
	f.Options = p.watched(f.Options, meter)
	if p.interactive() && !f.json {
		f.Ask = func(who []history.Candidate) string {
			if who[0].Account.Site != "" {
				return p.askAccount(ctx, who[0], t.Settings.Choices())
			}
			return p.askPlayer(ctx, who)
		}
	}
	var (
		report history.Report
		err    error
	)
	if namesSite(args) {
		if len(args) != 2 {
			return fmt.Errorf("name one account: `kibitz import %s NAME`", args[0])
		}
		var account source.Account
		if account, err = source.ParseAccount(args[0], args[1]); err != nil {
			return err
		}
		report, err = t.Importer.Fetch(ctx, account, f.Options)
	} else {
		var files []pgn.File
		if files, err = p.files(args, f.Player != ""); err != nil {
			return err
		}
		report, err = t.Importer.Import(ctx, files, f.Options)
	}
	meter.clear()
	return p.conclude(ctx, t, report, err, f)
}

// namesSite reports whether the first argument is a site, and not a file of that name.
func namesSite(args []string) bool {
	if len(args) == 0 {
		return false
	}
	_, notSite := source.ParseAccount(args[0], "name")
	info, err := os.Stat(args[0])
	return notSite == nil && (err != nil || info.IsDir())
}

// files returns the files that some arguments name, having made sure that they exist.
func (p *program) files(args []string, claiming bool) ([]pgn.File, error) {
	if len(args) == 0 && !isTerminal(p.in) {
		in := bufio.NewReader(p.in)
		if _, err := in.Peek(1); err == nil {
			p.in, args = in, []string{"-"}
		}
	}
	if len(args) == 0 && !claiming {
		return nil, errors.New("name PGN files or an account, such as:\n" + importExamples)
	}
	return p.pgnFiles(args...)
}

// askPlayer asks which of some players the student is. Any other name may be typed too.
func (p *program) askPlayer(ctx context.Context, who []history.Candidate) string {
	p.meter().clear()
	p.notef("Which player are you?")
	for i, c := range who {
		p.notef("  %d  %s (%s)", i+1, c.Name, coach.Plural(c.Games, "game"))
	}
	answer := p.ask(ctx, "A number or a name, or enter for none of them: ")
	if n, err := strconv.Atoi(answer); err == nil && n >= 1 && n <= len(who) {
		return who[n-1].Name
	}
	return answer
}

// askAccount asks whether an account is the student's, and returns its name if so.
func (p *program) askAccount(ctx context.Context, who history.Candidate, s store.Settings) string {
	p.meter().clear()
	question := fmt.Sprintf("Is %s on %s your own account", who.Name, source.Title(who.Account.Site))
	if saved := *s.Account(who.Account.Site); saved != "" {
		question += ", in place of " + saved
	}
	if answer := strings.ToLower(p.ask(ctx, question+"? [y/N] ")); answer == "y" || answer == "yes" {
		return who.Name
	}
	return ""
}

// ask returns a line that the student types, or "" if they are interrupted.
func (p *program) ask(ctx context.Context, prompt string) string {
	fmt.Fprint(p.err, prompt)
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(p.in).ReadString('\n') // the end of input is no answer
		answers <- strings.TrimSpace(pgn.Clean(line))
	}()
	select {
	case answer := <-answers:
		return answer
	case <-ctx.Done():
		return ""
	}
}
