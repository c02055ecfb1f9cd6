package cause

import (
	"slices"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// mating returns the fact of a line that the engine scores as mate in so many moves.
func mating(l motif.Line, moves int) Fact {
	if l.Len() == 0 {
		return Fact{}
	}
	first := l.Step(0)
	f := fact(Mate, l, 0, first.Moved(), first.EnemyKing())
	f.Line, f.MateIn = l, moves
	for _, m := range l.Motifs() {
		if m.Kind == motif.Mate || m.Kind == motif.BackRankMate || m.Kind == motif.SmotheredMate {
			f.Motif = m
			f.MateIn = m.Ply/2 + 1
			break
		}
	}
	if l.End().IsCheckmate() {
		f.Via = enabler(f)
	}
	return f
}

// means names how a proof wins its material, by the simplest account that involves the piece won.
func means(proof motif.Line, h MaterialSwing) Fact {
	p := findPrize(proof, proof.Gain(proof.Len())-h.Net)
	f := fact(Material, proof, 0, proof.Step(0).Moved())
	for _, account := range [...]func(prize) Fact{byIntermezzo, byPinnedGuard, byCapture, byDoubleAttack, byPin, byMotif, byFirstMove, byTrap, byUncovering, byForce} {
		if found := account(p); !found.IsZero() {
			f = found
			break
		}
	}
	first := proof.Step(0)
	hit := motif.Pieces(first.After, motif.Threatened(first.After, first.To))
	if isRemote := f.Ply > 2 && f.Kind != motif.Promotion || f.Theme == Material; isRemote && len(hit) > 0 && hit[0].IsPiece() && !isForcing(first) {
		f = fact(Pressure, proof, 0, first.Moved(), hit[0]) // what comes later follows from this attack
	}
	f.Line, f.Material = proof, h
	f.Via = enabler(f)
	return f
}

func tactic(kind motif.Kind, p prize, ply int, actor, pivot motif.Piece, targets ...motif.Piece) Fact {
	f := fact(Tactic, p.line, ply, actor, targets...)
	f.Kind, f.Pivot, f.Payoff = kind, pivot, p.ply
	return f
}

// byCapture finds a piece that could simply be taken at the start, even if checks, trades or forced moves come first.
func byCapture(p prize) Fact {
	victim := p.victim(0)
	if victim.IsZero() || victim != p.victim(p.ply) {
		return Fact{}
	}
	s := p.line.Step(p.ply)
	for ply := 0; ply < p.ply; ply += 2 {
		if e := p.line.Step(ply); !e.Checks() && !e.Captures() && !e.Before.InCheck() && !motif.EnPrise(e.Before, e.From) {
			return Fact{}
		}
	}
	start := p.line[0]
	takes := start.Legal(s.Move) && start.Exchange(s.Move) >= max(min(p.profit, 2), 1)
	waits := start.InCheck() && p.ply > 0 && start.AttacksFrom(s.From).Has(victim.Square) && motif.EnPrise(start, victim.Square)
	if start.At(s.From) != s.Mover().Piece || !takes && !waits {
		return Fact{}
	}
	theme := Capture
	if last, ok := motif.LastStep(p.line[0]); ok && last.To == s.To && last.Taken().Worth() >= victim.Worth() {
		theme = Recapture
	}
	return fact(theme, p.line, p.ply, s.Mover(), victim)
}

// byPinnedGuard finds a capture that stands because the guard is pinned.
func byPinnedGuard(p prize) Fact {
	s := p.line.Step(p.ply)
	pin, found := pinnedGuard(s)
	if !found || !s.Captures() || retaken(p.line, p.ply) || p.ply > 2 {
		return Fact{}
	}
	return tactic(motif.Pin, p, p.ply, pin.Actor, pin.Pivot, pin.Targets[0], s.Taken())
}

// byIntermezzo finds a check or a capture before a recapture, where taking back at once would win less.
func byIntermezzo(p prize) Fact {
	m, found := intermezzo(p.line)
	if !found {
		return Fact{}
	}
	if _, atOnce := p.line[0].BestCapture(m.Targets[0].Square); atOnce >= p.line.Gain(p.line.Len()) {
		return Fact{}
	}
	isPlainCapture := p.ply == 0 && p.line[0].Exchange(p.line.Step(0).Move) >= rules.Knight.Value()
	if p.ply > 2 || isPlainCapture || !byDoubleAttack(p).IsZero() && p.line.Step(2).From == p.line.Step(0).To {
		return Fact{}
	}
	return Fact{Theme: Tactic, Motif: m}
}

// byTrap finds a piece with no safe square, whether it is taken where it stands or something else is given for it.
func byTrap(p prize) Fact {
	for ply := 0; ply < min(p.ply, 3); ply += 2 {
		s := p.line.Step(ply)
		for _, prey := range motif.Pieces(s.After, feature.NonPawns(s.After, s.Side().Other())) {
			isHunted := prey == p.victim(ply+1) && ply == 0 || s.After.AttacksFrom(s.To).Has(prey.Square) && p.profit > 1
			if isHunted && motif.Trapped(s.After, prey.Square) {
				return tactic(motif.TrappedPiece, p, ply, s.Moved(), motif.Piece{}, prey)
			}
		}
	}
	return Fact{}
}

// byFirstMove finds a fork or a pin by the first move, where the defender gives up something else in answer.
func byFirstMove(p prize) Fact {
	s := p.line.Step(0)
	if p.ply == 0 || p.ply > 4 || p.profit < 2 || retaken(p.line, 0) && !s.Checks() && p.ply > 2 {
		return Fact{}
	}
	targets := motif.Pieces(s.After, motif.Threatened(s.After, s.To)&^s.After.Pieces(s.Side().Other(), rules.Pawn))
	if len(targets) > 1 && !attacked(s.After, s.To) {
		return tactic(motif.Fork, p, 0, s.Moved(), motif.Piece{}, targets[:2]...)
	}
	for _, pinned := range motif.Pieces(s.After, feature.NonPawns(s.After, s.Side().Other())) {
		pinner, shielded := motif.Pinner(s.After, pinned.Square)
		behindPinner := !pinner.IsZero() && s.After.AttacksFrom(s.To).Has(pinner.Square) && motif.Behind(s.After, s.To, pinner.Square) == pinned
		isAimedAt := slices.Contains(targets, pinned) || behindPinner && pinned == p.victim(1)
		if isAimedAt && !pinner.IsZero() && shielded.Worth() >= pinner.Worth() {
			return tactic(motif.Pin, p, 0, pinner, pinned, shielded)
		}
	}
	return Fact{}
}

// pinMatters reports whether a pin would cost something to break.
func pinMatters(p *rules.Position, pinner, shielded motif.Piece) bool {
	return shielded.Worth() > pinner.Worth() || motif.Loose(p, shielded.Square)
}

// byDoubleAttack finds a fork. Unlike Lichess's theme it counts pawns as targets, and forks by the king.
func byDoubleAttack(p prize) Fact {
	for ply := p.ply - 2; ply >= 0; ply -= 2 {
		s, victim := p.line.Step(ply), p.victim(ply+1)
		targets := motif.Threatened(s.After, s.To)
		if victim.IsZero() {
			continue
		}
		if targets.Has(s.EnemyKing().Square) {
			targets |= s.After.AttacksFrom(s.To) & victim.Square.Set()
		}
		sellsItself := p.ply == ply+2 && retaken(p.line, ply) && p.line.Step(ply+1).From == victim.Square
		if !p.takenBy(ply) && !sellsItself || !targets.Has(victim.Square) || targets.Count() < 2 {
			continue
		}
		other := motif.Pieces(s.After, targets&^victim.Square.Set())[0]
		if other.Worth() >= min(victim.Worth(), rules.Knight.Value()) {
			return tactic(motif.Fork, p, ply, s.Moved(), motif.Piece{}, motif.Pieces(s.After, other.Square.Set()|victim.Square.Set())...)
		}
	}
	return Fact{}
}

// byPin finds a piece that is lost because it is pinned, to its king or to something else.
func byPin(p prize) Fact {
	for ply := max(p.ply-4, 0); ply < p.ply; ply += 2 {
		s, victim := p.line.Step(ply), p.victim(ply+1)
		if victim.IsZero() || !s.After.AttacksFrom(s.To).Has(victim.Square) {
			continue
		}
		pinner, shielded := motif.Pinner(s.After, victim.Square)
		if pinner.IsZero() || !pinMatters(s.After, pinner, shielded) || victim.Kind() == rules.Pawn && victim.Square.File() == pinner.Square.File() {
			continue
		}
		if end := p.victim(p.ply).Square; end == pinner.Square || rules.Between(pinner.Square, shielded.Square).Has(end) {
			return tactic(motif.Pin, p, ply, pinner, victim, shielded)
		}
	}
	return Fact{}
}

// byMotif finds the most telling of the other motifs that pays off in the prize.
func byMotif(p prize) Fact {
	found := slices.DeleteFunc(p.line.Motifs(), func(m motif.Motif) bool { return !p.comesOf(m) })
	for _, kind := range motif.Kinds() {
		if i := slices.IndexFunc(found, func(m motif.Motif) bool { return m.Kind == kind }); i >= 0 {
			return Fact{Theme: Tactic, Motif: found[i]}
		}
	}
	return Fact{}
}

// comesOf reports whether a motif is what wins the prize.
func (p prize) comesOf(m motif.Motif) bool {
	paysOff := m.Payoff >= p.ply && m.Payoff <= p.until
	after := p.line[m.Ply+1]
	switch m.Kind {
	case motif.Skewer, motif.TrappedPiece, motif.Deflection:
		return paysOff
	case motif.Interference: // and not a guard that its own side chose to block
		s := p.line.Step(m.Ply)
		return paysOff && (s.Checks() || rules.Between(m.Pivot.Square, m.Targets[0].Square).Has(s.To))
	case motif.CapturingDefender, motif.Overloading:
		return paysOff || m.Ply == p.ply
	case motif.DiscoveredAttack, motif.DoubleCheck:
		if m.Targets[0].Kind() == rules.King {
			return m.Ply == p.ply || m.Ply == p.ply-2
		}
		return paysOff && after.AttacksFrom(m.Actor.Square).Has(m.Targets[0].Square)
	case motif.Attraction:
		return p.ply == m.Ply+4
	case motif.Promotion:
		return p.ply == m.Ply
	default:
		return false
	}
}

// byUncovering finds a discovered attack whose victim sells itself elsewhere, which Lichess's theme leaves out.
func byUncovering(p prize) Fact {
	s, victim := p.line.Step(0), p.victim(1)
	if !victim.IsPiece() || p.ply > 4 {
		return Fact{}
	}
	for from := range s.After.Attackers(victim.Square, s.Side()).All() {
		if rules.Between(from, victim.Square).Has(s.From) && from != s.To && motif.Threatened(s.After, from).Has(victim.Square) {
			return tactic(motif.DiscoveredAttack, p, 0, motif.PieceAt(s.After, from), s.Moved(), victim)
		}
	}
	return Fact{}
}

// cornered reports whether an attacked piece has nowhere safe to go, so that an engine which gives it up has no choice.
func cornered(p *rules.Position, m motif.Piece) bool {
	return !m.IsPiece() || motif.Trapped(p, m.Square)
}

// byForce finds the forcing move, with no motif, that leads straight to the prize.
func byForce(p prize) Fact {
	l := p.line
	forcing := 0 // the first ply whose move is neither a check nor a capture
	for forcing < p.ply && (l.Step(forcing).Checks() || l.Step(forcing).Captures()) {
		forcing += 2
	}
	s := l.Step(min(forcing, p.ply))
	soon, threatened := forcing < p.ply && p.ply-forcing <= 4, motif.Pieces(s.After, motif.Threatened(s.After, s.To))
	first, victim := l.Step(0), p.victim(forcing+1)
	attacksVictim := !victim.IsZero() && s.After.AttacksFrom(s.To).Has(victim.Square)
	switch {
	case forcing < p.ply && !mateInOne(s.After.Pass()).IsZero():
		return fact(MateThreat, l, forcing, s.Moved(), s.EnemyKing())
	case soon && attacksVictim && (victim == p.victim(p.ply) || p.ply == forcing+2 && cornered(s.After, victim)):
		return fact(Pressure, l, forcing, s.Moved(), victim)
	case soon && p.ply == forcing+2 && len(threatened) > 0 && threatened[0].IsPiece() && threatened[0].Kind() != victim.Kind():
		return fact(Pressure, l, forcing, s.Moved(), threatened[0]) // saving it costs something else
	case forcing < p.ply || p.offered():
		return Fact{}
	case first.Checks() && p.ply > 0:
		return fact(Checks, l, 0, first.Moved(), first.EnemyKing())
	case first.Captures() && p.takenBy(0) && p.ply == 2:
		return fact(Pressure, l, 0, first.Moved(), p.victim(1))
	case first.Captures() && l.Len() > 1:
		return fact(Exchanges, l, 0, first.Mover(), first.Taken())
	case first.Captures():
		return fact(Capture, l, 0, first.Mover(), first.Taken())
	default:
		return Fact{}
	}
}
