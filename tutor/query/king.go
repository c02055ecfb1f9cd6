package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"kibitz/analysis/feature"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/study"
)

// danger is how badly a king stands, the least first.
type danger int

const (
	safe danger = iota
	pressed
	threatened
	mated
)

// onKing says how safe a side's king is, or sets the two beside each other if the call names neither and wants no yes or no.
func (q *inquiry) onKing(ctx context.Context) (Answer, error) {
	s, err := q.study(ctx)
	if err != nil {
		return Answer{}, err
	}
	p, side := q.position, q.side()
	a, level := q.kingOf(s, side)
	if q.Side == "" && q.Whether == "" {
		other, otherLevel := q.kingOf(s, side.Other())
		gap := cmp.Or(int(level-otherLevel), feature.KingAttack(p, side.Other())-feature.KingAttack(p, side))
		if gap < 0 {
			a, other, side = other, a, side.Other()
		}
		lead := coach.Capital(q.whose(side)) + " king is the less safe."
		if max(level, otherLevel) == safe {
			lead = "Neither king is in danger yet."
		} else if gap == 0 {
			lead = "Neither king is safe."
		}
		a.Text = sentences(lead, when(max(level, otherLevel) > safe, sentences(a.Text, other.Text)))
	} else if level != pressed { // which is neither a yes nor a no
		a.Text = sentences(q.goodOrBad(level == safe), a.Text)
	}
	a.Text = coach.Paragraphs(a.Text, sentences(q.cover(side), q.cover(side.Other())))
	a.mark(feature.KingAttackers(p, side), coach.KingDanger)
	return a.teaching("king-safety"), nil
}

func (q *inquiry) kingOf(s study.Study, side rules.Color) (a Answer, level danger) {
	p, king := s.Position, coach.Capital(q.whose(side))+" king"
	threat := q.audience.OnThreat(p, s.Best, s.AfterPass)
	switch score, toMove := scoreOf(s, side), p.Turn() == side; {
	case score.Mate < 0:
		a.Text, a.From, a.Line = sentences(king+" is not safe.", q.audience.OnStanding(s.Judged[0])), p, s.Best.Moves
		return a, mated
	case toMove && s.AfterPass.Score.Mate > 0 && score.Mate == 0, toMove && threat.From != nil && startsWithCheck(threat.From, s.AfterPass):
		a.Remark = threat
		a.Text = sentences(king+" is in danger.", threat.Text, "The best defence is "+s.Judged[0].SAN()+".")
		return a, threatened
	case toMove && p.InCheck():
		a.Remark = threat
		a.Text = sentences(threat.Text, "I find no forced mate, and the best answer is "+s.Judged[0].SAN()+".")
		if standings(score)[Worse] {
			return a, pressed // the check may not be why
		}
		return a, safe
	case feature.KingAttack(p, side.Other()) >= feature.StrongKingAttack:
		return saying(king + " is under pressure, though I find no forced mate."), pressed
	}
	return saying(king + " is safe for now: I find no forced mate, and no strong attack on it."), safe
}

func startsWithCheck(p *rules.Position, l uci.Line) bool {
	return len(l.Moves) > 0 && p.Legal(l.First()) && p.Play(l.First()).InCheck()
}

// cover says what shelters a side's king, and what bears on it.
func (q *inquiry) cover(side rules.Color) string {
	p := q.position
	if feature.KingCanComeOut(p) {
		if side == q.side() {
			return "With so few pieces left, a king is a fighting piece and can come forward."
		}
		return ""
	}
	where := "on " + p.King(side).String()
	if p.Castling()&p.Side(side) != 0 {
		where += ", not yet castled,"
	} else if slices.Contains([]int{3, 4}, p.King(side).File()) {
		where += ", which can no longer castle,"
	}
	heavy := p.Pieces(side.Other(), rules.Rook) | p.Pieces(side.Other(), rules.Queen)
	ahead := feature.KingZone(p, side) & rules.RankSquares(1).For(side)
	shutIn := when(p.King(side).For(side).Rank() == 0 && heavy != 0 && ahead&^p.Pieces(side, rules.Pawn) == 0, " It has no way off the back rank, so keep that guarded.")
	return fmt.Sprintf("%s king %s has %s before it, and is aimed at by %s.%s", coach.Capital(q.whose(side)), where,
		coach.Plural(feature.KingShelter(p, side).Count(), "pawn"), cmp.Or(piecesOn(p, feature.KingAttackers(p, side)), "no piece"), shutIn)
}
