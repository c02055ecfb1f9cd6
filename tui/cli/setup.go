package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/engine/syzygy"
	"kibitz/engine/uci"
	"kibitz/tutor"
	"kibitz/tutor/install"
)

// download is something that setup can fetch.
type download struct {
	name  string
	fetch func(context.Context, *tutor.Tutor, install.Progress) (path string, err error)
}

var downloads = map[string]download{
	"stockfish": {"Stockfish", intoHome(install.Stockfish)},
	"maia":      {"the Maia networks", intoHome(install.Maia)},
	"syzygy":    {"the endgame tables", tables(install.SmallTables)},
	"syzygy5":   {"the endgame tables", tables(install.CourseTables)},
}

func intoHome(fetch func(context.Context, string, install.Progress) (string, error)) func(context.Context, *tutor.Tutor, install.Progress) (string, error) {
	return func(ctx context.Context, t *tutor.Tutor, progress install.Progress) (string, error) {
		return fetch(ctx, t.Home, progress)
	}
}

func tables(wanted func() []syzygy.Table) func(context.Context, *tutor.Tutor, install.Progress) (string, error) {
	return func(ctx context.Context, t *tutor.Tutor, progress install.Progress) (string, error) {
		return t.Engines.FetchTables(ctx, wanted(), progress)
	}
}

func setupCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use: "setup [stockfish] [syzygy] [syzygy5] [maia]", Short: "Fetch Stockfish, the endgame tables or the official Maia networks",
		Long: "Fetch into the data folder: the official Stockfish; the Syzygy endgame tables of three and four pieces, or with syzygy5\n" +
			"those for rook and pawn against rook too; or the official Maia networks to play against. Each file is checked\n" +
			"against its digest, and Stockfish is tried before it is kept. With no argument, fetch Stockfish if there is no engine\n" +
			"that works, and offer the small tables. KIBITZ_DOWNLOAD_URL names a mirror.",
		ValidArgs: slices.Sorted(maps.Keys(downloads)),
		RunE: func(cmd *cobra.Command, wanted []string) error {
			for _, name := range wanted {
				if _, known := downloads[name]; !known {
					return fmt.Errorf("setup fetches stockfish, syzygy, syzygy5 or maia, not %q", name)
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
	if err := p.print(fmt.Sprintf("%s is ready: %s", name, engines.Command()[0])); err != nil {
		return err
	}
	return p.offerTables(ctx, t)
}

// offerTables asks whether to fetch the small endgame tables or, with nobody to ask, says how to.
func (p *program) offerTables(ctx context.Context, t *tutor.Tutor) error {
	if !t.Engines.WantsTables() {
		return nil
	}
	offer := fmt.Sprintf("the endgame tables of up to four pieces (%.0f MB), with which those verdicts are exact", float64(install.TablesSize(install.SmallTables()))/1e6)
	if p.interactive() && strings.HasPrefix(strings.ToLower(p.ask(ctx, "Fetch "+offer+"? (y/n) ")), "y") {
		return p.fetch(ctx, t, downloads["syzygy"])
	}
	p.notef("`kibitz setup syzygy` fetches %s.", offer)
	return nil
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
	path, err := d.fetch(ctx, t, func(done, total int64) {
		meter.show(fmt.Sprintf("Fetching %s: %.0f of %.0f MB", d.name, float64(done)/1e6, float64(total)/1e6), float64(done)/float64(total))
	})
	meter.clear()
	if err != nil {
		return err
	}
	return p.print(fmt.Sprintf("Installed %s: %s", d.name, path))
}
