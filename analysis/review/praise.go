package review

import (
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// A move earns praise only if at most this share of peers finds it.
const praiseShare = 0.3

// mayEarnPraise reports whether a move deserves praise should it be the only good one: it is the best, it
// is hard to find, it does not lose anyway, and it is not one that plays itself.
func (m Move) mayEarnPraise() bool {
	return m.Verdict == Best && m.Temptation <= praiseShare && m.Played.Score.Worth() > -decided/4 && !playsItself(m.Position, m.Move)
}

// onlyMoveAmong reports whether the second best of the rivals would have been a mistake.
func (m Move) onlyMoveAmong(rivals []uci.Line) bool {
	return len(rivals) > 1 && rivals[0].First() == m.Move && m.Grader.Severity(rivals[0].Score, rivals[1].Score) >= 2*gradeStep
}

// playsItself reports whether a move is a recapture, takes something that is free, or makes a queen.
func playsItself(p *rules.Position, m rules.Move) bool {
	taken := p.Captured(m)
	if taken == rules.NoKind {
		return m.Promotion == rules.Queen
	}
	recapture := p.Previous() != nil && p.LastMove().To == m.To && p.Previous().Captured(p.LastMove()) != rules.NoKind
	unguarded := p.Play(m).Attackers(m.To, p.Turn().Other()) == 0
	return recapture || unguarded || taken.Value() > p.At(m.From).Kind().Value() || m.Promotion == rules.Queen
}
