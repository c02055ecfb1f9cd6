package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tutor"
	"kibitz/tutor/calibrate"
)

const calibrateHelp = `Check that the win chances come true, and refit them: to your reviewed games, to the games of a PGN file
(plain, .gz or .zst, or - for standard input), or to games that the bot plays against itself.

The new curve is adopted only if it does clearly better on games that it was not fitted to. Verdicts then
follow it, with no new search. --reset goes back to the built-in curve.`

// The limits on the work that can be asked for, which is an hour or more on one core.
const (
	mostSelfPlayGames = 10_000
	mostPositions     = 200_000
)

type calibrateFlags struct {
	calibrate.Search
	selfPlay            int
	json, dryRun, reset bool
}

func calibrateCommand(p *program) *cobra.Command {
	var f calibrateFlags
	cmd := &cobra.Command{
		Use:   "calibrate [FILE | -]",
		Short: "Check the win chances against real results, and refit them",
		Long:  calibrateHelp,
		Args:  cobra.MaximumNArgs(1),
		RunE:  p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error { return p.calibrate(ctx, t, args, f) }),
	}
	cmd.Flags().IntVar(&f.selfPlay, "self-play", 0, "use this many `games` of the bot against itself, at all ratings")
	cmd.Flags().IntVar(&f.Positions, "positions", 4000, "the most positions of a file or of self-play to score")
	cmd.Flags().Uint64Var(&f.Seed, "seed", 1, "for the sample of positions and for self-play")
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "report, but keep the curve in use")
	cmd.Flags().BoolVar(&f.reset, "reset", false, "go back to the built-in curve")
	cmd.Flags().BoolVar(&f.json, "json", false, "write the report as JSON")
	for _, other := range []string{"self-play", "dry-run", "json"} {
		cmd.MarkFlagsMutuallyExclusive("reset", other)
	}
	return cmd
}

func (f calibrateFlags) check(args []string) error {
	switch {
	case f.selfPlay < 0 || f.selfPlay > mostSelfPlayGames:
		return fmt.Errorf("--self-play is a number of games from 1 to %d", mostSelfPlayGames)
	case f.Positions < 1 || f.Positions > mostPositions:
		return fmt.Errorf("--positions is a number from 1 to %d", mostPositions)
	case len(args) > 0 && (f.selfPlay > 0 || f.reset):
		return errors.New("a file goes with neither --self-play nor --reset")
	}
	return nil
}

func (p *program) calibrate(ctx context.Context, t *tutor.Tutor, args []string, f calibrateFlags) error {
	if err := f.check(args); err != nil {
		return err
	}
	if f.reset {
		if err := t.Calibrator.Reset(); err != nil {
			return err
		}
		return p.print("Win chances follow the built-in curve.")
	}
	own, err := t.Calibrator.Student(ctx)
	if err != nil {
		return err
	}
	evidence := own
	if len(args) > 0 || f.selfPlay > 0 {
		if evidence, err = p.searchEvidence(ctx, t, args, f); err != nil {
			return err
		}
	}
	result := calibration{Report: t.Calibrator.Refit(evidence), drift: t.Calibrator.RecentDrift(own), before: t.Settings.Choices().Calibration}
	if !f.dryRun {
		if result.adopted, err = t.Calibrator.Adopt(result.Report); err != nil {
			return err
		}
	}
	if f.json {
		return p.printJSON(result.asJSON())
	}
	return p.print(result.text(p.theme(t), t.Settings.Choices().LichessScale, p.screenReader))
}

// searchEvidence has the engine score positions from a file, or else from self-play.
func (p *program) searchEvidence(ctx context.Context, t *tutor.Tutor, args []string, f calibrateFlags) (calibrate.Evidence, error) {
	meter := p.meter()
	defer meter.clear()
	f.Progress = func(stage string, done, total int) {
		meter.show(fmt.Sprintf("%s: %d of %d", stage, done, total), float64(done)/float64(total))
	}
	if len(args) == 0 {
		return t.Calibrator.SelfPlay(ctx, f.Search, f.selfPlay)
	}
	name := standardInput
	if args[0] != "-" {
		name = pgn.Clean(filepath.Base(args[0]))
	}
	return t.Calibrator.Games(ctx, f.Search, name, p.gamesIn(args[0]))
}
