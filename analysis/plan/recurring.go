package plan

import (
	"cmp"
	"slices"
)

// What a step needs to be part of a plan: its share of the good continuations, and that share weighed.
const (
	leastShare = 0.3
	leastScore = 0.2
	mostSteps  = 3
)

// tally is a step with the continuations that have it.
type tally struct {
	Step
	in    []int   // the indices of the good ones, the engine's first
	good  float64 // their share, half of which goes to the engine's
	bad   float64 // the share of the bad ones
	plies int     // the sum of its places in the good ones
}

// score is how much a step belongs in the plan. Bad games make many of the right moves too, so they only discount it.
func (t *tally) score() float64 { return t.weight * (t.good - t.bad/3) }

func (t *tally) usualPly() float64 { return float64(t.plies) / float64(len(t.in)) }

func (s Survey) tallies() (all []*tally) {
	find := func(step Step) *tally {
		i := slices.IndexFunc(all, func(t *tally) bool { return t.identity() == step.identity() })
		if i < 0 {
			i, all = len(all), append(all, &tally{Step: step})
		}
		return all[i]
	}
	for i, l := range slices.Concat(s.Best, s.Good) {
		share := 0.5 / float64(len(s.Good))
		if i < len(s.Best) {
			share = 0.5 / float64(len(s.Best))
		}
		for _, step := range stepsIn(l, s.Side) {
			t := find(step)
			t.in, t.good, t.plies = append(t.in, i), t.good+share, t.plies+step.ply
		}
	}
	for _, l := range s.Bad {
		for _, step := range stepsIn(l, s.Side) {
			find(step).bad += 1 / float64(len(s.Bad))
		}
	}
	return all
}

// Steps returns the plan that a survey shows, in the order in which its steps usually come. It may be empty. The
// engine makes each step in a line of its own, and some continuation makes them all.
func (s Survey) Steps() (steps []Step) {
	tallies := s.tallies()
	slices.SortStableFunc(tallies, func(a, b *tally) int { return cmp.Compare(b.score(), a.score()) })
	var chosen []*tally
	var withAll []int
	for _, t := range tallies {
		if len(chosen) == mostSteps || t.good < leastShare || t.score() < leastScore || t.in[0] >= len(s.Best) {
			continue
		}
		together := slices.DeleteFunc(slices.Clone(t.in), func(i int) bool { return chosen != nil && !slices.Contains(withAll, i) })
		if len(together) > 0 && !slices.ContainsFunc(chosen, func(other *tally) bool { return t.clashesWith(other.Step) }) {
			chosen, withAll = append(chosen, t), together
		}
	}
	slices.SortStableFunc(chosen, func(a, b *tally) int { return cmp.Compare(a.usualPly(), b.usualPly()) })
	for _, t := range chosen {
		steps = append(steps, t.Step)
	}
	return steps
}

// clashesWith reports whether two steps use one piece or one square, and so are alternatives or the same idea.
func (s Step) clashesWith(other Step) bool {
	goesToSquare := func(s Step) bool { return s.Kind <= Manoeuvre }
	sameSquare := goesToSquare(s) && goesToSquare(other) && s.To == other.To
	return sameSquare || !s.Piece.IsZero() && s.Piece == other.Piece || !s.Target.IsZero() && s.Target == other.Target
}
