package desk

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/theme"
)

// promotions are offered on the pawn's file, in this order from the last rank inwards.
var promotions = []rules.Kind{rules.Queen, rules.Knight, rules.Rook, rules.Bishop}

func (e *Entry) promotionSquare(i int) rules.Square {
	return rules.SquareAt(e.promoted.To.File(), 7-i).For(e.position.Turn())
}

func promotionKey(k rules.Kind) string { return strings.ToLower(string(k.Letter())) }

func (e *Entry) choosePromotion(msg tea.KeyPressMsg) rules.Move {
	if msg.Code == tea.KeyEnter || msg.Code == tea.KeySpace {
		return e.promoted
	}
	if i := slices.IndexFunc(promotions, func(k rules.Kind) bool { return promotionKey(k) == strings.ToLower(msg.Text) }); i >= 0 {
		e.promoted.Promotion = promotions[i]
		return e.promoted
	}
	step := cursorSteps[msg.String()]
	i := slices.Index(promotions, e.promoted.Promotion) + step.X - step.Y
	e.promoted.Promotion = promotions[(i+len(promotions))%len(promotions)]
	return rules.Move{}
}

// clickPromotion returns the move to the piece offered on a square. A click elsewhere cancels.
func (e *Entry) clickPromotion(s rules.Square) rules.Move {
	for i, kind := range promotions {
		if e.promotionSquare(i) == s {
			e.promoted.Promotion = kind
			return e.promoted
		}
	}
	e.Reset()
	return rules.Move{}
}

func (e *Entry) offerPromotions(v *board.View) {
	v.Board[e.promoted.From], v.Marks, v.Arrows = rules.NoPiece, nil, nil
	for i, kind := range promotions {
		s := e.promotionSquare(i)
		v.Board[s] = kind.Of(e.position.Turn())
		v.Selected |= s.Set()
		if kind == e.promoted.Promotion {
			v.Cursor = s.Set()
		}
	}
}

func (e *Entry) promotionPrompt(t *theme.Theme) string {
	prompt := t.Title.Render("Promote to")
	for _, kind := range promotions {
		name := " " + kind.String() + " "
		if kind == e.promoted.Promotion {
			name = t.Selected.Render(name)
		}
		prompt += "  " + t.Key.Render(promotionKey(kind)) + name
	}
	return prompt
}
