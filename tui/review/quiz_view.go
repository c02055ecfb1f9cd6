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
	shown, marks := p.Board, p.Remark.Marks
	if q.trying != nil {
		shown, marks.Squares, marks.Arrows = q.trying, nil, nil
	}
	scene := desk.Scene{Board: q.entry.Decorate(desk.Marked(board.Show(shown), marks), shown)}
	if q.open() && shown == p.Position() {
		scene.Prompt = q.entry.Prompt(l)
		scene.Board.Arrows = append(scene.Board.Arrows, board.Arrow{From: p.Played().From, To: p.Played().To, Kind: board.Played})
	}
	coach := q.coach()
	coach.Board = q.legendOf(scene.Board)
	scene.Panel = coachOverMoves(coach, desk.MoveList{Game: p.Position(), Current: q.moments[len(q.puzzles)-1]}, l, t)
	return q.draw(scene, shown)
}

func (q *quiz) coach() desk.Coach {
	t, p := q.frame.Theme, q.puzzle()
	played := p.Position().LineSAN(p.Played())
	if q.trying != nil {
		return desk.Coach{Headline: t.Title.Render(p.Position().LineSAN(q.trying.LastMove())), Text: t.Muted.Render("Let me look" + t.Ellipsis)}
	}
	if p.Board == p.Position() {
		who := "You"
		if _, own := q.game.Game.Student.Color(); !own {
			who = p.Position().Turn().String()
		}
		return desk.Coach{Title: "Think first", Headline: t.Key.Render(p.Position().Turn().String() + " to move"),
			Text: coach.Paragraphs(fmt.Sprintf("%s played %s here. Find a better move.", who, played), p.Remark.Text)}
	}
	move := p.Position().LineSAN(p.Board.LastMove())
	switch {
	case p.Outcome == retry.Seen:
		return desk.Coach{Headline: t.Key.Render("The answer is " + move), Text: coach.Paragraphs(p.Remark.Text, q.inTheGame())}
	case p.Outcome != retry.Open:
		return desk.Coach{Headline: t.Good.Bold(true).Render(t.Check + " " + move + " is sound"), Text: coach.Paragraphs(p.Remark.Text, q.inTheGame())}
	case move == played:
		return desk.Coach{Headline: t.Bad.Bold(true).Render(t.Cross + " " + move + " is the game's move"), Text: p.Remark.Text}
	}
	return desk.Coach{Headline: t.Bad.Bold(true).Render(t.Cross + " Not " + move), Text: p.Remark.Text}
}

// inTheGame recalls the error, once its puzzle is over.
func (q *quiz) inTheGame() string {
	t, m := q.frame.Theme, q.game.Moves[q.moments[len(q.puzzles)-1]]
	return t.Muted.Render("In the game:") + "\n" + q.headline(m)
}
