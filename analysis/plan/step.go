package plan

import (
	"cmp"
	"slices"

	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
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

// What a step needs to be part of a plan, as shares of the good continuations.
const (
	leastShare = 0.3
	leastScore = 0.25
	mostSteps  = 3
)

// Steps returns the plan that a survey shows, in the order in which its steps usually come. It may be empty.
func (s Survey) Steps() []Step {
	type tally struct {
		Step
		good, bad, plies float64
	}
	var tallies []*tally
	count := func(lines []motif.Line, add func(*tally, Step)) {
		for _, l := range lines {
			for _, step := range stepsIn(l, s.Side) {
				i := slices.IndexFunc(tallies, func(t *tally) bool { return t.identity() == step.identity() })
				if i < 0 {
					i, tallies = len(tallies), append(tallies, &tally{Step: step})
				}
				add(tallies[i], step)
			}
		}
	}
	count(s.Good, func(t *tally, step Step) { t.good, t.plies = t.good+1, t.plies+float64(step.ply) })
	count(s.Bad, func(t *tally, _ Step) { t.bad++ })
	share := func(t *tally) float64 { return t.good / float64(len(s.Good)) }
	// Bad games make many of the right moves too, so a step that they share is only discounted.
	score := func(t *tally) float64 { return t.weight * (share(t) - t.bad/float64(3*max(len(s.Bad), 1))) }
	slices.SortStableFunc(tallies, func(a, b *tally) int { return cmp.Compare(score(b), score(a)) })

	var chosen []*tally
	for _, t := range tallies {
		clashes := slices.ContainsFunc(chosen, func(other *tally) bool { return t.clashesWith(other.Step) })
		if len(chosen) < mostSteps && share(t) >= leastShare && score(t) >= leastScore && !clashes {
			chosen = append(chosen, t)
		}
	}
	slices.SortStableFunc(chosen, func(a, b *tally) int { return cmp.Compare(a.plies/a.good, b.plies/b.good) })
	steps := make([]Step, len(chosen))
	for i, t := range chosen {
		steps[i] = t.Step
	}
	return steps
}

// clashesWith reports whether two steps use one piece or one square, and so are alternatives or the same idea.
func (s Step) clashesWith(other Step) bool {
	goesToSquare := func(s Step) bool { return s.Kind <= Manoeuvre }
	sameSquare := goesToSquare(s) && goesToSquare(other) && s.To == other.To
	return sameSquare || !s.Piece.IsZero() && s.Piece == other.Piece || !s.Target.IsZero() && s.Target == other.Target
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
		step = pawnStep(s, step, origin)
	default:
		step = pieceStep(s, step)
	}
	return step, step.weight > 0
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
		isWon := target.Kind() == rules.Pawn && target.Square == s.To && motif.Exchange(s.Before, s.Move) > 0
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
	case rank >= 3:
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
		step.weight = 0.8 + 0.2*float64(s.To.Distance(step.Piece.Square))
	case kind == rules.King:
	case s.Mover().Worth() == rules.Knight.Value() && feature.IsOutpost(s.After, s.To, side):
		step.weight = 1.6
	case isChased:
	case step.Via != rules.NoSquare:
		step.weight = 1.3
	case kind == rules.Queen || kind == rules.Rook:
		step.weight = 0.7
	default:
		step.weight = 0.9
	}
	return step
}
