package review

import (
	"image"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
)

// report is the page that sums the game up.
type report struct {
	*Screen
	moment int // an index into moments
}

// mostMoments is how many critical moments the report lists.
const mostMoments = 5

// moments returns the indices of the critical moves of both sides: the student's first, each by what it teaches.
func (r *report) moments() []int {
	moments := review.CriticalMoments(r.game.Moves, sides...)
	if side, own := r.game.Game.Student.Color(); own {
		moments = append(review.CriticalMoments(r.game.Moves, side), review.CriticalMoments(r.game.Moves, side.Other())...)
	}
	return moments[:min(len(moments), mostMoments)]
}

// ply returns the place of the chosen moment or, if there is none, the end of the game.
func (r *report) ply() int {
	if moments := r.moments(); len(moments) > 0 {
		return moments[min(r.moment, len(moments)-1)] + 1
	}
	return len(r.game.Moves)
}

var stepKey = screen.Key("step through", "→", "right", "l", "s", "left", "h", "home")

func (r *report) chrome() screen.Chrome {
	keys, some := screen.Keys, len(r.moments()) > 0
	return screen.Chrome{About: aboutVerdicts + " ?! is an inaccuracy, ? a mistake and ?? a blunder.", Keys: []key.Binding{
		screen.When(r.stalled(), resumeKey), screen.When(some, screen.Pair(keys.Up, keys.Down, "moment")),
		screen.Described(keys.Select, "go there"), stepKey, screen.When(r.game.Complete(), screen.Described(retryKey, "retry")),
	}}
}

func (r *report) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return r.press(msg)
	case tea.MouseWheelMsg:
		r.choose(screen.Wheel(msg))
	case tea.MouseClickMsg:
		at, parts := image.Pt(msg.X, msg.Y), r.arrange()
		if graph := desk.Inside(parts.graph); at.In(graph) {
			r.walkTo(r.game.graph(0).PlyAt(at.X-graph.Min.X, graph.Dx()))
		}
		if list := desk.Inside(parts.moments); at.In(list) && at.Y-list.Min.Y < len(r.moments()) {
			r.moment = at.Y - list.Min.Y
			r.walkTo(r.ply())
		}
	}
	return nil
}

func (r *report) press(msg tea.KeyPressMsg) tea.Cmd {
	switch keys := screen.Keys; {
	case key.Matches(msg, keys.Select):
		r.walkTo(r.ply())
	case key.Matches(msg, keys.Last):
		r.walkTo(len(r.game.Moves))
	case key.Matches(msg, stepKey):
		r.walkTo(0)
	case key.Matches(msg, retryKey) && r.game.Complete():
		return r.retry()
	case key.Matches(msg, resumeKey) && r.stalled():
		return r.analyse()
	default:
		r.choose(screen.Travel(msg, len(r.moments())))
	}
	return nil
}

func (r *report) choose(by int) { r.moment = screen.Within(r.moment+by, len(r.moments())) }

func (r *report) walkTo(ply int) { r.page = &walk{Screen: r.Screen, ply: ply, from: r} }
