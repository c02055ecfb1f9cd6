package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/analysis/strength"
)

// ratingGuess is an estimate and the truth.
type ratingGuess struct {
	strength.Estimate
	truth int
}

// reportStrength prints the table of docs/internals/model.md.
func reportStrength(w io.Writer, e strength.Estimator, examples []strength.Example) {
	single := func(moves int) (guesses []ratingGuess) {
		for _, x := range examples {
			guesses = append(guesses, ratingGuess{e.Pool(e.Weigh(x.Moves[:min(moves, len(x.Moves))])), x.Rating})
		}
		return guesses
	}
	whole := single(math.MaxInt)
	ratings := make([]int, len(whole))
	for i, t := range whole {
		ratings[i] = t.truth
	}
	slices.Sort(ratings)
	median := ratings[len(ratings)/2]

	fmt.Fprintln(w, "| Evidence | Cases | Mean error | Guessing", median, "| Bias | Interval | It holds |")
	row := func(name string, guesses []ratingGuess) {
		var miss, blind, bias, width, held float64
		for _, t := range guesses {
			miss, blind = miss+math.Abs(float64(t.Rating-t.truth)), blind+math.Abs(float64(median-t.truth))
			bias, width = bias+float64(t.Rating-t.truth), width+float64(t.High-t.Low)/2
			if t.Low <= t.truth && t.truth <= t.High {
				held += 100
			}
		}
		n := float64(len(guesses))
		fmt.Fprintf(w, "| %s | %.0f | %.0f | %.0f | %+.0f | ±%.0f | %.0f%% |\n", name, n, miss/n, blind/n, bias/n, width/n, held/n)
	}
	row("One game", whole)
	row("Its first 10 moves", single(10))
	row("Its first 3 moves", single(3))
	row("Three games or more", pooledGuesses(e, examples, 3))
	for _, band := range chance.Bands {
		row("One game, "+band.Name, slices.DeleteFunc(slices.Clone(whole), func(t ratingGuess) bool { return !band.Has(t.truth) }))
		row("Two or more, "+band.Name, slices.DeleteFunc(pooledGuesses(e, examples, 2), func(t ratingGuess) bool { return !band.Has(t.truth) }))
	}
}

// pooledGuesses returns a guess for each player who has some number of games, against their mean rating.
func pooledGuesses(e strength.Estimator, examples []strength.Example, least int) (guesses []ratingGuess) {
	games, sums := map[string][]strength.Evidence{}, map[string]int{}
	for _, x := range examples {
		games[x.Player] = append(games[x.Player], e.Weigh(x.Moves))
		sums[x.Player] += x.Rating
	}
	for player, own := range games {
		if len(own) >= least {
			guesses = append(guesses, ratingGuess{e.Pool(own...), sums[player] / len(own)})
		}
	}
	return guesses
}
