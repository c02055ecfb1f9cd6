package home

import (
	"context"

	"kibitz/engine/rules"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
)

// cards is the table of what Home shows beside the menu, the most pressing first: a small terminal
// has room for about 14 rows in all. Each is loaded in the background, and again on coming back.
var cards = []func(context.Context, Services) (card, error){
	resumeCard,
	live(sheetsCard),
	live(startCard),
	drillsCard,
	live(lossCard),
	playCard,
	focusCard,
	skillsCard,
	live(trendCard),
	live(recentCard),
}

// card is a titled box of rows. One with no rows is not shown.
type card struct {
	title string
	rows  []row

	position *rules.Position // a large terminal shows that of the first card to have one
	flipped  bool
	loaded   bool
	live     bool // it is loaded again as games arrive
}

func live(load func(context.Context, Services) (card, error)) func(context.Context, Services) (card, error) {
	return func(ctx context.Context, t Services) (card, error) {
		c, err := load(ctx, t)
		c.live = true
		return c, err
	}
}

// row is one line of a card. Where there is not room for all, the last rows go first.
type row struct {
	draw func(t *theme.Theme, width int) string // at least 45 columns wide
	to   screen.Destination                     // where choosing the row leads; nil if it only informs
}

// textRow returns a row of plain text with a quiet note at its right.
func textRow(text, note string, to screen.Destination) row {
	return row{func(t *theme.Theme, width int) string { return screen.Spread(t, text, t.Muted.Render(" "+note), width) }, to}
}
