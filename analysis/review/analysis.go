// Package review finds out what each move of a game cost.
//
// The work has two halves. An [Analyst] runs the engine and returns an [Analysis]: raw scores and lines,
// which are slow to get and are stored. A [Judge] derives each [Move] from them, with its verdict and the odds
// of the mover's peers, and searches nothing, so a new calibration, rating or network costs no engine time.
package review

import (
	"fmt"
	"maps"
	"slices"

	"kibitz/analysis/probe"
	"kibitz/engine/rules"
	"kibitz/engine/syzygy"
	"kibitz/engine/uci"
)

// Effort is how hard the engine works on a game. The zero Effort is none.
type Effort uint8

// The efforts.
const (
	Quick Effort = iota + 1
	Standard
	Deep
)

var effortNames = []string{"none", Quick: "quick", Standard: "standard", Deep: "deep"}

func (e Effort) String() string { return effortNames[min(e, Deep)] }

// ParseEffort reads the name of an effort.
func ParseEffort(name string) (Effort, error) {
	if i := slices.Index(effortNames, name); i > 0 {
		return Effort(i), nil
	}
	return 0, fmt.Errorf("the effort is quick, standard or deep, not %q", name)
}

// Analysis is what an engine has found in a game so far. The zero Analysis is a game not yet begun on.
type Analysis struct {
	Engine    string       `json:"engine"`
	Positions []Evaluation `json:"positions"`      // from the start; the last of a whole game follows its last move
	Live      []Finding    `json:"live,omitempty"` // by move, for those judged while the game was played
	// Probes holds the searches that tested the coach's reasons, by the index of the move.
	Probes map[int]probe.Answers `json:"probes,omitempty"`
}

// Finding sets a move against the best one. Both lines start before the move. The zero Finding is none.
type Finding struct {
	Best   uci.Line `json:"best"`
	Played uci.Line `json:"played"`
}

// IsZero reports whether nothing was found.
func (f Finding) IsZero() bool { return len(f.Played.Moves) == 0 }

// Effort returns the least effort at which the first moves of a game are all settled.
func (a Analysis) Effort(moves int) Effort {
	if len(a.Positions) < moves {
		return 0
	}
	effort := Deep
	for _, e := range a.Positions[:moves] {
		effort = min(effort, e.Effort)
	}
	return effort
}

// Cut returns the analysis of the game's first moves alone, as after taking the others back.
func (a Analysis) Cut(moves int) Analysis {
	a.Positions = slices.Clone(a.Positions[:min(len(a.Positions), moves+1)])
	a.Live = slices.Clone(a.Live[:min(len(a.Live), moves)])
	a.Probes = maps.Clone(a.Probes)
	maps.DeleteFunc(a.Probes, func(index int, _ probe.Answers) bool { return index >= moves })
	if len(a.Positions) > moves {
		a.Positions[moves].Effort = 0
	}
	return a
}

// Reopened returns the analysis with no more than quick effort for the moves around each position that the endgame
// tables now cover, if its score is not theirs. A review at a higher effort then asks them.
func (a Analysis) Reopened(final *rules.Position, tables func() syzygy.Set) Analysis {
	history := final.History()
	a.Positions = slices.Clone(a.Positions)
	for i := min(len(history), len(a.Positions)) - 1; i >= 0 && history[i].Occupied().Count() <= syzygy.MostPieces; i-- {
		if a.Positions[i].Nodes != Exact && tables().Covers(history[i]) {
			for k := max(i-1, 0); k <= i; k++ {
				a.Positions[k].Effort = min(a.Positions[k].Effort, Quick)
			}
		}
	}
	return a
}

// WithLive returns the analysis with a live finding for the move at an index.
func (a Analysis) WithLive(index int, f Finding) Analysis {
	a.Live = padded(a.Live, index+1)
	a.Live[index] = f
	return a
}

// WithProbes returns the analysis with the probes of some moves in place of those that they had.
func (a Analysis) WithProbes(byIndex map[int]probe.Answers) Analysis {
	all := map[int]probe.Answers{}
	maps.Copy(all, a.Probes)
	maps.Copy(all, byIndex)
	maps.DeleteFunc(all, func(_ int, answers probe.Answers) bool { return len(answers) == 0 })
	a.Probes = all
	return a
}

// at returns an element of a slice, or the zero value past its end.
func at[T any](s []T, i int) (element T) {
	if i < len(s) {
		return s[i]
	}
	return element
}

// padded returns a copy of a slice with at least n elements.
func padded[T any](s []T, n int) []T {
	longer := make([]T, max(n, len(s)))
	copy(longer, s)
	return longer
}
