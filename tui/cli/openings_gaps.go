package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/coach"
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
