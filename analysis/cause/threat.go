package cause

import (
	"kibitz/analysis/motif"
	"kibitz/analysis/probe"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// longestThreat is the longest proof, in plies, of something that a person would call a threat.
const longestThreat = 5

// threatened returns what a free move would mate or win, for the side that has just moved in a position. Its score
// there, against the best defence, is the standing. The line of the Fact starts from Position.Pass.
func threatened(p *rules.Position, standing uci.Score, prober *probe.Prober) Fact {
	free, ok := freeMove(p, standing, prober)
	if !ok {
		return Fact{}
	}
	return free.asThreat(standing)
}

// asThreat returns what a line of free moves forces soon, if the defence makes the difference that it should.
func (v variation) asThreat(standing uci.Score) Fact {
	if v.score.Mate > 0 && v.score.Mate <= ShortMate {
		return mating(v.Line, v.score.Mate)
	}
	swing := worth(v.score) - worth(standing)
	f := v.shown(0, min(swing, 3*pieceStake))
	isPlain := f.Theme != Material && f.Line.Len() <= longestThreat && (f.Ply == 0 || isForcing(v.first()))
	if f.IsZero() || !isPlain { // however a short search goes on, a capture that pays is a threat
		f = Fact{}
		if s := v.first(); s.Captures() && s.Before.Exchange(s.Move) > 0 {
			capture := v.Cut(1).Settled(1)
			f = means(capture, swingAlong(capture, v.side()))
		}
	}
	takesPiece := f.Theme == Capture && f.Ply == 0 && f.Material.Net > 1 // though no defence may save it
	if f.IsZero() || !takesPiece && swing < max(leastReturn*min(f.Material.Net, rules.Rook.Value()), pawnScore/2) {
		return Fact{}
	}
	return f
}

// threat returns the threat that a variation's first move makes. To keep what is about to be taken is none.
func (v variation) threat() Fact {
	s := v.first()
	if _, risked := s.After.BestCapture(s.To); s.Captures() && (retaken(v.Line, 0) || risked > 0) {
		return Fact{}
	}
	then := threatened(s.After, v.score, v.prober)
	if then.IsZero() {
		return Fact{}
	}
	blow := then.Line.Step(0)
	betweenPawns := blow.From == s.To && s.Mover().Kind() == rules.Pawn && then.Theme != Mate && then.Material.Net == 1
	wasThere := blow.From != s.To && s.Before.Legal(blow.Move) && blow.Captures() && s.Before.Exchange(blow.Move) >= max(then.Material.Net, 1)
	offersTrade := blow.From == s.To && blow.Captures() && blow.Taken() == facing(s.After, s.To)
	if betweenPawns || wasThere || offersTrade {
		return Fact{}
	}
	f := fact(Threat, v.Line, 0, s.Moved(), then.Targets...)
	f.Then = &then
	return f
}

// defence returns the threat that a variation's first move meets, and how.
func (v variation) defence() Fact {
	s := v.first()
	danger := threatened(s.Before, v.score.Negated(), v.prober)
	if danger.IsZero() || v.score.Mate < 0 {
		return Fact{}
	}
	blow, victim := danger.Line.Step(0), danger.Target()
	f := fact(Parry, v.Line, 0, s.Moved(), blow.Mover())
	f.Then = &danger
	isCapture := danger.Theme == Capture && danger.Ply == 0 || danger.Theme == Pressure && blow.Captures()
	switch {
	case blow.Taken().Square == s.From && blow.Captures() && danger.Theme != Mate:
		if !s.Mover().IsPiece() || s.Captures() || facing(s.Before, s.From) == blow.Mover() {
			return Fact{} // an attacked pawn advances, and a piece captures or avoids a trade, for other reasons
		}
		f.Theme, f.Actor = Escape, s.Mover()
	case s.Checks() || s.Captures() && s.To != blow.From:
		return Fact{} // which may only put it off
	case isCapture && danger.Theme == Capture:
		if attacked(s.After, victim.Square) || takes(v.Cut(2), victim) {
			return Fact{}
		}
		f.Theme, f.Pivot = Guard, victim
	case v.Len() > 1 && v.Step(1).Move == blow.Move, danger.Material.Net == 1 && !blow.Captures() && !blow.Checks():
		return Fact{}
	}
	return f
}

// poison returns why the opponent may not take what a variation's first move leaves hanging.
func (v variation) poison() Fact {
	after := v.Line[1]
	capture, profit := richestCapture(after)
	if profit-v.Gain(1) < 2 || v.Len() < 2 || v.Step(1).To == capture.To {
		return Fact{}
	}
	line, known := v.prober.Move(after, capture)
	taking := variationOf(after, line, probe.Replay(nil))
	if !known || taking.Len() < 2 || worth(line.Score)+worth(v.score) > -pawnScore {
		return Fact{}
	}
	punishment := taking.rest().forced(taking.Gain(1), pieceStake)
	if !punishment.Sharp() || punishment.Theme == Material || punishment.MateIn > ShortMate {
		return Fact{}
	}
	f := fact(Poison, v.Line, 0, v.first().Moved(), motif.PieceAt(after, capture.To))
	f.Then = &punishment
	return f
}

// Threatens returns what the side not to move threatens in a position. It takes the engine's best line
// there and its best line from Position.Pass. The Fact is zero unless the free move would mate or win
// material, and be worth something by the scores.
func Threatens(p *rules.Position, best, afterPass uci.Line) Fact {
	idle := p.Pass()
	if idle == nil || len(afterPass.Moves) == 0 {
		return Fact{}
	}
	free := variationOf(idle, afterPass, probe.Replay(nil))
	if afterPass.Score.Mate > 0 {
		return mating(free.Line, afterPass.Score.Mate)
	}
	if f := free.asThreat(best.Score.Negated()); !f.IsZero() {
		return f
	}
	if f := free.shown(0, 0); f.Prompt() && outcome(motif.NewLine(p, best.Moves)) <= -f.Material.Net {
		return f // no defence helps
	}
	return Fact{}
}

// MateThreatened reports whether the side to move would be mated at once if it passed.
func MateThreatened(p *rules.Position) bool { return !mateInOne(p.Pass()).IsZero() }
