package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"kibitz/engine/uci"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/bot"
	"kibitz/tutor/install"
	"kibitz/tutor/play"
)

func playCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use: "play", Short: "Play a game against the bot, with a verdict on every move", Args: cobra.NoArgs,
		Example: "  kibitz play --rating 1400 --color black --clock 10+5\n  kibitz play --resume",
	}
	var to screen.Play
	flags := cmd.Flags()
	flags.IntVar(&to.Rating, "rating", 0, fmt.Sprintf("the bot's rating, %d to %d (default yours)", bot.MinRating, bot.MaxRating))
	flags.StringVar(&to.Color, "color", "", "your side: white, black or random (default white, or the FEN's side to move)")
	flags.StringVar(&to.Clock, "clock", "", "minutes+increment such as 10+5, or none (the default)")
	flags.String("fen", "", "start from this position")
	flags.BoolVar(&to.Serious, "serious", false, "no verdicts and no help until the game is over")
	flags.Uint64Var(&to.Seed, "seed", 0, "repeat a game: the same seed and moves get the same replies")
	flags.StringVar(&to.Opponent, "opponent", "", "novice for a first game, maia, or the `command` line of a UCI engine, instead of the bot")
	flags.BoolVar(&to.Resume, "resume", false, "continue the latest unfinished game")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) (err error) {
		for _, name := range []string{"rating", "color", "clock", "fen", "serious", "seed", "opponent"} {
			if !flags.Changed(name) {
				continue
			}
			if to.Resume {
				return fmt.Errorf("--resume continues a game on its own terms, so it cannot go with --%s", name)
			}
			if err := readPlayFlag(t, flags.Lookup(name), &to); err != nil {
				return fmt.Errorf("--%s: %w", name, err)
			}
		}
		if to.Resume {
			if _, err := t.Tables.Unfinished(); err != nil {
				return err
			}
		}
		if !p.canShow() {
			return errors.New("a game needs a terminal for its input and output, or --screen-reader; programs can play the bot through `kibitz uci`")
		}
		return p.show(ctx, t, to)
	})
	return cmd
}

// readPlayFlag checks a flag that was given, and completes what it says in the destination.
func readPlayFlag(t *tutor.Tutor, flag *pflag.Flag, to *screen.Play) (err error) {
	switch flag.Name {
	case "rating":
		if to.Rating < bot.MinRating || to.Rating > bot.MaxRating {
			return fmt.Errorf("the bot plays at %d to %d, not %d", bot.MinRating, bot.MaxRating, to.Rating)
		}
		to.Rating = t.Settings.FromDisplayRating(to.Rating)
	case "color":
		_, err = play.ParseColor(to.Color, 0)
	case "clock":
		_, err = play.ParseClock(to.Clock)
	case "fen":
		to.From, err = play.Opening(flag.Value.String())
	case "seed":
		if to.Seed == 0 { // which would mean a random one
			to.Seed = math.MaxUint64
		}
	case "opponent":
		if strings.EqualFold(to.Opponent, play.Novice) {
			to.Opponent = play.Novice
			if to.Serious || to.Rating != 0 {
				return errors.New("the novice has one strength and its games are coached, so it cannot go with --rating or --serious")
			}
			return nil
		}
		if !strings.EqualFold(to.Opponent, play.Maia) {
			_, err = uci.ParseCommand(to.Opponent)
			return err
		}
		if _, installed := install.MaiaPath(t.Home); !installed {
			return play.ErrNoMaia
		}
		to.Opponent = play.Maia
	}
	return err
}
