package review

import (
	"fmt"
	"strings"

	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tutor/coach"
	"kibitz/tutor/retry"
)

// tally returns a sign for each of the last few moments, and for those to come.
func (q *quiz) tally() string {
	const most = 12
	t := q.frame.Theme
	signs := make([]string, len(q.moments))
	for i := range signs {
		signs[i] = t.Faint.Render(t.Ring)
		if i < len(q.puzzles) {
			signs[i] = [...]string{
				retry.Open: t.Accent.Render(t.Dot), retry.Solved: t.Good.Render(t.Check),
				retry.Helped: t.Warning.Render("~"), retry.Seen: t.Bad.Render(t.Cross),
			}[q.puzzles[i].Outcome]
		}
	}
	first := max(len(q.puzzles)-most, 0)
	return strings.Join(signs[first:min(first+most, len(signs))], " ")
}

func (q *quiz) view() string {
	t, l, p := q.frame.Theme, q.layout(), q.puzzle()
	at := p.Position()
	if !q.open() {
		at = at.Play(p.Solution)
	}
	shown, scene := q.trial.OnBoard(at, p.Turn), desk.Scene{Board: q.trial.View(at, p.Turn)}
	if q.open() && shown == p.Position() {
		scene.Prompt = q.trial.Prompt(l)
		scene.Board.Arrows = append(scene.Board.Arrows, board.Arrow{From: p.Played().From, To: p.Played().To, Kind: board.Played})
	}
	coach := q.coach()
	coach.Board = q.legendOf(scene.Board)
	scene.Panel = coachOverMoves(coach, desk.MoveList{Game: p.Position(), Current: q.moments[len(q.puzzles)-1]}, l, t)
	return q.draw(scene, shown)
}

func (q *quiz) coach() desk.Coach {
	t, p := q.frame.Theme, q.puzzle()
	switch {
	case !q.trial.Trying.IsZero():
		return desk.Coach{Headline: t.Title.Render(p.Position().LineSAN(q.trial.Trying)), Text: t.Muted.Render("Let me look" + t.Ellipsis)}
	case q.trial.Refuted:
		return desk.Feedback(p.Feedback(), t)
	case !q.open():
		panel := desk.Feedback(p.Feedback(), t)
		panel.Text = coach.Paragraphs(panel.Text, q.inTheGame())
		return panel
	}
	mover, who := p.Position().Turn().String(), "You"
	if _, own := q.game.Game.Student.Color(); !own {
		who = mover
	}
	text := fmt.Sprintf("%s played %s here. Find a better move.", who, p.Position().LineSAN(p.Played()))
	if !p.IsRefused() {
		text = coach.Paragraphs(text, p.Remark.Text)
	}
	return desk.Coach{Title: "Think first", Headline: t.Key.Render(mover + " to move"), Text: text}
}

// inTheGame recalls the error, once its puzzle is over.
func (q *quiz) inTheGame() string {
	t, m := q.frame.Theme, q.game.Moves[q.moments[len(q.puzzles)-1]]
	return t.Muted.Render("In the game:") + "\n" + q.headline(m)
}
