package screen

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

var (
	playKey   = Key("play a game", "p")
	importKey = Key("import games", "i")
)

// SupplyKeys returns the keys of a screen that is empty for want of games. [Supply] acts on them.
func SupplyKeys() []key.Binding { return []key.Binding{playKey, importKey} }

// Supply leaves an empty screen for the one that a key asks for, and does nothing for any other message.
func Supply(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, playKey):
		return Replace(Play{Choose: true})
	case key.Matches(press, importKey):
		return Replace(Games{Import: true})
	}
	return nil
}
