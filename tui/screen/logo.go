package screen

import "kibitz/tui/theme"

// Logo returns the program's name in large letters, two rows high.
func Logo(t *theme.Theme) string {
	if t.ASCII {
		return Paint(t.Key, "|/ | |_  | -|- -/\n|\\ | |_) |  |_ /_")
	}
	return Paint(t.Accent, "█▄▀ █ █▄▄ █ ▀█▀ ▀█\n█ █ █ █▄█ █  █  █▄")
}
