package theme

import "github.com/charmbracelet/x/ansi"

// scheme is what one named theme changes.
type scheme struct {
	name                  string
	accent                pair
	light, dark, lastMove tone
	indexed               [2]ansi.IndexedColor // the light and dark squares in 256 colours, of which few are middle tones
	marks                 marks
	signals               signals
}

// marks are the hues of what is drawn on a board.
type marks struct{ selected, attack, check, loose, kingDanger, best tone }

// signals are the colours of praise and blame in text.
type signals struct{ great, best, good, warning, mistake, bad pair }

var (
	usualMarks = marks{
		selected: tone{"#4f9f72", 2}, attack: tone{"#e8522c", 1}, check: tone{"#ee2030", 1},
		loose: tone{"#f09a10", 3}, kingDanger: tone{"#a850d8", 5}, best: tone{"#2fb060", 2},
	}
	usualSignals = signals{teal, green, sage, yellow, orange, red}

	// Without red against green, good is blue, and bad runs from yellow to vermilion, which differ in lightness.
	safeMarks = marks{
		selected: tone{"#2f80f0", 4}, attack: tone{"#f06a00", 1}, check: tone{"#f04a00", 1},
		loose: tone{"#f0c000", 3}, kingDanger: tone{"#d070c0", 5}, best: tone{"#2f80f0", 4},
	}
	safeSignals = signals{violet, blue, steel, lemon, orange, vermilion}
)

var schemes = []scheme{
	{"walnut", amber, tone{"#c6a885", 6}, tone{"#98704d", 4}, tone{"#b4ae52", 3}, [2]ansi.IndexedColor{137, 95}, usualMarks, usualSignals},
	{"forest", green, tone{"#aab88c", 6}, tone{"#678552", 8}, tone{"#c6b040", 3}, [2]ansi.IndexedColor{65, 58}, usualMarks, usualSignals},
	{"ocean", blue, tone{"#98b2c6", 6}, tone{"#5c80a0", 4}, tone{"#a7b95e", 3}, [2]ansi.IndexedColor{67, 25}, usualMarks, usualSignals},
	{"dusk", violet, tone{"#ab9dc0", 6}, tone{"#7c6b9c", 4}, tone{"#c4a868", 3}, [2]ansi.IndexedColor{104, 60}, usualMarks, usualSignals},
	{"slate", teal, tone{"#a3a7ad", 6}, tone{"#737881", 8}, tone{"#60b0b0", 3}, [2]ansi.IndexedColor{245, 241}, usualMarks, usualSignals},
	{"colour-blind", blue, tone{"#a5a5a5", 6}, tone{"#777777", 8}, tone{"#b8b060", 3}, [2]ansi.IndexedColor{245, 241}, safeMarks, safeSignals},
}

// Names lists the themes. The first is the default.
func Names() []string {
	names := make([]string, len(schemes))
	for i, s := range schemes {
		names[i] = s.name
	}
	return names
}

func schemeNamed(name string) scheme {
	for _, s := range schemes {
		if s.name == name {
			return s
		}
	}
	return schemes[0]
}
