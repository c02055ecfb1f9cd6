package query

import (
	"context"
	"fmt"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// onState answers what the board shows by itself, with no search.
func (q *inquiry) onState(context.Context) (Answer, error) {
	p := q.position
	turn := fmt.Sprintf("It is %s's move.", p.Turn())
	switch q.Topic {
	case "check":
		if !p.InCheck() {
			return saying(q.yesOrNo(truths{So: false}), "Neither king is in check."), nil
		}
		return saying(q.yesOrNo(truths{So: q.Side == "" || p.Turn() == q.side()}), fmt.Sprintf("%s is in check from %s.", p.Turn(), piecesOn(p, p.Checkers()))), nil
	case "over":
		return saying(q.yesOrNo(truths{So: false}), "The game is not over.", movesIn(p, ^rules.Squares(0))), nil
	case "moves":
		from, err := q.meant()
		if from&p.Side(p.Turn()) == 0 {
			from = p.Side(p.Turn())
		}
		return saying(movesIn(p, from)), err
	case "material":
		lead := motif.Balance(p, q.side())
		return saying(q.yesOrNo(truths{Better: lead > 0, Level: lead == 0, Worse: lead < 0}), materialOf(p),
			"That counts a pawn as 1, a knight or a bishop as 3, a rook as 5 and a queen as 9."), nil
	case "pins":
		return q.onPins()
	}
	return saying(turn), nil
}

// onOver says how the game has ended, and why.
func (q *inquiry) onOver() (Answer, error) {
	p := q.position
	a := saying(q.audience.OnEnding(p))
	if p.Ending() == rules.Stalemate {
		a.Text += fmt.Sprintf(" %s is not in check, and has no legal move.", p.Turn())
	} else if p.IsCheckmate() {
		a.Text += fmt.Sprintf(" %s is in check from %s, and no move ends it.", p.Turn(), piecesOn(p, p.Checkers()))
	}
	return a, nil
}

func movesIn(p *rules.Position, from rules.Squares) string {
	var moves []string
	for _, m := range legal(p, func(m rules.Move) bool { return from.Has(m.From) }) {
		moves = append(moves, p.SAN(m))
	}
	if moves == nil {
		return fmt.Sprintf("%s cannot move %s.", p.Turn(), piecesOn(p, from))
	}
	return fmt.Sprintf("%s can play %s.", p.Turn(), strings.Join(moves, ", "))
}

func materialOf(p *rules.Position) string {
	for _, side := range rules.Colors {
		if lead := motif.Balance(p, side); lead > 0 {
			return fmt.Sprintf("As the board stands, %s is ahead in material by %d.", side, lead)
		}
	}
	return "As the board stands, material is level."
}

func (q *inquiry) onPins() (Answer, error) {
	p := q.position
	meant, err := q.meant()
	if meant == 0 {
		meant = p.Occupied()
	}
	var pins []string
	var pinned rules.Squares
	for _, m := range motif.Pieces(p, p.Occupied()) {
		if pinner, shielded := motif.Pinner(p, m.Square); !pinner.IsZero() {
			pinned |= m.Square.Set()
			pins = append(pins, fmt.Sprintf("%s's %s on %s is pinned to %s by %s.",
				m.Color(), m.Kind(), m.Square, piecesOn(p, shielded.Square.Set()), piecesOn(p, pinner.Square.Set())))
		}
	}
	if pins == nil {
		pins = []string{"Nothing is pinned as the board stands."}
	}
	return saying(q.yesOrNo(truths{So: pinned&meant != 0}), sentences(pins...)).teaching("pin"), err
}
