// Package home is the first screen: the menu, and cards that say what there is to do today.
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

	inCards    bool // the cursor is among the cards' rows, and not in the menu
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

var switchKey = screen.Key("menu or cards", "tab", "shift+tab")

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	keys := screen.Keys
	return screen.Chrome{
		Title:  "Home",
		Status: s.frame.Theme.Muted.Render(fmt.Sprint("rated ", s.services.Settings.DisplayRating(s.services.Settings.Rating()))),
		Keys: []key.Binding{
			screen.Pair(keys.Up, keys.Down, "choose"), screen.Described(keys.Select, "open"), screen.Pair(keys.Left, keys.Right, "menu or cards"),
		},
		About: "The letter beside an entry of the menu opens it, and so does a click.",
	}
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case cardLoaded:
		s.cards[msg.index] = msg.card
		return screen.Fail(msg.err)
	case screen.Returned:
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
				return screen.Go(l.to)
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
		s.inCards = !s.inCards
	case key.Matches(msg, keys.Select):
		links, cursor := s.focus(s.page())
		return screen.Go(links[*cursor].to)
	}
	for _, it := range slices.Concat(s.menu()...) {
		if msg.String() == it.key {
			return screen.Go(it.to)
		}
	}
	return nil
}

// focus returns the links among which the cursor is, and the cursor, which it keeps on one of them.
func (s *Screen) focus(p page) (links []link, cursor *int) {
	if s.inCards && len(p.links) > 0 {
		s.link = min(s.link, len(p.links)-1)
		return p.links, &s.link
	}
	return p.items, &s.item
}

func (s *Screen) move(by int) {
	links, cursor := s.focus(s.page())
	*cursor = (*cursor + by + len(links)) % len(links)
}

// menu returns the groups of the menu without the screens that the program lacks.
func (s *Screen) menu() (groups [][]item) {
	for _, group := range menu {
		if group = slices.DeleteFunc(slices.Clone(group), func(it item) bool { return !s.frame.Has(it.to) }); len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
}
