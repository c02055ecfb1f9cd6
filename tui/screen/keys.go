package screen

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Keys are the keys that mean the same everywhere. The shell acts on the first four; a screen that
// offers any other matches it itself and lists it in its Chrome.
var Keys = struct {
	Help, Back, Quit, Suspend key.Binding

	// These are safe where moves are typed.
	Flip, Hint, Answer, PlayOn, Line, TakeBack, Threats, Ask, Select key.Binding

	// These include vim's letters, so they are only for screens whose Input is Shortcuts.
	Up, Down, Left, Right, First, Last, PageUp, PageDown key.Binding
}{
	Help:    Key("help", "?", "f1"),
	Back:    Key("back", "esc"),
	Quit:    Key("quit", "ctrl+c", "q"),
	Suspend: Key("suspend", "ctrl+z"),

	Flip:     Key("flip", "ctrl+f"),
	Hint:     Key("hint", "ctrl+t"),
	Answer:   Key("answer", "ctrl+s"),
	PlayOn:   Key("play on", "ctrl+g"),
	Line:     Key("show the line", "tab"),
	TakeBack: Key("take back", "ctrl+r"),
	Threats:  Key("threats", "ctrl+x"),
	Ask:      Key("ask the coach", "ctrl+k"),
	Select:   Key("choose", "enter"),

	Up:       Key("up", "up", "k"),
	Down:     Key("down", "down", "j"),
	Left:     Key("left", "left", "h"),
	Right:    Key("right", "right", "l"),
	First:    Key("first", "home", "g"),
	Last:     Key("last", "end", "G"),
	PageUp:   Key("page up", "pgup", "ctrl+u"),
	PageDown: Key("page down", "pgdown", "ctrl+d"),
}

// Key returns a binding that the help names by its first key.
func Key(does string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(keys[0], does))
}

// Described returns a binding with other words for what it does.
func Described(b key.Binding, does string) key.Binding {
	b.SetHelp(b.Help().Key, does)
	return b
}

// Pair returns one entry of help for two bindings, such as "←/→ step".
func Pair(a, b key.Binding, does string) key.Binding {
	name := arrows(a.Help().Key) + "/" + arrows(b.Help().Key)
	keys := append(append([]string(nil), a.Keys()...), b.Keys()...)
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(name, does))
}

// When returns a binding that is enabled, and so matched and shown, only if a condition holds.
func When(enabled bool, b key.Binding) key.Binding {
	b.SetEnabled(enabled)
	return b
}

// arrows returns the symbol of a cursor key, and any other key's name as it is.
func arrows(name string) string {
	if symbol, ok := map[string]string{"up": "↑", "down": "↓", "left": "←", "right": "→"}[name]; ok {
		return symbol
	}
	return name
}

// Wheel returns the rows that a turn of the mouse wheel moves by: -1 up, 1 down, 0 sideways.
func Wheel(msg tea.MouseWheelMsg) int {
	return map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button]
}
