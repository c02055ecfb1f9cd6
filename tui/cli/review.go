package cli

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/library"
	"kibitz/tutor/source"
)

const reviewHelp = `Review a stored game, the last by default, or every game of a PGN file (plain or compressed), of
standard input, or at a Lichess game's address. Only a stored game's review is kept. In a terminal, and with
none of --json, --pgn, --effort, --scale and --explain, a single game opens in the Review screen.

Verdicts weigh a move by how often players of that rating really go on to win, so they may differ from
Lichess's, whose curve suits strong players; --scale lichess uses that curve and its limits of 5, 10 and 15
points. Accuracy is always Lichess's.`

type reviewFlags struct {
	json, pgn              bool
	effort, scale, explain string
}

func reviewCommand(p *program) *cobra.Command {
	var f reviewFlags
	cmd := &cobra.Command{
		Use:   "review [GAME | FILE | URL | -]",
		Short: "Review a stored game, or every game of a PGN file",
		Long:  reviewHelp,
		Args:  cobra.MaximumNArgs(1),
		RunE:  p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error { return p.review(ctx, t, args, f) }),
	}
	cmd.Flags().BoolVar(&f.json, "json", false, "write one line of JSON for each game")
	cmd.Flags().BoolVar(&f.pgn, "pgn", false, "write the games as annotated PGN")
	cmd.Flags().StringVar(&f.effort, "effort", "", "quick, standard or deep (default standard, or the stored review)")
	cmd.Flags().StringVar(&f.scale, "scale", "", "the win chances to judge by: rating or lichess (default rating)")
	cmd.Flags().StringVar(&f.explain, "explain", "", "the remarks whose reasons are tested by searches: none, errors or all (default errors, with praise)")
	p.jobsFlag(cmd)
	p.encodingFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("json", "pgn")
	return cmd
}

func (f reviewFlags) options(t *tutor.Tutor) (o library.ReviewOptions, err error) {
	curves := map[string]chance.Curve{"": nil, "rating": t.Settings.RatingCurve(), "lichess": chance.Lichess}
	curve, known := curves[f.scale]
	o.Curve = curve
	if !known {
		return o, fmt.Errorf("the scale is rating or lichess, not %q", f.scale)
	}
	if o.Explain, err = library.ParseExplain(cmp.Or(f.explain, "errors")); err != nil {
		return o, err
	}
	if f.effort != "" {
		o.Effort, err = review.ParseEffort(f.effort)
	}
	return o, err
}

func (p *program) review(ctx context.Context, t *tutor.Tutor, args []string, f reviewFlags) error {
	options, err := f.options(t)
	if err != nil {
		return err
	}
	arg := strings.Join(args, "")
	games := p.gamesToReview(ctx, t, arg)
	if p.canShow() && f == (reviewFlags{}) && arg != "-" {
		if id, isNumber := parseGameID(arg); arg == "" || isNumber && id > 0 {
			return p.show(ctx, t, screen.Review{Game: uint64(id)})
		}
		next, stop := iter.Pull2(games)
		defer stop()
		first, err, _ := next()
		if err != nil {
			return err
		}
		second, err, more := next()
		if !more {
			return p.show(ctx, t, screen.Review{Score: first.Score})
		}
		games = func(yield func(library.Game, error) bool) {
			for g, ok := second, yield(first, nil); ok && yield(g, err); {
				g, err, ok = next()
			}
		}
	}
	return p.reviewEach(ctx, t, games, options, f)
}

// reviewEach reviews games and prints each review.
func (p *program) reviewEach(ctx context.Context, t *tutor.Tutor, games iter.Seq2[library.Game, error], options library.ReviewOptions, f reviewFlags) error {
	var done atomic.Int64
	meter := p.meter()
	defer meter.clear()
	options.Progress = func(_ review.Analysis, settled, moves int) {
		share := float64(settled) / float64(moves)
		if done.Load() > 0 {
			share = -1
		}
		meter.show(fmt.Sprintf("reviewing game %d", done.Load()+1), share)
	}
	return t.Library.ReviewEach(ctx, games, options, func(r library.Review) error {
		done.Add(1)
		meter.clear()
		switch {
		case f.json:
			return p.printJSON(reviewAsJSON(t, r))
		case f.pgn:
			return pgn.Write(p.out, t.Library.Annotated(r))
		default:
			return p.printReview(t, r)
		}
	})
}

// gamesToReview yields the games that an argument names.
func (p *program) gamesToReview(ctx context.Context, t *tutor.Tutor, arg string) iter.Seq2[library.Game, error] {
	return func(yield func(library.Game, error) bool) {
		id, isNumber := parseGameID(arg)
		switch {
		case arg == "":
			yield(t.Library.LastGame())
		case isNumber:
			yield(t.Library.Game(id))
		case strings.Contains(arg, "://") || source.IsGameURL(arg):
			score, err := source.Client{}.Game(ctx, arg)
			yield(library.Game{Score: score}, err)
		default:
			p.gamesIn(arg)(yield)
		}
	}
}
