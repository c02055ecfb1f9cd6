package openings

import (
	"cmp"
	"slices"
	"strings"

	"kibitz/analysis/opening"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// LongestLine is how many of the student's moves are learnt or asked for at once.
const LongestLine = 8

// Lines is both repertoires as lines to learn.
type Lines struct {
	// Ends has the position before the last move of each line, with the moves that lead there. A long line also ends
	// after every [LongestLine] moves.
	Ends   []*rules.Position
	Shares map[rules.Key]float64 // of games, for each position in which the student has a move
}

// Lines returns the lines, the commonest first. Between them they have every position that is to be known.
func (b Book) Lines() Lines {
	lines := Lines{Shares: map[rules.Key]float64{}}
	var answered []opening.Spot
	for _, side := range rules.Colors {
		if len(b.Repertoires[side].Moves) > 0 {
			answered = append(answered, b.Reach(side).Answered...)
		}
	}
	slices.SortStableFunc(answered, func(x, y opening.Spot) int { return cmp.Compare(y.Share, x.Share) })
	passed := map[rules.Key]bool{}
	for _, s := range answered {
		lines.Shares[s.Position.Key()] = s.Share
		for p := s.Position.Previous(); p != nil && !passed[p.Key()]; p = p.Previous() {
			passed[p.Key()] = p.Key() != s.Position.Key()
		}
	}
	for _, s := range answered {
		if !passed[s.Position.Key()] || s.Position.MoveNumber()%LongestLine == 0 {
			lines.Ends = append(lines.Ends, s.Position)
		}
	}
	return lines
}

// Comments returns the words of a repertoire's comments, by the position after their moves.
func (b Book) Comments(side rules.Color) (map[rules.Key]string, error) {
	chapters, err := chaptersOf(b.Repertoires[side], side)
	comments := map[rules.Key]string{}
	for _, chapter := range chapters {
		for n := range pgn.NewTree(chapter.Start, chapter.Main).Nodes() {
			if text := pgn.Prose(n.Preface + " " + n.Comment); strings.TrimSpace(text) != "" {
				comments[n.Position.Key()] = cmp.Or(comments[n.Position.Key()], strings.TrimSpace(text))
			}
		}
	}
	return comments, err
}
