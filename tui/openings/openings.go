// Package openings is the screen that walks the student's opening tree on the board, and lists its leaks and
// where games left the repertoire.
package openings

import (
	"context"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/engines"
	"kibitz/tutor/openings"
)

// page is one of the lists beside the board.
type page int

const (
	treePage page = iota
	leaksPage
	repertoirePage
	pages
)

// Services are those that the screen uses.
type Services struct {
	Books   *openings.Books
	Engines *engines.Engines
}

// Screen is the Openings screen.
type Screen struct {
	services Services
	frame    *screen.Frame

	shelf
	loading, explaining, sketching screen.Request
	outline                        []*openings.Limb         // of what follows the selected move
	repairs                        map[spot]openings.Repair // those explained so far
	failure                        error

	page   page
	cursor [pages]int
	step   openings.Step
	line   desk.Line
	field  *textinput.Model // set while the name of a repertoire's file is typed
}

// shelf is all that the screen lists.
type shelf struct {
	book       openings.Book
	leaks      []opening.Leak
	departures []openings.Departure
	loaded     bool
}

// spot names a move in a position.
type spot struct {
	key  rules.Key
	move rules.Move
}

// The replies to the screen's work, besides a shelf, a repair and an outline.
type (
	unreadable struct{ err error }
	adopted    openings.Adopted
)

// New returns the screen.
func New(t Services, f *screen.Frame, _ screen.Openings) *Screen {
	return &Screen{services: t, frame: f, step: openings.Step{Position: rules.Start()}}
}

// Init reads the book.
func (s *Screen) Init() tea.Cmd {
	t := s.services
	return s.frame.Latest(&s.loading, func(ctx context.Context) tea.Msg {
		book, err := t.Books.Current(ctx)
		if err != nil {
			return unreadable{err}
		}
		departures, err := book.Departures()
		if err != nil {
			return unreadable{err}
		}
		t.Engines.Model() // so that no step waits for it
		return shelf{book, book.Leaks(rules.White, rules.Black), departures, true}
	})
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	switch msg := msg.(type) {
	case shelf:
		side := s.step.Side
		if !s.loaded && len(msg.book.Trees[side].Games) == 0 && msg.book.Games() > 0 {
			side = side.Other()
		}
		s.shelf, s.failure, s.repairs = msg, nil, map[spot]openings.Repair{}
		s.step = s.book.At(side, s.step.Position)
		return s.choose(s.cursor[s.page])
	case unreadable:
		s.failure = msg.err
	case openings.Repair:
		s.repairs[spot{msg.From.Key(), msg.Move}] = msg
	case []*openings.Limb:
		s.outline = msg
	case screen.Resized:
		return s.sketch()
	case adopted:
		s.field, s.page = nil, repertoirePage
		return tea.Batch(s.Init(), screen.Toast(openings.Adopted(msg).String()))
	case screen.Returned:
		return s.Init()
	default:
		if s.loaded {
			return s.input(msg)
		}
	}
	return nil
}

// rows returns the length of the list on show.
func (s *Screen) rows() int {
	return [pages]int{len(s.step.Options), len(s.leaks), len(s.departures)}[s.page]
}

// selection is what the row under the cursor stands for.
type selection struct {
	side     rules.Color // the student's
	position *rules.Position
	move     rules.Move // zero if there is none
}

func (s *Screen) selected() selection {
	switch i := s.cursor[s.page]; {
	case i >= s.rows():
		return selection{side: s.step.Side, position: s.step.Position}
	case s.page == leaksPage:
		p, _ := s.leaks[i].Position() // as far as it goes
		return selection{p.Turn(), p, s.leaks[i].Move}
	case s.page == repertoirePage:
		return selection{s.departures[i].Side, s.departures[i].Position, s.departures[i].Move}
	default:
		return selection{s.step.Side, s.step.Position, s.step.Options[i].Move}
	}
}

// end returns the position after the selected move, or the selected position if it has none.
func (sel selection) end() *rules.Position {
	p, _ := sel.position.PlayLine([]rules.Move{sel.move})
	return p
}

// repair returns the explanation of the selected move, if it is a leak and that has arrived.
func (s *Screen) repair() (openings.Repair, bool) {
	sel := s.selected()
	r, found := s.repairs[spot{sel.position.Key(), sel.move}]
	return r, found && sel.position.Turn() == sel.side && s.page != repertoirePage
}

// choose puts the cursor on a row.
func (s *Screen) choose(row int) tea.Cmd {
	s.cursor[s.page] = screen.Within(row, s.rows())
	return tea.Batch(s.explain(), s.sketch())
}

// sketch asks for the outline after the selected move, if there is room for one.
func (s *Screen) sketch() tea.Cmd {
	sel, book, rows := s.selected(), s.book, outlineRows(s.layout())
	if s.outline = nil; rows == 0 || !s.loaded {
		return nil
	}
	return s.frame.Latest(&s.sketching, func(context.Context) tea.Msg { return book.Outline(sel.side, sel.end(), rows) })
}

// explain asks for the repair of the selected move, if it is a leak.
func (s *Screen) explain() tea.Cmd {
	sel, book := s.selected(), s.book
	if _, explained := s.repair(); explained || sel.position.Turn() != sel.side {
		return nil
	}
	for _, leak := range s.leaks {
		if leak.Is(sel.position, sel.move) {
			return s.frame.Latest(&s.explaining, func(context.Context) tea.Msg {
				r, err := book.Repair(leak)
				if err != nil {
					return err
				}
				return r
			})
		}
	}
	return nil
}

// visit shows a position in a colour's tree, with the cursor on a move if that is listed.
func (s *Screen) visit(side rules.Color, p *rules.Position, on rules.Move) tea.Cmd {
	s.page, s.step = treePage, s.book.At(side, p)
	for i, o := range s.step.Options {
		if o.Move == on {
			return s.choose(i)
		}
	}
	return s.choose(0)
}
