package pgn

import (
	"slices"
	"strings"
)

// Merge adds to a line what another from the same position knows: comments, glyphs, clocks, evaluations,
// variations, and the moves after its end. Where the other's moves differ, they become a variation. Nothing is
// removed, and merging the same line again changes nothing. It reports whether the line changed.
func (l *Line) Merge(other Line) (changed bool) {
	changed = mergeComment(&l.Comment, other.Comment)
	for i, theirs := range other.Moves {
		switch {
		case i == len(l.Moves):
			l.Moves = append(l.Moves, other.Moves[i:]...)
			return true
		case l.Moves[i].Move != theirs.Move:
			branch := Line{Moves: slices.Clone(other.Moves[i:])}
			branch.Moves[0].Variations = nil // they are alternatives to this line's move as well
			for _, variation := range append([]Line{branch}, theirs.Variations...) {
				changed = l.Moves[i].addVariation(variation) || changed
			}
			return changed
		}
		changed = l.Moves[i].merge(theirs) || changed
	}
	return changed
}

func (m *Move) merge(other Move) (changed bool) {
	changed = mergeComment(&m.Comment, other.Comment)
	if other.HasClock && !m.HasClock {
		m.HasClock, m.Clock, changed = true, other.Clock, true
	}
	if other.Eval != nil && m.Eval == nil {
		m.Eval, changed = other.Eval, true
	}
	for _, glyph := range other.NAGs {
		judgedTwice := glyph.Judges() && slices.ContainsFunc(m.NAGs, NAG.Judges)
		if !judgedTwice && !slices.Contains(m.NAGs, glyph) {
			m.NAGs, changed = append(m.NAGs, glyph), true
		}
	}
	for _, variation := range other.Variations {
		changed = m.addVariation(variation) || changed
	}
	return changed
}

func (m *Move) addVariation(variation Line) (changed bool) {
	if len(variation.Moves) == 0 {
		return mergeComment(&m.Comment, variation.Comment)
	}
	for i, known := range m.Variations {
		if len(known.Moves) > 0 && known.Moves[0].Move == variation.Moves[0].Move {
			return m.Variations[i].Merge(variation)
		}
	}
	m.Variations = append(m.Variations, variation)
	return true
}

// mergeComment keeps the words of both comments, each once.
func mergeComment(comment *string, other string) (changed bool) {
	switch {
	case strings.Contains(*comment, other):
		return false
	case strings.Contains(other, *comment):
		*comment = other
	default:
		*comment += " " + other
	}
	return true
}
