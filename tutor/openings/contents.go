package openings

import (
	"cmp"
	"fmt"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Chapter is a chapter in a list.
type Chapter struct {
	Side  rules.Color
	Index int
	Game  *pgn.Game
	Moves int             // of both sides, in all its lines
	Trunk *rules.Position // where it first branches
}

// Conflict is a position in which the student has several moves.
type Conflict struct {
	Position *rules.Position
	Moves    []rules.Move
	Chapters []string // the title of the first chapter with each
}

// String says which moves are in conflict, and where they stand.
func (c Conflict) String() string {
	var moves []string
	for i, m := range c.Moves {
		moves = append(moves, fmt.Sprintf("%s (%s)", c.Position.LineSAN(m), c.Chapters[i]))
	}
	return "You have " + strings.Join(moves, " and ") + "."
}

// Contents returns the chapters of a colour's repertoire, and its conflicts, the nearest first.
func (b Book) Contents(side rules.Color) (all []Chapter, found []Conflict, err error) {
	type choice struct {
		key  rules.Key
		move rules.Move
	}
	r, titles := b.Repertoires[side].Moves, map[choice]string{}
	chapters, err := chaptersOf(b.Repertoires[side], side)
	for i, g := range chapters {
		c := Chapter{Side: side, Index: i, Game: g}
		for n := range pgn.NewTree(g.Start, g.Main).Nodes() {
			if c.Trunk == nil && len(n.Children) != 1 {
				c.Trunk = n.Position
			}
			for _, child := range n.Children {
				at := choice{n.Position.Key(), child.Move.Move}
				titles[at], c.Moves = cmp.Or(titles[at], Title(g)), c.Moves+1
			}
		}
		all = append(all, c)
	}
	for _, p := range conflicts(r, side) {
		c := Conflict{Position: p, Moves: r.Moves(p)}
		for _, m := range c.Moves {
			c.Chapters = append(c.Chapters, titles[choice{p.Key(), m}])
		}
		found = append(found, c)
	}
	return all, found, err
}
