package bot

import (
	"slices"
	"sync"

	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// A short search wanders with king and rook against king, and the bot may have no engine at all, so it
// knows the two elementary mates by heart. Each takes a few milliseconds to work out, backwards from mate.
var elementaryMates = map[rules.Kind]func() []net{
	rules.Queen: sync.OnceValue(func() []net { return solve(rules.Queen) }),
	rules.Rook:  sync.OnceValue(func() []net { return solve(rules.Rook) }),
}

// net holds, by the squares of the mating king and piece, the squares on which a bare king that is to move
// is mated within some number of moves.
type net [64][64]rules.Squares

const board = ^rules.Squares(0)

// solve returns the nets for 0 moves, 1 move and so on, until they grow no more.
func solve(kind rules.Kind) (nets []net) {
	for caught := (net{}); ; {
		var wider net
		for king := range board.All() {
			for piece := range (board &^ king.Set()).All() {
				wider[king][piece] = caught.widened(king, piece, rules.Attacks(kind.Of(rules.White), piece, king.Set()))
			}
		}
		if wider == caught {
			return nets
		}
		nets, caught = append(nets, wider), wider
	}
}

// widened returns the squares on which the bare king is mated or must step where one move puts it in the net.
func (n *net) widened(king, piece rules.Square, attacked rules.Squares) rules.Squares {
	var doomed rules.Squares
	for to := range (around(king.Set()) &^ piece.Set()).All() {
		doomed |= n[to][piece]
	}
	for to := range (attacked &^ king.Set()).All() {
		doomed |= n[king][to]
	}
	kingZone := king.Set() | around(king.Set())
	free := ^(kingZone | attacked) // with the piece's own square, if it can be taken
	escapes := free &^ (doomed &^ piece.Set())
	return (around(free) | attacked) &^ around(escapes) &^ kingZone &^ piece.Set()
}

// around returns the squares a king's step from any of a set.
func around(set rules.Squares) rules.Squares {
	sides := (set&^rules.FileSquares(7))<<1 | (set&^rules.FileSquares(0))>>1
	return sides | (set|sides)<<8 | (set|sides)>>8
}

// elementary reports whether the mover has just a queen or a rook against a bare king.
func elementary(p *rules.Position) bool {
	return p.Occupied().Count() == 3 && p.Pieces(p.Turn(), rules.Queen)|p.Pieces(p.Turn(), rules.Rook) != 0
}

// quickestMate returns the likeliest of the choices that mate a bare king soonest with one queen or rook.
// Any other pieces are ignored, so with them it is only a guide.
func quickestMate(p *rules.Position, odds human.Odds) human.Odds {
	return human.Odds{slices.MinFunc(odds, func(a, b human.Choice) int {
		return movesToMate(p.Play(a.Move)) - movesToMate(p.Play(b.Move))
	})}
}

// movesToMate returns how long the bare king, which is to move, can last.
func movesToMate(p *rules.Position) int {
	const never = 100
	least, hunter := never, p.Turn().Other()
	for kind, nets := range elementaryMates {
		for piece := range p.Pieces(hunter, kind).All() {
			for moves, nets := 0, nets(); moves < min(len(nets), least); moves++ {
				if nets[moves][p.King(hunter)][piece].Has(p.King(p.Turn())) {
					least = moves
				}
			}
		}
	}
	return least
}
