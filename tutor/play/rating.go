package play

import (
	"math"
	"slices"

	"kibitz/store"
)

// Standing is the student's rating from results against the bot, on Lichess's scale.
type Standing struct {
	Rating    int
	Deviation int // one standard deviation
	Games     int // rated ones; with none, the rating is the one that the student gave
	Change    int // by the last of them
}

// Glicko's deviations: of a rating that the student gave, and the least, which lets the rating follow a student
// who improves. At the least a game between equals moves it by some ten points.
const (
	firstDeviation = 200.0
	leastDeviation = 60.0
)

// rated reports whether a finished game counts: Serious, against the bot's own choices from the usual start,
// with a move by each side.
func (s *sheet) rated() bool {
	return s.Serious && s.Opponent == "" && s.Line == nil && s.Sparring == nil && len(s.played) >= 2 && s.position.History()[0].IsStart()
}

// Standing works out the student's standing from their rated games, starting at the rating that they gave.
func (ts *Tables) Standing() (Standing, error) {
	matches, err := ts.Library.Matches()
	matches = slices.DeleteFunc(matches, func(m store.Match) bool { return !m.Rated })
	slices.SortStableFunc(matches, func(a, b store.Match) int { return a.Ended.Compare(b.Ended) })
	return glicko(ts.Settings.Rating(), matches), err
}

// glicko is Glickman's update, game by game, against opponents whose ratings are taken as exact.
func glicko(start int, matches []store.Match) Standing {
	const q = math.Ln10 / 400
	rating, last, deviation := float64(start), float64(start), firstDeviation
	for _, m := range matches {
		expected := 1 / (1 + math.Exp(q*(float64(m.Rating)-rating)))
		variance := 1 / (1/(deviation*deviation) + q*q*expected*(1-expected))
		last, rating, deviation = rating, rating+q*variance*(m.Points-expected), max(math.Sqrt(variance), leastDeviation)
	}
	return Standing{int(math.Round(rating)), int(math.Round(deviation)), len(matches), int(math.Round(rating) - math.Round(last))}
}
