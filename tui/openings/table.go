package openings

import (
	"fmt"
	"strings"

	"kibitz/analysis/opening"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/openings"
)

// Table draws the rows of the lists at one width, for the screen and for plain output.
type Table struct {
	Theme *theme.Theme
	Width int // at least 30; 0 for options with no meter
	Label int // the width of an option's label; 0 for that of one move
}

// OutlineLabel is the width of the deepest move of an outline, with its indentation.
const OutlineLabel = opening.Depth + numberedWidth

// The columns, by eye.
const (
	moveWidth     = 7
	numberedWidth = 12
	optionFigures = "%5s %5s %s %5s"
	figuresWidth  = 22
	leakFigures   = " %5s %5s"
	leaverWidth   = len("they ") + numberedWidth
	leastExtra    = 8 // for a meter or a name
)

func (t Table) meterWidth() int {
	if spare := t.Width - 1 - max(t.Label, moveWidth) - figuresWidth; spare > leastExtra+2 {
		return spare - 2
	}
	return 0
}

// OptionHeading names the columns of Option.
func (t Table) OptionHeading() string {
	heading := t.Theme.Cell("", 1+max(t.Label, moveWidth)) + fmt.Sprintf(optionFigures, "games", "score", "loss", "peers")
	if t.meterWidth() > 0 {
		heading += "  how often"
	}
	return t.Theme.Muted.Render(heading)
}

// Option is a move with its figures, and its share of the games in its position. A leak or a prepared move has a sign.
func (t Table) Option(label string, o openings.Option) string {
	look := t.Theme
	sign, style, lossStyle := " ", look.Text, look.Muted
	var games, score, loss string
	switch {
	case o.Leak:
		sign, style = look.Bad.Render("!"), look.Bad
	case o.Prepared:
		sign = look.Good.Render(look.Check)
	case o.Games == 0:
		style = look.Muted
	}
	if share, known := o.Score(); known {
		score = chart.Percent(share)
	}
	if o.Games > 0 {
		games = fmt.Sprint(o.Games)
	}
	if o.Transposed > 0 {
		games += "+"
	} else {
		games += " "
	}
	if o.Judged > 0 {
		loss = fmt.Sprintf("%.1f", o.Loss())
	}
	if o.Unsound() {
		lossStyle = look.Warning
	}
	row := sign + style.Render(look.Cell(label, max(t.Label, moveWidth))) +
		fmt.Sprintf(optionFigures, games, score, lossStyle.Render(fmt.Sprintf("%4s", loss)), chart.Percent(o.Peers))
	if width := t.meterWidth(); width > 0 {
		row += "  " + chart.Meter(o.Share, width, look.Accent, look)
	}
	return row
}

// Outline returns a row for each move of an outline, indented by its depth.
func (t Table) Outline(limbs []*openings.Limb) []string { return t.outline(limbs, "") }

func (t Table) outline(limbs []*openings.Limb, indent string) (rows []string) {
	for _, l := range limbs {
		rows = append(append(rows, t.Option(indent+l.From.LineSAN(l.Move), l.Option)), t.outline(l.Limbs, indent+" ")...)
	}
	return rows
}

func (t Table) leakHeading() string {
	return t.Theme.Muted.Render(screen.Spread(t.Theme, "", fmt.Sprintf(leakFigures, "games", "score"), t.Width))
}

func (t Table) leak(label string, r opening.Record) string {
	var score string
	if share, known := r.Score(); known {
		score = chart.Percent(share)
	}
	return screen.Spread(t.Theme, " "+label, fmt.Sprintf(leakFigures, fmt.Sprint(r.Games), score), t.Width)
}

// spot is the last move to a position, with its opening and how often it arises.
func (t Table) spot(s opening.Spot) string {
	move, often := openings.LastMove(s.Position)+" ", strings.Replace(openings.Frequency(s), " game in", " in", 1)
	if t.Width >= roomyWidth {
		move, often = t.Theme.Cell(move, numberedWidth), openings.Frequency(s)
	}
	return screen.Spread(t.Theme, " "+move+t.Theme.Muted.Render(s.Position.Opening().Family()), " "+often, t.Width)
}

func (t Table) departureHeading() string {
	return t.Theme.Muted.Render(screen.Spread(t.Theme, " against", t.Theme.Cell("left by", leaverWidth), t.Width))
}

func (t Table) departure(d openings.Departure) string {
	look := t.Theme
	how := look.Good.Render("nobody")
	switch d.By {
	case openings.Student:
		how = look.Bad.Render("you  " + d.Position.LineSAN(d.Move))
	case openings.Opponent:
		how = look.Muted.Render("they " + d.Position.LineSAN(d.Move))
	}
	return screen.Spread(look, " "+screen.Clean(d.Opponent), " "+look.Cell(how, leaverWidth), t.Width)
}
