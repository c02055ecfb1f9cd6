package review

import (
	"math"

	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

// Verdict is the name for how good a move was. The zero Verdict is a move not yet judged.
type Verdict string

// The verdicts.
const (
	Best       Verdict = "best"
	Good       Verdict = "good"
	Book       Verdict = "book"   // sound, and part of a named opening
	Forced     Verdict = "forced" // the only legal move
	Inaccuracy Verdict = "inaccuracy"
	Mistake    Verdict = "mistake"
	Blunder    Verdict = "blunder"
)

// Errors lists the verdicts on unsound moves, mildest first.
var Errors = [...]Verdict{Inaccuracy, Mistake, Blunder}

// IsError reports whether the move was an inaccuracy or worse.
func (v Verdict) IsError() bool { return v == Inaccuracy || v.IsSerious() }

// IsSerious reports whether the move was a mistake or a blunder.
func (v Verdict) IsSerious() bool { return v == Mistake || v == Blunder }

// Symbol returns the mark that follows an error in print, or "".
func (v Verdict) Symbol() string {
	return map[Verdict]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}[v]
}

// Lichess's limits, in points of severity: each step is one grade of error, and a retry passes below the other.
const (
	gradeStep  = 5
	soundLimit = 4
)

// Lichess's limits in centipawns beyond which a game is so decided that a mate, allowed or let slip, is
// only a mistake, and only an inaccuracy.
const (
	decided  = 700
	hopeless = 999
)

// certain is the lead in centipawns that is a forced mate, though the search has not reached the end of it.
const certain = 2000

// pieceLoss is the fall in centipawns that counts as throwing away a piece: a knight, less a pawn got for it.
const pieceLoss = 200

// Grader measures scores for the players in one position.
type Grader struct {
	Curve chance.Curve
	In    chance.Situation
}

// Chance returns the expected points of the side whose score it is, from 0 to 1.
func (g Grader) Chance(score uci.Score) float64 { return g.Curve.Chance(score, g.In) }

// Loss returns the points of win chance, from 0 to 100, that are given up by playing for the lesser score.
func (g Grader) Loss(best, played uci.Score) float64 {
	return max(100*(g.Chance(best)-g.Chance(played)), 0)
}

// Severity returns a loss in the points by which errors are graded, at 5, 10 and 15. On Lichess's curve it is
// the loss. A flatter curve's losses count for more, which on real games gives errors about as often as Lichess
// does, and however flat the curve, throwing away a piece counts for at least as much as it does there.
func (g Grader) Severity(best, played uci.Score) float64 {
	lichess, pawn := Grader{Curve: chance.Lichess}, uci.Score{Centipawns: 100}
	flatness := lichess.Loss(pawn, uci.Score{}) / g.Loss(pawn, uci.Score{})
	severity := g.Loss(best, played) * math.Sqrt(flatness)
	if best.Worth()-played.Worth() >= pieceLoss {
		return max(severity, lichess.Loss(best, played))
	}
	return severity
}

// Grade returns the error that it is to play for the lesser score, or Good.
func (g Grader) Grade(best, played uci.Score) Verdict {
	grade := min(int(g.Severity(best, played)/gradeStep), len(Errors))
	switch {
	case played.Mate < 0 && best.Mate >= 0:
		grade = mateGrade(-best.Worth())
	case best.Mate > 0 && played.Mate <= 0:
		grade = mateGrade(played.Worth())
	}
	if grade == 0 {
		return Good
	}
	return Errors[grade-1]
}

// mateGrade grades a mate that was allowed or let slip, by the winner's lead without it.
func mateGrade(lead int) int {
	switch {
	case lead > certain:
		return 0
	case lead > hopeless:
		return 1
	case lead > decided:
		return 2
	default:
		return 3
	}
}

// Sound reports whether a move is good enough to pass a retry or a drill. Any mate is.
func (g Grader) Sound(best, played uci.Score) bool {
	return played.Mate > 0 || g.Severity(best, played) < soundLimit && !g.Grade(best, played).IsError()
}
