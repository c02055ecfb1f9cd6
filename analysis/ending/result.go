package ending

import "kibitz/engine/uci"

// Result is how a position ends with best play, for one side.
type Result int8

// The results, from the worst. Between them lie those that a search leaves open.
const (
	Loss Result = iota - 2
	LossOrDraw
	Draw
	DrawOrWin
	Win
)

// The scores in centipawns up to which a search shows a draw, and from which it shows a win.
const drawnScore, wonScore = 60, 300

// ResultOf returns the result that a score shows.
func ResultOf(s uci.Score) Result {
	switch worth := s.Worth(); {
	case worth < 0:
		return -ResultOf(s.Negated())
	case worth >= wonScore:
		return Win
	case worth > drawnScore:
		return DrawOrWin
	}
	return Draw
}

// IsClear reports whether the result is one of the three.
func (r Result) IsClear() bool { return r%2 == 0 }

// HalfPointsAbove returns how many half points lie clearly between two results, or 0.
func (r Result) HalfPointsAbove(worse Result) int {
	if !r.IsClear() || !worse.IsClear() {
		return 0
	}
	return max(int(r-worse), 0) / 2
}
