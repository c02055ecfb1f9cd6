package games

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/source"
)

// The rows above the table, for the filters and the columns' names, and under it, for the chosen game.
const headerRows, footerRows = 2, 1

const dialogWidth = 60

func (s *Screen) rows() int { return s.frame.Height - headerRows - footerRows }

func (s *Screen) count() string {
	switch all := coach.Plural(len(s.entries), "game"); {
	case len(s.entries) == 0:
		return ""
	case len(s.listed) < len(s.entries):
		return fmt.Sprint(len(s.listed), " of ", all)
	default:
		return all
	}
}

// View implements screen.Screen.
func (s *Screen) View() string {
	t, page := s.frame.Theme, s.page()
	switch {
	case s.candidates != nil:
		return screen.Overlay(page, s.question())
	case s.prompt != nil && s.prompt.about != "":
		body := "\n" + screen.Paint(t.Muted, s.prompt.about) + "\n\n" + screen.FieldView(t, s.prompt.field, dialogWidth) + "\n"
		return screen.Overlay(page, screen.Box(t, "", body))
	}
	return page
}

// firstCandidateRow is where the names begin in the question.
const firstCandidateRow = 4

// question asks who the student is.
func (s *Screen) question() string {
	t := s.frame.Theme
	body := "\nThe games are stored as nobody's until you say.\n\n"
	for i, c := range s.candidates {
		about := coach.Plural(c.Games, "game")
		if c.Account.Site != "" {
			about = "yes"
		}
		body += screen.Spread(t, t.Key.Render(fmt.Sprint(i+1))+"  "+screen.Clean(c.Name), t.Muted.Render(about), dialogWidth) + "\n"
	}
	title := "Which player are you?"
	if account := s.candidates[0].Account; account.Site != "" {
		title = "Is this " + source.Title(account.Site) + " account yours?"
		body += "\n" + t.Muted.Render("If so, it is the one that is synced from now on.") + "\n"
	}
	return screen.Box(t, title, body)
}

func (s *Screen) page() string {
	f, t := s.frame, s.frame.Theme
	switch {
	case s.entries == nil:
		return screen.Fit(t, "", f.Width, f.Height)
	case len(s.entries) == 0:
		return screen.Empty(t, f.Width, f.Height, "No games yet", "Press i to import yours from Lichess, Chess.com or a file, or paste PGN here. Press n to enter one from a scoresheet.")
	case len(s.listed) == 0:
		return s.filters() + "\n" + screen.Empty(t, f.Width, f.Height-1, "No game matches", "Esc clears the search and the filters.")
	}
	columns := columnsFor(f.Width - 3)
	rows := []string{s.filters(), "  " + columns.header(s.query, t)}
	for i, e := range s.listed[s.top:min(s.top+s.rows(), len(s.listed))] {
		row := "  " + columns.row(s.shown(e), t)
		if s.marked[e.ID] {
			row = " " + t.Accent.Render(t.Check) + row[2:]
		}
		if s.top+i == s.cursor {
			row = t.Selected.Render(t.Cell(t.Pointer+ansi.Strip(row)[1:], f.Width))
		}
		rows = append(rows, row)
	}
	return screen.Fit(t, strings.Join(rows, "\n"), f.Width, f.Height-footerRows) + "\n" + s.detail()
}

// shown returns a game's row with its ratings as the student is to read them.
func (s *Screen) shown(e *store.Entry) *store.Entry {
	row := *e
	for side, tagged := range e.Ratings {
		row.Ratings[side] = s.services.Settings.RatingInGame(e.Origin, e.RatingScale, tagged)
	}
	return &row
}

// filters names each filter beside its key, or else what it is set to.
func (s *Screen) filters() string {
	t, q := s.frame.Theme, s.query
	if s.prompt != nil && s.prompt.about == "" {
		return "  " + screen.FieldView(t, s.prompt.field, s.frame.Width-3)
	}
	var parts []string
	for _, f := range [][3]string{
		{"/", "", screen.Clean(q.Search)}, {"c", "colour", string(q.Color)}, {"r", "result", string(q.Outcome)}, {"o", "opening", q.Opening},
		{"f", "from", string(q.Source)}, {"t", "speed", string(q.Speed)}, {"d", "date", periods[s.period].name}, {"s", "sort", string(q.Order)},
	} {
		if f[2] != "" {
			parts = append(parts, t.Key.Render(f[0])+" "+t.Accent.Bold(true).Underline(true).Render(f[2]))
		} else if f[1] != "" {
			parts = append(parts, t.Key.Render(f[0])+" "+t.Faint.Render(f[1]))
		}
	}
	return t.Cell("  "+strings.Join(parts, "  "), s.frame.Width)
}

// detail says what the columns may have had no room for.
func (s *Screen) detail() string {
	t, e := s.frame.Theme, s.selected()
	text := fmt.Sprint("  game ", e.ID, ", ", sourceName(e), ", ", coach.Plural((e.Moves+1)/2, "move"), ", ",
		cmp.Or(strings.TrimSpace(e.Opening.ECO+" "+e.Opening.Name), "no named opening"))
	if e.SetAside != "" {
		text = fmt.Sprint("  game ", e.ID, " is set aside: ", screen.Clean(e.SetAside))
	}
	return screen.Spread(t, t.Muted.Render(text), t.Faint.Render(fmt.Sprintf(" %d/%d ", s.cursor+1, len(s.listed))), s.frame.Width)
}
