package board

import (
	"slices"

	"charm.land/lipgloss/v2"

	"kibitz/tui/cells"
	"kibitz/tui/theme"
)

// Kind is what a mark or an arrow means. Each kind has a colour and a sign.
type Kind uint8

// The kinds of mark and arrow.
const (
	Attack Kind = iota
	Check
	Loose
	KingDanger
	Best
	Played
	// The student's own drawings mean what they like, and have no legend.
	Green
	Red
	Yellow
	Blue
)

var kinds = [...]struct {
	name string
	sign rune
}{
	Attack:     {"attack", 'x'},
	Check:      {"check", '+'},
	Loose:      {"loose piece", '?'},
	KingDanger: {"king danger", '!'},
	Best:       {"best move", '*'},
	Played:     {"the game's move", '?'},
	Green:      {"", 'G'},
	Red:        {"", 'R'},
	Yellow:     {"", 'Y'},
	Blue:       {"", 'B'},
}

// String returns the kind's name in the legend.
func (k Kind) String() string { return kinds[k].name }

func (k Kind) colors(b *theme.BoardColors) theme.MarkColors {
	return [...]theme.MarkColors{
		Attack: b.Attack, Check: b.Check, Loose: b.Loose, KingDanger: b.KingDanger, Best: b.Best, Played: b.Attack,
		Green: b.Best, Red: b.Attack, Yellow: b.Loose, Blue: b.Blue,
	}[k]
}

// drawSign draws the kind's sign on a block of its colour.
func (k Kind) drawSign(g *cells.Grid, x, y int, t *theme.Theme) {
	colors := k.colors(&t.Board)
	g.Set(x, y, kinds[k].sign, cells.Pen{FG: colors.Sign, BG: colors.Ink, Bold: true, Reverse: !t.Colored()})
}

// Legend returns a sign and a name for each kind of mark and arrow in a view.
func Legend(v View, t *theme.Theme) []string {
	var shown []Kind
	for _, m := range v.Marks {
		shown = append(shown, m.Kind)
	}
	for _, a := range v.Arrows {
		shown = append(shown, a.Kind)
	}
	shown = slices.DeleteFunc(shown, func(k Kind) bool { return k.String() == "" })
	slices.Sort(shown)
	var entries []string
	for _, k := range slices.Compact(shown) {
		g := cells.New(2+lipgloss.Width(k.String()), 1)
		k.drawSign(g, 0, 0, t)
		g.Write(2, 0, k.String(), cells.PenOf(t.Muted))
		entries = append(entries, g.String())
	}
	return entries
}
