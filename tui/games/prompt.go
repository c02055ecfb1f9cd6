package games

import (
	"context"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
)

// longestText has room for the names of several files.
const longestText = 4096

// prompt is a line being typed.
type prompt struct {
	field    textinput.Model
	verb     string
	about    string // for a dialog; with none, the line stands above the table
	takesPGN bool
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
		if s.prompt = nil; strings.TrimSpace(p.field.Value()) == "" || p.done == nil {
			return nil
		}
		return p.done(p.field.Value())
	case key.Matches(press, screen.Keys.Back):
		s.prompt = nil
		p.field.Reset()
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

func (s *Screen) askExport(games []*store.Entry) tea.Cmd {
	ids, file := make([]store.GameID, len(games)), "kibitz-games.pgn"
	for i, e := range games {
		ids[i] = e.ID
	}
	if len(ids) == 1 {
		file = fmt.Sprintf("kibitz-game-%d.pgn", ids[0])
	}
	count := coach.Plural(len(ids), "game")
	return s.ask(prompt{verb: "export", about: "Write " + count + " as PGN, to a new file.", done: func(file string) tea.Cmd {
		return s.frame.Do(func(context.Context) tea.Msg {
			path, err := history.ExportFile(s.services.Library, file, ids)
			if err != nil {
				return err
			}
			return changed{"Wrote " + count + " to " + path}
		})
	}}, "", file)
}
