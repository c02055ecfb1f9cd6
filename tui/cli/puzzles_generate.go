package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"kibitz/tutor"
	"kibitz/tutor/drill"
)

func puzzlesGenerateCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{Use: "generate", Short: "Make new puzzles by playing on from your games with the human model", Args: cobra.NoArgs}
	var order drill.Order
	cmd.Flags().IntVar(&order.Count, "count", 10, "how many to make")
	cmd.Flags().IntVar(&order.Rating, "rating", 0, "the Lichess rating at which they are hard (default yours)")
	cmd.Flags().StringSliceVar(&order.Motifs, "motif", nil, "a Lichess `theme` that they show, such as fork (default any)")
	cmd.Flags().Uint64Var(&order.Seed, "seed", 0, "makes the same puzzles again (default random)")
	asJSON := cmd.Flags().Bool("json", false, "print the count as JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		if order.Count < 1 {
			return errors.New("--count must be at least 1")
		}
		if !cmd.Flags().Changed("seed") {
			order.Seed = rand.Uint64()
		}
		bar := p.meter()
		made, err := t.Drills.Generate(ctx, order, func(made int) {
			bar.show(fmt.Sprintf("%d of %d puzzles", made, order.Count), float64(made)/float64(order.Count))
		})
		bar.clear()
		switch {
		case err != nil && made > 0:
			return fmt.Errorf("%w; the %d already made were kept", err, made)
		case err != nil:
			return err
		case *asJSON:
			return p.printJSON(map[string]int{"generated": made})
		}
		_, err = fmt.Fprintf(p.out, "Puzzles added: %d.\n", made)
		return err
	})
	return cmd
}
