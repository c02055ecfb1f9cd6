package puzzle

import (
	"iter"
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// prize is the least material, in pawns, that a puzzle wins if it does not mate.
const prize = 2

// tactic returns the line of the one first move that seems to win by force, or nil if none or several
// do. It counts material over a few forcing moves, which costs far less than asking the model or an
// engine, and is right often enough to choose what they are asked about.
func tactic(p *rules.Position) motif.Line {
	var found motif.Line
	for m := range legalMoves(p) {
		if !forcing(p, m) {
			continue
		}
		if line := force(motif.Line{p, p.Play(m)}); line != nil {
			if found != nil {
				return nil
			}
			found = line
		}
	}
	return found
}

// force continues a line that ends with the solver's move. It returns the line with the best defence
// if every defence loses, and otherwise nil.
func force(line motif.Line) motif.Line {
	if won(line) {
		return line
	}
	p := line.End()
	if line.Len() > 3 || line.Len() > 1 && !p.InCheck() {
		return nil
	}
	var best motif.Line
	for reply := range defences(p) {
		lost := cashIn(extended(line, p.Play(reply)))
		if lost == nil {
			return nil
		}
		if best == nil || damage(lost) < damage(best) {
			best = lost
		}
	}
	return best
}

// cashIn returns a line that ends with a defence, continued to a win, or nil. It tries captures and
// promotions, and checks after a check.
func cashIn(line motif.Line) motif.Line {
	p, checking := line.End(), line.Step(line.Len()-2).Checks()
	var longer []motif.Line
	for m := range legalMoves(p) {
		gains := p.Captured(m) != rules.NoKind || m.Promotion != rules.NoKind
		if !gains && !checking {
			continue
		}
		after := p.Play(m)
		if !gains && !after.InCheck() {
			continue
		}
		next := extended(line, after)
		if won(next) {
			return next
		}
		if checking && after.InCheck() {
			longer = append(longer, next)
		}
	}
	for _, next := range longer {
		if lost := force(next); lost != nil {
			return lost
		}
	}
	return nil
}

// extended returns a copy of a line with one more position.
func extended(line motif.Line, p *rules.Position) motif.Line { return append(slices.Clip(line), p) }

// damage orders won lines by what they cost the defence: mate most, and a quick one above all.
func damage(line motif.Line) int {
	if line.End().IsCheckmate() {
		return 100 - line.Len()
	}
	return line.Gain(line.Len())
}

// won reports whether a line that ends with the solver's move has mated, or won the prize for good.
func won(line motif.Line) bool {
	end, spare := line.End(), line.Gain(line.Len())-prize
	if end.InCheck() && end.IsCheckmate() {
		return true
	}
	if spare < 0 {
		return false
	}
	for s := range end.Side(end.Turn().Other()).All() {
		if _, regained := end.BestCapture(s); regained > spare {
			return false
		}
	}
	return true
}

// forcing reports whether a move captures, checks, nears promotion or makes a new threat to a piece.
func forcing(p *rules.Position, m rules.Move) bool {
	s := motif.Step{Move: m, Before: p, After: p.Play(m)}
	if s.Captures() || s.Checks() || s.Mover().Kind() == rules.Pawn && m.To.For(p.Turn()).Rank() >= 6 {
		return true
	}
	pieces := s.After.Side(s.After.Turn()) &^ s.After.Pieces(s.After.Turn(), rules.Pawn)
	for from := range s.After.Side(p.Turn()).All() {
		fresh := s.After.AttacksFrom(from) & pieces &^ p.AttacksFrom(from)
		if fresh != 0 && (from == m.To || fresh&motif.Threatened(s.After, from) != 0) {
			return true
		}
	}
	return false
}

// defences yields the legal moves, starting with the one likeliest to hold: taking the piece that moved.
func defences(p *rules.Position) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		first, _ := p.BestCapture(p.LastMove().To)
		if !first.IsZero() && !yield(first) {
			return
		}
		for m := range legalMoves(p) {
			if m != first && !yield(m) {
				return
			}
		}
	}
}

// legalMoves yields the moves one at a time, less underpromotions, as most callers stop early.
func legalMoves(p *rules.Position) iter.Seq[rules.Move] {
	return func(yield func(rules.Move) bool) {
		for from := range p.Side(p.Turn()).All() {
			for to := range p.Targets(from).All() {
				if !yield(p.MoveTo(from, to)) {
					return
				}
			}
		}
	}
}
