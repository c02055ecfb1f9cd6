// Package position is the screen on which one position is set up and studied.
package position

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/rating"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/engines"
	"kibitz/tutor/settings"
	"kibitz/tutor/study"
)

var keys = struct{ Next, Previous, Load, Edit, Higher, Lower, Play, Undo, Flip, Ask, Lesson key.Binding }{
	Next:     screen.Key("next topic", append(screen.Keys.Next.Keys(), "pgdown")...),
	Previous: screen.Key("previous topic", append(screen.Keys.Previous.Keys(), "pgup")...),
	Load:     screen.Keys.Paste,
	Edit:     screen.Keys.SetUp,
	Higher:   screen.Key("higher rating", "+", "="),
	Lower:    screen.Key("lower rating", "-"),
	Play:     screen.Keys.PlayOn,
	Undo:     screen.Keys.TakeBack,
	Flip:     screen.Keys.Flip,
	Ask:      screen.Keys.Ask,
	Lesson:   screen.Keys.Lesson,
}

// The rating moves in steps, within the range in which the human model tells ratings apart.
const (
	ratingStep    = 100
	lowestRating  = 500
	highestRating = 2700
)

// Services are those that the screen uses.
type Services struct {
	Settings *settings.Student
	Engines  *engines.Engines
}

// Screen shows a position with the coach's study of it.
type Screen struct {
	services Services
	frame    *screen.Frame

	study   study.Study
	earlier []*rules.Position // those that were set up before this one, to go back to
	request screen.Request
	failure error // why the engine gave no verdicts
	topic   int   // 0 is the plan, then each candidate, and last the chart
	flipped bool

	entry  *desk.Entry
	line   desk.Line
	field  *textinput.Model // set while a FEN or moves are typed
	editor *editor          // set while the board is edited
}

// studied is a study at one of its stages.
type studied struct {
	study study.Study
	err   error
}

// New returns the screen on a position.
func New(t Services, f *screen.Frame, to screen.Position) *Screen {
	s := &Screen{services: t, frame: f, entry: desk.NewEntry(), flipped: to.Flipped}
	s.study = study.Study{Position: cmp.Or(to.Position, rules.Start()), Rating: cmp.Or(to.Rating, t.Settings.Rating()), Site: t.Settings.Choices().Site}
	return s
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return s.show(s.study.Position, s.study.Rating) }

// show puts a position on the board at once. The human model's part follows, and then the engine's.
func (s *Screen) show(p *rules.Position, rating int) tea.Cmd {
	if p != s.study.Position {
		s.study, s.topic = study.Study{Position: p, Site: s.study.Site}, 0
	}
	s.study.Rating, s.failure = rating, nil
	t := s.services
	return s.frame.Stream(&s.request, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		glance := study.Glance(t.Engines.Model(), p, rating, t.Settings.Choices().Site)
		report(studied{study: glance})
		searched, err := glance.Searched(ctx, t.Engines)
		return studied{searched, err}
	})
}

// setUp shows a position that does not simply follow from the one on the board.
func (s *Screen) setUp(p *rules.Position) tea.Cmd {
	if p == s.study.Position {
		return nil
	}
	s.earlier = append(s.earlier, s.study.Position)
	s.flipped = p.Turn() == rules.Black
	s.entry.Reset()
	return s.show(p, s.study.Rating)
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if msg, ok := msg.(studied); ok {
		return s.receive(msg)
	}
	if press, ok := msg.(tea.KeyPressMsg); ok && key.Matches(press, keys.Flip) {
		s.flipped = !s.flipped
		return nil
	}
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	layout := desk.Arrange(s.frame, s.flipped)
	switch {
	case s.editor != nil:
		return s.edit(msg, layout)
	case s.field != nil:
		return s.typeText(msg)
	}
	switch msg := msg.(type) {
	case tea.PasteMsg:
		return s.load(msg.Content)
	case tea.KeyPressMsg:
		if cmd, taken := s.press(msg); taken {
			return cmd
		}
	case tea.MouseClickMsg:
		s.click(msg.X-layout.Panel.Min.X, msg.Y-layout.Panel.Min.Y, layout)
	}
	if move, made := s.entry.Update(msg, s.study.Position, layout); made {
		return s.show(s.study.Position.Play(move), s.study.Rating)
	}
	return nil
}

func (s *Screen) receive(msg studied) tea.Cmd {
	onChart := s.onChart()
	s.study, s.failure = msg.study, msg.err
	if s.topic = min(s.topic, len(s.study.Candidates)); onChart {
		s.topic = s.topics() - 1
	}
	if errors.Is(msg.err, uci.ErrNotFound) {
		return nil // the plan says so
	}
	return screen.Fail(msg.err)
}

