package basics

import (
	"fmt"

	"kibitz/engine/rules"
)

// goals judge the steps that take a single move. Each returns nil for a legal move that does what is asked.
var goals = map[string]func(Attempt, rules.Move) *Refusal{
	"play":   judgeNamedMove,
	"gain":   judgeGain,
	"check":  judgeCheck,
	"mate":   judgeMate,
	"escape": func(Attempt, rules.Move) *Refusal { return nil }, // every legal move gets out of check
}

func judgeNamedMove(a Attempt, m rules.Move) *Refusal {
	want := a.Step.Move
	if m == want {
		return nil
	}
	return &Refusal{Reason: fmt.Sprintf("That is legal, but here move the %s from %s to %s.", a.Position.At(want.From).Kind(), want.From, want.To)}
}

// judgeGain asks for the capture that wins most.
func judgeGain(a Attempt, m rules.Move) *Refusal {
	p := a.Position
	taken, after := p.Captured(m), p.Play(m)
	if taken == rules.NoKind {
		return &Refusal{Reason: "That captures nothing."}
	}
	if reply, gain := after.BestCapture(m.To); gain > 0 {
		own := after.At(m.To).Kind()
		return &Refusal{fmt.Sprintf("Black's %s captures back: you win %d and lose %d.", after.At(reply.From).Kind(), taken.Value(), own.Value()), reply}
	}
	for _, other := range p.Moves() {
		if p.Exchange(other) > p.Exchange(m) {
			return &Refusal{Reason: fmt.Sprintf("A %s is worth %d. You can win more.", taken, taken.Value())}
		}
	}
	return nil
}

func judgeCheck(a Attempt, m rules.Move) *Refusal {
	switch after := a.Position.Play(m); {
	case after.InCheck():
		return nil
	case after.Ending() == rules.Stalemate:
		return &Refusal{Reason: "Black has no move but is not in check. That is stalemate, a draw."}
	}
	return &Refusal{Reason: "That does not attack Black's king."}
}

func judgeMate(a Attempt, m rules.Move) *Refusal {
	after := a.Position.Play(m)
	if !after.InCheck() || after.IsCheckmate() {
		return judgeCheck(a, m)
	}
	reply, _ := after.BestCapture(after.Checkers().First())
	way := "captures the attacker"
	if reply.IsZero() {
		reply = after.Moves()[0]
		way = "can go to " + reply.To.String()
	}
	return &Refusal{fmt.Sprintf("Check, but Black's %s %s.", after.At(reply.From).Kind(), way), reply}
}
