package cli

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"kibitz/engine/uci"
	"kibitz/tutor/bot"
	"kibitz/tutor/bot/server"
	"kibitz/tutor/engines"
)

func uciCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "uci",
		Short: "Be the bot as a UCI engine, for any chess GUI",
		Long: `Be the bot as a UCI engine, for any chess GUI or lichess-bot.

Its options are UCI_Elo (600 to 2600, on Lichess's scale), UCI_LimitStrength
(false plays at 2600), Seed (0 varies, any other repeats a game), Pause (true
waits as a person would) and Move Overhead. It uses no database, so many can
run at once.

A program that cannot pass an argument may run kibitz with none: it becomes the
engine when the first line that it is sent is "uci".`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return p.serveUCI(cmd.Context(), p.in) },
	}
}

// uciOrHelp is the bare command when it is not interactive. lichess-bot and many GUIs run an engine so.
func (p *program) uciOrHelp(cmd *cobra.Command) error {
	if isTerminal(p.in) {
		return cmd.Help()
	}
	in, greeted := server.Greeting(p.in)
	if !greeted {
		return cmd.Help()
	}
	return p.serveUCI(cmd.Context(), in)
}

func (p *program) serveUCI(ctx context.Context, in io.Reader) error {
	judges, err := engines.New(p.options.Options, p.options.Folder(), nil, nil)
	if err != nil {
		return err
	}
	defer judges.Close()
	pool, err := judges.Pool()
	if err != nil && !errors.Is(err, uci.ErrNotFound) {
		return err
	}
	// If the variable names this very command, each copy would start another without end.
	if err := os.Unsetenv("KIBITZ_ENGINE"); err != nil {
		return err
	}
	s := server.Server{Name: "kibitz", Bot: bot.Bot{Rating: 1500, Model: judges.Model(), Pool: pool}, Random: rand.Uint64}
	return s.Serve(ctx, in, p.out)
}
