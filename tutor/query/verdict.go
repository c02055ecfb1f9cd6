package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
)

// onLastMove gives the verdict on "that move": the one on the board, unless the student means their own
// and has been answered since.
func (q *inquiry) onLastMove(ctx context.Context) (Answer, error) {
	reached := q.position
	before := reached.Previous()
	if before == nil {
		return Answer{}, refusal(`I cannot tell which move you mean, since this position has no moves before it. Name one, as in "why not Nf3?"`)
	}
	_, seated := q.asker.Color()
	if g := q.review.Game; (g.Student != "" || seated || q.Side == "white" || q.Side == "black") && before.Previous() != nil {
		i, judged := q.reviewed(before, reached.LastMove())
		erred := judged && !g.Ongoing && q.review.Moves[i].Verdict.IsError()
		if before.Turn() != q.side() && (q.Side != "" || !erred) {
			reached, before = before, before.Previous()
		}
	}
	a, err := q.onMove(ctx, before, reached.LastMove())
	if err != nil || q.Side != "mine" || seated || q.review.Game.Student != "" || before.Previous() == nil || a.Cause != "" {
		return a, err
	}
	// Either side may be the student's, so an error of the other's is told too.
	q.Whether = ""
	earlier, err := q.onMove(ctx, before.Previous(), before.LastMove())
	if earlier.Cause != "" {
		earlier.Text = coach.Paragraphs(earlier.Text, "The reply: "+strings.TrimPrefix(strings.TrimPrefix(a.Text, "Yes. "), "No. "))
		return earlier, err
	}
	return a, err
}

// reviewed returns the index of a move in the game's review, if it is there and has a verdict.
func (q *inquiry) reviewed(p *rules.Position, move rules.Move) (int, bool) {
	i := slices.IndexFunc(q.review.Moves, func(m review.Move) bool {
		return m.Move == move && m.Verdict != "" && m.Position.Ply() == p.Ply() && m.Position.Key() == p.Key()
	})
	return i, i >= 0
}

// onMove gives the verdict on a legal move. One that the game's review has judged keeps that verdict.
func (q *inquiry) onMove(ctx context.Context, p *rules.Position, move rules.Move) (Answer, error) {
	if i, judged := q.reviewed(p, move); judged {
		return q.onPlayed(q.review.Moves, i), nil
	}
	if p == q.position && p.Ending() != "" {
		return q.onOver()
	}
	if err := q.checkSeal(p.Play(move)); err != nil { // its refutation would be the move to play there
		return Answer{}, err
	}
	m, err := q.judge(ctx, p, move)
	if err != nil {
		return Answer{}, err
	}
	if q.playedFrom(p) == move {
		return q.onPlayed([]review.Move{m}, 0), nil
	}
	a := Answer{Remark: q.audience.OnCandidate(m), Board: p}
	var better string
	if best := p.LineSAN(m.Best.First()); !coach.IsSound(m) && !strings.Contains(a.Text, best) {
		better = "The best move is " + best + "."
	}
	a.Text = sentences(q.ruling(m), q.headline(m), point(m, a.Remark), q.popularity(m), better)
	a.Lesson, _ = lesson.ForCause(a.Cause)
	return a, nil
}

// judge analyses a move. The position's study gives the peers' shares, and the verdict too if the move is
// one of its candidates, so that two answers on one position agree.
func (q *inquiry) judge(ctx context.Context, p *rules.Position, move rules.Move) (review.Move, error) {
	s, err := q.studyOf(ctx, p)
	if err != nil {
		return review.Move{}, err
	}
	var m review.Move
	if i := slices.IndexFunc(s.Judged, func(m review.Move) bool { return m.Move == move }); i >= 0 {
		m = s.Judged[i]
	} else if m, err = q.Library.Try(ctx, q.review, p, move); err != nil {
		return review.Move{}, err
	}
	m.Peers, m.Findability, m.Temptation = s.Odds, s.Odds.Of(m.Best.First()), s.Odds.Of(move)
	return m, nil
}

func (q *inquiry) onPlayed(moves []review.Move, i int) Answer {
	m := moves[i]
	a := Answer{Remark: q.audience.OnMove(moves, i), Board: m.Position.Play(m.Move)}
	if a.Text == "" && !m.Verdict.IsError() {
		purpose := q.audience.OnCandidate(m)
		a.Text, a.From, a.Line = purpose.Text, purpose.From, purpose.Line
	}
	a.Text = sentences(q.ruling(m), q.headline(m), point(m, a.Remark))
	a.Lesson, _ = lesson.ForCause(a.Cause)
	return a
}

// ruling answers a yes-or-no question on a legal move.
func (q *inquiry) ruling(m review.Move) string {
	sound := coach.IsSound(m)
	if q.Whether == Can && !sound {
		return "It is legal, but not good."
	} else if !sound && !m.Verdict.IsError() && (q.Whether == Good || q.Whether == Bad) {
		return ""
	}
	return q.yesOrNo(truths{Legal: true, Can: true, Good: sound, Bad: !sound, Best: m.Move == m.Best.First()})
}

var verdictWords = map[review.Verdict]string{
	review.Best: "the best move", review.Book: "a sound book move", review.Forced: "forced",
	review.Inaccuracy: "an inaccuracy", review.Mistake: "a mistake", review.Blunder: "a blunder",
}

// headline names a move's verdict, and for an error what it costs.
func (q *inquiry) headline(m review.Move) string {
	verdict := verdictWords[m.Verdict]
	if best := m.Best.First(); m.Verdict == review.Book && m.Move == best {
		verdict = verdictWords[review.Best] + ", and in the opening book"
	} else if !m.Verdict.IsError() && !coach.IsSound(m) {
		verdict = "doubtful, though no error at this rating"
	} else if !m.Verdict.IsError() && m.Move != best {
		verdict = cmp.Or(verdict, "a sound move") + ", though the engine prefers " + m.Position.SAN(best)
	}
	text := m.Position.LineSAN(m.Move) + " is " + verdict
	if !m.Verdict.IsError() {
		return text + "."
	}
	if before, after := coach.Results(m, m.Mover()); m.IsExact() && before != after {
		return fmt.Sprintf("%s: it turns a %s into a %s.", text, before, after)
	}
	return fmt.Sprintf("%s: %s win chance falls from %s to %s.", text, q.whose(m.Mover()), coach.Percent(m.Chance), coach.Percent(m.After))
}

func (q *inquiry) popularity(m review.Move) string {
	return fmt.Sprintf("Among players rated %d, %s choose %s.", q.Settings.DisplayRating(m.Rating), coach.Percent(m.Temptation), m.SAN())
}

// point returns a remark on a move that has just been named, or its line if it has no words.
func point(m review.Move, r coach.Remark) string {
	if rest, named := strings.CutPrefix(r.Text, m.Position.LineSAN(m.Move)+" "); named && !strings.ContainsAny(strings.Fields(rest)[0], "12345678-") {
		return "It " + rest
	}
	if r.Text != "" || len(r.Line) < 2 {
		return r.Text
	}
	return "Play might go " + r.From.LineSAN(r.Line...) + "."
}
