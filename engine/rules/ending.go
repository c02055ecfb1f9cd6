package rules

import "slices"

// Ending is a way in which the rules end a game. The zero Ending is a game that goes on.
type Ending string

// The endings. Repetition and FiftyMoves may be claimed; recorded games sometimes play on past them.
const (
	Checkmate            Ending = "checkmate"
	Stalemate            Ending = "stalemate"
	InsufficientMaterial Ending = "insufficient material"
	FiftyMoves           Ending = "the fifty-move rule"
	Repetition           Ending = "repetition"
)

// Ending returns how the game ends in this position, if it does.
func (p *Position) Ending() Ending {
	switch canMove := p.canMove(); {
	case !canMove && p.InCheck():
		return Checkmate
	case !canMove:
		return Stalemate
	case !p.CanMate(White) && !p.CanMate(Black):
		return InsufficientMaterial
	case p.quiet >= 100:
		return FiftyMoves
	case p.Repetitions() >= 2:
		return Repetition
	default:
		return ""
	}
}

// IsCheckmate reports whether the side to move is mated.
func (p *Position) IsCheckmate() bool { return p.InCheck() && !p.canMove() }

// Repetitions returns how often this position has occurred before.
func (p *Position) Repetitions() int {
	count := 0
	for q := p; q.quiet > 0 && q.previous != nil; {
		q = q.previous
		if q.turn == p.turn && q.kind == p.kind && q.side == p.side && q.castling == p.castling && q.enPassant == p.enPassant {
			count++
		}
	}
	return count
}

// CanMate reports whether a side has the material to mate, given the other side's help.
func (p *Position) CanMate(c Color) bool {
	ours := p.side[c] &^ p.kind[King]
	switch {
	case ours == 0:
		return false
	case ours&(p.kind[Pawn]|p.kind[Rook]|p.kind[Queen]) != 0:
		return true
	case ours&p.kind[Knight] != 0:
		// A lone knight needs an enemy man to box the king in, and a queen could always take it.
		return ours.Count() > 1 || p.side[c.Other()]&^p.kind[King]&^p.kind[Queen] != 0
	default:
		bothColours := p.kind[Bishop]&LightSquares != 0 && p.kind[Bishop]&^LightSquares != 0
		return bothColours || p.kind[Pawn]|p.kind[Knight] != 0
	}
}

// Result is a game's result as PGN writes it.
type Result string

// The results.
const (
	WhiteWins  Result = "1-0"
	BlackWins  Result = "0-1"
	Draw       Result = "1/2-1/2"
	Unfinished Result = "*"
)

// WinFor returns the result in which a side wins.
func WinFor(c Color) Result { return [...]Result{WhiteWins, BlackWins}[c] }

// Points returns what a side scored, 0 to 1, and whether the game finished.
func (r Result) Points(c Color) (points float64, finished bool) {
	switch r {
	case WinFor(c):
		return 1, true
	case WinFor(c.Other()):
		return 0, true
	case Draw:
		return 0.5, true
	default:
		return 0, false
	}
}

// Result returns the result that the rules give this position.
func (p *Position) Result() Result {
	switch p.Ending() {
	case "":
		return Unfinished
	case Checkmate:
		return WinFor(p.turn.Other())
	default:
		return Draw
	}
}

// ResultOnTime returns the result if the side to move runs out of time: a loss, unless no series of legal
// moves lets the opponent mate.
func (p *Position) ResultOnTime() Result {
	// Forced lines are a few plies long. Elsewhere the first line tried survives, so the search is short.
	const plies = 12
	opponent := p.turn.Other()
	if p.keepsMatingChances(opponent, plies) {
		return WinFor(opponent)
	}
	return Draw
}

// keepsMatingChances reports whether, in some line of up to so many plies, a side mates or still has the
// material to.
func (p *Position) keepsMatingChances(c Color, plies int) bool {
	switch {
	case !p.CanMate(c):
		return false
	case !p.canMove():
		return p.InCheck() && p.turn != c
	case plies == 0:
		return true
	}
	return slices.ContainsFunc(p.Moves(), func(m Move) bool { return p.Play(m).keepsMatingChances(c, plies-1) })
}
