// Package ending recognises the textbook endings, and the steps of their methods.
//
// A [Topic] is a shape on the board, and says nothing of the result. A [Step] is a kind of move. One is the reason
// for an error only by contrast: a move that keeps the result takes that step, and the error does not.
package ending

import (
	"slices"

	"kibitz/engine/rules"
	"kibitz/engine/syzygy"
)

// Topic names an ending, and is the key of its lesson. Topics are stored, so one never changes its spelling.
type Topic string

// topic is how an ending is recognised and played.
type topic struct {
	Topic
	material []string // with the strong side's first; "P" stands for any pawn ending with three pawns, "R" for any rook ending
	shape    func(scene) bool
	// The steps, the most particular first. With no defence, both sides are alike and the one to move counts as strong.
	attack, defence []Step
}

// Topics returns them all, in the order in which a player needs them.
func Topics() (all []Topic) {
	for _, t := range topics {
		all = append(all, t.Topic)
	}
	return all
}

// Ending is a topic on the board. The zero Ending is none.
type Ending struct {
	Topic    Topic
	Attacker rules.Color // the side that plays to win

	position *rules.Position
	topic    *topic
}

// mostPieces bounds the positions that are looked at.
const mostPieces = 16

// Of returns the ending that a position is. Of two with the same material, the later topic is the more particular.
func Of(p *rules.Position) Ending {
	if p.Occupied().Count() > mostPieces {
		return Ending{}
	}
	var materials [2][2]string
	for _, side := range rules.Colors {
		materials[side] = [2]string{syzygy.Material(p, side), familyOf(p)}
	}
	for i := range slices.Backward(topics) {
		t := &topics[i]
		for _, side := range [...]rules.Color{p.Turn(), p.Turn().Other()} {
			fits := slices.Contains(t.material, materials[side][0]) || slices.Contains(t.material, materials[side][1])
			if fits && (t.shape == nil || t.shape(sceneOf(p, side))) {
				return Ending{t.Topic, side, p, t}
			}
		}
	}
	return Ending{}
}

func familyOf(p *rules.Position) string {
	white, black := p.Pieces(rules.White, rules.Pawn), p.Pieces(rules.Black, rules.Pawn)
	switch pieces := (p.Occupied() &^ white &^ black).Count() - 2; {
	case pieces == 0 && white != 0 && black != 0 && (white|black).Count() > 2:
		return "P"
	case pieces == 2 && p.Pieces(rules.White, rules.Rook).Count() == 1 && p.Pieces(rules.Black, rules.Rook).Count() == 1:
		return "R"
	}
	return ""
}

// IsMate reports whether the ending is a basic mate, against a bare king and with no pawn.
func (e Ending) IsMate() bool {
	return e.topic != nil && e.position.Pieces(e.Attacker, rules.Pawn) == 0 && e.position.Side(e.Attacker.Other()).Count() == 1
}

// IsEven reports whether both sides have the same method, and so either may have to hold the draw.
func (e Ending) IsEven() bool { return e.topic != nil && e.topic.defence == nil && !e.IsMate() }

// Steps returns those of the side to move, the most particular first.
func (e Ending) Steps() []Step {
	switch {
	case e.topic == nil:
		return nil
	case e.position.Turn() == e.Attacker || e.IsEven():
		return e.topic.attack
	}
	return e.topic.defence
}

// Takes reports whether a legal move takes a step.
func (e Ending) Takes(m rules.Move, step Step) bool {
	p := e.position
	t := turn{scene: sceneOf(p.Play(m), e.Attacker), was: sceneOf(p, e.Attacker), Move: m, kind: p.At(m.From).Kind()}
	t.From, t.To, t.changes = m.From.For(e.Attacker), m.To.For(e.Attacker), m.Promotion != rules.NoKind || p.Captured(m) != rules.NoKind
	t.own, t.other = t.strong, t.weak
	if p.Turn() != e.Attacker {
		t.own, t.other = t.weak, t.strong
	}
	return (!t.changes || slices.Contains(withCaptures, step)) && tests[step](t)
}

// Method returns the first step that one of some moves takes, and that move. The step is "" if none takes any.
func (e Ending) Method(sound ...rules.Move) (Step, rules.Move) {
	return e.Broken(rules.Move{}, sound...)
}

// Broken is [Ending.Method] among the steps that an error does not take.
func (e Ending) Broken(played rules.Move, sound ...rules.Move) (Step, rules.Move) {
	for _, step := range e.Steps() {
		i := slices.IndexFunc(sound, func(m rules.Move) bool { return e.Takes(m, step) })
		if i >= 0 && (played.IsZero() || !e.Takes(played, step)) {
			return step, sound[i]
		}
	}
	return "", rules.Move{}
}

// Tries returns a few legal moves that take the most particular steps. They may be unsound.
func (e Ending) Tries() (tries []rules.Move) {
	const steps, each = 2, 2
	for _, step := range e.Steps()[:min(len(e.Steps()), steps)] {
		taking := slices.DeleteFunc(slices.Clone(e.position.Moves()), func(m rules.Move) bool { return !e.Takes(m, step) })
		tries = append(tries, taking[:min(len(taking), each)]...)
	}
	return tries
}
