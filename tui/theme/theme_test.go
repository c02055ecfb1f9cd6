package theme

import (
	"regexp"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

func TestStylesUseOnlyColoursThatTheTerminalHas(t *testing.T) {
	beyond := map[colorprofile.Profile]*regexp.Regexp{
		colorprofile.ANSI256: regexp.MustCompile(`[34]8;2;`),
		colorprofile.ANSI:    regexp.MustCompile(`[34]8;[25];`),
		colorprofile.ASCII:   regexp.MustCompile(`[\[;](3|4|9|10)\d[;m]`),
	}
	for profile, forbidden := range beyond {
		for _, name := range Names() {
			th := New(name, true, profile, false)
			for i, style := range []lipgloss.Style{th.Muted, th.Accent, th.Bad, th.Selected, th.Bar, th.Badge, th.Verdict("mistake"), th.Series(9)} {
				if text := style.Render("x"); forbidden.MatchString(text) {
					t.Errorf("%s on %v: style %d writes %q", name, profile, i, text)
				}
			}
		}
	}
}

func TestAnUnknownThemeIsTheDefault(t *testing.T) {
	if got := New("neon", true, colorprofile.TrueColor, false).Name; got != Names()[0] {
		t.Errorf("got %q", got)
	}
}

func TestPanelClipsItsTitleAndBody(t *testing.T) {
	got := ansi.Strip(New("", true, colorprofile.TrueColor, false).Panel("A long title", "short\n漢字漢字漢字\nhidden", 14, 4))
	want := strings.Join([]string{"╭─ A long … ─╮", "│ short      │", "│ 漢字漢字…  │", "╰────────────╯"}, "\n")
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestPanelsAndStripsHaveExactlyTheirSize(t *testing.T) {
	for _, ascii := range []bool{false, true} {
		th := New("", false, colorprofile.ANSI256, ascii)
		for width := range 12 {
			for height := 1; height < 4; height++ {
				if w, h := lipgloss.Size(th.Panel("Title", "one two three\nfour", width, height)); w != width || h != height {
					t.Errorf("a panel of %dx%d is %dx%d", width, height, w, h)
				}
			}
			if got := lipgloss.Width(th.Strip(th.Key.Render("left side"), "right", width)); got != width {
				t.Errorf("a strip of %d is %d", width, got)
			}
		}
	}
}
