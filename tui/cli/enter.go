package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"kibitz/tui/screen"
	"kibitz/tutor"
)

func enterCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "enter [GAME]", Short: "Enter a game from its scoresheet, or edit a stored one", Args: cobra.MaximumNArgs(1),
		RunE: p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
			if len(args) == 0 {
				return p.show(ctx, t, screen.Enter{})
			}
			id, isNumber := parseGameID(args[0])
			if !isNumber || id == 0 {
				return fmt.Errorf("%q is not a game's number; `kibitz games` lists them", args[0])
			}
			return p.show(ctx, t, screen.Enter{Game: uint64(id)})
		}),
	}
}
