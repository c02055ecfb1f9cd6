package screentest

import (
	"strings"

	tea "charm.land/bubbletea/v2"
)

var (
	modifiers = map[string]tea.KeyMod{"ctrl": tea.ModCtrl, "alt": tea.ModAlt, "shift": tea.ModShift}
	codes     = map[string]rune{
		"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "backspace": tea.KeyBackspace, "delete": tea.KeyDelete,
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
		"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown, "f1": tea.KeyF1,
	}
)

func keyNamed(name string) tea.KeyPressMsg {
	if modifier, rest, _ := strings.Cut(name, "+"); modifiers[modifier] != 0 {
		k := keyNamed(rest)
		return tea.KeyPressMsg{Code: k.Code, Mod: k.Mod | modifiers[modifier]}
	}
	if code, special := codes[name]; special {
		return tea.KeyPressMsg{Code: code}
	}
	if name == "space" {
		name = " "
	}
	return tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
}
