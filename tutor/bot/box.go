package bot

import (
	"math"

	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// boxable reports whether the mover has a queen or a rook against a bare king.
func boxable(p *rules.Position) bool {
	return bareKing(p) && p.Pieces(p.Turn(), rules.Queen)|p.Pieces(p.Turn(), rules.Rook) != 0
}

// tightest returns the choice that best follows the beginner's method against a bare king: shrink its box,
// and bring one's own king up. It needs no engine, and with a rook it is surer than a short search.
func tightest(p *rules.Position, odds human.Odds) human.Odds {
	const tried = 36 // every move of a king and a queen; with more men, the likeliest are plenty
	best, least := 0, math.MaxInt
	for i, c := range odds[:min(len(odds), tried)] {
		if left := slackAfterReply(p.Play(c.Move)); left < least {
			best, least = i, left
		}
	}
	return odds[best : best+1]
}

// slackAfterReply returns how far from mate the bare king, which is to move, can keep itself, now and after
// the next move.
func slackAfterReply(p *rules.Position) (most int) {
	for _, reply := range p.Moves() {
		now, least := p.Play(reply), math.MaxInt16
		for _, m := range now.Moves() {
			if next := now.Play(m); next.IsCheckmate() {
				least = math.MinInt16
			} else if !loose(next) && next.Targets(reply.To) != 0 {
				least = min(least, slack(next, p.Turn()))
			}
		}
		most = max(most, slack(now, p.Turn())+least)
	}
	return most
}

// slack measures the freedom of a bare king: its box, and how far off the other king is.
func slack(p *rules.Position, hunted rules.Color) int {
	const perSquare = 4 // against the squared distance
	king, hunter := p.King(hunted), p.King(hunted.Other())
	files, ranks := hunter.File()-king.File(), hunter.Rank()-king.Rank()
	return perSquare*box(p, king).Count() + files*files + ranks*ranks
}

// box returns the squares that the bare king could walk to if the other men stood still.
func box(p *rules.Position, king rules.Square) rules.Squares {
	var barred rules.Squares
	hunters := p.Occupied() &^ king.Set()
	for s := range hunters.All() {
		barred |= rules.Attacks(p.At(s), s, hunters) | s.Set()
	}
	reached := king.Set()
	for before := rules.Squares(0); before != reached; {
		before = reached
		for s := range before.All() {
			reached |= rules.Attacks(p.At(king), s, 0) &^ barred
		}
	}
	return reached
}

// loose reports whether the bare king, which is to move, can take a man.
func loose(p *rules.Position) bool {
	return p.Targets(p.King(p.Turn()))&p.Side(p.Turn().Other()) != 0
}
