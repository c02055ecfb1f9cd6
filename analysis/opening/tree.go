package opening

import (
	"slices"

	"kibitz/engine/rules"
)

// Tree is one player's games with one colour.
type Tree struct {
	Side  rules.Color
	Games []Game // the latest first
}

// Game is a game in a tree.
type Game struct {
	ID     uint64
	Result rules.Result
	Line   Line
	Family string // of its opening
	Lead   int    // the player's in rating; 0 if that is unknown
	Bullet bool   // its moves are in the tree, but it says nothing of how an opening goes
}

// Record is how some games went for the player. Those with no result are only among the Games.
type Record struct {
	Games, Wins, Draws, Losses int
}

func (r *Record) add(result rules.Result, side rules.Color) {
	r.Games++
	switch points, finished := result.Points(side); {
	case !finished:
	case points == 1:
		r.Wins++
	case points == 0:
		r.Losses++
	default:
		r.Draws++
	}
}

// Score returns the player's share of the points, and false if no game has a result.
func (r Record) Score() (float64, bool) {
	finished := r.Wins + r.Draws + r.Losses
	return (float64(r.Wins) + float64(r.Draws)/2) / float64(max(finished, 1)), finished > 0
}

// Cost is what a move lost in the games that were reviewed.
type Cost struct {
	Judged         int
	loss, severity float64 // sums
}

func (c Cost) plus(d Cost) Cost {
	return Cost{c.Judged + d.Judged, c.loss + d.loss, c.severity + d.severity}
}

// Loss returns the mean, in points of win chance for whoever played the move.
func (c Cost) Loss() float64 { return c.loss / float64(max(c.Judged, 1)) }

// Node is a position in a tree.
type Node struct {
	Record            // of the games that reached it, by any order of moves
	Branches []Branch // the most played first
}

// Branch is a move that was played in a position.
type Branch struct {
	Move rules.Move
	Record
	Cost
}

// At returns what was played in a position. A game that repeats it counts once.
func (t Tree) At(p *rules.Position) (n Node) {
	key := uint32(p.Key())
	for _, g := range t.Games {
		ply, reached := g.Line.find(key, p.Turn())
		if !reached {
			continue
		}
		if n.add(g.Result, t.Side); ply == g.Line.Len() {
			continue
		}
		move := g.Line.move(ply)
		i := slices.IndexFunc(n.Branches, func(b Branch) bool { return b.Move == move })
		if i < 0 {
			i, n.Branches = len(n.Branches), append(n.Branches, Branch{Move: move})
		}
		b := &n.Branches[i]
		b.add(g.Result, t.Side)
		b.Cost = b.plus(g.Line.cost(ply))
	}
	n.Branches = slices.DeleteFunc(n.Branches, func(b Branch) bool { return !p.Legal(b.Move) }) // two keys may collide
	slices.SortStableFunc(n.Branches, func(a, b Branch) int { return b.Games - a.Games })
	return n
}

// With returns the tree of the games that have a move at a ply.
func (t Tree) With(ply int, m rules.Move) Tree {
	t.Games = slices.DeleteFunc(slices.Clone(t.Games), func(g Game) bool { return ply >= g.Line.Len() || g.Line.move(ply) != m })
	return t
}

// Played returns the number of games in which a move was made here.
func (n Node) Played(m rules.Move) int {
	if i := slices.IndexFunc(n.Branches, func(b Branch) bool { return b.Move == m }); i >= 0 {
		return n.Branches[i].Games
	}
	return 0
}

// Commonest returns at most so many of the positions in which the player has had to move more than once.
func (t Tree) Commonest(most int) []Spot {
	var found spots
	for queue := []*rules.Position{rules.Start()}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		node := t.At(p)
		if _, seen := found.places[p.Key()]; seen || node.Games < 2 || len(node.Branches) == 0 {
			continue
		}
		found.add(Spot{p, float64(node.Games) / float64(len(t.Games))})
		for _, b := range node.Branches {
			queue = append(queue, p.Play(b.Move))
		}
	}
	own := slices.DeleteFunc(found.commonestFirst(), func(s Spot) bool { return s.Position.Turn() != t.Side })
	return own[:min(len(own), most)]
}
