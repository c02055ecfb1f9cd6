package screentest

import (
	tea "charm.land/bubbletea/v2"

	"kibitz/tui/screen"
)

// blank stands in for every screen but the one under test.
type blank struct{}

func (blank) Init() tea.Cmd          { return nil }
func (blank) Update(tea.Msg) tea.Cmd { return nil }
func (blank) View() string           { return "" }
func (blank) Chrome() screen.Chrome  { return screen.Chrome{Title: "Elsewhere"} }

// elsewhere returns a route to anywhere, which notes where it led.
func elsewhere(went *screen.Destination) screen.Route {
	return screen.NewRoute(func(_ *screen.Frame, to screen.Destination) blank {
		*went = to
		return blank{}
	})
}
