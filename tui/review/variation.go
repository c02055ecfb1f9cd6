package review

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
)

// variation is the page on which the student moves for both sides, and gets a verdict on each move.
type variation struct {
	*Screen
	from     *walk
	position *rules.Position
	entry    *desk.Entry

	verdicts map[*rules.Position]review.Move // by the position that the move led to
	remark   coach.Remark                    // on the last move
	judging  screen.Request
}

// branch leaves the game at the position shown.
func (w *walk) branch() *variation {
	w.goTo(w.ply)
	v := &variation{Screen: w.Screen, from: w, position: w.position(), entry: desk.NewEntry(), verdicts: map[*rules.Position]review.Move{}}
	w.page = v
	return v
}

var bestHereKey = screen.Described(screen.Keys.Hint, "best line")

func (v *variation) chrome() screen.Chrome {
	keys := screen.Keys
	_, judged := v.verdicts[v.position]
	return screen.Chrome{
		Detail: "Your variation", Input: screen.Moves, More: v.entry.Keys(),
		About: "Move for either side. Nothing here changes the stored game.",
		Keys: []key.Binding{
			screen.When(!v.entry.Busy(), screen.Described(keys.Back, "to the game")),
			screen.When(v.position.Previous() != nil, keys.TakeBack),
			screen.When(len(v.remark.Line) > 0, screen.Described(keys.Line, "line")),
			screen.When(v.frame.Has(screen.Play{}), screen.Keys.PlayOn), screen.When(judged, bestHereKey),
		},
	}
}

func (v *variation) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tried:
		if msg.err == nil {
			v.verdicts[v.position] = msg.move
			v.show(v.position)
		}
		return screen.Fail(msg.err)
	case tea.KeyPressMsg:
		if key.Matches(msg, v.chrome().Keys...) {
			return v.press(msg)
		}
	}
	before := v.position
	if m, made := v.entry.Update(msg, before, v.layout()); made {
		v.show(before.Play(m))
		return v.try(&v.judging, before, m)
	}
	return nil
}

func (v *variation) show(p *rules.Position) {
	v.judging.Cancel()
	v.position, v.remark = p, coach.Remark{}
	if m, judged := v.verdicts[p]; judged {
		v.remark = v.game.audience.OnMove([]review.Move{m}, 0)
	}
}

func (v *variation) press(msg tea.KeyPressMsg) tea.Cmd {
	switch m := v.verdicts[v.position]; {
	case key.Matches(msg, screen.Keys.TakeBack):
		v.show(v.position.Previous())
	case key.Matches(msg, screen.Keys.Line):
		return v.line.Play(v.frame, "Line", v.remark.From, v.remark.Line)
	case key.Matches(msg, bestHereKey):
		return v.line.Play(v.frame, "Best", m.Position, m.Best.Moves)
	case key.Matches(msg, screen.Keys.PlayOn):
		return v.playOn(v.position)
	default:
		v.judging.Cancel()
		v.page = v.from
	}
	return nil
}

func (v *variation) view() string {
	t, l, p := v.frame.Theme, v.layout(), v.position
	scene := desk.Scene{Board: v.entry.Decorate(desk.Marked(board.Show(p), v.remark.Marks), p), Prompt: v.entry.Prompt(l)}
	c := desk.Coach{Board: v.legendOf(scene.Board), Headline: t.Key.Render(p.Turn().String() + " to move"), Text: "Try any move, and I will say what I think of it."}
	if m, judged := v.verdicts[p]; judged {
		c.Headline, c.Text = v.headline(m), v.remark.Text
	} else if v.judging.Pending() {
		c.Headline, c.Text = t.Title.Render(p.Previous().LineSAN(p.LastMove())), t.Muted.Render("Let me look"+t.Ellipsis)
	}
	moves := desk.MoveList{Game: p}
	for _, reached := range p.History()[1:] {
		moves.Verdicts = append(moves.Verdicts, desk.VerdictOf(v.verdicts[reached]))
	}
	moves.Current = len(moves.Verdicts)
	scene.Panel = coachOverMoves(c, moves, l, t)
	return v.draw(scene, p)
}
