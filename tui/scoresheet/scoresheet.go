// Package scoresheet is the screen on which a game is entered, edited or repaired. It has two pages: the heading and
// the moves. It asks no engine.
package scoresheet

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/scoresheet"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/entering"
)

// Services are those that the screen uses.
type Services struct {
	Sheets *entering.Sheets
	Now    func() time.Time
}

// Screen holds a sheet, and shows one page of it.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Enter

	sheet     entering.Sheet // its Key is "" until it is read
	unread    error
	earlier   []step            // to undo
	positions []*rules.Position // after each move that can be played
	fault     error             // why the next cannot be

	repairing screen.Request
	repairs   []scoresheet.Repair
	ending    screen.Request
	saver     *saver

	heading *heading // set while that page is shown
	moves   moves
}

// step is a sheet with the place of the cursor.
type step struct {
	sheet  entering.Sheet
	cursor int
}

type (
	finished  store.GameID
	discard   struct{}
	discarded struct{}
)

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Enter) *Screen {
	s := &Screen{services: t, frame: f, to: to, saver: &saver{sheets: t.Sheets}}
	s.moves = newMoves(s)
	return s
}

// Init reads the sheet.
func (s *Screen) Init() tea.Cmd {
	sheets, to := s.services.Sheets, s.to
	return s.frame.Do(func(context.Context) tea.Msg {
		open := sheets.New
		if to.Game != 0 {
			open = func() (entering.Sheet, error) { return sheets.Edit(store.GameID(to.Game)) }
		} else if to.Sheet != "" {
			open = func() (entering.Sheet, error) { return sheets.Resume(to.Sheet) }
		}
		sheet, err := open()
		if err != nil {
			return err
		}
		return sheet
	})
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case entering.Sheet:
		cmd := s.show(msg)
		s.moves.cursor = len(s.positions) - 1
		if len(msg.Words) == 0 {
			s.heading = newHeading(s)
		}
		s.moves.flipped = msg.Record.Student == store.SeatOf(rules.Black)
		return cmd
	case error:
		s.unread = msg
	case []scoresheet.Repair:
		s.repairs, s.moves.offered = msg, noRepair
	case finished:
		return screen.Replace(screen.Review{Game: uint64(msg), Notes: len(s.sheet.Record.Notes) > 0})
	case discard:
		return s.end(func(sheet entering.Sheet) (tea.Msg, error) { return discarded{}, s.services.Sheets.Discard(sheet) })
	case discarded:
		return screen.Back()
	}
	press, _ := msg.(tea.KeyPressMsg)
	switch {
	case s.sheet.Key == "" || s.ending.Pending():
		return nil
	case key.Matches(press, discardKey):
		return s.frame.Confirm("Discard this scoresheet? A game that is stored stays as it was.", discard{})
	case s.heading != nil:
		return s.heading.update(msg)
	}
	return s.moves.update(msg)
}

// show reads a sheet's moves, and looks for repairs if they have changed.
func (s *Screen) show(sheet entering.Sheet) tea.Cmd {
	sameMoves := s.positions != nil && slices.Equal(sheet.Texts(), s.sheet.Texts())
	s.sheet = sheet
	if sameMoves {
		return nil
	}
	s.positions, s.fault = sheet.Read()
	s.repairing.Cancel()
	s.repairs, s.moves.offered = nil, noRepair
	if s.fault == nil {
		return nil
	}
	return s.frame.Latest(&s.repairing, func(ctx context.Context) tea.Msg { return s.services.Sheets.Repairs(ctx, sheet) })
}

// change shows a changed sheet, and stores it.
func (s *Screen) change(sheet entering.Sheet) tea.Cmd {
	if reflect.DeepEqual(sheet, s.sheet) {
		return nil
	}
	s.earlier = append(s.earlier, step{s.sheet, s.moves.cursor})
	return tea.Batch(s.show(sheet), s.save())
}

func (s *Screen) undo() tea.Cmd {
	last := s.earlier[len(s.earlier)-1]
	s.earlier, s.moves.cursor = s.earlier[:len(s.earlier)-1], last.cursor
	return tea.Batch(s.show(last.sheet), s.save())
}

func (s *Screen) save() tea.Cmd {
	s.saver.offer(s.sheet)
	return s.frame.Do(func(context.Context) tea.Msg {
		if err := s.saver.flush(); err != nil {
			return fmt.Errorf("this is not saved, and will be tried again: %w", err)
		}
		return nil
	})
}

// finish puts the game in the library.
func (s *Screen) finish() tea.Cmd {
	return s.end(func(sheet entering.Sheet) (tea.Msg, error) {
		id, err := s.services.Sheets.Finish(sheet)
		return finished(id), err
	})
}

// end does the last thing to a sheet, once all its changes are stored, so that none can bring it back.
func (s *Screen) end(last func(entering.Sheet) (tea.Msg, error)) tea.Cmd {
	sheet := s.sheet
	return s.frame.Latest(&s.ending, func(context.Context) tea.Msg {
		err := s.saver.flush()
		if err != nil {
			return err
		}
		msg, err := last(sheet)
		if err != nil {
			return err
		}
		return msg
	})
}

// Close stores what is not stored yet.
func (s *Screen) Close() error { return s.saver.flush() }

// saver stores the latest of the sheets that it is offered, in whatever order its flushes run.
type saver struct {
	sheets  *entering.Sheets
	writing sync.Mutex
	latest  atomic.Pointer[entering.Sheet] // nil once it is stored
}

func (s *saver) offer(sheet entering.Sheet) { s.latest.Store(&sheet) }

func (s *saver) flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	sheet := s.latest.Load()
	if sheet == nil {
		return nil
	}
	err := s.sheets.Save(*sheet)
	if err == nil {
		s.latest.CompareAndSwap(sheet, nil)
	}
	return err
}

var discardKey = screen.Described(screen.Keys.Resign, "discard the sheet")

// View implements screen.Screen.
func (s *Screen) View() string {
	switch f := s.frame; {
	case s.sheet.Key == "" && s.unread != nil:
		return screen.Empty(f.Theme, f.Width, f.Height, "Nothing to edit", screen.Sentence(s.unread)+".")
	case s.sheet.Key == "":
		return ""
	case s.heading != nil:
		return s.heading.view()
	}
	return s.moves.view()
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() (c screen.Chrome) {
	if s.sheet.Key == "" {
		return screen.Chrome{Title: "Scoresheet"}
	}
	c = s.moves.chrome()
	if s.heading != nil {
		c = s.heading.chrome()
	}
	c.Title, c.Detail, c.Input, c.More = "Scoresheet", screen.Clean(s.sheet.Title()), screen.Text, append(c.More, discardKey)
	c.Status = s.frame.Theme.Muted.Render("engine off")
	return c
}
