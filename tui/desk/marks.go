package desk

import (
	"kibitz/engine/pgn"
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

var drawingKinds = map[byte]board.Kind{'G': board.Green, 'R': board.Red, 'Y': board.Yellow, 'B': board.Blue}

// Drawn returns a view with the arrows and squares of a comment added.
func Drawn(v board.View, comment string) board.View {
	for _, d := range pgn.Drawings(comment) {
		if d.From == d.To {
			v.Marks = append(v.Marks, board.Mark{Square: d.From, Kind: drawingKinds[d.Color]})
		} else {
			v.Arrows = append(v.Arrows, board.Arrow{From: d.From, To: d.To, Kind: drawingKinds[d.Color]})
		}
	}
	return v
}
