package cli

import (
	"context"

	"github.com/spf13/cobra"

	"kibitz/tutor"
)

func syncCommand(p *program) *cobra.Command {
	var f importFlags
	cmd := &cobra.Command{
		Use:   "sync",
		Short: "Fetch and review new games from your saved accounts",
		Args:  cobra.NoArgs,
		RunE: p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
			meter := p.meter()
			report, err := t.Importer.Sync(ctx, p.watched(f.Options, meter))
			meter.clear()
			return p.conclude(ctx, t, report, err, f)
		}),
	}
	f.declare(p, cmd)
	return cmd
}
