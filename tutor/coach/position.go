package coach

import (
	"cmp"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/analysis/probe"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// OnThreat says what the side to move has to watch for. It takes the engine's best line in the position,
// and its best line from Position.Pass, which is not read in check. The remark has a Line, starting from
// the passed position, only if a free move would really gain something.
func (a Audience) OnThreat(p *rules.Position, best, afterPass uci.Line) Remark {
	v, us := a.at(p), p.Turn()
	var r Remark
	if p.InCheck() {
		for checker := range p.Checkers().All() {
			r.Marks.arrow(checker, p.King(us), Check)
		}
		r.Marks.mark(p.King(us), Check)
		r.Text = prose(v.does(us, "are", "is") + " in check from " + v.piece(motif.Cheapest(p, p.Checkers())))
		return r
	}
	f := cause.Threatens(p, best, afterPass)
	if f.IsZero() {
		return Remark{Text: prose(v.does(us.Other(), "have", "has") + " no direct threat to mate or win material")}
	}
	v.Live = false
	r.prove(f)
	r.Marks.coming(f, p)
	r.Text = prose(v.does(us.Other(), "threaten", "threatens") + " " + v.tell(f).noun())
	return r
}

// OnLine says what the first move of an engine line from a position achieves: why a drill's solution
// works. A puzzle's moves will do for a line, with no score. The marks suit the board after that move.
func (a Audience) OnLine(p *rules.Position, line uci.Line) Remark {
	v, l := a.at(p), motif.NewLine(p, line.Moves)
	v.Live = false
	var r Remark
	if l.Len() == 0 {
		return r
	}
	f := cause.Purpose(p, line)
	if f.IsZero() {
		r.show(l.Cut(v.Level.plies()))
		r.Text = prose("the line goes " + p.LineSAN(r.Line...))
		return r
	}
	r.prove(f)
	r.Marks.targets(f, l[1])
	r.Text = prose(v.tell(f).clause())
	return r
}

// OnTry says why a move that is not good enough fails, and does not give the best move away. Both lines
// start from the position and are scored for its side to move; a line that ends in mate needs no score. The marks suit
// the board after the try.
func (a Audience) OnTry(p *rules.Position, best, tried uci.Line, probes probe.Answers) Remark {
	v, l := a.at(p), motif.NewLine(p, tried.Moves)
	v.Live = false
	var r Remark
	if l.Len() == 0 {
		return r
	}
	if tried.Score == (uci.Score{}) && l.End().IsCheckmate() && l.End().Turn() == p.Turn() {
		tried.Score.Mate = -l.Len() / 2
	}
	c := cause.Compare(p, best, tried, probes).Proven()
	if c.Allowed.IsZero() {
		r.show(l[1:].Cut(v.Level.plies()))
	}
	r.prove(c.Allowed)
	r.Marks.coming(c.Allowed, l[1])
	answer := "there is something stronger than " + notation(l, 0, 1)
	if l.Len() > 1 {
		answer += ", which is met by " + notation(l, 1, 2)
	}
	r.Text = prose(cmp.Or(v.harm(l.Step(0), c), answer))
	return r
}
