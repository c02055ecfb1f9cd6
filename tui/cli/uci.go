package cli

import (
	"errors"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"kibitz/engine/uci"
	"kibitz/tutor"
	"kibitz/tutor/bot"
	"kibitz/tutor/bot/server"
)

func uciCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "uci",
		Short: "Be the bot as a UCI engine, for any chess GUI",
		Long: `Be the bot as a UCI engine, for any chess GUI or lichess-bot.

Its options are UCI_Elo (600 to 2600, on Lichess's scale), UCI_LimitStrength
(false plays at 2600), Seed (0 varies, any other repeats a game) and Pause
(true waits as a person would). It uses no database, so many can run at once.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			t, err := tutor.New(p.options)
			if err != nil {
				return err
			}
			defer t.Close()
			engines, err := t.Engines.Pool()
			if err != nil && !errors.Is(err, uci.ErrNotFound) {
				return err
			}
			// If the variable names this very command, each copy would start another without end.
			if err := os.Unsetenv("KIBITZ_ENGINE"); err != nil {
				return err
			}
			s := server.Server{Name: "kibitz", Bot: bot.Bot{Rating: 1500, Model: t.Engines.Model(), Pool: engines}, Random: rand.Uint64}
			return s.Serve(cmd.Context(), p.in, p.out)
		},
	}
}
