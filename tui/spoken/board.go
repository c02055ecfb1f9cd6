package spoken

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

var sides = []rules.Color{rules.White, rules.Black}

// boardCommands answer what a sighted player would see at a glance. They judge nothing, so a Serious game allows them.
func (s *session) boardCommands(a activity) []command {
	if a.board == nil {
		return nil
	}
	on := func(answer func(*rules.Position, string) (string, error)) func(string) error {
		return func(rest string) error {
			text, err := answer(a.board(), strings.ToLower(rest))
			s.say(text)
			return err
		}
	}
	return []command{
		{"pieces board", "", "all the pieces. For fewer, type a side, a kind or both: white, knights, black pawns", s.tell(func() string { return position(a.board()) })},
		{"rank", "with a number", "the pieces on it", on(onRank)},
		{"file", "with a letter", "the pieces on it", on(onFile)},
		{"square", "with its name", "what stands on it", on(onSquare)},
		{"attacks attackers defends defenders", "with a square", "what attacks it and what defends it. So does defends", on(attackers)},
		{"legal", "with a square or a kind", "the moves of that piece; alone, every legal move", on(legalMoves)},
		{"last", "", "the last move", s.tell(func() string { return cmp.Or(lastMove(a.board()), "No move has been played.") })},
		{"moves", "", "all the moves so far", s.tell(func() string { return scoresheet(a.board()) })},
	}
}

// Pieces lists a position's pieces, on a line for each side.
func Pieces(p *rules.Position) string { return piecesOf(p, sides, rules.NoKind) }

// position is Pieces, with whose move it is.
func position(p *rules.Position) string {
	turn := p.Turn().String() + " to move"
	if ending := p.Ending(); ending != "" {
		turn = "The game is over, by " + string(ending)
	} else if p.InCheck() {
		turn += ", in check from " + piecesOn(p, p.Checkers())
	}
	return Pieces(p) + "\n" + turn + "."
}

// piecesOf lists the pieces of a kind, or with NoKind of all, by file.
func piecesOf(p *rules.Position, colors []rules.Color, only rules.Kind) string {
	var lines []string
	for _, side := range colors {
		var groups []string
		for kind := rules.King; kind >= rules.Pawn; kind-- {
			var squares []string
			for square := range p.Pieces(side, kind).All() {
				squares = append(squares, square.String())
			}
			slices.Sort(squares)
			if len(squares) > 0 && (only == rules.NoKind || only == kind) {
				groups = append(groups, kind.String()+strings.Repeat("s", min(len(squares)-1, 1))+" "+strings.Join(squares, ", "))
			}
		}
		lines = append(lines, fmt.Sprintf("%s: %s.", side, cmp.Or(strings.Join(groups, "; "), "no "+only.String()+"s")))
	}
	return strings.Join(lines, "\n")
}

// piecesNamed answers a line that names only a side, a kind or both.
func piecesNamed(p *rules.Position, line string) (text string, isQuery bool) {
	colors, kind := sides, rules.NoKind
	for word := range strings.FieldsSeq(strings.ToLower(line)) {
		switch {
		case word == "white":
			colors = sides[:1]
		case word == "black":
			colors = sides[1:]
		case kindNamed(word) != rules.NoKind && kind == rules.NoKind:
			kind = kindNamed(word)
		case word != "pieces":
			return "", false
		}
	}
	return piecesOf(p, colors, kind), true
}

// piecesOn names the pieces on some squares, or returns "".
func piecesOn(p *rules.Position, squares rules.Squares) string {
	var names []string
	for square := range (squares & p.Occupied()).All() {
		names = append(names, fmt.Sprintf("%s %s %s", p.At(square).Color(), p.At(square).Kind(), square))
	}
	return strings.Join(names, ", ")
}

func onRank(p *rules.Position, number string) (string, error) {
	square := rules.ParseSquare("a" + number)
	if square == rules.NoSquare {
		return "", errors.New("name a rank from 1 to 8, as in rank 4")
	}
	return "Rank " + number + ": " + cmp.Or(piecesOn(p, rules.RankSquares(square.Rank())), "empty"), nil
}

