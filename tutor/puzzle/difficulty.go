package puzzle

import (
	"math"
	"sync"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
)

// What "hard at a rating, and findable above it" means. The model's odds are those of a game, where
// nobody says that a tactic is there: Lichess puzzles rated 900 to 2100 get a median of 55% to 28%.
const (
	stronger   = 300  // rating points
	hardBelow  = 0.5  // most players at the rating miss the first move
	findable   = 0.15 // this share of the stronger players finds it, and more of them than at the rating
	ratingSway = 0.12 // a tactic's odds seldom differ by more between two ratings
)

// A least-squares fit of Lichess's rating to the model's odds, on 2,500 of its puzzles: the correlation
// is 0.76 and the error 359 points. It rates little under 1100 that most beginners would miss.
const (
	fitPlayer = 1000
	fitBase   = 880
	fitSlope  = 530 // times the root of minus the log of the odds of finding every move
	fitMate   = -360
	fitError  = 359
	fitFloor  = 1100
	rarest    = 0.005 // odds below this say no more
)

// suited returns the first of some ratings at which a solution is hard, and findable 300 above, and
// as a whole of a kind that Lichess would give to that rating.
func suited(model *human.Model, line motif.Line, ratings []int) (int, bool) {
	lichess := sync.OnceValue(func() float64 { return estimate(model, line) })
	for _, rating := range ratings {
		own := lineOdds(model, line.Cut(1), rating)
		if own >= hardBelow+ratingSway || own < findable/2 {
			break
		}
		if own >= hardBelow || math.Abs(lichess()-float64(max(rating, fitFloor))) > fitError {
			continue
		}
		if above := lineOdds(model, line.Cut(1), rating+stronger); above >= findable && above > own {
			return rating, true
		}
	}
	return 0, false
}

// estimate returns about what Lichess would rate a solution.
func estimate(model *human.Model, line motif.Line) float64 {
	rating := fitBase + fitSlope*math.Sqrt(-math.Log(lineOdds(model, line, fitPlayer)))
	if line.End().IsCheckmate() {
		rating += fitMate
	}
	return rating
}

// lineOdds returns the share of players at a rating who would play every one of the solver's moves.
func lineOdds(model *human.Model, line motif.Line, rating int) float64 {
	all := 1.0
	for ply := 0; ply < line.Len(); ply += 2 {
		all *= max(model.Odds(line[ply], human.Player{Rating: rating}).Of(line.Step(ply).Move), rarest)
	}
	return all
}
