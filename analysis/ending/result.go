package ending

import (
	"kibitz/analysis/chance"
	"kibitz/engine/uci"
)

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

// ResultOf returns the result that a score shows.
func ResultOf(s uci.Score) Result {
	switch worth := s.Worth(); {
	case worth < 0:
		return -ResultOf(s.Negated())
	case chance.IsWinning(s):
		return Win
	case worth > chance.DrawnLead:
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
