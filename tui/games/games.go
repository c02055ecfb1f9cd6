// Package games is the screen that lists the stored games, and imports, exports and deletes them.
package games

import (
	"context"
	"fmt"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/activity"
	"kibitz/tui/screen"
	"kibitz/tutor/entering"
	"kibitz/tutor/handout"
	"kibitz/tutor/history"
	"kibitz/tutor/jobs"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Library  *library.Library
	Settings *settings.Student
	Importer *history.Importer
	Queue    *jobs.Queue
	Sheets   *entering.Sheets
	Handouts *handout.Handouts
	Now      func() time.Time
}

// Screen is the table of games. It draws only the rows in sight, so their number costs nothing.
type Screen struct {
	services Services
	frame    *screen.Frame
	to       screen.Games

	entries []store.Entry // nil until they are read
	loading screen.Request
	query   history.Query
	period  int // an index into periods
	listed  []*store.Entry

	marked map[store.GameID]bool // to be exported together
	sheets []entering.Sheet      // that are not finished
	export export

	cursor, top int
	prompt      *prompt             // set while something is typed
	candidates  []history.Candidate // set while the student is asked who they are
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Games) *Screen {
	return &Screen{services: t, frame: f, to: to, marked: map[store.GameID]bool{}}
}

type (
	loaded   struct{ entries []store.Entry }
	deletion struct{ id store.GameID }
)

// Init reads the list.
func (s *Screen) Init() tea.Cmd {
	if s.to.Import {
		s.askImport()
	}
	if s.to.PGN != "" {
		return tea.Batch(s.load(), s.paste(s.to.PGN))
	}
	return s.load()
}

// load shows the list at once, and again if some of its rows had to be derived afresh.
func (s *Screen) load() tea.Cmd { return tea.Batch(s.loadGames(), s.loadSheets()) }

func (s *Screen) loadSheets() tea.Cmd {
	return s.frame.Do(func(context.Context) tea.Msg {
		sheets, err := s.services.Sheets.Waiting()
		if err != nil {
			return err
		}
		return sheets
	})
}

func (s *Screen) loadGames() tea.Cmd {
	return s.frame.Stream(&s.loading, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		entries, err := s.services.Library.Entries()
		if err != nil {
			return err
		}
		report(loaded{entries})
		if entries, err = s.services.Library.CurrentEntries(ctx); err != nil {
			return err
		}
		return loaded{entries}
	})
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case loaded:
		isShown := len(msg.entries) > 0 && len(msg.entries) == len(s.entries) && &msg.entries[0] == &s.entries[0]
		s.entries = msg.entries
		if !isShown {
			s.relist(s.cursor > 0)
		}
	case []entering.Sheet:
		s.sheets = msg
	case exporting:
		s.export.progress = string(msg)
	case screen.Returned, screen.GamesChanged, screen.Changed:
		return s.load()
	case activity.Imported:
		if msg.Own < msg.Imported+msg.Duplicates {
			s.candidates = msg.Candidates
		}
		return s.loadSheets()
	case deletion:
		return s.frame.Change("The game is deleted.", func(context.Context) error { return s.services.Library.Delete(msg.id) })
	case screen.Resized:
		s.move(0)
	case tea.MouseWheelMsg:
		s.move(3 * screen.Wheel(msg))
	case tea.MouseClickMsg:
		if s.candidates != nil {
			return s.claim(msg.Y - max(s.frame.Height-lipgloss.Height(s.question()), 0)/2 - firstCandidateRow)
		}
		return s.click(msg.Y - headerRows)
	case tea.PasteMsg:
		if s.prompt == nil || s.prompt.takesPGN && history.IsPGN(msg.Content) {
			s.prompt = nil
			return s.paste(msg.Content)
		}
		return s.typed(msg)
	case tea.KeyPressMsg:
		return s.press(msg)
	}
	return nil
}

// paste imports text if it is PGN. A stray paste of anything else starts nothing.
func (s *Screen) paste(text string) tea.Cmd {
	if !history.IsPGN(text) {
		return screen.Fail(fmt.Errorf("the pasted text: %w", pgn.ErrNoGames))
	}
	return s.bring(text)
}

func (s *Screen) bring(text string) tea.Cmd {
	s.services.Queue.Bring(text)
	return nil
}

// relist applies the query. The cursor stays on its game if it is told to and can.
func (s *Screen) relist(follow bool) {
	was := s.selected()
	s.listed = s.query.Select(s.entries)
	if !follow || was == nil {
		s.cursor, s.top = 0, 0
	} else if i := slices.IndexFunc(s.listed, func(e *store.Entry) bool { return e.ID == was.ID }); i >= 0 {
		s.cursor, s.top = i, s.top+i-s.cursor
	}
	s.move(0)
}

func (s *Screen) selected() *store.Entry {
	if len(s.listed) == 0 {
		return nil
	}
	return s.listed[s.cursor]
}

func (s *Screen) move(by int) {
	s.cursor = screen.Within(s.cursor+by, len(s.listed))
	s.top = max(min(s.top, s.cursor, len(s.listed)-s.rows()), s.cursor-s.rows()+1, 0)
}

func (s *Screen) click(row int) tea.Cmd {
	if s.prompt != nil || row < 0 || row >= s.rows() || s.top+row >= len(s.listed) {
		return nil
	}
	if s.cursor == s.top+row {
		return s.open()
	}
	s.cursor = s.top + row
	return nil
}

func (s *Screen) open() tea.Cmd {
	switch e := s.selected(); {
	case e.Ongoing:
		return screen.Go(screen.Play{Resume: true, Game: uint64(e.ID)})
	case e.Origin == store.Study:
		return s.analyse()
	}
	return screen.Go(screen.Review{Game: uint64(s.selected().ID)})
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case s.candidates != nil && key.Matches(msg, screen.Keys.Back):
		s.candidates = nil
		return nil
	case s.candidates != nil:
		return s.claim(int(msg.Code - '1'))
	case s.prompt != nil:
		return s.typed(msg)
	}
	for _, a := range s.actions() {
		if key.Matches(msg, a.key) {
			return a.do()
		}
	}
	s.move(screen.Travel(msg, s.rows()))
	return nil
}

// claim takes one of the candidates for the student, if there is such a one.
func (s *Screen) claim(i int) tea.Cmd {
	if i < 0 || i >= len(s.candidates) {
		return nil
	}
	who := s.candidates[i]
	s.candidates = nil
	return s.frame.Change("The games of "+who.Name+" are yours.", func(ctx context.Context) error {
		_, err := s.services.Importer.Claim(ctx, who)
		return err
	})
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c, keys := screen.Chrome{Title: "Games", Detail: s.count()}, screen.Keys
	if s.export.request.Pending() {
		c.Status = s.frame.Theme.Accent.Render(s.export.progress)
	}
	switch {
	case s.candidates != nil:
		c.Keys = []key.Binding{screen.Described(keys.Back, "none of them")}
	case s.prompt != nil:
		c.Input, c.Keys = screen.Text, []key.Binding{screen.Described(keys.Select, s.prompt.verb), screen.Described(keys.Back, "cancel")}
		c.Keys = append(c.Keys, screen.When(s.prompt.exports != nil, formatKey), screen.When(s.prompt.exports != nil, notesKey))
	default:
		for _, a := range s.actions() {
			if a.footer {
				c.Keys = append(c.Keys, a.key)
			} else {
				c.More = append(c.More, a.key)
			}
		}
		c.About = "Paste PGN here to import it. Errors are your inaccuracies ?!, mistakes ? and blunders ??."
	}
	return c
}
