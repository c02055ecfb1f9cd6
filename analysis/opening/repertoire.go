package opening

import (
	"iter"
	"slices"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Repertoire is the moves that a player has prepared, for both sides, by position. Where a line ends there are none.
type Repertoire map[rules.Key][]rules.Move

// Add takes in a line from a position, with its variations. A line ends at a null move, and at one that is
// marked as a mistake of the owner's.
func (r Repertoire) Add(p *rules.Position, line pgn.Line, owner rules.Color) {
	for _, m := range line.Moves {
		warning := p.Turn() == owner && slices.ContainsFunc(m.NAGs, pgn.NAG.Condemns)
		ends := warning || m.Move.IsZero()
		if key := p.Key(); !ends && !slices.Contains(r[key], m.Move) {
			r[key] = append(r[key], m.Move)
		}
		for _, variation := range m.Variations {
			r.Add(p, variation, owner)
		}
		if ends {
			break
		}
		p = p.Play(m.Move)
	}
	if _, known := r[p.Key()]; !known {
		r[p.Key()] = []rules.Move{}
	}
}

// Line returns the prepared moves from the start as a line with variations. A position that is reached in two ways
// is continued once.
func (r Repertoire) Line() pgn.Line {
	tree := pgn.NewTree(rules.Start(), pgn.Line{})
	seen := map[rules.Key]bool{}
	for n := range tree.Nodes() { // which goes on to the nodes that are added
		for _, m := range r.Moves(n.Position) {
			if !seen[n.Position.Key()] && n.Position.Legal(m) {
				_, _ = tree.Play(n, m) // this tree refuses no legal move
			}
		}
		seen[n.Position.Key()] = true
	}
	return tree.Main()
}

// Moves returns the prepared moves in a position, the main line's first.
func (r Repertoire) Moves(p *rules.Position) []rules.Move { return r[p.Key()] }

// Positions yields once each position that the prepared moves reach from the start, the nearest first.
func (r Repertoire) Positions() iter.Seq[*rules.Position] {
	return func(yield func(*rules.Position) bool) {
		queue, seen := []*rules.Position{rules.Start()}, map[rules.Key]bool{}
		for ; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if seen[p.Key()] {
				continue
			}
			seen[p.Key()] = true
			if !yield(p) {
				return
			}
			for _, m := range r.Moves(p) {
				if p.Legal(m) {
					queue = append(queue, p.Play(m))
				}
			}
		}
	}
}

// Choices counts, for each side, the moves that are prepared beyond one in a position. A repertoire has few
// for its owner and many for the opponent.
func (r Repertoire) Choices() (extra [2]int) {
	for p := range r.Positions() {
		extra[p.Turn()] += max(len(r.Moves(p))-1, 0)
	}
	return extra
}

// Departure is where a game left a repertoire.
type Departure struct {
	Position *rules.Position // the last that was in it
	Move     rules.Move      // that left it; zero if the line or the game ended first
}

// Follower finds where games leave a repertoire. Games that start alike share their positions, and the work.
type Follower struct {
	repertoire Repertoire
	start      *rules.Position
	next       map[Departure]*rules.Position // nil if the move leaves the repertoire
}

// Follower returns one for the repertoire as it stands. It is not safe for concurrent use.
func (r Repertoire) Follower() Follower {
	return Follower{r, rules.Start(), map[Departure]*rules.Position{}}
}

// Follow returns where the moves of a game first leave the repertoire. One that transposes into it does not.
func (f Follower) Follow(moves []rules.Move) Departure {
	p := f.start
	for _, m := range moves {
		next := f.after(Departure{p, m})
		if next != nil {
			p = next
			continue
		}
		if len(f.repertoire.Moves(p)) > 0 && p.Legal(m) {
			return Departure{p, m}
		}
		break
	}
	return Departure{Position: p}
}

func (f Follower) after(step Departure) *rules.Position {
	next, isMet := f.next[step]
	if isMet || !step.Position.Legal(step.Move) {
		return next
	}
	next = step.Position.Play(step.Move)
	if _, known := f.repertoire[next.Key()]; !known {
		next = nil
	}
	f.next[step] = next
	return next
}
