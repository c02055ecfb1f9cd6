package scout

import (
	"slices"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
)

// Line is a way in which some of the opponent's games began.
type Line struct {
	Position *rules.Position // at its end, with its moves
	opening.Record
}

const (
	// A line goes on for up to so many plies, while it has this part of the colour's games, as a divisor.
	linePlies, lineShare = 10, 16
	mostLines            = 12
)

// Lines returns the opponent's commonest lines with a colour, none of which continues another.
func (o Opponent) Lines(side rules.Color) (lines []Line) {
	fewest := max(2, len(o.Trees[side].Games)/lineShare)
	var follow func(p *rules.Position, t opening.Tree)
	follow = func(p *rules.Position, t opening.Tree) {
		node, before := t.At(p), len(lines)
		for _, b := range node.Branches {
			if p.Ply() < linePlies && (b.Games >= fewest || p.IsStart()) {
				follow(p.Play(b.Move), t.With(p.Ply(), b.Move))
			}
		}
		if len(lines) == before && !p.IsStart() {
			lines = append(lines, Line{p, node.Record})
		}
	}
	follow(rules.Start(), o.Trees[side])
	slices.SortStableFunc(lines, func(a, b Line) int { return b.Games - a.Games })
	return lines[:min(len(lines), mostLines)]
}
