// Makestarter writes the starter set to standard output, a line of JSON for each puzzle or, with
// -calm, for each position with no tactic. It prefers the ratings that have fewest, and stops
// asking for a motif once that has its share.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/uci"
	"kibitz/tutor/puzzle"
)

var (
	count = flag.Int("count", 1020, "how many to make")
	calm  = flag.Bool("calm", false, "make positions with no tactic")
	seed  = flag.Uint64("seed", 1, "the seed of the random numbers")
)

var ratings = []int{600, 800, 1000, 1200, 1400, 1600, 1800, 2000, 2200}

// shares is into how many parts the set is split; a motif that has one is asked for no more.
const shares = 5

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	command, err := uci.FindStockfish()
	if err != nil {
		return err
	}
	engine, err := uci.Start(ctx, command)
	if err != nil {
		return err
	}
	defer engine.Close()
	g := puzzle.Generator{Model: human.Embedded(), Engine: engine, Random: rand.New(rand.NewPCG(*seed, 0))}
	if *calm {
		return writeCalm(ctx, g, json.NewEncoder(os.Stdout))
	}
	return writePuzzles(ctx, g, json.NewEncoder(os.Stdout))
}

func writeCalm(ctx context.Context, g puzzle.Generator, out *json.Encoder) error {
	for made := 0; made < *count; {
		found, ok, err := g.Calm(ctx, puzzle.RandomOpening(g.Random), ratings[made%len(ratings)])
		if ok {
			made++
			err = out.Encode(found)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func writePuzzles(ctx context.Context, g puzzle.Generator, out *json.Encoder) error {
	seen, rated, shown := map[string]bool{}, map[int]int{}, map[string]int{}
	for len(seen) < *count {
		goal := puzzle.Goal{
			Ratings: slices.SortedStableFunc(slices.Values(ratings), func(a, b int) int { return rated[a] - rated[b] }),
			Motifs:  slices.DeleteFunc(slices.Clone(puzzle.Trained()), func(k motif.Kind) bool { return shown[string(k)] >= *count/shares }),
		}
		found, err := g.Walk(ctx, puzzle.RandomOpening(g.Random), goal)
		if err != nil {
			return err
		}
		for _, p := range found {
			position, solution, err := p.Open()
			if err != nil || seen[p.ID] {
				continue
			}
			seen[p.ID] = true
			rated[p.Rating]++
			for _, theme := range motif.Themes(motif.Find(position, solution)) {
				shown[theme]++
			}
			if err := out.Encode(p); err != nil {
				return err
			}
		}
	}
	return nil
}
