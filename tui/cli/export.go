package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"kibitz/store"
	"kibitz/tutor"
)

func exportCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "export [GAME...]",
		Short: "Write stored games as PGN, all by default",
		RunE: p.withTutor(func(_ context.Context, t *tutor.Tutor, args []string) error {
			ids := make([]store.GameID, len(args))
			for i, arg := range args {
				var ok bool
				if ids[i], ok = parseGameID(arg); !ok {
					return fmt.Errorf("%q is not a game's number; `kibitz games` lists them", arg)
				}
			}
			out := bufio.NewWriter(p.out)
			return errors.Join(t.Library.Export(out, ids...), out.Flush())
		}),
	}
}
