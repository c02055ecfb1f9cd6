package ask

import (
	"fmt"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// states are the questions that the board answers by itself, with no search.
var states = []struct {
	question wording
	answer   func(*rules.Position) string
}{
	{anyOf(`(whose|who is) (turn|move|go)( is it)?$`, `who( is)? (moves|to move|on move|to play)$`, `is it (my|whites|blacks) (turn|move|go)$`), turnIn},
	{anyOf(`^(am i|is (it|this|that|he|she|white|black|(my|his|her|the) king))( in| a)? check$`), checkIn},
	{anyOf(
		`^(why |so )?(is|was) (it|this|that)( position)?( a| already)? (checkmate|mate|stalemate|over)$`, `is the game (over|finished|done)$`,
		`^(who (has )?won|did (i|white|black) (win|lose)|am i (check|stale)?mated|what is the result|(why|how) did (it|the game) end)$`,
	), func(p *rules.Position) string { return "The game is not over. " + turnIn(p) }},
	{anyOf(`(legal|possible|available) moves$`, `what moves (do i have|can i (make|play)|are (legal|possible))$`), movesIn},
	{anyOf(`(who|am i|is white|is black)( \w+){0,3} (material|more pieces)$`, `material (count|balance|even|equal|level)$`, `count the material$`), materialIn},
	{anyOf(`(is|are)( \w+){1,4} pinned$`, `(any|there a) pins?$`, `what is pinned$`), pinsIn},
}

// howItEnded matches what is asked of a finished position. With its moves, the game's review answers better.
var howItEnded = anyOf(`why (did|didnt|did not) (i|white|black) (lose|win)( (this|it))?$`, `(how did|what) (that |this |it )?happen(ed)?$`)

// onState answers a question on how things stand on the board, if it is one.
func (q *inquiry) onState() (Answer, bool) {
	if q.position != nil && q.position.Ending() != "" && q.position.Previous() == nil && howItEnded.MatchString(q.words) {
		return saying(q.onEnding()), true
	}
	for _, s := range states {
		switch {
		case !s.question.MatchString(q.words), q.isGeneral(), len(q.mentions()) > 0:
		case q.position == nil:
			return saying(needsBoard), true
		case q.position.Ending() != "":
			return saying(q.onEnding()), true
		default:
			return saying(s.answer(q.position)), true
		}
	}
	return Answer{}, false
}

// onEnding says how the game has ended, and for a stalemate why.
func (q *inquiry) onEnding() string {
	text := q.audience.OnEnding(q.position)
	if q.position.Ending() == rules.Stalemate {
		text += fmt.Sprintf(" %s is not in check, and has no legal move.", q.position.Turn())
	}
	return text
}

func turnIn(p *rules.Position) string { return fmt.Sprintf("It is %s's move.", p.Turn()) }

func checkIn(p *rules.Position) string {
	if !p.InCheck() {
		return "Neither king is in check."
	}
	return fmt.Sprintf("%s is in check from %s.", p.Turn(), menOn(p, p.Checkers()))
}

func movesIn(p *rules.Position) string {
	var moves []string
	for _, m := range p.Moves() {
		moves = append(moves, p.SAN(m))
	}
	return fmt.Sprintf("%s can play %s.", p.Turn(), strings.Join(moves, ", "))
}

func materialIn(p *rules.Position) string {
	const scale = "counting a pawn as 1, a knight or a bishop as 3, a rook as 5 and a queen as 9."
	for _, side := range []rules.Color{rules.White, rules.Black} {
		if lead := motif.Balance(p, side); lead > 0 {
			return fmt.Sprintf("As the board stands, %s is ahead in material by %d, %s", side, lead, scale)
		}
	}
	return "As the board stands, material is level, " + scale
}

func pinsIn(p *rules.Position) string {
	var pins []string
	for _, m := range motif.Pieces(p, p.Occupied()) {
		if pinner, shielded := motif.Pinner(p, m.Square); !pinner.IsZero() {
			pins = append(pins, fmt.Sprintf("%s's %s on %s is pinned to %s by %s.",
				m.Color(), m.Kind(), m.Square, menOn(p, shielded.Square.Set()), menOn(p, pinner.Square.Set())))
		}
	}
	if pins == nil {
		return "Nothing is pinned as the board stands."
	}
	return sentences(pins...)
}

// menOn names the men on some squares, or returns "".
func menOn(p *rules.Position, squares rules.Squares) string {
	var names []string
	for _, m := range motif.Pieces(p, squares) {
		names = append(names, fmt.Sprintf("the %s on %s", m.Kind(), m.Square))
	}
	return strings.Join(names, " and ")
}
