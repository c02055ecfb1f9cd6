package rules

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// StartFEN is the standard starting position.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

var start, _ = ParseFEN(StartFEN)

// Start returns the standard starting position.
func Start() *Position { return start }

// IsStart reports whether this is the standard starting position, at move 1.
func (p *Position) IsStart() bool { return p.state == start.state }

// ParseFEN reads a position, and names the fault of a malformed or impossible one. Every field
// after the board may be left out: White then moves, and nobody may castle. Position editors leave
// castling rights that the pieces cannot have, so those are dropped.
func ParseFEN(fen string) (*Position, error) {
	setup, err := parseSetup(fen)
	if err != nil {
		return nil, fmt.Errorf("not a FEN: %w", err)
	}
	p, err := setup.Position()
	if err != nil {
		return nil, fmt.Errorf("impossible position: %w", err)
	}
	return p, nil
}

// cornerFiles turns castling rights that name the rooks' files into the usual ones.
var cornerFiles = strings.NewReplacer("H", "K", "A", "Q", "h", "k", "a", "q")

func parseSetup(fen string) (Setup, error) {
	var s Setup
	given, fields := strings.Fields(fen), []string{"", "w", "-", "-", "0", "1"}
	if len(given) == 0 {
		return s, errors.New("it is empty")
	}
	if len(given) > len(fields) {
		return s, fmt.Errorf("it has %d fields, not 6", len(given))
	}
	copy(fields, given)
	if err := s.parseBoard(fields[0]); err != nil {
		return s, err
	}
	switch fields[1] {
	case "w", "W":
	case "b", "B":
		s.Turn = Black
	default:
		return s, fmt.Errorf("the side to move is %q, not w or b", fields[1])
	}
	rest := cornerFiles.Replace(strings.Trim(fields[2], "-"))
	for _, right := range castlingRights {
		before, after, found := strings.Cut(rest, string(right.letter))
		atHome := s.Board[right.rook] == Rook.Of(right.color) && s.Board[kingHome.For(right.color)] == King.Of(right.color)
		rest = before + after
		if found && atHome {
			s.Castling |= right.rook.Set()
		}
	}
	if rest != "" {
		return s, fmt.Errorf("the castling rights %q are not made of K, Q, k and q", fields[2])
	}
	s.EnPassant = ParseSquare(fields[3])
	if s.EnPassant == NoSquare && fields[3] != "-" {
		return s, fmt.Errorf("the en passant square %q is not a square", fields[3])
	}
	for i, counter := range []*int{&s.HalfMoveClock, &s.MoveNumber} {
		n, err := strconv.ParseUint(fields[4+i], 10, 16)
		if err != nil {
			return s, fmt.Errorf("the move counter %q is not a number from 0 to 65535", fields[4+i])
		}
		*counter = int(n)
	}
	return s, nil
}

func (s *Setup) parseBoard(text string) error {
	rows := strings.Split(strings.TrimSuffix(text, "/"), "/")
	if len(rows) != 8 {
		return fmt.Errorf("the board needs 8 ranks between slashes and has %d", len(rows))
	}
	for i, row := range rows {
		rank, file := 7-i, 0
		for _, r := range row {
			kind := KindOf(byte(r) &^ 0x20)
			switch {
			case r >= '1' && r <= '8':
				file += int(r - '0')
			case r > 'z' || kind == NoKind:
				return fmt.Errorf("%q on rank %d is not a piece", r, rank+1)
			default:
				if file < 8 {
					s.Board[SquareAt(file, rank)] = kind.Of(Color(r >> 5 & 1))
				}
				file++
			}
		}
		if file != 8 {
			return fmt.Errorf("rank %d has %d squares, not 8", rank+1, file)
		}
	}
	return nil
}

// FEN returns the position in Forsyth-Edwards notation.
func (p *Position) FEN() string {
	text := make([]byte, 0, 90)
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch piece := p.At(SquareAt(file, rank)); {
			case piece != NoPiece:
				text = append(text, piece.Letter())
			case file > 0 && text[len(text)-1] < '8':
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		text = append(text, '/')
	}
	var rights []byte
	for _, right := range castlingRights {
		if p.castling.Has(right.rook) {
			rights = append(rights, right.letter)
		}
	}
	if rights == nil {
		rights = []byte("-")
	}
	return fmt.Sprintf("%s %c %s %s %d %d", text[:len(text)-1], "wb"[p.turn], rights, p.enPassant, p.quiet, p.MoveNumber())
}

func (p *Position) String() string { return p.FEN() }
