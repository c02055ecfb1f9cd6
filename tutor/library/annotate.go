package library

import (
	"slices"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// variationPlies is how much of the best line is written beside an error.
const variationPlies = 8

var glyphs = map[review.Verdict]pgn.NAG{review.Inaccuracy: pgn.Dubious, review.Mistake: pgn.Mistake, review.Blunder: pgn.Blunder}

// Annotated returns the game of a complete review with its scores, glyphs, remarks and better lines, beside
// the notes that it had. Annotating the result again adds nothing new.
func (l *Library) Annotated(r Review) *pgn.Game {
	score, remarks := r.Game.withNotes(), l.Remarks(r)
	score.Tags = slices.Clone(score.Tags)
	if score.Tags.Get("Annotator") == "" {
		score.Tags.Set("Annotator", "kibitz")
	}
	for i, m := range r.Moves {
		noted := &score.Main.Moves[i]
		noted.Eval = evalAfter(m)
		switch {
		case m.Praise != "":
			addGlyph(noted, pgn.Good)
			addComment(noted, remarks[i].Text)
		case m.Verdict.IsError():
			addGlyph(noted, glyphs[m.Verdict])
			addComment(noted, strings.ToUpper(string(m.Verdict[:1]))+string(m.Verdict[1:])+". "+remarks[i].Text)
			addVariation(noted, m.Best.Moves[:min(variationPlies, len(m.Best.Moves))])
		}
	}
	return score
}

// evalAfter returns White's score after a move, or nil after checkmate.
func evalAfter(m review.Move) *pgn.Eval {
	if m.Played.Score.Mate == 1 {
		return nil
	}
	score := m.Played.Rest().Score
	if m.Mover() == rules.White {
		score = score.Negated()
	}
	return &pgn.Eval{Centipawns: score.Centipawns, Mate: score.Mate}
}

// addGlyph judges a move, unless its annotator already has.
func addGlyph(m *pgn.Move, glyph pgn.NAG) {
	if !slices.ContainsFunc(m.NAGs, pgn.NAG.Judges) {
		m.NAGs = append([]pgn.NAG{glyph}, m.NAGs...)
	}
}

func addComment(m *pgn.Move, text string) {
	if text = strings.TrimSpace(text); !strings.Contains(m.Comment, text) {
		m.Comment = strings.TrimSpace(m.Comment + " " + text)
	}
}

func addVariation(m *pgn.Move, line []rules.Move) {
	if !slices.ContainsFunc(m.Variations, func(v pgn.Line) bool { return len(v.Moves) > 0 && v.Moves[0].Move == line[0] }) {
		m.Variations = append(slices.Clone(m.Variations), pgn.NewLine(line...))
	}
}
