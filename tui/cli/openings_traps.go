package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
)

func (p *program) printTraps(ctx context.Context, t *tutor.Tutor, r openingsReport, f openingsFlags) error {
	var hunts []openings.Hunt
	for _, side := range r.sides {
		hunts = append(hunts, r.book.Hunt(side, r.book.Opponents(side)))
	}
	if err := t.Books.SearchTraps(ctx, uci.Live, hunts...); err != nil {
		return err
	}
	traps, err := t.Books.Traps(hunts...)
	if err != nil {
		return err
	}
	look, listed, lines := p.theme(t), []spotJSON{}, []string{}
	for _, trap := range traps[:min(len(traps), f.size)] {
		listed = append(listed, spotJSON{movesTo(trap.Position), trap.OneIn(), store.SeatOf(trap.Position.Turn()), trap.Played.Moves[1]})
		text := fmt.Sprintf("Expect it from %s of opponents there, or in %s. %s", coach.Percent(trap.Temptation), openings.Frequency(trap.Spot), t.Books.Punishment(trap))
		lines = append(lines, paragraph(openings.Moves(trap.Position)+"?", 0), screen.Paint(look.Muted, paragraph(text, 2)))
	}
	if f.asJSON {
		return p.printJSON(map[string]any{"traps": listed})
	}
	if len(lines) == 0 {
		return p.print("Peers make no common error in your lines.")
	}
	return p.print(strings.Join(slices.Concat(lines, []string{"", look.Muted.Render("`kibitz drill --kind trap` drills them.")}), "\n"))
}
