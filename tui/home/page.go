package home

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"kibitz/tui/board"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
)

// The sizes of the page's parts, by eye.
const (
	menuWidth      = 19
	logoHeight     = 5 // with the blank rows about it
	doorRows       = 2
	gap            = 3
	narrowestCards = 49
	widestCards    = 66
	smallestBoard  = 35
	leastCardRows  = 3 // a card is cut to no fewer, so that the cards after it have room
)

// page is where everything stands in the frame.
type page struct {
	area         image.Rectangle // of all but the last line, which describes the item under the cursor
	cardsWidth   int
	cards        []card // those in sight, cut to the rows that fit
	squares      board.Layout
	items, links []link // of the menu, and of the cards
}

// link is something that can be chosen.
type link struct {
	area image.Rectangle
	open tea.Cmd
}

func (s *Screen) page() page {
	const margin, leastHeight = 1, 21
	f := s.frame
	room := f.Width - 2*margin - menuWidth - gap
	p := page{cardsWidth: min(room, widestCards)}
	width, height := menuWidth+gap+p.cardsWidth, f.Height-1
	if boardRoom := room - narrowestCards - gap; boardRoom >= smallestBoard {
		p.squares = board.Fit(boardRoom, height-1, f.Pieces)
		p.cardsWidth = min(room-gap-p.squares.Width, widestCards)
		width = menuWidth + gap + p.cardsWidth + gap + p.squares.Width
	}
	var cardsHeight int
	p.cards, cardsHeight = fitCards(s.leading(), max(height-2, leastHeight))
	height = max(leastHeight, p.squares.Height, cardsHeight)
	p.area = image.Rect(0, 0, width, height).Add(image.Pt((f.Width-width)/2, (f.Height-1-height)/2))

	for i, door := range screen.Doors() {
		y := logoHeight + doorRows*i
		p.items = append(p.items, link{image.Rect(0, y, menuWidth, y+1).Add(p.area.Min), screen.Open(door)})
	}
	y := 0
	for _, c := range p.cards {
		for i, r := range c.rows {
			if f.Has(r.to) {
				p.links = append(p.links, link{image.Rect(0, 0, p.cardsWidth, 1).Add(p.area.Min).Add(image.Pt(menuWidth+gap, y+1+i)), screen.Go(r.to)})
			}
		}
		y += len(c.rows) + theme.PanelFrameHeight
	}
	return p
}

// fitCards gives each card in turn its first few rows, and then shares out the height that is left.
func fitCards(all []card, height int) (shown []card, used int) {
	for _, c := range all {
		rows := min(len(c.rows), leastCardRows, height-used-theme.PanelFrameHeight)
		if rows > 0 {
			c.rows = c.rows[:rows:len(c.rows)]
			shown, used = append(shown, c), used+rows+theme.PanelFrameHeight
		}
	}
	for i, c := range shown {
		more := min(cap(c.rows)-len(c.rows), height-used)
		shown[i].rows, used = c.rows[:len(c.rows)+more], used+more
	}
	return shown, used
}

// leading returns the cards, of which the first is the one thing to do now. That is not known, and so none is
// shown, until all that might come before it have loaded.
func (s *Screen) leading() []card {
	for i, c := range s.cards {
		if len(c.rows) > 0 {
			c.title = "Now: " + strings.ToLower(c.title[:1]) + c.title[1:]
			return append([]card{c}, s.cards[i+1:]...)
		}
		if !c.loaded {
			break
		}
	}
	return nil
}
