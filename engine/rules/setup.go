package rules

import (
	"errors"
	"fmt"
)

// Setup is a position as someone describes it, which may be impossible.
type Setup struct {
	Board         [64]Piece
	Turn          Color
	Castling      Squares // the squares of the rooks that may castle
	EnPassant     Square  // the square that a pawn has just crossed; any other value is ignored
	HalfMoveClock int
	MoveNumber    int
}

// castlingRights lists the four rights in the order that FEN and notnil/chess share.
var castlingRights = [...]struct {
	letter byte
	color  Color
	rook   Square
}{{'K', White, 7}, {'Q', White, 0}, {'k', Black, 63}, {'q', Black, 56}}

// Setup returns the position's description, which can be edited.
func (p *Position) Setup() Setup {
	s := Setup{Turn: p.turn, Castling: p.castling, EnPassant: p.enPassant, HalfMoveClock: p.HalfMoveClock(), MoveNumber: p.MoveNumber()}
	for square := range p.Occupied().All() {
		s.Board[square] = p.At(square)
	}
	return s
}

// Position checks the setup and returns it as a position, or an error that names its fault. An en
// passant square that cannot be used and a move number below 1 are harmless, and are put right.
func (s Setup) Position() (*Position, error) {
	p := &Position{state: state{
		turn: s.Turn, castling: s.Castling, enPassant: NoSquare,
		quiet: int32(s.HalfMoveClock), ply: int32(2*(max(s.MoveNumber, 1)-1) + int(s.Turn)),
	}}
	for square, piece := range s.Board {
		if piece != NoPiece {
			p.toggle(piece, Square(square).Set())
		}
	}
	for _, check := range []func() error{p.checkPieces, p.checkCastling, p.checkChecks} {
		if err := check(); err != nil {
			return nil, err
		}
	}
	if crossed := s.EnPassant.For(s.Turn); s.EnPassant != NoSquare && crossed.Rank() == 5 &&
		p.At((crossed-8).For(s.Turn)) == Pawn.Of(s.Turn.Other()) &&
		p.Occupied().For(s.Turn)&(crossed.Set()|(crossed+8).Set()) == 0 {
		p.offerEnPassant(s.EnPassant)
	}
	return p, nil
}

// StartingCount returns how many pieces of this kind a side starts with.
func (k Kind) StartingCount() int { return [...]int{0, 8, 2, 2, 2, 1, 1}[k] }

func (p *Position) checkPieces() error {
	for c := White; c <= Black; c++ {
		kings, pawns, promoted := p.Pieces(c, King).Count(), p.Pieces(c, Pawn).Count(), 0
		for k := Knight; k <= Queen; k++ {
			promoted += max(0, p.Pieces(c, k).Count()-k.StartingCount())
		}
		switch {
		case kings == 0:
			return fmt.Errorf("%s has no king", c)
		case kings > 1:
			return fmt.Errorf("%s has %d kings", c, kings)
		case pawns > 8:
			return fmt.Errorf("%s has %d pawns", c, pawns)
		case pawns+promoted > 8:
			return fmt.Errorf("%s has more pieces than promotions could give", c)
		}
	}
	if stray := p.kind[Pawn] & (RankSquares(0) | RankSquares(7)); stray != 0 {
		return fmt.Errorf("a pawn cannot stand on %s", stray.First())
	}
	return nil
}

func (p *Position) checkCastling() error {
	unexplained := p.castling
	for _, right := range castlingRights {
		if !p.castling.Has(right.rook) {
			continue
		}
		unexplained &^= right.rook.Set()
		if home := SquareAt(4, right.rook.Rank()); p.King(right.color) != home {
			return fmt.Errorf("%s has a castling right but no king on %s", right.color, home)
		}
		if p.At(right.rook) != Rook.Of(right.color) {
			return fmt.Errorf("%s has a castling right but no rook on %s", right.color, right.rook)
		}
	}
	if unexplained != 0 {
		return errors.New("only a rook in a corner can castle")
	}
	return nil
}

func (p *Position) checkChecks() error {
	waiting, checkers := p.turn.Other(), p.Checkers()
	switch {
	case p.King(White).Distance(p.King(Black)) == 1:
		return errors.New("the kings stand next to each other")
	case p.Attackers(p.King(waiting), p.turn) != 0:
		return fmt.Errorf("%s is in check but it is %s's move", waiting, p.turn)
	case checkers.Count() > 2:
		return fmt.Errorf("%s is in check from %d pieces at once", p.turn, checkers.Count())
	case (checkers & (p.kind[Pawn] | p.kind[Knight])).Count() == 2:
		return fmt.Errorf("%s is in a double check that no move could give", p.turn)
	}
	return nil
}
