// Package home is the first screen: the one thing to do now, the doors, and cards on how things stand.
// A card is one file and one line in the table in card.go.
package home

import (
	"context"
	"fmt"
	"image"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/tui/screen"
	"kibitz/tutor/drill"
	"kibitz/tutor/entering"
	"kibitz/tutor/focus"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Library  *library.Library
	Settings *settings.Student
	Profiles *profile.Profiles
	Focuses  *focus.Focuses
	Drills   *drill.Drills
	Sheets   *entering.Sheets
	Now      func() time.Time
}

// Screen is the home screen.
type Screen struct {
	services Services
	frame    *screen.Frame
	cards    []card // by their place in the table
	loading  []screen.Request

	inMenu     bool // the cursor is on a door, and not among the cards' rows, where it starts
	item, link int  // where it is in each
}

// New returns the screen.
func New(t Services, f *screen.Frame, _ screen.Home) *Screen {
	return &Screen{services: t, frame: f, cards: make([]card, len(cards)), loading: make([]screen.Request, len(cards))}
}

type cardLoaded struct {
	index int
	card  card
	err   error
}

// Init loads the cards.
func (s *Screen) Init() tea.Cmd { return s.load(true) }

// load loads all the cards, or only the live ones.
func (s *Screen) load(all bool) tea.Cmd {
	var cmds []tea.Cmd
	for i, load := range cards {
		if !all && !s.cards[i].live {
			continue
		}
		cmds = append(cmds, s.frame.Latest(&s.loading[i], func(ctx context.Context) tea.Msg {
			c, err := load(ctx, s.services)
			return cardLoaded{i, c, err}
		}))
	}
	return tea.Batch(cmds...)
}

var switchKey = screen.Key("", "tab", "shift+tab")

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	keys := screen.Keys
	c := screen.Chrome{
		Title:  "Home",
		Status: s.frame.Theme.Muted.Render(fmt.Sprint("rated ", s.services.Settings.DisplayRating(s.services.Settings.Rating()))),
		Keys: []key.Binding{
			screen.Described(keys.Select, "open"), screen.Pair(keys.Up, keys.Down, "choose"), screen.Pair(keys.Left, keys.Right, "other column"),
		},
	}
	for _, place := range screen.Places() {
		c.More = append(c.More, screen.Key(place.Name, place.Key))
	}
	return c
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case cardLoaded:
		msg.card.loaded = true
		s.cards[msg.index] = msg.card
		return screen.Fail(msg.err)
	case screen.Returned:
		s.link = 0 // the cards are about to change
		return s.Init()
	case screen.GamesChanged:
		return s.load(msg.Scored)
	case tea.PasteMsg:
		return screen.Go(screen.Games{PGN: msg.Content})
	case tea.KeyPressMsg:
		return s.press(msg)
	case tea.MouseWheelMsg:
		s.move(screen.Wheel(msg))
	case tea.MouseClickMsg:
		p := s.page()
		for _, l := range slices.Concat(p.items, p.links) {
			if image.Pt(msg.X, msg.Y).In(l.area) {
				return l.open
			}
		}
	}
	return nil
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch keys := screen.Keys; {
	case key.Matches(msg, keys.Up):
		s.move(-1)
	case key.Matches(msg, keys.Down):
		s.move(1)
	case key.Matches(msg, keys.Left, keys.Right, switchKey):
		s.inMenu = !s.inMenu
	case key.Matches(msg, keys.Select):
		links, cursor := s.focus(s.page())
		return links[*cursor].open
	}
	for _, place := range screen.Places() {
		if msg.String() == place.Key {
			return screen.Go(place.To)
		}
	}
	return nil
}

// focus returns the links among which the cursor is, and the cursor, which it keeps on one of them.
func (s *Screen) focus(p page) (links []link, cursor *int) {
	if !s.inMenu && len(p.links) > 0 {
		s.link = min(s.link, len(p.links)-1)
		return p.links, &s.link
	}
	return p.items, &s.item
}

func (s *Screen) move(by int) {
	links, cursor := s.focus(s.page())
	*cursor = (*cursor + by + len(links)) % len(links)
}
