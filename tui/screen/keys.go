package screen

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Keys are the keys that mean the same everywhere, and the only place where a ctrl key is given a job. The
// shell acts on the first five; a screen that offers any other matches it itself and lists it in its Chrome.
var Keys = struct {
	Help, Menu, Back, Quit, Suspend key.Binding

	// These are safe where moves are typed.
	Flip, Hint, Answer, PlayOn, Line, TakeBack, Threats, Ask, Select        key.Binding
	Next, Previous, Review, SetUp, Paste, Lesson, Resign, Draw, Pause, Peek key.Binding

	// These include vim's letters, so they are only for screens whose Input is Shortcuts.
	Up, Down, Left, Right, First, Last, PageUp, PageDown key.Binding
}{
	Help:    Key("help", "?", "f1"),
	Menu:    Key("menu", ":"),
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

	Next:     Key("next", "ctrl+n"),
	Previous: Key("previous", "ctrl+p"),
	Review:   Key("open the review", "ctrl+o"),
	SetUp:    Key("set up", "ctrl+e"),
	Paste:    Key("FEN or moves", "ctrl+v"),
	Lesson:   Key("lesson", "ctrl+l"),
	Resign:   Key("resign", "ctrl+q"),
	Draw:     Key("offer a draw", "ctrl+d"),
	Pause:    Key("pause reviews", "ctrl+y"),
	Peek:     Key("show the pieces", "ctrl+b"),

	Up:       Key("up", "up", "k"),
	Down:     Key("down", "down", "j"),
	Left:     Key("left", "left", "h"),
	Right:    Key("right", "right", "l"),
	First:    Key("first", "home", "g"),
	Last:     Key("last", "end", "G"),
	PageUp:   Key("page up", "pgup"),
	PageDown: Key("page down", "pgdown"),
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

// Led returns a binding that also answers to some other keys, and is named in the help by the first of those.
func Led(b key.Binding, does string, keys ...string) key.Binding {
	return Key(does, slices.Concat(keys, b.Keys())...)
}

// Pair returns one entry of help for two bindings, such as "←/→ step".
func Pair(a, b key.Binding, does string) key.Binding {
	name := arrows(a.Help().Key) + "/" + arrows(b.Help().Key)
	keys := slices.Concat(a.Keys(), b.Keys())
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
