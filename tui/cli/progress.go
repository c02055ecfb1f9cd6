package cli

import (
	"context"

	"github.com/spf13/cobra"

	dashboard "kibitz/tui/progress"
	"kibitz/tutor"
	"kibitz/tutor/progress"
)

func progressCommand(p *program) *cobra.Command {
	const width = 80
	speeds, asJSON := progress.NoBullet, false
	cmd := &cobra.Command{
		Use:   "progress",
		Short: "Chart your accuracy, errors, openings and drills",
		Args:  cobra.NoArgs,
		RunE: p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
			defer saveViews(t)
			meter := p.meter()
			d, err := t.Dashboards.Read(ctx, speeds, func(done, total int) { meter.show("reading your games", float64(done)/float64(total)) })
			meter.clear()
			switch {
			case err != nil:
				return err
			case asJSON:
				return p.printJSON(d)
			case d.Games == 0 && d.LeftOut > 0:
				return p.print("You have no games at that speed; `kibitz progress --speed all` counts every game.")
			case d.Games == 0 && d.Drills.Tried == 0:
				return p.print("There are no games of yours without help yet: `kibitz play --serious` one or `kibitz import` some.")
			}
			sheet := dashboard.Sheet(&d, p.theme(t), width)
			if p.screenReader {
				sheet = dashboard.List(&d, p.theme(t))
			}
			return p.print(sheet + "\n" + dashboard.Scope(&d) + " (--speed " + string(speeds) + ")")
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the figures as JSON")
	choiceFlag(cmd, &speeds, "speed", "the games to count", progress.Choices...)
	return cmd
}
