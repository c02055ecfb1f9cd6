package puzzle

import (
	"math"
	"sync"

	"kibitz/analysis/fitted"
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

// Difficulty estimates the rating that Lichess would give a puzzle, from the model's odds.
type Difficulty struct {
	Base  float64 `json:"base"`
	Slope float64 `json:"slope"` // for each unit of a solution's [Rarity]
	Mate  float64 `json:"mate"`  // added if it mates
	Error float64 `json:"error"` // the root mean square of the estimate's misses
}

// FittedDifficulty is the estimate by which puzzles are suited to a rating.
var FittedDifficulty = fitted.Values[Difficulty]("puzzle_difficulty")

const (
	referenceSolver = 1000  // the rating whose odds give a solution's rarity
	rarest          = 0.005 // odds below this say no more
	easiest         = 1100  // Lichess rates little under this that most beginners would miss
)

// Rating returns about what Lichess would rate a solution.
func (d Difficulty) Rating(rarity float64, mates bool) float64 {
	rating := d.Base + d.Slope*rarity
	if mates {
		rating += d.Mate
	}
	return rating
}

// Rarity returns the root of minus the log of the odds that a weak player finds every move of a solution.
func Rarity(model *human.Model, line motif.Line) float64 {
	return math.Sqrt(-math.Log(lineOdds(model, line, referenceSolver)))
}

// Estimate returns about what Lichess would rate a solution.
func Estimate(model *human.Model, line motif.Line) int {
	return int(FittedDifficulty.Rating(Rarity(model, line), line.End().IsCheckmate()))
}

// suited returns the first of some ratings at which a solution is hard, and findable 300 above, and
// as a whole of a kind that Lichess would give to that rating.
func suited(model *human.Model, line motif.Line, ratings []int) (int, bool) {
	lichess := sync.OnceValue(func() float64 { return float64(Estimate(model, line)) })
	for _, rating := range ratings {
		own := lineOdds(model, line.Cut(1), rating)
		if own >= hardBelow+ratingSway || own < findable/2 {
			break
		}
		if own >= hardBelow || math.Abs(lichess()-float64(max(rating, easiest))) > FittedDifficulty.Error {
			continue
		}
		if above := lineOdds(model, line.Cut(1), rating+stronger); above >= findable && above > own {
			return rating, true
		}
	}
	return 0, false
}

// lineOdds returns the share of players at a rating who would play every one of the solver's moves.
func lineOdds(model *human.Model, line motif.Line, rating int) float64 {
	all := 1.0
	for ply := 0; ply < line.Len(); ply += 2 {
		all *= max(model.Odds(line[ply], human.Player{Rating: rating}).Of(line.Step(ply).Move), rarest)
	}
	return all
}