func (s *Screen) press(msg tea.KeyPressMsg) (cmd tea.Cmd, taken bool) {
	p, shown := s.study.Position, s.study.Shown()
	switch {
	case key.Matches(msg, keys.Next):
		s.topic = (s.topic + 1) % s.topics()
	case key.Matches(msg, keys.Previous):
		s.topic = (s.topic + s.topics() - 1) % s.topics()
	case key.Matches(msg, screen.Keys.Threats):
		s.topic = 0
	case key.Matches(msg, screen.Keys.Line):
		title, from, moves := s.proof()
		cmd = s.line.Play(s.frame, title, from, moves)
	case key.Matches(msg, keys.Load):
		field := screen.NewField("a FEN, or moves such as e4 e5 Nf3", study.LongestText)
		s.field = &field
	case key.Matches(msg, keys.Edit):
		s.editor = newEditor(p)
	case key.Matches(msg, keys.Higher) && !s.entry.Busy():
		cmd = s.show(p, rating.ToLichess(s.study.Site, min((shown/ratingStep+1)*ratingStep, highestRating)))
	case key.Matches(msg, keys.Lower) && !s.entry.Busy():
		cmd = s.show(p, rating.ToLichess(s.study.Site, max((shown-1)/ratingStep*ratingStep, lowestRating)))
	case key.Matches(msg, keys.Undo):
		cmd = s.undo()
	case key.Matches(msg, keys.Play) && !s.study.Over():
		cmd = screen.Go(screen.Play{From: p, Color: map[rules.Color]string{rules.White: "white", rules.Black: "black"}[p.Turn()], Choose: true})
	case key.Matches(msg, keys.Ask):
		cmd = screen.Go(screen.Ask{Position: p, Flipped: s.flipped})
	case key.Matches(msg, keys.Lesson) && coach.LessonOn(p) != "":
		cmd = screen.Go(screen.Lesson{Key: coach.LessonOn(p)})
	default:
		return nil, false
	}
	return cmd, true
}

// undo takes back the last move or, with none left, returns to the position that was set up before.
func (s *Screen) undo() tea.Cmd {
	p := s.study.Position.Previous()
	if last := len(s.earlier) - 1; last >= 0 && (p == nil || p == s.earlier[last]) {
		p, s.earlier = s.earlier[last], s.earlier[:last]
	}
	if p == nil {
		return nil
	}
	return s.show(p, s.study.Rating)
}

// load sets up the position that a text describes, or says why it cannot.
func (s *Screen) load(text string) tea.Cmd {
	p, err := study.Read(s.study.Position, text)
	if err != nil {
		return screen.Fail(err)
	}
	s.field = nil
	return s.setUp(p)
}

func (s *Screen) typeText(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, screen.Keys.Back):
		s.field = nil
	case key.Matches(press, screen.Keys.Select):
		return s.load(s.field.Value())
	default:
		*s.field, _ = s.field.Update(msg)
	}
	return nil
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := screen.Chrome{
		Title: "Position", Detail: s.study.Title(), Status: fmt.Sprintf(" rating %d (+/-)", s.study.Shown()), Input: screen.Moves,
		About: "Make moves, paste a FEN or moves, or edit the board. The coach says who stands better, what is threatened, " +
			"and which of the moves that people play are traps.",
	}
	switch {
	case s.line.Active():
		c.Keys = s.line.Keys()
	case s.editor != nil:
		c.Detail, c.Keys, c.Input = "Editor", editorHelp(), screen.Text
	case s.field != nil:
		c.Keys, c.Input = []key.Binding{screen.Described(screen.Keys.Select, "set up"), screen.Described(screen.Keys.Back, "cancel")}, screen.Text
	default:
		_, _, moves := s.proof()
		c.Keys = []key.Binding{
			keys.Next, keys.Load, keys.Edit, screen.When(!s.study.Over(), keys.Play), screen.Pair(keys.Higher, keys.Lower, "rating"),
			screen.When(len(moves) > 0, screen.Keys.Line), screen.When(coach.LessonOn(s.study.Position) != "", keys.Lesson), keys.Undo,
		}
		c.More = append(s.entry.Keys(), keys.Previous, screen.Keys.Threats, keys.Flip, screen.When(s.frame.Has(screen.Ask{}), keys.Ask))
	}
	return c
}
