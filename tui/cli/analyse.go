package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tui/screen"
	"kibitz/tutor"
)

func analyseCommand(p *program) *cobra.Command {
	return p.gameCommand("analyse [GAME | FILE]", "Open a stored game, a study or a PGN file on the analysis board", cobra.MaximumNArgs(1),
		func(id uint64, score *pgn.Game) screen.Destination { return screen.Analyse{Game: id, Score: score} })
}

func guessCommand(p *program) *cobra.Command {
	return p.gameCommand("guess GAME | FILE", "Play through a game as one side, guessing each move", cobra.ExactArgs(1),
		func(id uint64, score *pgn.Game) screen.Destination { return screen.Guess{Game: id, Score: score} })
}

// gameCommand returns a command that opens a screen on a stored game, or on one game of a file.
func (p *program) gameCommand(use, short string, args cobra.PositionalArgs, to func(id uint64, score *pgn.Game) screen.Destination) *cobra.Command {
	var number int
	cmd := &cobra.Command{Use: use, Short: short, Args: args}
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
		if len(args) == 0 {
			return p.show(ctx, t, to(0, nil))
		}
		if id, isNumber := parseGameID(args[0]); isNumber {
			if _, err := t.Library.Game(id); err != nil {
				return err
			}
			return p.show(ctx, t, to(uint64(id), nil))
		}
		var chosen *pgn.Game
		place := 0
		for g, err := range p.gamesIn(args[0]) {
			if chosen != nil {
				p.notef("%s has more games; --game %d opens the next.", args[0], number+1)
				break
			}
			place++
			if err != nil {
				return err
			} else if place == number {
				chosen = g.Score
			}
		}
		if chosen != nil {
			return p.show(ctx, t, to(0, chosen))
		}
		return fmt.Errorf("%s has no game %d; it has %d that can be read", args[0], number, place)
	})
	cmd.Flags().IntVar(&number, "game", 1, "which of the file's games to open")
	p.encodingFlag(cmd)
	return cmd
}
