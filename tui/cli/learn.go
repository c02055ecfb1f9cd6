package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kibitz/tui/screen"
	"kibitz/tutor"
)

func learnCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "learn", Short: "Learn how the pieces move, check and mate, and play a first game", Args: cobra.NoArgs,
		RunE: p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error { return p.show(ctx, t, screen.Basics{}) }),
	}
}
