package ending

import (
	"kibitz/analysis/feature"
	"kibitz/engine/rules"
)

// scene is a position as the side that plays to win sees it: its own first rank is rank 0. Shapes and steps go by
// distances, so they hold on either wing.
type scene struct {
	*rules.Position
	color        rules.Color // of the strong side
	strong, weak army
}

// army is one side's pieces. What it lacks is [rules.NoSquare].
type army struct {
	king, piece   rules.Square
	pawn          rules.Square // the most advanced, of the passed ones if there are any
	pawns, passed rules.Squares
	lastRank      int
}

func sceneOf(p *rules.Position, strong rules.Color) scene {
	return scene{p, strong, armyOf(p, strong, strong), armyOf(p, strong.Other(), strong)}
}

func armyOf(p *rules.Position, side, viewer rules.Color) army {
	a := army{
		king: p.King(side).For(viewer), piece: rules.NoSquare, pawn: rules.NoSquare,
		pawns: p.Pieces(side, rules.Pawn).For(viewer), passed: feature.PassedPawns(p, side).For(viewer),
	}
	if side == viewer {
		a.lastRank = 7
	}
	if pieces := feature.NonPawns(p, side); pieces != 0 {
		a.piece = pieces.First().For(viewer)
	}
	runners := a.passed
	if runners == 0 {
		runners = a.pawns
	}
	for s := range runners.All() {
		if a.pawn == rules.NoSquare || apart(s.Rank(), a.lastRank) < apart(a.pawn.Rank(), a.lastRank) {
			a.pawn = s
		}
	}
	return a
}

func apart(a, b int) int { return max(a-b, b-a) }

func files(a, b rules.Square) int { return apart(a.File(), b.File()) }

func ranks(a, b rules.Square) int { return apart(a.Rank(), b.Rank()) }

// fromEdge returns 0 for a rook's file, and 3 for a central one.
func fromEdge(s rules.Square) int { return min(s.File(), 7-s.File()) }

func isBetween(a, middle, b int) bool { return (middle-a)*(b-middle) > 0 }

// nearest returns the king's moves from a square to the nearest of some others.
func nearest(from rules.Square, to rules.Squares) int {
	least := 8
	for s := range to.All() {
		least = min(least, from.Distance(s))
	}
	return least
}

func (a army) queening() rules.Square { return rules.SquareAt(a.pawn.File(), a.lastRank) }

// outside returns by how many moves a king is outside the square of the army's pawn: 0 or less is inside.
func (a army) outside(king rules.Square) int {
	const fromHome = 5 // with its double step
	return king.Distance(a.queening()) - min(apart(a.pawn.Rank(), a.lastRank), fromHome)
}

// keySquares returns those from which the strong king wins against a bare one, whoever is to move.
func (s scene) keySquares() rules.Squares {
	pawn := s.strong.pawn
	beside := feature.AdjacentFiles(pawn)
	switch rank := pawn.Rank(); {
	case fromEdge(pawn) == 0 || rank == 6:
		return beside & (rules.RankSquares(6) | rules.RankSquares(7))
	case rank >= 4:
		return (beside | rules.FileSquares(pawn.File())) & (rules.RankSquares(rank+1) | rules.RankSquares(rank+2))
	default:
		return (beside | rules.FileSquares(pawn.File())) & rules.RankSquares(rank+2)
	}
}

// blocked returns the strong pawns that stand against an enemy pawn.
func (s scene) blocked() rules.Squares { return s.strong.pawns & (s.weak.pawns >> 8) }

// attacksFrom returns what the piece on a square attacks, with both as the scene has them.
func (s scene) attacksFrom(square rules.Square) rules.Squares {
	if square == rules.NoSquare {
		return 0
	}
	return s.AttacksFrom(square.For(s.color)).For(s.color)
}

// kingMoves returns where the king of the side to move can go.
func (s scene) kingMoves() rules.Squares { return s.Targets(s.King(s.Turn())).For(s.color) }

// kingsMay reports whether two kings stand in some way, or will after a move of the one whose turn it is.
func (s scene) kingsMay(stand func(a, b rules.Square) bool) bool {
	waiting := s.King(s.Turn().Other()).For(s.color)
	for to := range s.kingMoves().All() {
		if stand(to, waiting) {
			return true
		}
	}
	return stand(s.strong.king, s.weak.king)
}

func inOpposition(a, b rules.Square) bool { return a.Distance(b) == 2 && files(a, b)*ranks(a, b) == 0 }

func inDistantOpposition(a, b rules.Square) bool {
	return a.Distance(b) > 2 && a.Distance(b)%2 == 0 && files(a, b)*ranks(a, b) == 0
}

// box returns how many squares the weak king could reach if the other side stood still.
func (s scene) box() int {
	king := s.King(s.color.Other())
	reached := king.Set()
	for frontier := reached; frontier != 0; {
		var next rules.Squares
		for from := range frontier.All() {
			next |= rules.Attacks(rules.King.Of(s.color), from, 0)
		}
		for to := range (next &^ reached).All() {
			if s.AttackersThrough(to, s.color, s.Occupied()&^king.Set()) != 0 {
				next &^= to.Set()
			}
		}
		frontier, reached = next&^reached, reached|next
	}
	return reached.Count()
}
