package plan

import (
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Kind is a type of step.
type Kind uint8

// The kinds. The comments give the roles of a Step's fields.
const (
	Break     Kind = iota // the pawn Piece goes To, against the pawn Target
	Advance               // the pawn Piece goes To
	Castle                // the king goes To
	Manoeuvre             // Piece goes To, by any Via
	TakeFile              // a rook goes to the file of To
	Trade                 // Piece is traded for Target
	Win                   // the pawn Target is taken for nothing
)

// Step is one aim of a plan. Its pieces stand where they do in the position that was surveyed.
type Step struct {
	Kind          Kind
	Piece, Target motif.Piece
	To, Via       rules.Square    // Via may be NoSquare
	Board         *rules.Position // just after it, in one continuation
	Aim           cause.Fact      // of a Manoeuvre, if it shows one

	weight float64 // how much a step of its sort says
	ply    int
}

// identity is what two continuations must share to have the same step.
type identity struct {
	kind         Kind
	from, to, on rules.Square
}

func (s Step) identity() identity {
	switch s.Kind {
	case TakeFile:
		return identity{kind: s.Kind, to: rules.Square(s.To.File())}
	case Win:
		return identity{kind: s.Kind, on: s.Target.Square}
	case Trade:
		return identity{kind: s.Kind, from: s.Piece.Square, on: s.Target.Square}
	case Break, Advance:
		return identity{kind: Advance, from: s.Piece.Square, to: s.To}
	default:
		return identity{kind: s.Kind, from: s.Piece.Square, to: s.To}
	}
}

// stepsIn returns what a side does of its own free will along a line, each once.
func stepsIn(l motif.Line, side rules.Color) (steps []Step) {
	var origin [64]motif.Piece // where the piece on each square stood at the start
	for square := range l[0].Occupied().All() {
		origin[square] = motif.PieceAt(l[0], square)
	}
	for ply := range l.Len() {
		s := l.Step(ply)
		if step, found := stepAt(l, ply, &origin, side); found {
			step.Board, step.ply = s.After, ply
			if !slices.ContainsFunc(steps, func(other Step) bool { return other.identity() == step.identity() }) {
				steps = append(steps, step)
			}
		}
		origin[s.To] = origin[s.From]
		if s.Before.IsCastling(s.Move) {
			rook := (s.Before.Pieces(s.Side(), rules.Rook) &^ s.After.Occupied()).First()
			origin[(s.From+s.To)/2] = origin[rook]
		}
	}
	return steps
}

// stepAt returns the step that the move at a ply makes for a side, if any.
func stepAt(l motif.Line, ply int, origin *[64]motif.Piece, side rules.Color) (Step, bool) {
	s := l.Step(ply)
	step := Step{Piece: origin[s.From], To: s.To, Via: rules.NoSquare}
	switch {
	case s.Side() != side || s.Before.InCheck():
		return Step{}, false
	case s.Captures():
		return capture(l, ply, step.Piece, origin[s.Taken().Square])
	case s.Before.IsCastling(s.Move):
		step.Kind, step.weight = Castle, 1
	case s.Mover().Kind() == rules.Pawn:
		if l[0].At(s.To).Kind() != rules.Pawn { // else it could not be told from the pawn that stands there now
			step = pawnStep(s, step, origin)
		}
	default:
		step = pieceStep(s, step)
		if l[0].AttacksFrom(step.Piece.Square).Has(s.To) {
			step.Via = rules.NoSquare // a detour is no route
		}
		if step.Kind == Manoeuvre && step.weight > 0 {
			step.Aim = aimOf(l, ply)
		}
		if !step.Aim.IsZero() {
			step.weight += 0.4
		}
	}
	return step, step.weight > 0
}

// aimOf returns what the move at a ply is aimed at, if that is on the board from the start, or else the zero Fact.
func aimOf(l motif.Line, ply int) cause.Fact {
	f := cause.Purpose(l[ply], uci.Line{Moves: l[ply:].Moves()})
	for _, aim := range [...]*cause.Fact{&f, f.Also} {
		if aim == nil {
			continue
		}
		switch target := aim.Target(); aim.Theme {
		case cause.KingAttack, cause.Diagonal, cause.Guard:
			return *aim
		case cause.Pinning, cause.Targeting, cause.Threat:
			if aim.Ply == 0 && l[0].At(target.Square) == target.Piece && (target.Kind() == rules.Pawn || aim.Theme == cause.Pinning) {
				return *aim
			}
		}
	}
	return cause.Fact{}
}

// capture returns the trade that a capture begins, or the pawn that it wins.
func capture(l motif.Line, ply int, piece, target motif.Piece) (Step, bool) {
	s := l.Step(ply)
	last, known := motif.LastStep(s.Before)
	takesBack := known && last.Captures() && last.To == s.To
	isRetaken := ply+1 < l.Len() && l.Step(ply+1).To == s.To
	switch {
	case takesBack:
		return Step{}, false
	case isRetaken && piece.IsPiece() && piece.Worth() == target.Worth():
		return Step{Kind: Trade, Piece: piece, Target: target, weight: 1}, piece.Kind() != rules.Rook || s.Before.Phase() == rules.Endgame
	default:
		isWon := target.Kind() == rules.Pawn && target.Square == s.To && s.Before.Exchange(s.Move) > 0
		return Step{Kind: Win, Target: target, weight: 1.2}, isWon
	}
}

func pawnStep(s motif.Step, step Step, origin *[64]motif.Piece) Step {
	side := s.Side()
	challenged := s.After.AttacksFrom(s.To) & s.After.Pieces(side.Other(), rules.Pawn)
	step.Kind = Advance
	switch rank := s.To.For(side).Rank(); {
	case challenged != 0:
		step.Kind, step.weight = Break, 1.5
		if target := origin[challenged.First()]; target.Square == challenged.First() {
			step.Target = target
		}
	case feature.PassedPawns(s.After, side).Has(s.To):
		step.weight = 1.3
	case rank >= 3 && (s.From.Distance(s.After.King(side)) > 1 || s.After.Phase() == rules.Endgame):
		step.weight = 1
	}
	return step
}

func pieceStep(s motif.Step, step Step) Step {
	side, kind := s.Side(), s.Mover().Kind()
	step.Kind = Manoeuvre
	if s.From != step.Piece.Square && s.Mover().Worth() == rules.Knight.Value() {
		step.Via = s.From
	}
	isOpen := s.After.Pieces(side, rules.Pawn)&rules.FileSquares(s.To.File()) == 0
	switch isChased := motif.EnPrise(s.Before, s.From); {
	case s.To == step.Piece.Square || s.Checks():
	case kind == rules.Rook && s.To.For(side).Rank() == 6:
		step.weight = 1.4
	case kind == rules.Rook && s.From.File() != s.To.File() && s.To.For(side).Rank() < 2 && s.Before.Phase() != rules.Endgame:
		step.Kind, step.weight = TakeFile, 0.4
		if isOpen {
			step.weight = 1.2
		}
	case kind == rules.King && feature.KingCanComeOut(s.Before):
		step.weight = 0.3 + 0.4*float64(s.To.Distance(step.Piece.Square))
	case kind == rules.King:
	case s.Mover().Worth() == rules.Knight.Value() && feature.IsOutpost(s.After, s.To, side):
		step.weight = 1.6
	case isChased, s.From != step.Piece.Square && step.Via == rules.NoSquare: // a rook or a queen wanders
	case step.Via != rules.NoSquare:
		step.weight = 1.3
	case kind == rules.Queen || kind == rules.Rook:
		step.weight = 0.5
	default:
		step.weight = 0.75
	}
	return step
}
