package blindspots

import (
	"fmt"

	"kibitz/tui/chart"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// Table draws blindspots as rows of one width, for the screen and for plain output.
type Table struct {
	Listed []profile.Blindspot // the most urgent first
	Focus  string              // the key of the blindspot to star
	Theme  *theme.Theme
	Width  int // at least 76
}

// figures is the layout of the columns between the name and the bars.
const (
	figures      = " %4s %7s %5s"
	figuresWidth = 19
)

// Summary says what a profile rests on.
func Summary(p profile.Profile) string {
	return coach.Plural(p.Mistakes, "mistake") + " in " + coach.Plural(len(p.Games), "game")
}

func (t Table) barWidth() int { return min(7+(t.Width-76)/6, 14) }

func (t Table) nameWidth() int { return t.Width - figuresWidth - 2*t.barWidth() - 3 }

// Header returns the row that names the columns.
func (t Table) Header() string {
	return t.Theme.Muted.Render(t.Theme.Cell("", t.nameWidth()) + fmt.Sprintf(figures, "you", "chances", "peers") +
		"  " + t.Theme.Cell("urgency", t.barWidth()) + " " + t.Theme.Cell("mastery", t.barWidth()))
}

// Row returns the blindspot of a rank, from 0. Urgency is drawn against the first one's.
func (t Table) Row(rank int, selected bool) string {
	b, look := t.Listed[rank], t.Theme
	name, chances, peers, worse := b.Name, "-", "-", " "
	if b.Key == t.Focus {
		name = look.Star + " " + name
	}
	if b.Compared {
		chances, peers = fmt.Sprint(b.Chances), fmt.Sprintf("%.0f", b.Peers)
	}
	text, urgent := look.Cell(name, t.nameWidth())+fmt.Sprintf(figures, fmt.Sprint(b.Misses), chances, peers), look.Warning
	if selected {
		text = look.Selected.Render(text)
	}
	if b.WorseThanPeers {
		worse, urgent = look.Bad.Render("!"), look.Bad
	}
	var urgency float64
	if b.Urgency > 0 {
		urgency = b.Urgency / t.Listed[0].Urgency
	}
	return text + worse + " " + chart.Meter(urgency, t.barWidth(), urgent, look) + " " + chart.Meter(b.Mastery.Level, t.barWidth(), look.Good, look)
}

// Rare sums up the blindspots that have no row.
func Rare(folded []profile.Blindspot) string {
	var mistakes int
	for _, b := range folded {
		mistakes += b.Total()
	}
	return fmt.Sprintf("%d more, seen once or twice each (%s)", len(folded), coach.Plural(mistakes, "mistake"))
}

// Claim returns a blindspot's count against its peers', as sentences.
func Claim(b profile.Blindspot, t *theme.Theme) string {
	if b.WorseThanPeers {
		return b.Claim() + " " + t.Bad.Render("Worse than peers.")
	}
	return b.Claim()
}
