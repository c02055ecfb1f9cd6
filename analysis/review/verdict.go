package review

import "strings"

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

// Title returns the verdict with a capital.
func (v Verdict) Title() string {
	return strings.ToUpper(string(v[:min(len(v), 1)])) + string(v[min(len(v), 1):])
}

// Symbol returns the mark that follows an error in print, or "".
func (v Verdict) Symbol() string {
	return map[Verdict]string{Inaccuracy: "?!", Mistake: "?", Blunder: "??"}[v]
}

// gradeStep is the loss, in points of win chance, that makes each grade of error. It is Lichess's.
const gradeStep = 5

// verdictOn returns the verdict on a move that is not the best and loses so many points.
func verdictOn(loss float64) Verdict {
	grade := min(int(loss/gradeStep), len(Errors))
	if grade == 0 {
		return Good
	}
	return Errors[grade-1]
}
