package desk

import (
	"kibitz/tui/board"
	"kibitz/tutor/coach"
)

var markKinds = map[coach.MarkKind]board.Kind{
	coach.Attack: board.Attack, coach.Check: board.Check, coach.Loose: board.Loose,
	coach.KingDanger: board.KingDanger, coach.Best: board.Best,
}

// Marked returns a view with the coach's marks and arrows added.
func Marked(v board.View, marks coach.Marks) board.View {
	for _, m := range marks.Squares {
		v.Marks = append(v.Marks, board.Mark{Square: m.Square, Kind: markKinds[m.Kind]})
	}
	for _, a := range marks.Arrows {
		v.Arrows = append(v.Arrows, board.Arrow{From: a.From, To: a.To, Kind: markKinds[a.Kind]})
	}
	return v
}
