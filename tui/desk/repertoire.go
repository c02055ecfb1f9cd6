package desk

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/screen"
	"kibitz/tutor/openings"
)

// AddToRepertoire puts the moves that led to a position, of which there is at least one, in a colour's repertoire,
// and says so.
func AddToRepertoire(f *screen.Frame, books *openings.Books, side rules.Color, p *rules.Position) tea.Cmd {
	return f.Change(fmt.Sprintf("The line to %s is in your repertoire as %s.", p.Previous().LineSAN(p.LastMove()), side),
		func(context.Context) error { return books.Add(side, p) })
}
