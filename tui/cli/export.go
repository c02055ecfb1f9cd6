package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/handout"
)

func exportCommand(p *program) *cobra.Command {
	var (
		r                 handout.Request
		annotated, asPage bool
	)
	cmd := &cobra.Command{
		Use:     "export [GAME...]",
		Short:   "Write stored games as PGN, all by default, or as a page for a coach",
		Example: "  kibitz export --annotated 12 13 > weekend.pgn\n  kibitz export --html --no-notes 12 13 > weekend.html",
	}
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
		for _, arg := range args {
			id, ok := parseGameID(arg)
			if !ok {
				return fmt.Errorf("%q is not a game's number; `kibitz games` lists them", arg)
			}
			r.Games = append(r.Games, id)
		}
		meter := p.meter()
		switch {
		case annotated:
			r.Format = handout.Annotated
		case asPage:
			r.Format = handout.Page
		}
		r.Progress = func(done, total int) {
			meter.show(fmt.Sprintf("game %d of %d", done, total), float64(done)/float64(total))
		}
		out := bufio.NewWriter(p.out)
		noted, err := t.Handouts.Write(ctx, out, r)
		meter.clear()
		if err = errors.Join(err, out.Flush()); noted > 0 {
			p.notef("Your private notes and comments in %s are included; --no-notes leaves them out.", coach.Plural(noted, "game"))
		}
		return err
	})
	cmd.Flags().BoolVar(&annotated, "annotated", false, "add verdicts, evaluations, remarks and lines, reviewing any game that needs it")
	cmd.Flags().BoolVar(&asPage, "html", false, "write one web page with your diagnosis and the games, by default your last five")
	cmd.Flags().BoolVar(&r.NoNotes, "no-notes", false, "leave out your notes and all comments")
	p.jobsFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("annotated", "html")
	return cmd
}
