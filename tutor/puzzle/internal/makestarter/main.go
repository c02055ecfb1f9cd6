// Makestarter writes the starter set to standard output, a line of JSON for each puzzle or, with
// -calm, for each position with no tactic. It prefers the ratings that have fewest, and stops
// asking for a motif once that has its share. With -games it takes the hard ones from real games.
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
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/puzzle"
)

var (
	count = flag.Int("count", 1020, "how many to make")
	calm  = flag.Bool("calm", false, "make positions with no tactic")
	games = flag.String("games", "", "a PGN `file` with Lichess's evaluations, to take puzzles rated 1900 and up from")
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
	if *games != "" {
		return writeMined(ctx, g, json.NewEncoder(os.Stdout))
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

// The bands that are mined, each of which gets an equal share.
const lowestMined, bandWidth, bands = 1900, 200, 3

func writeMined(ctx context.Context, g puzzle.Generator, out *json.Encoder) error {
	var made [bands]int
	bandOf := func(rating int) int { return min((rating-lowestMined)/bandWidth, bands-1) }
	wanted := func(rating int) bool { return rating >= lowestMined && made[bandOf(rating)] < *count/bands }
	for game, err := range pgn.GamesIn(*games) {
		if err != nil || slices.Min(made[:]) == *count/bands {
			return err
		}
		history := game.Final.History()
		for i := 1; i < len(game.Main.Moves); i++ {
			if !allowsWin(game.Main.Moves[i-1].Eval, game.Main.Moves[i].Eval, history[i+1]) {
				continue
			}
			p, ok, err := g.Mine(ctx, history[i+1], wanted)
			if ok {
				made[bandOf(p.Rating)]++
				err = out.Encode(p)
			}
			if err != nil {
				return err
			}
			if ok {
				break // one from a game
			}
		}
	}
	return nil
}

// allowsWin reports whether White's scores before and after a move show that it turned an open game into a lost one.
func allowsWin(before, after *pgn.Eval, p *rules.Position) bool {
	const open, won = 60, 250 // centipawns
	worth := func(e *pgn.Eval) int {
		score := uci.Score{Centipawns: e.Centipawns, Mate: e.Mate}
		if p.Turn() == rules.Black {
			score = score.Negated()
		}
		return score.Worth()
	}
	return before != nil && after != nil && p.Ending() == "" && worth(before) < open && worth(after) > won
}
