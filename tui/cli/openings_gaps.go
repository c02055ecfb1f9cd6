package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/openings"
)

type spotJSON struct {
	Moves  []rules.Move `json:"moves"`
	OneIn  int          `json:"one_in"`
	Color  store.Seat   `json:"color,omitempty"` // of a trap
	Answer rules.Move   `json:"answer,omitzero"` // likewise
}

// gapsInJSON is how many gaps a program is given.
const gapsInJSON = 200

func (p *program) printGaps(ctx context.Context, t *tutor.Tutor, r openingsReport, f openingsFlags) error {
	look := p.theme(t)
	var lines []string
	for _, side := range r.sides {
		reach := r.book.Reach(side)
		if f.asJSON {
			gaps := []spotJSON{}
			for _, gap := range reach.Gaps[:min(len(reach.Gaps), max(f.size, gapsInJSON))] {
				gaps = append(gaps, spotJSON{Moves: movesTo(gap.Position), OneIn: gap.OneIn()})
			}
			return p.printJSON(map[string]any{"coverage": rounded(reach.Coverage, 3), "gaps": gaps})
		}
		lines = append(lines, look.Title.Render("As "+side.String()), paragraph("Your repertoire: "+openings.Coverage(reach), 0), "")
		for i, gap := range reach.Gaps[:min(len(reach.Gaps), f.size)] {
			lines = append(lines, hanging(fmt.Sprintf("  %-16s", openings.Frequency(gap)), openings.Moves(gap.Position), reportWidth))
			if i > 0 {
				continue
			}
			answers, err := r.book.Answers(ctx, gap.Position, nil)
			if err != nil && !errors.Is(err, uci.ErrNotFound) {
				return err
			}
			for _, a := range answers {
				lines = append(lines, screen.Paint(look.Muted, paragraph(gap.Position.LineSAN(a.Move)+": "+a.Summary()+".", 4)))
			}
		}
		lines = append(lines, "")
	}
	return p.print(strings.Join(append(lines, look.Muted.Render("Fill them with one key each under Openings, Gaps.")), "\n"))
}
