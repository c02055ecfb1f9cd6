// Package openings is the screen that walks the student's opening tree on the board, lists its leaks, and builds
// their repertoire. Each of its pages is a list of rows, of which the chosen one is on the board.
package openings

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/engines"
	"kibitz/tutor/openings"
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
	plans      plans
	departures []openings.Departure
	traps      traps
	failure    error

	// What has been worked out for the chosen row.
	outline []*openings.Limb
	repairs map[spot]openings.Repair
	answers []openings.Answer

	loading, planning, following, hunting, explaining, sketching screen.Request

	page   page
	cursor [pages]int
	step   openings.Step
	line   desk.Line
	prompt screen.Prompt
}

// shelf is what the screen lists of the student's games.
type shelf struct {
	book   openings.Book
	weak   []opening.Standing
	leaks  []opening.Leak
	loaded bool
}

// plans is what it lists of their repertoire, which takes longer.
type plans struct {
	chapters  []openings.Chapter
	conflicts []openings.Conflict
	reaches   [2]opening.Reach
	loaded    bool
}

type traps struct {
	found    []openings.Trap
	searched bool
}

// spot names a move in a position.
type spot struct {
	key  rules.Key
	move rules.Move
}

type unreadable struct{ err error }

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
		t.Engines.Model() // so that no step waits for it
		return shelf{book, book.Weak(rules.White, rules.Black), book.Leaks(rules.White, rules.Black), true}
	})
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	if cmd, taken := s.prompt.Update(msg); taken {
		return cmd
	}
	switch msg := msg.(type) {
	case shelf:
		side := s.step.Side
		if !s.loaded && len(msg.book.Trees[side].Games) == 0 && msg.book.Games() > 0 {
			side = side.Other()
		}
		s.hunting.Cancel()
		s.shelf, s.failure, s.repairs, s.plans.loaded, s.traps = msg, nil, map[spot]openings.Repair{}, false, traps{}
		s.step = s.book.At(side, s.step.Position)
		return tea.Batch(s.plan(), s.follow(), s.choose(s.cursor[s.page]))
	case plans:
		s.plans = msg
		return s.choose(s.cursor[s.page])
	case []openings.Departure:
		s.departures = msg
		s.cursor[s.page] = screen.Within(s.cursor[s.page], s.list().rows)
	case traps:
		s.traps = msg
	case unreadable:
		s.failure = msg.err
	case openings.Repair:
		s.repairs[spot{msg.From.Key(), msg.Move}] = msg
	case []openings.Answer:
		s.answers = msg
	case []*openings.Limb:
		s.outline = msg
	case removal:
		return s.frame.Change("The chapter is removed.", func(context.Context) error { return s.services.Books.SaveChapter(msg.Side, msg.Game, nil) })
	case screen.Resized:
		return s.sketch()
	case screen.Returned, screen.Changed:
		return s.Init()
	default:
		if s.loaded {
			return s.input(msg)
		}
	}
	return nil
}

func (s *Screen) plan() tea.Cmd {
	book := s.book
	return s.frame.Latest(&s.planning, func(context.Context) tea.Msg {
		p := plans{loaded: true}
		for _, side := range rules.Colors {
			chapters, conflicts, err := book.Contents(side)
			if err != nil {
				return err
			}
			p.chapters, p.conflicts, p.reaches[side] = append(p.chapters, chapters...), append(p.conflicts, conflicts...), book.Reach(side)
		}
		return p
	})
}

// follow finds where each game left the repertoire, which may mean reading many of them.
func (s *Screen) follow() tea.Cmd {
	book := s.book
	return s.frame.Latest(&s.following, func(context.Context) tea.Msg { return orError(book.Departures()) })
}

// choose puts the cursor on a row, and starts the work that the row and its page need.
func (s *Screen) choose(row int) tea.Cmd {
	s.cursor[s.page], s.answers = screen.Within(row, s.list().rows), nil
	s.explaining.Cancel()
	return tea.Batch(s.explain(), s.sketch(), s.hunt())
}

// sketch asks for the outline after the selected move, if there is room for one.
func (s *Screen) sketch() tea.Cmd {
	sel, book, rows := s.selected(), s.book, outlineRows(s.layout())
	s.outline = nil
	if rows == 0 || !s.loaded {
		return nil
	}
	return s.frame.Latest(&s.sketching, func(context.Context) tea.Msg { return book.Outline(sel.side, sel.end(), rows) })
}

// explain asks for the answers to the selected gap, or for the repair of the selected move if it is a leak.
func (s *Screen) explain() tea.Cmd {
	sel, book := s.selected(), s.book
	if s.page == gapsPage && s.plans.loaded && s.list().rows > 0 {
		return s.frame.Stream(&s.explaining, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
			return orError(book.Answers(ctx, sel.position, func(sofar []openings.Answer) { report(sofar) }))
		})
	}
	if _, explained := s.repair(); explained || sel.position.Turn() != sel.side {
		return nil
	}
	for _, leak := range s.leaks {
		if leak.Is(sel.position, sel.move) {
			return s.frame.Latest(&s.explaining, func(context.Context) tea.Msg { return orError(book.Repair(leak)) })
		}
	}
	return nil
}

func orError[T any](value T, err error) tea.Msg {
	if err != nil {
		return err
	}
	return value
}

// hunt looks for traps while their page is shown: first among what the engine has weighed before.
func (s *Screen) hunt() tea.Cmd {
	if s.page != trapsPage {
		s.hunting.Cancel()
	}
	if s.page != trapsPage || s.hunting.Pending() || s.traps.searched {
		return nil
	}
	books, book := s.services.Books, s.book
	return s.frame.Stream(&s.hunting, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		hunts := book.OwnHunts()
		found, _ := books.Traps(hunts...) // the next call reports a failure
		report(traps{found: found})
		if err := books.SearchTraps(ctx, uci.Live, hunts...); err != nil {
			return err
		}
		found, err := books.Traps(hunts...)
		return orError(traps{found, true}, err)
	})
}

// repair returns the explanation of the selected move, if it is a leak and that has arrived.
func (s *Screen) repair() (openings.Repair, bool) {
	sel := s.selected()
	r, found := s.repairs[spot{sel.position.Key(), sel.move}]
	return r, found && sel.position.Turn() == sel.side && s.page <= leaksPage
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
