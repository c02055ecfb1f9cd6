package bot

import (
	"math"
	"slices"

	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// tightest returns the choice that best follows the beginner's method against a bare king: shrink its box,
// and bring one's own king up. It is how the bot mates with no engine.
func tightest(p *rules.Position, odds human.Odds) human.Odds {
	best, least := 0, math.MaxInt
	for i, c := range odds {
		if slack := slackAfterReply(p.Play(c.Move)); slack < least {
			best, least = i, slack
		}
	}
	return odds[best : best+1]
}

// slackAfterReply returns how far from mate the bare king, which is to move, can keep itself.
func slackAfterReply(p *rules.Position) (slack int) {
	for _, reply := range p.Moves() {
		next := p.Play(reply)
		if slices.ContainsFunc(next.Moves(), func(m rules.Move) bool { return next.Play(m).IsCheckmate() }) {
			continue
		}
		hunter := next.King(next.Turn())
		files, ranks := hunter.File()-reply.To.File(), hunter.Rank()-reply.To.Rank()
		slack = max(slack, 4*box(next, reply.To).Count()+files*files+ranks*ranks)
	}
	return slack
}

// box returns the squares that the bare king could walk to if the mover's men stood still.
func box(p *rules.Position, king rules.Square) rules.Squares {
	var barred rules.Squares
	for s := range p.Side(p.Turn()).All() {
		barred |= rules.Attacks(p.At(s), s, p.Side(p.Turn())) | s.Set()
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
