package games

import (
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/screen"
)

// longestText has room for the names of several files.
const longestText = 4096

// prompt is a line being typed.
type prompt struct {
	field    textinput.Model
	verb     string
	about    string // for a dialog; with none, the line stands above the table
	takesPGN bool
	exports  []store.GameID
	typed    func(text string) // is told of each change, and of "" on cancelling; it may be nil
	done     func(text string) tea.Cmd
}

func (s *Screen) ask(p prompt, placeholder, text string) tea.Cmd {
	p.field = screen.NewField(placeholder, longestText)
	p.field.Prompt = p.verb + "> "
	p.field.SetValue(text)
	s.prompt = &p
	return nil
}

func (s *Screen) typed(msg tea.Msg) tea.Cmd {
	p := s.prompt
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, screen.Keys.Select):
		s.prompt = nil
		if strings.TrimSpace(p.field.Value()) == "" || p.done == nil {
			return nil
		}
		return p.done(p.field.Value())
	case key.Matches(press, screen.Keys.Back):
		s.prompt = nil
		p.field.Reset()
	case p.exports != nil && key.Matches(press, formatKey, notesKey):
		s.changeExport(press)
	default:
		p.field, _ = p.field.Update(msg)
	}
	if p.typed != nil {
		p.typed(p.field.Value())
	}
	return nil
}

func (s *Screen) askSearch() tea.Cmd {
	return s.ask(prompt{verb: "search", typed: func(text string) {
		s.query.Search = text
		s.relist(false)
	}}, "a player, an opening or a date such as 2025-03", s.query.Search)
}

func (s *Screen) askImport() tea.Cmd {
	about := "lichess NAME     your latest games on Lichess\nchesscom NAME    the same on Chess.com\n" +
		"~/games.pgn      a file, also as .gz or .zst\n\nOr paste PGN."
	return s.ask(prompt{verb: "import", about: about, takesPGN: true, done: s.bring}, "", "")
}
