package screen

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// click acts on a click on the shell's own parts, where every key that is named is also a button.
func (s *Shell) click(x, y int) (cmd tea.Cmd, taken bool) {
	chrome := s.top().screen.Chrome()
	var named []key.Binding
	switch {
	case s.tooSmall():
		return nil, false
	case s.question != nil:
		named = []key.Binding{yesKey, noKey}
	case s.helping:
		named = s.helpKeys(chrome)
	case y == s.terminal.height-footerHeight:
		named = append(s.footerKeys(chrome), Keys.Menu, helpKey(chrome))
	case y < headerHeight && x < ansi.StringWidth(s.badge()) && s.top().destination != (Welcome{}):
		return Go(Home{}), true
	default:
		return nil, false
	}
	var name string
	if rows := strings.Split(ansi.Strip(s.draw()), "\n"); y >= 0 && y < len(rows) {
		name = keyAt(rows[y], x, named)
	}
	s.notice, s.helping = nil, false
	if name == Keys.Menu.Help().Key { // even where the key would be text
		s.openMenu(chrome)
	} else if press, ok := Press(name); ok {
		return s.press(press), true
	}
	return nil, true
}

// keyAt returns the name of the key that is listed at a column of a row, or "". Of a Pair it is the second,
// unless the column is on the first.
func keyAt(row string, x int, keys []key.Binding) string {
	for _, b := range keys {
		h := b.Help()
		at := regexp.MustCompile(" " + regexp.QuoteMeta(h.Key) + " +" + regexp.QuoteMeta(h.Desc)).FindStringIndex(row)
		if !b.Enabled() || at == nil {
			continue
		}
		left, right := ansi.StringWidth(row[:at[0]]), ansi.StringWidth(row[:at[1]])
		first, second, _ := strings.Cut(h.Key, "/")
		switch {
		case x < left || x >= right:
		case second == "":
			return h.Key
		case x <= left+ansi.StringWidth(first):
			return first
		default:
			return second
		}
	}
	return ""
}

var (
	modifiers = map[string]tea.KeyMod{"ctrl": tea.ModCtrl, "alt": tea.ModAlt, "shift": tea.ModShift}
	codes     = map[string]rune{
		"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "backspace": tea.KeyBackspace, "delete": tea.KeyDelete,
		"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
		"↑": tea.KeyUp, "↓": tea.KeyDown, "←": tea.KeyLeft, "→": tea.KeyRight,
		"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown, "f1": tea.KeyF1, "f2": tea.KeyF2,
	}
)

// Press returns the press of a key named as in a binding or its help, and whether the name is a key's.
func Press(name string) (tea.KeyPressMsg, bool) {
	if modifier, rest, _ := strings.Cut(name, "+"); modifiers[modifier] != 0 {
		k, ok := Press(rest)
		return tea.KeyPressMsg{Code: k.Code, Mod: k.Mod | modifiers[modifier]}, ok
	}
	if code, special := codes[name]; special {
		return tea.KeyPressMsg{Code: code}, true
	}
	if name == "space" {
		name = " "
	}
	code, _ := utf8.DecodeRuneInString(name)
	return tea.KeyPressMsg{Code: code, Text: name}, utf8.RuneCountInString(name) == 1
}
