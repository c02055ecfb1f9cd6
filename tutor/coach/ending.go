package coach

import (
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/ending"
	"kibitz/analysis/motif"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/syzygy"
	"kibitz/engine/uci"
)

// Principle returns a step of an ending's method as a sentence.
func Principle(step ending.Step) string { return prose(principles[step]) }

// methodPlies is how far along the best line the method is looked for.
const methodPlies = 4

// OnMethod names the textbook ending that a position is, with its result and how that is reached. The lines are
// sound ones, the best first. It is silent on any other position, and on one that a capture or a mate is about to end.
func (a Audience) OnMethod(p *rules.Position, sound ...uci.Line) string {
	e, best := ending.Of(p), sound[0]
	if e.Topic == "" || len(best.Moves) == 0 || p.Captured(best.First()) != rules.NoKind || best.Score.Mate == 1 || best.Score.Mate == -1 {
		return ""
	}
	v, result := a.at(p), ending.ResultOf(best.Score)
	achiever := e.Attacker.Other()
	switch result {
	case ending.Win:
		achiever = p.Turn()
	case ending.Loss:
		achiever = p.Turn().Other()
	}
	var step ending.Step
	if achiever == p.Turn() {
		step, _ = e.Method(firstMoves(sound)...)
	}
	for l, ply := motif.NewLine(p, best.Moves).Cut(methodPlies), 1; step == "" && ply < l.Len(); ply++ {
		if later := ending.Of(l[ply]); l[ply].Turn() == achiever && later.Topic == e.Topic {
			step, _ = later.Method(l.Step(ply).Move)
		}
	}
	switch name := v.naming(e, p.Turn(), best.Score); {
	case step == "" || !result.IsClear():
		return prose(name)
	case achiever == p.Turn() || v.plays(achiever):
		return prose(name + ": " + principles[step])
	default:
		return prose(name, v.whose(achiever)+" method: "+principles[step])
	}
}

func firstMoves(lines []uci.Line) (moves []rules.Move) {
	for _, l := range lines {
		moves = append(moves, l.First())
	}
	return moves
}

// naming says what an ending is, and as much of its result as a side's score shows.
func (v voice) naming(e ending.Ending, side rules.Color, score uci.Score) string {
	name, result := "this is "+endingNames[e.Topic], ending.ResultOf(score)
	if !result.IsClear() || e.IsMate() {
		return name
	}
	name += ", and "
	if !score.IsProven() {
		name += "should be "
	}
	if result == ending.Loss {
		side = side.Other()
	}
	if result == ending.Draw {
		return name + "a draw"
	}
	return name + "a win for " + v.who(side)
}

// OnThrow says which principle a move broke that changed an ending's result, and shows its refutation. It returns the
// sound move that keeps the principle, and does not name it. With no principle to tell them apart, it is silent.
func (a Audience) OnThrow(p *rules.Position, played uci.Line, sound ...uci.Line) (r Remark, keeps rules.Move) {
	v, e, l := a.at(p), ending.Of(p), motif.NewLine(p, played.Moves)
	step, keeps := e.Broken(played.First(), firstMoves(sound)...)
	if step == "" || l.Len() < 2 || l.Step(1).Taken().Kind() > rules.Pawn && !l.Step(0).Captures() {
		return Remark{}, rules.Move{} // a piece that is simply lost needs no principle
	}
	r.show(l[1:].Cut(v.Level.plies()))
	r.Marks.arrow(l.Step(1).From, l.Step(1).To, Attack)
	r.Text = prose(v.naming(e, p.Turn(), sound[0].Score)+": "+principles[step], "after "+notation(l, 0, 2)+" "+v.outcome(p.Turn(), played.Score))
	return r, keeps
}

// OnResult says what a move with some score leaves of the result, for the side that is to move in a position.
func (a Audience) OnResult(p *rules.Position, score uci.Score) string {
	return prose("now " + a.at(p).outcome(p.Turn(), score))
}