func onFile(p *rules.Position, letter string) (string, error) {
	square := rules.ParseSquare(letter + "1")
	if square == rules.NoSquare {
		return "", errors.New("name a file from a to h, as in file e")
	}
	return "File " + letter + ": " + cmp.Or(piecesOn(p, rules.FileSquares(square.File())), "empty"), nil
}

var errNoSquare = errors.New("name a square after the command, such as e4")

func onSquare(p *rules.Position, name string) (string, error) {
	square := rules.ParseSquare(name)
	if square == rules.NoSquare {
		return "", errNoSquare
	}
	return cmp.Or(piecesOn(p, square.Set()), name+" is empty"), nil
}

func attackers(p *rules.Position, name string) (string, error) {
	what, err := onSquare(p, name)
	if err != nil {
		return "", err
	}
	square := rules.ParseSquare(name)
	by := func(side rules.Color) string { return piecesOn(p, p.Attackers(square, side)) }
	if piece := p.At(square); piece != rules.NoPiece {
		return fmt.Sprintf("%s. Attacked by %s. Defended by %s.", what, cmp.Or(by(piece.Color().Other()), "nothing"), cmp.Or(by(piece.Color()), "nothing")), nil
	}
	return fmt.Sprintf("%s. Attacked by %s.", what, cmp.Or(coach.Joined("; and by ", by(rules.White), by(rules.Black)), "nothing")), nil
}

// legalMoves lists those of the piece on a square, of the mover's pieces of a kind, or of all.
func legalMoves(p *rules.Position, which string) (string, error) {
	from, preface := p.Side(p.Turn()), "Legal moves: "
	switch square := rules.ParseSquare(which); {
	case kindNamed(which) != rules.NoKind:
		from = p.Pieces(p.Turn(), kindNamed(which))
	case which == "" || which == "moves":
	case square == rules.NoSquare:
		return "", errors.New("name a square or a kind of piece, as in legal g1 or legal knight")
	case p.At(square) == rules.NoPiece:
		return onSquare(p, which)
	case from.Has(square):
		from = square.Set()
	case p.InCheck():
		return "", fmt.Errorf("%s is in check, and must move first", p.Turn())
	default:
		from, preface, p = square.Set(), fmt.Sprintf("If it were %s's move: ", p.Turn().Other()), p.Pass()
	}
	var names []string
	for _, m := range p.Moves() {
		if from.Has(m.From) {
			names = append(names, words(p, m))
		}
	}
	slices.Sort(names)
	return preface + cmp.Or(strings.Join(names, "; "), "none"), nil
}

// words says a legal move.
func words(p *rules.Position, m rules.Move) string { return lineInWords(p.SAN(m), false) }

// lastMove says the move that led to a position with what notation leaves to the eye, or "" if there is none.
func lastMove(p *rules.Position) string {
	before, m := p.Previous(), p.LastMove()
	if before == nil {
		return ""
	}
	text := fmt.Sprintf("%s: %s.", before.Turn(), words(before, m))
	if taken := before.CapturedSquare(m); taken == m.To {
		text += fmt.Sprintf(" A %s is taken.", before.Captured(m))
	} else if taken != rules.NoSquare {
		text += fmt.Sprintf(" The pawn on %s is taken en passant.", taken)
	}
	return text
}

// scoresheet lists the moves that led to a position, on a line for each number.
func scoresheet(p *rules.Position) string {
	var text string
	for _, after := range p.History()[1:] {
		before := after.Previous()
		if text == "" || before.Turn() == rules.White {
			text += fmt.Sprintf("\nMove %d:", before.MoveNumber())
		}
		text += fmt.Sprintf(" %s %s.", before.Turn(), words(before, after.LastMove()))
	}
	return cmp.Or(text, "No move has been played.")
}

// line says a line of moves, which may be missing.
func line(from *rules.Position, moves []rules.Move) string {
	if from == nil || len(moves) == 0 {
		return "There is no line to give."
	}
	return "The line: " + from.LineSAN(moves...) + "."
}

// proof says the line behind a remark.
func proof(r coach.Remark) string { return line(r.From, r.Line) }
