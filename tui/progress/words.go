package progress

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/progress"
)

// List returns every figure one under another, with its claim first and no plot, for a screen reader.
// The caller takes the bars out.
func List(d *progress.Dashboard, t *theme.Theme) string {
	const wide = 120 // so that no label is cut
	var parts []string
	add := func(p panel, rows string) {
		parts = append(parts, coach.Joined("\n", fmt.Sprintf("%s, from %s: %s", p.title, p.sample, cmp.Or(p.claim, "Too little to go on yet.")), rows))
	}
	for _, f := range []figure{accuracy, blunders, rating, drills, skills, causes, turns, phases, clocks} {
		if p := f(d, t); p.rows > 0 {
			add(p, strings.ReplaceAll(p.draw(wide, 2*p.rows), "\n\n", "\n")) // with room for every bar
		} else {
			add(p, "")
		}
	}
	var records string
	for _, r := range slices.Concat(d.Colors, d.Openings) {
		side, _ := r.Color.Color()
		records += fmt.Sprintf("%s: won %d, drew %d, lost %d.\n", coach.Joined(", ", "As "+side.String(), r.Opening), r.Won, r.Drawn, r.Lost)
	}
	add(openings(d, t), records)
	return coach.Paragraphs(parts...)
}
