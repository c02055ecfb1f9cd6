package library

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// VariationPlies is how much of the best line is written beside an error.
const VariationPlies = 8

var glyphs = map[review.Verdict]pgn.NAG{review.Inaccuracy: pgn.Dubious, review.Mistake: pgn.Mistake, review.Blunder: pgn.Blunder}

// kibitzWords matches what an earlier annotation added to a comment.
var kibitzWords = regexp.MustCompile(` ?\[kibitz: [^\]]*\]`)

// Annotated returns the game of a complete review with its scores, glyphs, remarks and better lines, beside the notes
// that it had. kibitz's words stand in brackets under its name. Annotating the result again adds nothing new.
func (l *Library) Annotated(r Review) *pgn.Game {
	score, remarks := r.Game.WithNotes(), l.Remarks(r)
	score.Tags = slices.Clone(score.Tags)
	if score.Tags.Get("Annotator") == "" {
		score.Tags.Set("Annotator", "kibitz")
	}
	for i, m := range r.Moves {
		noted := &score.Main.Moves[i]
		noted.Eval, noted.Comment = evalAfter(m), strings.TrimSpace(kibitzWords.ReplaceAllString(noted.Comment, ""))
		switch {
		case m.Praise != "":
			addGlyph(noted, pgn.Good)
			addComment(noted, signed(cmp.Or(remarks[i].Text, "A fine move.")))
		case m.Verdict.IsError():
			addGlyph(noted, glyphs[m.Verdict])
			addComment(noted, signed(m.Verdict.Title()+". "+remarks[i].Text))
			addVariation(noted, m.Best.Moves[:min(VariationPlies, len(m.Best.Moves))])
		}
	}
	return score
}

func signed(text string) string { return "[kibitz: " + strings.TrimSpace(text) + "]" }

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
	text = strings.TrimSpace(text)
	if !strings.Contains(m.Comment, text) {
		m.Comment = strings.TrimSpace(m.Comment + " " + text)
	}
}

func addVariation(m *pgn.Move, line []rules.Move) {
	if !slices.ContainsFunc(m.Variations, func(v pgn.Line) bool { return len(v.Moves) > 0 && v.Moves[0].Move == line[0] }) {
		better := pgn.NewLine(line...)
		better.Comment = signed("Better is")
		m.Variations = append(slices.Clone(m.Variations), better)
	}
}
