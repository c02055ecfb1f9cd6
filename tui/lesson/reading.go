package lesson

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/lesson"
)

// reading is the page of one lesson.
type reading struct {
	*Screen
	lesson  *lesson.Lesson
	steps   motif.Line
	step    int
	top     int // the first row of the text in sight
	flipped bool
	dealing screen.Request
}

type (
	// dealt is the key of the blindspot to drill, or "" if there are no cards.
	dealt   string
	playOut struct{}
)

func (s *Screen) read(l *lesson.Lesson) {
	s.stopReading()
	s.reading = &reading{Screen: s, lesson: l, steps: l.Example.Steps(), flipped: l.Example.Position.Turn() == rules.Black}
}

func (s *Screen) stopReading() {
	if s.reading != nil {
		s.reading.dealing.Cancel()
	}
	s.reading = nil
}

var (
	drillKey   = screen.Key("drill", "d")
	courseKey  = screen.Key("practise", "d", "enter")
	playKey    = screen.Key("play it out", "p")
	analyseKey = screen.Key("open it on the board", "a")
	nextKey    = screen.Key("next lesson", "n")
	flipKey    = screen.Led(screen.Keys.Flip, "flip", "f")
)

func (r *reading) chrome() screen.Chrome {
	keys := screen.Keys
	return screen.Chrome{
		Detail: r.lesson.Topic,
		Keys: []key.Binding{
			screen.Pair(keys.Left, keys.Right, "step"), screen.When(r.lastTop() > 0, screen.Pair(keys.Up, keys.Down, "scroll")),
			screen.When(r.lesson.IsTopic(), courseKey), screen.When(!r.lesson.IsTopic(), drillKey), playKey, nextKey, screen.When(!r.linked, screen.Described(keys.Back, "library")),
		},
		More: []key.Binding{screen.Pair(keys.First, keys.Last, "start, end"), analyseKey, keys.Ask, flipKey},
	}
}

func (r *reading) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case dealt:
		if msg == "" {
			return r.frame.Confirm("There are no drill cards for this lesson today. Play its example out against the bot instead?", playOut{})
		}
		return screen.Go(screen.Drill{Blindspot: string(msg)})
	case playOut:
		return screen.Go(screen.Play{From: r.steps[0], Color: strings.ToLower(r.steps[0].Turn().String())})
	case tea.MouseWheelMsg:
		r.scroll(screen.Wheel(msg))
	case tea.KeyPressMsg:
		if !r.browse(msg) {
			return r.press(msg)
		}
	}
	return nil
}

// browse reports whether a key was one that moves through the example or the text.
func (r *reading) browse(msg tea.KeyPressMsg) bool {
	switch keys := screen.Keys; {
	case key.Matches(msg, keys.Left):
		r.goTo(r.step - 1)
	case key.Matches(msg, keys.Right, keys.Line):
		r.goTo(r.step + 1)
	case key.Matches(msg, keys.First):
		r.goTo(0)
	case key.Matches(msg, keys.Last):
		r.goTo(r.steps.Len())
	default:
		by := screen.Travel(msg, r.frame.Height/2)
		r.scroll(by)
		return by != 0
	}
	return true
}

func (r *reading) press(msg tea.KeyPressMsg) tea.Cmd {
	switch {
	case r.lesson.IsTopic() && key.Matches(msg, courseKey) && r.linked:
		return screen.Replace(screen.Endgames{Topic: r.lesson.Key})
	case r.lesson.IsTopic() && key.Matches(msg, courseKey):
		return screen.Go(screen.Endgames{Topic: r.lesson.Key})
	case key.Matches(msg, drillKey):
		t, l := r.services, r.lesson
		return r.frame.Latest(&r.dealing, func(context.Context) tea.Msg {
			blindspot, err := t.Coach.DrillFor(l)
			if err != nil {
				return err
			}
			return dealt(blindspot)
		})
	case key.Matches(msg, playKey):
		return r.update(playOut{})
	case key.Matches(msg, analyseKey):
		return screen.Go(screen.Analyse{Score: r.lesson.Game(), Position: r.steps[r.step], Flipped: r.flipped})
	case key.Matches(msg, screen.Keys.Ask):
		return screen.Go(screen.Ask{Position: r.steps[r.step], Flipped: r.flipped})
	case key.Matches(msg, nextKey):
		all := lesson.All()
		next := all[(slices.Index(all, r.lesson)+1)%len(all)]
		r.library.cursor = max(slices.Index(r.library.shown, next), 0)
		r.read(next)
	case key.Matches(msg, flipKey):
		r.flipped = !r.flipped
	case key.Matches(msg, screen.Keys.Back):
		r.stopReading()
	}
	return nil
}

// goTo shows a step of the example, and scrolls to the note on it.
func (r *reading) goTo(step int) { r.step, r.top = min(max(step, 0), r.steps.Len()), r.lastTop() }

func (r *reading) scroll(by int) { r.top = min(max(r.top+by, 0), r.lastTop()) }

func (r *reading) layout() desk.Layout { return desk.Arrange(r.frame, r.flipped) }

func (r *reading) lastTop() int {
	return max(len(r.rows())-r.layout().Panel.Dy()+theme.PanelFrameHeight, 0)
}

func (r *reading) rows() []string {
	t, e, width := r.frame.Theme, r.lesson.Example, r.layout().Panel.Dx()-theme.PanelFrameWidth
	text := screen.Wrap(r.lesson.Text, width) + "\n\n" + t.Key.Render("Example: "+e.Position.Turn().String()+" to move") + "\n" + screen.Wrap(e.Note, width)
	return strings.Split(text, "\n")
}

func (r *reading) view() string {
	t, l, p := r.frame.Theme, r.layout(), r.steps[r.step]
	scene := desk.Scene{Board: board.Show(p)}
	if r.step < r.steps.Len() {
		next := r.steps[r.step+1].LastMove()
		scene.Board.Arrows = []board.Arrow{{From: next.From, To: next.To, Kind: board.Best}}
	}
	const leastMoves = 8 // rows; a shorter move list gives way to the ribbon
	rows, moves := r.rows(), desk.MoveList{Game: r.steps.End(), Current: len(p.History()) - 1}
	width, height := l.Panel.Dx(), len(rows)+theme.PanelFrameHeight
	if spare := l.Panel.Dy() - height; spare >= leastMoves {
		scene.Panel = screen.Scrolled(t, r.lesson.Title, rows, 0, width, height) + "\n" +
			t.Panel("Moves", moves.Render(width-theme.PanelFrameWidth, spare-theme.PanelFrameHeight, t), width, spare)
	} else {
		scene.Panel, scene.Prompt = screen.Scrolled(t, r.lesson.Title, rows, r.top, width, l.Panel.Dy()), moves.Ribbon(l.Prompt.Dx(), t)
	}
	for _, side := range rules.Colors {
		scene.Players[side] = desk.Player{Name: side.String(), Position: p}
	}
	return l.Render(scene)
}
