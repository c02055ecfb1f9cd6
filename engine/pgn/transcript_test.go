package pgn_test

import (
	"slices"
	"testing"

	"kibitz/engine/pgn"
)

// FuzzEditing takes any text through all that the analysis board and a scoresheet do with a game.
func FuzzEditing(f *testing.F) {
	for _, c := range readable {
		f.Add(c.text[:min(len(c.text), 300)])
	}
	f.Add(`[TimeControl "90 min for 40 moves + 30 s"] [Date "3 March 2024"] 1. e4 {[%cal Ge2e4,x] [%csl Rd5] ok} (1. d4 -- 2. c4) e5 *`)
	f.Add(`[TimeControl "40/7200:1800+30"] [UTCDate "2024.03.01"] [UTCTime "10:00:00"] 1. e4 {[%clk 1:30]} Qh4 2. Nf3 1-0`)
	f.Fuzz(func(t *testing.T, text string) {
		if sheet, err := pgn.Transcribe(text); err == nil {
			if g, err := sheet.Game(); err == nil && len(g.Main.Moves) != len(sheet.Words) {
				t.Errorf("a sheet of %q has become %s", sheet.Texts(), g)
			}
		}
		g, err := pgn.Parse(text)
		if err != nil {
			return
		}
		if control, known := g.TimeControl(); known && (control.Base < 0 || control.Increment < 0) {
			t.Errorf("the time control is %+v", control)
		}
		if year := g.Tags.Time().Year(); year < 0 || year > 9999 {
			t.Errorf("the year %d cannot be stored", year)
		}
		tree, arrow := pgn.NewTree(g.Start, g.Main), pgn.Drawing{Color: 'G', From: 12, To: 28}
		for n := range tree.Nodes() {
			had := slices.Contains(pgn.Drawings(n.Comment), arrow)
			if toggled := pgn.ToggleDrawing(n.Comment, arrow); !had && !slices.Contains(pgn.Drawings(toggled), arrow) {
				t.Errorf("%q with an arrow is %q", n.Comment, toggled)
			}
		}
		edited := *g
		edited.Main = tree.Main()
		if again, err := pgn.Parse(edited.String()); err != nil || again.Final.FEN() != g.Final.FEN() {
			t.Errorf("the tree is saved as %q: %v", edited.String(), err)
		}
		if g.Main.Merge(tree.Main()); g.Main.Merge(tree.Main()) {
			t.Errorf("merging again has changed %s", g)
		}
	})
}
