package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"kibitz/engine/uci"
	"kibitz/tutor"
	"kibitz/tutor/install"
)

// download is something that setup can fetch.
type download struct {
	name  string
	fetch func(ctx context.Context, home string, progress install.Progress) (path string, err error)
}

var downloads = map[string]download{"stockfish": {"Stockfish", install.Stockfish}, "maia": {"the Maia networks", install.Maia}}

func setupCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "setup [stockfish] [maia]", Short: "Fetch Stockfish, or the official Maia networks",
		Long: "Fetch the official Stockfish, or the official Maia networks to play against, into the data folder, with their\n" +
			"licences. Each file is checked against its digest, and Stockfish is tried before it is kept. With no argument,\n" +
			"fetch Stockfish if there is no engine that works. KIBITZ_DOWNLOAD_URL names a mirror.",
		ValidArgs: []string{"stockfish", "maia"},
		RunE: func(cmd *cobra.Command, wanted []string) error {
			for _, name := range wanted {
				if _, known := downloads[name]; !known {
					return fmt.Errorf("setup fetches stockfish or maia, not %q", name)
				}
			}
			t, err := tutor.New(p.options) // the database is not needed, and may be damaged
			if err != nil {
				return err
			}
			defer t.Close()
			if len(wanted) == 0 {
				return p.ensureEngine(cmd.Context(), t)
			}
			for _, name := range wanted {
				if err := p.fetch(cmd.Context(), t, downloads[name]); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

// ensureEngine makes sure that an engine answers. It fetches Stockfish if there is none, or if the one that
// was fetched before is broken and no other works.
func (p *program) ensureEngine(ctx context.Context, t *tutor.Tutor) error {
	engines, name, err := answeringEngine(ctx, t)
	fetched, _ := install.StockfishPath(t.Home)
	fetchedIsBroken := engines != nil && err != nil && engines.Command()[0] == fetched
	if fetchedIsBroken {
		p.notef("%v", err)
	}
	if fetchedIsBroken || errors.Is(err, uci.ErrNotFound) {
		if err := p.fetch(ctx, t, downloads["stockfish"]); err != nil {
			return err
		}
		engines, name, err = answeringEngine(ctx, t)
	}
	if err != nil {
		return err
	}
	for _, failure := range engines.Skipped() {
		p.notef("Passed over: %v", failure)
	}
	p.notef("`kibitz setup stockfish` fetches the official build in any case, and `kibitz setup maia` the Maia networks.")
	return p.print(fmt.Sprintf("%s is ready: %s", name, engines.Command()[0]))
}

// answeringEngine returns the engines and their name. The pool comes with any error but that of finding it.
func answeringEngine(ctx context.Context, t *tutor.Tutor) (*uci.Pool, string, error) {
	engines, err := t.Engines.Pool()
	if err != nil {
		return nil, "", err
	}
	name, err := engines.Name(ctx)
	return engines, name, err
}

func (p *program) fetch(ctx context.Context, t *tutor.Tutor, d download) error {
	meter := p.meter()
	path, err := d.fetch(ctx, t.Home, func(done, total int64) {
		meter.show(fmt.Sprintf("Fetching %s: %.0f of %.0f MB", d.name, float64(done)/1e6, float64(total)/1e6), float64(done)/float64(total))
	})
	if meter.clear(); err != nil {
		return err
	}
	return p.print(fmt.Sprintf("Installed %s: %s", d.name, path))
}
