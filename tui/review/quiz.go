package review

import (
	"context"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/retry"
)

// quiz is the page on which errors are solved again. It shows no graph, verdict or later move.
type quiz struct {
	*Screen
	title   string
	moments []int // indices of moves
	puzzles []*retry.Puzzle
	after   page // where it leads

	trial   desk.Trial
	judging screen.Request
}

// tried is the verdict on a move that was not played in the game.
type tried struct {
	move review.Move
	err  error
}

// try judges a move in the background.
func (s *Screen) try(r *screen.Request, p *rules.Position, m rules.Move) tea.Cmd {
	t, game := s.services, s.game.Review
	return s.frame.Latest(r, func(ctx context.Context) tea.Msg {
		judged, err := t.Library.Try(ctx, game, p, m)
		return tried{judged, err}
	})
}

func newQuiz(s *Screen, title string, moments []int, after page) *quiz {
	q := &quiz{Screen: s, title: title, moments: moments, after: after, trial: desk.NewTrial()}
	q.set()
	return q
}

// set puts the next moment on the board.
func (q *quiz) set() {
	erred := q.game.Moves[q.moments[len(q.puzzles)]]
	q.puzzles, q.flipped = append(q.puzzles, retry.NewPuzzle(q.game.audience, erred)), erred.Mover() == rules.Black
}

func (q *quiz) puzzle() *retry.Puzzle { return q.puzzles[len(q.puzzles)-1] }

func (q *quiz) open() bool { return q.puzzle().Outcome == retry.Open }

var (
	againKey = screen.Led(screen.Keys.TakeBack, "try again", "enter")
	nextKey  = screen.Key("next", "enter")
)

func (q *quiz) chrome() screen.Chrome {
	leave := "skip to the report"
	if _, toReport := q.after.(*report); !toReport {
		leave = "stop"
	}
	c := screen.Chrome{
		Detail: fmt.Sprintf("%s %d of %d", q.title, len(q.puzzles), len(q.moments)), Status: q.tally(), Input: screen.Moves,
		About: "Find a better move than the one in the game. Any sound move passes. An answer that you were shown does not count as solved.",
		Keys: []key.Binding{
			screen.When(q.trial.Refuted, againKey), screen.When(!q.open(), nextKey),
			screen.When(q.puzzle().Remark.From != nil && (q.trial.Refuted || !q.open()), screen.Keys.Line),
			screen.When(q.open() && !q.trial.Refuted, screen.Keys.Hint), screen.When(q.open(), screen.Keys.Answer),
			screen.When(!q.trial.Busy(), screen.Described(screen.Keys.Back, leave)),
		},
	}
	if q.open() {
		c.More = q.trial.Keys()
	}
	return c
}

func (q *quiz) update(msg tea.Msg) tea.Cmd {
	p := q.puzzle()
	switch msg := msg.(type) {
	case tried:
		if msg.err == nil {
			p.Answer(msg.move)
		}
		q.trial.Judged(p.Turn, msg.err)
		return screen.Fail(msg.err)
	case tea.KeyPressMsg:
		if key.Matches(msg, q.chrome().Keys...) || q.open() && key.Matches(msg, screen.Keys.Hint) {
			return q.press(msg)
		}
	}
	if !q.open() || q.judging.Pending() {
		return nil
	}
	if m, made := q.trial.Update(msg, p.Position(), q.layout()); made {
		return q.try(&q.judging, p.Position(), m)
	}
	return nil
}

func (q *quiz) press(msg tea.KeyPressMsg) tea.Cmd {
	p := q.puzzle()
	q.judging.Cancel()
	q.trial.Trying = rules.Move{}
	q.trial.Reset()
	if key.Matches(msg, screen.Keys.Line) {
		return q.line.Play(q.frame, "Line", p.Remark.From, p.Remark.Line)
	}
	wasRefuted := q.trial.Refuted
	q.trial.Refuted = false
	switch {
	case key.Matches(msg, screen.Keys.Hint):
		p.Hint()
	case key.Matches(msg, screen.Keys.Answer):
		p.Reveal()
	case wasRefuted && key.Matches(msg, againKey):
	case key.Matches(msg, nextKey) && len(q.puzzles) < len(q.moments):
		q.set()
	default:
		return q.finish(key.Matches(msg, nextKey))
	}
	return nil
}

func (q *quiz) finish(all bool) tea.Cmd {
	side, _ := q.game.viewpoint()
	q.page, q.flipped = q.after, side == rules.Black
	if !all {
		return nil
	}
	return screen.Toast(retry.Score(q.puzzles))
}
