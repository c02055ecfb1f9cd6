// Package puzzle finds, imports and generates the puzzles that drills use.
//
// A [Pool] is the built-in starter set together with a file of puzzles from Lichess and from the
// [Generator]. Each puzzle can be set two ways: find the tactic, or, from the side that erred and one
// move earlier, see it coming and avoid it.
package puzzle

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"

	"kibitz/engine/cores"
	"kibitz/engine/human"
	"kibitz/store/puzzles"
)

// Pool is a student's puzzles. It is safe for concurrent use. The zero Pool can only be queried, and
// holds the starter set alone.
type Pool struct{ file puzzles.File }

// In returns the pool in a data folder. It opens nothing.
func In(home string) Pool { return Pool{puzzles.At(filepath.Join(home, "puzzles.db"))} }

// Upgrade brings the pool's file to the present format, calling begin first if there is work to do.
func (pool Pool) Upgrade(begin func()) error { return pool.file.Upgrade(begin) }

// Count returns the number of puzzles in the pool's file, which leaves out the starter set.
func (pool Pool) Count() (int, error) { return pool.file.Count() }

// Band is how far, in rating points, a puzzle may be from the student.
const Band = 200

// Ratings within which there are puzzles to be had; a student outside them gets the nearest.
const (
	lowestRating  = 600
	highestRating = 2400
)

// Level returns the rating of the puzzles for a student.
func Level(rating int) int { return min(max(rating, lowestRating), highestRating) }

// Nearest answers a query from the file and the starter set. For a defence it returns only puzzles whose
// defence is known. With an error come the starter set's answers.
func (pool Pool) Nearest(q puzzles.Query) (found []puzzles.Match, err error) {
	if pool != (Pool{}) {
		found, err = pool.file.Nearest(q)
	}
	if q.Defensible {
		found = slices.DeleteFunc(found, func(m puzzles.Match) bool { return m.Defence == nil })
	}
	found = append(found, nearestStarters(q)...)
	slices.SortStableFunc(found, func(a, b puzzles.Match) int { return a.Distance - b.Distance })
	return found[:min(len(found), q.Count)], err
}

const (
	// idealOdds is about the median share of players who find the first move, in a game, of a Lichess
	// puzzle of their own rating.
	idealOdds = 0.35
	// perDistance makes a puzzle with another piece striking as bad as odds that are 0.2 off.
	perDistance = 0.05
)

// RatingOfOdds returns the rating of a position in which so many of the players of some rating find the move in a game.
func RatingOfOdds(rating int, odds float64) int {
	const mostOdds = 0.95
	logOdds := func(p float64) float64 { return math.Log10(p / (1 - p)) }
	return max(rating+int(400*(logOdds(idealOdds)-logOdds(min(max(odds, 1-mostOdds), mostOdds)))), 1)
}

// Rank orders a query's answers, best first, by how well their difficulty suits the rating and how near
// they are. A defence is the better the more players fall for the error.
func Rank(model *human.Model, q puzzles.Query, shortlist []puzzles.Match) []puzzles.Puzzle {
	student, misfits := human.Player{Rating: q.Rating}, make([]float64, len(shortlist))
	cores.Each(len(shortlist), func(i int) {
		p, solution, err := shortlist[i].Open()
		misfits[i] = perDistance * float64(shortlist[i].Distance)
		switch {
		case err != nil:
			misfits[i] = math.NaN()
		case q.Defensible:
			misfits[i] -= model.Odds(p.Previous(), student).Of(p.LastMove())
		default:
			misfits[i] += math.Abs(model.Odds(p, student).Of(solution[0]) - idealOdds)
		}
	})
	var ranked []puzzles.Puzzle
	misfit := map[string]float64{}
	for i, m := range shortlist {
		misfit[m.ID] = misfits[i]
		if !math.IsNaN(misfits[i]) {
			ranked = append(ranked, m.Puzzle)
		}
	}
	slices.SortStableFunc(ranked, func(a, b puzzles.Puzzle) int { return cmp.Compare(misfit[a.ID], misfit[b.ID]) })
	return ranked
}
