package review

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Find is why a move earns praise. The zero Find is a move that does not.
type Find string

// The finds.
const (
	OnlyMove  Find = "onlyMove"  // the next best would have been an error
	Sacrifice Find = "sacrifice" // it gives up a piece or the exchange, and no other move does as well
)

// The most peers that may find a move which is praised. A sacrifice takes nerve even where it is seen.
const praiseShare, sacrificeShare = 0.6, 0.75

// onlyMargin is the severity of the next best move from which a move is the only good one.
const onlyMargin = 7

// mayEarnPraise reports whether a move deserves praise should its rivals fall short: it is the best, it
// is hard to find, it does not lose anyway, and it is not one that plays itself.
func (m Move) mayEarnPraise() bool {
	isHard := m.Temptation <= praiseShare || m.Temptation <= sacrificeShare && m.Sacrificed() != (motif.Piece{})
	return m.Verdict == Best && isHard && m.Played.Score.Worth() > -decided/4 && !playsItself(m.Position, m.Move)
}

// praiseAmong returns the find that a move is, given the best few moves of one search.
func (m Move) praiseAmong(rivals []uci.Line) Find {
	if !m.mayEarnPraise() || len(rivals) < 2 || rivals[0].First() != m.Move {
		return ""
	}
	best, second := rivals[0], rivals[1]
	quickerMate := best.Score.Mate > 0 && best.Score.Mate <= ShortMate+1 && second.Score.Mate <= 0
	switch margin := m.Grader.Severity(best, second); {
	case m.Sacrificed() != (motif.Piece{}) && (margin >= soundLimit || quickerMate):
		return Sacrifice
	case margin >= onlyMargin && m.Grader.Grade(best, second).IsError():
		return OnlyMove
	default:
		return ""
	}
}

// Sacrificed returns the piece that a move puts where it can be taken for less than it is worth, or the zero Piece.
func (m Move) Sacrificed() motif.Piece {
	const leastGift = 2 // the exchange
	if m.Move.Promotion != rules.NoKind || m.Position.Exchange(m.Move) > -leastGift {
		return motif.Piece{}
	}
	return motif.PieceAt(m.Position.Play(m.Move), m.Move.To)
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
