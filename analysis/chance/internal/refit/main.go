// Refit fits the embedded curve of win chances, and prints how it compares with the other kinds.
//
//	go run ./analysis/chance/internal/refit [-keep FILE] GAMES.pgn.zst
//
// It needs the reference engine, and writes chances.json and probes.tsv in the assets folder.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"kibitz/analysis/chance"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// stride is the distance between sampled positions: about one a game, since a game's positions share its result.
const stride = 89

func main() {
	keep := flag.String("keep", "", "a `file` that keeps the engine's scores from one run to the next")
	folder := flag.String("assets", "assets", "the `folder` to write to")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: refit [-keep FILE] [-assets FOLDER] GAMES.pgn")
	}
	if err := run(context.Background(), flag.Arg(0), *keep, *folder); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, games, keep, folder string) error {
	command, err := uci.FindStockfish()
	if err != nil {
		return err
	}
	scorer := chance.Scorer{Engines: uci.NewPool(command, runtime.GOMAXPROCS(0))}
	defer scorer.Engines.Close()
	if name, err := scorer.Engines.Name(ctx); name != chance.ReferenceEngine {
		return errors.Join(err, fmt.Errorf("the engine must be %s, not %q", chance.ReferenceEngine, name))
	}
	samples, err := readSamples(games)
	if err != nil {
		return err
	}
	outcomes, err := score(ctx, scorer, samples, keep)
	if err != nil {
		return err
	}
	heldOut := report(os.Stdout, outcomes)
	probes, err := makeProbes(ctx, scorer)
	if err != nil {
		return err
	}
	fit := chance.Fit{Curve: fitLogistic(outcomes), HeldOut: heldOut}
	for k, row := range fit.Curve {
		for i, weight := range row {
			fit.Curve[k][i] = math.Round(1000*weight) / 1000
		}
	}
	return errors.Join(
		writeJSON(filepath.Join(folder, "chances.json"), fit),
		os.WriteFile(filepath.Join(folder, "probes.tsv"), probes, 0o644))
}

func readSamples(path string) (samples []chance.Sample, err error) {
	met := 0
	for g, err := range pgn.GamesIn(path) {
		if err != nil {
			return nil, err
		}
		rating := (g.Tags.Rating(rules.White) + g.Tags.Rating(rules.Black)) / 2
		for _, sample := range chance.Samples(g.Number, g.Final, g.Result, rating) {
			// Keep to the positions that Lichess evaluated, so that the two engines can be compared.
			if g.Main.Moves[sample.Position.Ply()-g.Start.Ply()-1].Eval == nil {
				continue
			}
			if met++; met%stride == 1 {
				samples = append(samples, sample)
			}
		}
	}
	return samples, nil
}

// score returns the samples' outcomes: from the file that keeps them if it exists, or else from the engine.
func score(ctx context.Context, scorer chance.Scorer, samples []chance.Sample, keep string) (outcomes []chance.Outcome, err error) {
	kept, err := os.ReadFile(keep)
	if !errors.Is(err, fs.ErrNotExist) {
		if err = errors.Join(err, json.Unmarshal(kept, &outcomes)); err == nil && len(outcomes) != len(samples) {
			err = fmt.Errorf("%s keeps the scores of other games", keep)
		}
		return outcomes, err
	}
	if outcomes, err = scorer.Outcomes(ctx, samples); err == nil && keep != "" {
		err = writeJSON(keep, outcomes)
	}
	return outcomes, err
}

func writeJSON(path string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o644)
}
