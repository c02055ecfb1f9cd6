package analyse

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/tutor/study"
)

// The longest texts that can be typed.
const longestComment, longestName = 4000, 200

func (s *Screen) ask(verb, placeholder, text string, limit int, done func(text string) error) {
	s.prompt.Ask(verb, placeholder, text, limit, func(text string) (tea.Cmd, error) { return nil, done(strings.TrimSpace(text)) })
}

func (s *Screen) askText() {
	s.ask("set up", "a FEN, or moves such as e4 e5 Nf3", "", study.LongestText, s.load)
}

func (s *Screen) askComment() {
	s.ask("comment", "", pgn.Prose(s.node.Comment), longestComment, func(text string) error {
		s.document.Annotate(s.node, pgn.WithProse(s.node.Comment, strings.TrimSuffix(text, "}")))
		return nil
	})
}

func (s *Screen) askName() {
	s.ask("name", "", s.document.Name(), longestName, func(text string) error {
		s.document.Rename(text)
		return nil
	})
}

func (s *Screen) askGlyph() {
	signs := strings.Join(pgn.Signs, " ")
	s.ask("glyph", signs, "", longestName, func(text string) error {
		if pgn.GlyphOf(text) == 0 {
			return fmt.Errorf("the glyphs are %s; one that the move has is taken away", signs)
		}
		s.document.ToggleGlyph(s.node, pgn.GlyphOf(text))
		return nil
	})
}

func (s *Screen) askDrawing() {
	s.ask("draw", "e2e4 for an arrow, d5 for a square; Rd5, Yd5 and Bd5 for other colours", "", longestName, func(text string) error {
		comment := s.node.Comment
		for word := range strings.FieldsSeq(text) {
			d, err := pgn.ParseDrawing(word)
			if err != nil {
				return err
			}
			comment = pgn.ToggleDrawing(comment, d)
		}
		s.document.Annotate(s.node, comment)
		return nil
	})
}
