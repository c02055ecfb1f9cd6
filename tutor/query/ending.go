package query

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/ending"
	"kibitz/analysis/feature"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/study"
)

func (q *inquiry) onEnding(ctx context.Context) (Answer, error) {
	side := q.side()
	q.planner = coach.SeatOf(side)
	s, err := q.study(ctx)
	if err != nil {
		return Answer{}, err
	}
	a, best := q.planIn(s, side), s.Judged[0]
	result := q.audience.OnStanding(best)
	if method := q.audience.OnMethod(s.Position, s.Best); method != "" && ending.ResultOf(s.Best.Score).IsClear() {
		result = s.Plan
		if ending.Of(s.Position).IsMate() {
			result = sentences(q.audience.OnStanding(best), result)
		}
		m := byTheMethod(s)
		a.Remark = q.audience.OnCandidate(m)
		a.Text = sentences(result, fmt.Sprintf("%s should play %s.", m.Mover(), m.SAN()), point(m, a.Remark))
		a = a.on(EndgamesPage, string(ending.Of(s.Position).Topic))
	} else if q.Whether != "" {
		advice, _, _ := strings.Cut(a.Text, "\n")
		a.Text = coach.Paragraphs(result, advice)
	}
	if q.Topic == "catch" {
		a.Text = coach.Paragraphs(q.onChase(s), a.Text)
	} else if ending.ResultOf(s.Best.Score).IsClear() {
		a.Text = sentences(q.yesOrNo(standings(scoreOf(s, side))), a.Text)
	}
	return a, nil
}

// byTheMethod returns the sound move that shows an ending's method, or else the best.
func byTheMethod(s study.Study) review.Move {
	sound := slices.DeleteFunc(slices.Clone(s.Judged), func(m review.Move) bool {
		return m.Verdict.IsError() || ending.ResultOf(m.Played.Score) != ending.ResultOf(s.Best.Score)
	})
	moves := make([]rules.Move, len(sound))
	for i, m := range sound {
		moves[i] = m.Move
	}
	if step, m := ending.Of(s.Position).Method(moves...); step != "" && s.Best.Score.Mate == 0 {
		return sound[slices.Index(moves, m)]
	}
	return s.Judged[0]
}

// onChase says whether a king is in the square of the passed pawn that is furthest on, the other side's before the student's.
// That settles the question only where the result agrees.
func (q *inquiry) onChase(s study.Study) string {
	p, owner := s.Position, q.student().Other()
	if feature.PassedPawns(p, owner) == 0 {
		owner = owner.Other()
	}
	pawn := rules.NoSquare
	for passed := range feature.PassedPawns(p, owner).All() {
		if pawn == rules.NoSquare || passed.For(owner).Rank() > pawn.For(owner).Rank() {
			pawn = passed
		}
	}
	if pawn == rules.NoSquare {
		return "There is no passed pawn on the board."
	}
	const lastRank, longestRun = 7, 5
	run, chaser := min(lastRank-pawn.For(owner).Rank(), longestRun), owner.Other()
	if p.Turn() == chaser {
		run++
	}
	inside, wins := p.King(chaser).Distance(rules.SquareAt(pawn.File(), lastRank).For(owner)) <= run, standings(scoreOf(s, owner))[Winning]
	king, known := coach.Capital(q.whose(chaser))+" king", truths{Can: inside, So: inside}
	switch {
	case inside && wins:
		return fmt.Sprintf("%s is near enough to reach the pawn on %s, but that does not save the game.", king, pawn)
	case inside:
		return sentences(q.yesOrNo(known), fmt.Sprintf("%s catches the pawn on %s: it is inside the pawn's square, counting whose move it is.", king, pawn))
	case wins:
		return sentences(q.yesOrNo(known), fmt.Sprintf("%s cannot catch the pawn on %s: it is outside the pawn's square, counting whose move it is.", king, pawn))
	}
	return fmt.Sprintf("%s cannot catch the pawn on %s by running alone, but the pawn does not win.", king, pawn)
}
