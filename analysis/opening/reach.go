package opening

import (
	"cmp"
	"math"
	"slices"

	"kibitz/engine/cores"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// Spot is a position with how often it arises.
type Spot struct {
	Position *rules.Position // with the likeliest moves that lead to it
	Share    float64         // of games, by any order of moves
}

// OneIn returns the number of games in which the spot arises once.
func (s Spot) OneIn() int { return int(math.Round(1 / s.Share)) }

// Reach is how a repertoire meets what opponents play. Each list has the commonest first.
type Reach struct {
	// Coverage is the share of the opponent's first [CoveredMoves] moves that have an answer.
	Coverage float64
	Gaps     []Spot // in which the owner has no move
	Answered []Spot // in which they have
	Waiting  []Spot // in which the opponent is to move
}

// CoveredMoves is how far coverage looks. Counting to the ends of lines would make it fall as they grow.
const CoveredMoves = 5

const (
	// rarest is the share of games under which the odds are not worked out, and a gap is not listed.
	rarest = 0.0005
	// sideline is the share of games that goes to each of the owner's moves after their first choice.
	sideline = 0.1
)

// Reach follows a repertoire from the start against an opponent's odds, which are asked for on every core.
func (r Repertoire) Reach(owner rules.Color, odds func(*rules.Position) human.Odds) (reach Reach) {
	var gaps, answered, waiting spots
	for level := []Spot{{rules.Start(), 1}}; len(level) > 0; {
		choices, isOwners := make([]human.Odds, len(level)), level[0].Position.Turn() == owner
		cores.Each(len(level), func(i int) { choices[i] = r.choices(level[i], isOwners, odds) })
		var next spots
		for i, s := range level {
			seen := &waiting
			switch ply := s.Position.Ply(); {
			case !isOwners:
			case len(choices[i]) == 0:
				seen = &gaps
			default:
				seen = &answered
				if ply > 0 && ply <= 2*CoveredMoves {
					reach.Coverage += s.Share / CoveredMoves
				}
			}
			isNew := seen.add(s)
			for _, c := range choices[i] {
				if isNew || s.Share >= rarest && s.Position.Repetitions() == 0 {
					next.add(Spot{s.Position.Play(c.Move), s.Share * c.Probability})
				}
			}
		}
		level = next.all
	}
	reach.Gaps = slices.DeleteFunc(gaps.commonestFirst(), func(s Spot) bool { return s.Share < rarest || s.Position.Ending() != "" })
	reach.Answered, reach.Waiting = answered.commonestFirst(), waiting.commonestFirst()
	return reach
}

// choices returns the moves that are followed from a spot, with their odds.
func (r Repertoire) choices(s Spot, isOwners bool, odds func(*rules.Position) human.Odds) (choices human.Odds) {
	p := s.Position
	prepared := slices.DeleteFunc(slices.Clone(r.Moves(p)), func(m rules.Move) bool { return !p.Legal(m) })
	if !isOwners && s.Share >= rarest {
		return slices.DeleteFunc(odds(p), func(c human.Choice) bool {
			return s.Share*c.Probability < rarest/10 && !slices.Contains(prepared, c.Move)
		})
	}
	for i, m := range prepared {
		share := 1 / float64(len(prepared))
		if others := min(sideline, share); isOwners && i == 0 {
			share = 1 - others*float64(len(prepared)-1)
		} else if isOwners {
			share = others
		}
		choices = append(choices, human.Choice{Move: m, Probability: share})
	}
	return choices
}

// spots adds up the ways to each position.
type spots struct {
	all    []Spot
	places map[rules.Key]int
}

func (ss *spots) add(s Spot) (isNew bool) {
	if ss.places == nil {
		ss.places = map[rules.Key]int{}
	}
	i, known := ss.places[s.Position.Key()]
	if !known {
		ss.places[s.Position.Key()], ss.all = len(ss.all), append(ss.all, s)
		return true
	}
	if s.Share > ss.all[i].Share {
		ss.all[i].Position = s.Position
	}
	ss.all[i].Share += s.Share
	return false
}

func (ss *spots) commonestFirst() []Spot {
	slices.SortStableFunc(ss.all, func(a, b Spot) int { return cmp.Compare(b.Share, a.Share) })
	return ss.all
}
