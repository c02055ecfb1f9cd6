package ending

import "kibitz/engine/rules"

// turn is a move, with its squares as the scenes have them.
type turn struct {
	scene // after it
	rules.Move
	was        scene
	own, other army // the mover's and the opponent's, after it
	kind       rules.Kind
	changes    bool // the material
}

func (t turn) byKing() bool { return t.kind == rules.King }

func (t turn) byPiece() bool { return t.kind != rules.King && t.kind != rules.Pawn }

func (t turn) advances() bool {
	return apart(t.To.Rank(), t.own.lastRank) < apart(t.From.Rank(), t.own.lastRank)
}

// nears reports whether the move brings the king nearer to a square.
func (t turn) nears(s rules.Square) bool { return t.byKing() && t.To.Distance(s) < t.From.Distance(s) }

func (t turn) isStalemate() bool { return t.Ending() == rules.Stalemate }

// isSafe reports whether none of the mover's pieces can be taken for nothing.
func (t turn) isSafe() bool {
	mover := t.Turn().Other()
	for s := range (t.Side(mover) &^ t.Pieces(mover, rules.Pawn) &^ t.King(mover).Set()).All() {
		if t.Attackers(s, t.Turn()) != 0 && t.Attackers(s, mover) == 0 {
			return false
		}
	}
	return true
}

// bars reports whether the other king can come no nearer to a square that it has not reached.
func (t turn) bars(s rules.Square) bool {
	from := t.other.king.Distance(s)
	return from > 1 && nearest(s, t.kingMoves()) >= from && !t.isStalemate()
}

// drivesTo reports whether the other king is on the edge, and cannot run from some corners.
func (t turn) drivesTo(corners rules.Squares) bool {
	king := t.other.king
	for to := range t.kingMoves().All() {
		if nearest(to, corners) > nearest(king, corners) {
			return false
		}
	}
	return (fromEdge(king) == 0 || king.Rank()%7 == 0) && t.isSafe() && !t.isStalemate()
}

// corners returns the two that are light, or the two that are dark, as the scene has them.
func (turn) corners(light bool) rules.Squares {
	const all rules.Squares = 1 | 1<<7 | 1<<56 | 1<<63
	if light {
		return all & rules.LightSquares
	}
	return all &^ rules.LightSquares
}

// bishopIsLight gives the colour of the one bishop's square, as the scene has it.
func (t turn) bishopIsLight() bool {
	return (t.Pieces(rules.White, rules.Bishop)|t.Pieces(rules.Black, rules.Bishop)).For(t.color)&rules.LightSquares != 0
}

func (t turn) farKeySquare() rules.Square {
	far := t.keySquares().First()
	for s := range t.keySquares().All() {
		if files(s, t.other.king) > files(far, t.other.king) {
			far = s
		}
	}
	return far
}

func (t turn) attacksUnguardedPawn() bool {
	for pawn := range t.other.pawns.All() {
		if t.nears(pawn) && t.To.Distance(pawn) < t.other.king.Distance(pawn) {
			return true
		}
	}
	return false
}

// isCutOffByRank reports whether the rook holds the rank beside the other king, on the way to where the pawn goes.
func (t turn) isCutOffByRank() bool {
	goal := 7
	if t.other.pawns != 0 {
		goal = 0
	}
	return ranks(t.To, t.other.king) == 1 && isBetween(t.other.king.Rank(), t.To.Rank(), goal)
}

// checksOrMay reports whether the knight gives check, or can with its next move.
func (t turn) checksOrMay() bool {
	return t.InCheck() || t.attacksFrom(t.To)&rules.Attacks(rules.Knight.Of(rules.White), t.other.king, 0) != 0
}

func (t turn) isOnShortSide(s rules.Square) bool {
	pawn := t.strong.pawn.File()
	return pawn < 4 && s.File() < pawn || pawn >= 4 && s.File() > pawn
}
