package uci

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kibitz/engine/rules"
)

// Score is what a line is worth to the side that starts it.
type Score struct {
	Centipawns int `json:"cp"`
	Mate       int `json:"mate"` // if not 0, the moves to mate: negative when that side is mated
	// Exact is set if the endgame tables give the result. With no mate in sight, Centipawns is then 0 or ±[TableWin].
	Exact bool `json:"exact"`
}

// IsProven reports whether the score is a result, and no estimate.
func (s Score) IsProven() bool { return s.Exact || s.Mate != 0 }

// Result returns "win", "draw" or "loss", for a score that is proven.
func (s Score) Result() string {
	return [...]string{"loss", "draw", "win"}[1+cmp.Compare(s.Worth(), 0)]
}

// Worth orders scores: any mate is beyond any centipawns, and a quicker mate beyond a slower one.
func (s Score) Worth() int {
	const mate = 1_000_000
	switch {
	case s.Mate > 0:
		return mate - s.Mate
	case s.Mate < 0:
		return -mate - s.Mate
	default:
		return s.Centipawns
	}
}

// Negated returns the same score from the other side.
func (s Score) Negated() Score { return Score{-s.Centipawns, -s.Mate, s.Exact} }

// Times returns the score with its centipawns multiplied.
func (s Score) Times(factor float64) Score {
	if !s.Exact {
		s.Centipawns = int(math.Round(factor * float64(s.Centipawns)))
	}
	return s
}

// String returns the score in pawns, as "+0.35", or as "#3", or else its exact result.
func (s Score) String() string {
	if s.Mate != 0 {
		return "#" + strconv.Itoa(s.Mate)
	}
	if s.Exact {
		return s.Result()
	}
	return fmt.Sprintf("%+.2f", float64(s.Centipawns)/100)
}

// MarshalJSON writes {"cp": n} or {"mate": n}, with "exact" if it is.
func (s Score) MarshalJSON() ([]byte, error) {
	unit, value := s.unit()
	return fmt.Appendf(nil, `{"%s":%d%s}`, unit, value, map[bool]string{true: `,"exact":true`}[s.Exact]), nil
}

func (s Score) unit() (string, int) {
	if s.Mate != 0 {
		return "mate", s.Mate
	}
	return "cp", s.Centipawns
}

// Line is a run of legal moves with its score, for the side that plays the first of them.
type Line struct {
	Score Score
	Moves []rules.Move
	Depth int // 0 if the rules give the score and nothing was searched
}

// First returns the move that starts the line, or the zero Move.
func (l Line) First() rules.Move {
	if len(l.Moves) == 0 {
		return rules.Move{}
	}
	return l.Moves[0]
}

// Starting returns the first of some lines that starts with a move, and whether there is one.
func Starting(lines []Line, m rules.Move) (Line, bool) {
	if i := slices.IndexFunc(lines, func(l Line) bool { return l.First() == m }); i >= 0 {
		return lines[i], true
	}
	return Line{}, false
}

// After returns the line as the other side sees it one move earlier: m, and then l.
func (l Line) After(m rules.Move) Line {
	score := l.Score.Negated()
	if score.Mate > 0 {
		score.Mate++
	}
	return Line{Score: score, Moves: append([]rules.Move{m}, l.Moves...), Depth: l.Depth + 1}
}

// Rest returns the line as the other side sees it after the first move, which must not end the game.
func (l Line) Rest() Line {
	score := l.Score
	if score.Mate > 0 {
		score.Mate--
	}
	return Line{Score: score.Negated(), Moves: l.Moves[1:], Depth: max(l.Depth-1, 0)}
}

const exactPrefix = "exact "

// MarshalText writes the line compactly, as score, depth and moves: "cp 31 14 e2e4 e7e5".
func (l Line) MarshalText() ([]byte, error) {
	var text []byte
	if l.Score.Exact {
		text = []byte(exactPrefix)
	}
	unit, value := l.Score.unit()
	text = fmt.Appendf(text, "%s %d %d", unit, value, l.Depth)
	for _, m := range l.Moves {
		text = append(append(text, ' '), m.String()...)
	}
	return text, nil
}

// UnmarshalText reads what MarshalText wrote.
func (l *Line) UnmarshalText(text []byte) error {
	rest, isExact := strings.CutPrefix(string(text), exactPrefix)
	words := strings.Fields(rest)
	if len(words) >= 3 {
		score, ok := parseScore(words[0], words[1])
		if depth, err := strconv.Atoi(words[2]); ok && err == nil {
			score.Exact = isExact
			*l = Line{Score: score, Moves: parseMoves(words[3:]), Depth: depth}
			return nil
		}
	}
	return fmt.Errorf("%q is not an engine line", text)
}

// legalIn returns the line cut before its first illegal move.
func (l Line) legalIn(p *rules.Position) Line {
	for i, m := range l.Moves {
		if !p.Legal(m) {
			l.Moves = l.Moves[:i]
			break
		}
		p = p.Play(m)
	}
	return l
}
