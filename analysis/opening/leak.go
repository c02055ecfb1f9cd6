package opening

import (
	"cmp"
	"math/bits"
	"slices"

	"kibitz/engine/rules"
)

const (
	// leakSeverity is the mean severity from which a move is unsound. An inaccuracy starts at 5; this is
	// about half a pawn, which a quick review tells from noise.
	leakSeverity = 3
	// bookAllowance is what a move of a named opening may lose on top. Without it the Scandinavian Defence
	// and the Grand Prix Attack are leaks at club level.
	bookAllowance = 1
)

// Unsound reports whether the move loses enough to be worth repairing, if it is a habit.
func (c Cost) Unsound() bool { return c.Judged > 0 && c.severity >= leakSeverity*float64(c.Judged) }

// CouldLeak reports whether a move that loses so much severity is unsound enough to be a leak.
func CouldLeak(severity float64) bool { return severity >= leakSeverity }

// Leak is an unsound move that the player has made more than once, and that does not pay. Games that are not reviewed count too.
type Leak struct {
	Branch
	Game Game // the latest in which a review found it unsound
	Ply  int  // of the move in that game
	// Harm is the points that it costs each time: the engine's figure, drawn toward what the results show.
	Harm float64
}

// Drain returns the count times the harm.
func (l Leak) Drain() float64 { return float64(l.Games) * l.Harm }

// ByDrain orders leaks, the worst first.
func ByDrain(a, b Leak) int { return cmp.Compare(b.Drain(), a.Drain()) }

// Position returns where the leak is played, with the moves that lead there.
func (l Leak) Position() (*rules.Position, error) {
	return rules.Start().PlayLine(l.Game.Line.Moves()[:l.Ply])
}

// Leaks returns the player's leaks, the worst first.
func (t Tree) Leaks() []Leak {
	leaks, suspects := t.suspects()
	var all Record
	for _, g := range t.Games {
		all.add(g.Result, t.Side)
		for ply := int(t.Side); ply < g.Line.Len(); ply += 2 {
			i, suspect := suspects[g.Line.spot(ply)]
			if !suspect {
				continue
			}
			if first, _ := g.Line.find(g.Line.key(ply), t.Side); first == ply {
				leaks[i].add(g.Result, t.Side)
				leaks[i].Cost = leaks[i].plus(g.Line.cost(ply))
			}
		}
	}
	leaks = slices.DeleteFunc(leaks, func(l Leak) bool { return l.Games < 2 || !l.Unsound() })
	for i := range leaks {
		leaks[i].Harm = leaks[i].harm(all)
	}
	leaks = slices.DeleteFunc(leaks, func(l Leak) bool { return l.Harm <= 0 })
	slices.SortStableFunc(leaks, ByDrain)
	return leaks
}

// suspects returns a leak with no counts for each move that was unsound in some game and may be in more than one, and
// their indexes by spot.
func (t Tree) suspects() (leaks []Leak, indexes map[uint64]int) {
	// Most moves are played once. A table of counts by hash rules out most of those, in a fraction of a map's time.
	counts := make([]uint8, 1<<bits.Len(uint(2*Depth*len(t.Games))))
	count := func(spot uint64) *uint8 { return &counts[(spot>>16^spot)&uint64(len(counts)-1)] }
	for _, g := range t.Games {
		for ply := int(t.Side); ply < g.Line.Len(); ply += 2 {
			n := count(g.Line.spot(ply))
			*n = min(*n+1, 2)
		}
	}
	indexes = map[uint64]int{}
	for _, g := range t.Games {
		for ply := int(t.Side); ply < g.Line.Len(); ply += 2 {
			spot := g.Line.spot(ply)
			if !g.Line.cost(ply).Unsound() || *count(spot) < 2 {
				continue
			}
			if _, known := indexes[spot]; !known {
				indexes[spot] = len(leaks)
				leaks = append(leaks, Leak{Branch: Branch{Move: g.Line.move(ply)}, Game: g, Ply: ply})
			}
		}
	}
	return leaks, indexes
}

// spot identifies a ply by its position and its move.
func (l Line) spot(ply int) uint64 {
	return uint64(l.key(ply))<<16 | uint64(l.short(ply*plySize+moveAt))
}

// gambitSeverity is the mean severity under which a move of a named opening is playable between people.
const gambitSeverity = 10

// harm weighs the move's results against those of all the games. A playable gambit that scores does none.
func (l Leak) harm(all Record) float64 {
	score, known := l.Score()
	usual, _ := all.Score()
	if !known {
		return l.Loss()
	}
	p, err := l.Position()
	isGambit := err == nil && p.Legal(l.Move) && p.Play(l.Move).InBook() && l.severity < gambitSeverity*float64(l.Judged)
	if isGambit && score >= max(usual, 0.5) {
		return 0
	}
	trust := float64(l.Games) / (float64(l.Games) + Evidence.Later)
	return (1-trust)*l.Loss() + trust*100*(usual-score)
}

// Is reports whether the leak is a move in a position.
func (l Leak) Is(p *rules.Position, m rules.Move) bool {
	return l.Move == m && l.Game.Line.key(l.Ply) == uint32(p.Key())
}