// outcome says what a side's score shows of the result.
func (v voice) outcome(side rules.Color, score uci.Score) string {
	switch result := ending.ResultOf(score); {
	case result == ending.Draw && score.IsProven():
		return "it is a draw"
	case result == ending.Draw:
		return "it should be a draw"
	case result == ending.Loss && score.IsProven():
		return v.does(side, "lose", "loses")
	case result == ending.Loss:
		return v.does(side, "are", "is") + " losing"
	case result == ending.LossOrDraw:
		return v.does(side, "are", "is") + " in danger"
	case result == ending.Win:
		return v.does(side, "win", "wins")
	}
	return "the win is in doubt"
}

// onThrow is the remark on an error that breaks the method of a textbook ending, or silence.
func (s scene) onThrow(c cause.Cause) Remark {
	if ending.ResultOf(s.Best.Score) <= ending.ResultOf(s.Played.Score) || s.Best.Score.Mate == 1 || s.Played.Score.Mate == -1 ||
		c.Allowed.Theme == cause.Mate && s.Position.Occupied().Count() > syzygy.MostPieces {
		return Remark{}
	}
	played := s.Played
	if played.Score.Exact {
		played.Moves = played.Moves[:min(len(played.Moves), 2)] // the tables vouch for no more of an engine's line
	}
	r, keeps := s.OnThrow(s.Position, played, s.soundLines()...)
	if r.Text == "" {
		return r
	}
	principle, refutation, _ := strings.Cut(strings.TrimSuffix(r.Text, "."), ". ")
	aim := "hold"
	if ending.ResultOf(s.Best.Score) > ending.Draw {
		aim = "win"
	}
	better := "the way to " + aim + " was " + s.Position.LineSAN(keeps)
	if c.Allowed.Theme == cause.Tactic { // which says more than the result does
		refutation = s.harm(s.step, c)
		r.prove(c.Allowed)
	}
	if c.Missed.Theme == cause.Tactic {
		keeps, better = s.Best.First(), "the way to "+aim+" was "+s.tell(c.Missed).noun()
		if step, _ := ending.Of(s.Position).Broken(s.Move.Move, keeps); principles[step] == "" || !strings.HasSuffix(principle, principles[step]) {
			return Remark{} // the tactic is the point, and not the method
		}
	}
	s.Best, _ = uci.Starting(s.soundLines(), keeps)
	s.Findability = s.Peers.Of(keeps)
	r.Cause, r.Peers, r.Text = c.Key, prose(s.peers()), prose(principle, refutation, better, s.peers())
	r.Marks.arrow(keeps.From, keeps.To, Best)
	return r
}

// soundLines returns the best line, and the others that are known to keep its result.
func (s scene) soundLines() []uci.Line {
	lines := []uci.Line{s.Best}
	for _, a := range s.Sound {
		if ending.ResultOf(a.Line.Score) == ending.ResultOf(s.Best.Score) {
			lines = append(lines, a.Line)
		}
	}
	return lines
}

// textbook names an ending at the first move of the game that is played in it, if its result is clear.
func (s scene) textbook() string {
	topic := ending.Of(s.Position).Topic
	if topic == "" || s.Audience.Live || !ending.ResultOf(s.Best.Score).IsClear() {
		return ""
	}
	for _, m := range s.game[:len(s.game)-1] {
		if ending.Of(m.Position).Topic == topic {
			return ""
		}
	}
	return s.OnMethod(s.Position, s.Best)
}

// Results says how a judged move that [review.Move.IsExact] leaves a side: "win", "draw" or "loss", before it and after.
func Results(m review.Move, side rules.Color) (before, after string) {
	if side != m.Mover() {
		return m.Best.Score.Negated().Result(), m.Played.Score.Negated().Result()
	}
	return m.Best.Score.Result(), m.Played.Score.Result()
}
