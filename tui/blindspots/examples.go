package blindspots

import (
	"context"
	"fmt"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// examples steps through the mistakes of one blindspot, as it was when they were opened.
type examples struct {
	of      profile.Blindspot
	at      int
	turned  bool         // the board is the other way up than the student saw it
	slips   map[int]bool // the examples that have been marked since
	remark  coach.Remark
	loading screen.Request
	line    desk.Line
}

var (
	reviewKey = screen.Key("open the game", "r")
	slipKey   = screen.Key("mark a mouse slip", "m")
	closeKey  = screen.Described(screen.Keys.Back, "back")
)

func (x *examples) keys(drill key.Binding) (shown, more []key.Binding) {
	if x.line.Active() {
		return x.line.Keys(), nil
	}
	keys, slip := screen.Keys, slipKey
	if x.slips[x.at] {
		slip = screen.Described(slipKey, "not a mouse slip")
	}
	return []key.Binding{screen.Pair(keys.Left, keys.Right, "step"), screen.When(len(x.remark.Line) > 0, keys.Line), drill, reviewKey, closeKey},
		[]key.Binding{slip, keys.Flip}
}

func (s *Screen) openExamples() tea.Cmd {
	if len(s.current().Events) == 0 {
		return nil
	}
	s.examples = &examples{of: s.current(), slips: map[int]bool{}}
	return s.step(0)
}

// step moves to another example, and asks the coach about it.
func (s *Screen) step(by int) tea.Cmd {
	x := s.examples
	x.at, x.remark = (x.at+by+len(x.of.Events))%len(x.of.Events), coach.Remark{}
	e := x.of.Events[x.at]
	return s.frame.Latest(&x.loading, func(context.Context) tea.Msg {
		r, err := s.services.Library.Open(e.Game)
		if err != nil {
			return err
		}
		return s.services.Library.Audience(r.Game).OnMove(r.Moves, e.Index)
	})
}

// updateExamples reports whether a message was for the examples.
func (s *Screen) updateExamples(msg tea.Msg) (tea.Cmd, bool) {
	x := s.examples
	if cmd, taken := x.line.Update(s.frame, msg); taken {
		return cmd, true
	}
	switch msg := msg.(type) {
	case coach.Remark:
		x.remark = msg
	case tea.KeyPressMsg:
		return s.pressInExamples(msg), true
	case tea.MouseWheelMsg:
		return s.step(screen.Wheel(msg)), true
	case tea.MouseClickMsg:
	default:
		return nil, false
	}
	return nil, true
}

func (s *Screen) pressInExamples(msg tea.KeyPressMsg) tea.Cmd {
	x := s.examples
	switch keys, e := screen.Keys, x.of.Events[x.at]; {
	case key.Matches(msg, closeKey):
		x.loading.Cancel()
		s.examples = nil
	case key.Matches(msg, keys.Left, keys.Up):
		return s.step(-1)
	case key.Matches(msg, keys.Right, keys.Down, keys.Select):
		return s.step(1)
	case key.Matches(msg, keys.Flip):
		x.turned = !x.turned
	case key.Matches(msg, keys.Line) && len(x.remark.Line) > 0:
		return x.line.Play(s.frame, "The line", x.remark.From, x.remark.Line)
	case key.Matches(msg, drillKey):
		return screen.Go(screen.Drill{Blindspot: x.of.Key})
	case key.Matches(msg, reviewKey):
		return screen.Go(screen.Review{Game: uint64(e.Game), Ply: e.Index + 1})
	case key.Matches(msg, slipKey):
		slip := !x.slips[x.at]
		x.slips[x.at] = slip
		return s.reloadAfter(func() error {
			_, err := s.services.Library.MarkMouseSlip(e.Game, e.Index, slip)
			return err
		})
	}
	return nil
}

// before returns the position of a mistake, and its board with arrows for the move and for the best one.
func before(e profile.Event) (*rules.Position, board.View, error) {
	p, err := e.Position()
	if err != nil {
		return nil, board.View{}, err
	}
	view, played, best := board.Show(p), e.Played.First(), e.Best.First()
	view.Arrows = []board.Arrow{{From: played.From, To: played.To, Kind: board.Attack}, {From: best.From, To: best.To, Kind: board.Best}}
	return p, view, nil
}

// moves names the two arrows.
func moves(e profile.Event, p *rules.Position, t *theme.Theme) string {
	return desk.Verdict(p, e.Played.First(), string(e.Grade), t) + t.Muted.Render(", best ") + t.Good.Render(p.SAN(e.Best.First()))
}

func (x *examples) view(f *screen.Frame, now time.Time) string {
	t, e := f.Theme, x.of.Events[x.at]
	p, view, err := before(e)
	if err != nil {
		return screen.Empty(t, f.Width, f.Height, "This example cannot be shown", screen.Sentence(err))
	}
	l := desk.Arrange(f, x.turned != (p.Turn() == rules.Black))
	panel := desk.Coach{Title: fmt.Sprintf("Example %d of %d", x.at+1, len(x.of.Events)), Headline: moves(e, p, t), Text: x.remark.Text}
	prompt := t.Muted.Render(screen.Clean(e.Source(now)))
	if x.slips[x.at] {
		prompt = t.Warning.Render("Marked as a mouse slip, so it no longer counts. Press m to undo.")
	}
	if x.line.Active() {
		view, prompt = x.line.View(), x.line.Prompt(l)
	}
	scene := desk.Scene{Board: view, Panel: panel.Render(l.Panel.Dx(), l.Panel.Dy(), t), Prompt: prompt}
	scene.Players[p.Turn()].Name, scene.Players[p.Turn().Other()].Name = "You", screen.Clean(e.Opponent)
	return l.Render(scene)
}
