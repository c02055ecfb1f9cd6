// Package theme holds the colours, styles and glyphs of every screen, named for what they mean.
//
// A Theme is made for one terminal: its colours are already ones that the terminal has, and in
// ASCII mode its glyphs are ASCII. No style but Bar, Badge and Selected sets a background.
package theme

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Theme is the look of the program on one terminal. It must not be changed once made.
type Theme struct {
	Name    string // one of Names
	Dark    bool   // the terminal's background is dark
	ASCII   bool   // nothing outside ASCII may be drawn
	Profile colorprofile.Profile

	Text     lipgloss.Style // prose, in the terminal's own colour
	Muted    lipgloss.Style // secondary text
	Faint    lipgloss.Style // what may go unread: axes, placeholders
	Title    lipgloss.Style
	Accent   lipgloss.Style
	Good     lipgloss.Style
	Warning  lipgloss.Style
	Bad      lipgloss.Style
	Selected lipgloss.Style // the chosen row of a list
	Key      lipgloss.Style // a key's name in help
	Border   lipgloss.Style // lines and rules
	Bar      lipgloss.Style // the header and footer strip; see Strip
	Badge    lipgloss.Style // a word on a block of colour, padded by a column on each side

	WhiteSide, BlackSide lipgloss.Style // each side's share of a chart

	Glyphs
	Board   BoardColors // of a board made of characters
	Picture BoardColors // of a board drawn as an image, in true colour

	verdicts map[string]lipgloss.Style
	series   []lipgloss.Style
}

// New returns the named theme, or the default for a name that is not among Names.
func New(name string, dark bool, profile colorprofile.Profile, ascii bool) *Theme {
	s := schemeNamed(name)
	t := &Theme{Name: s.name, Dark: dark, ASCII: ascii, Profile: profile, Glyphs: unicodeGlyphs}
	if ascii {
		t.Glyphs = asciiGlyphs
	}
	plain := lipgloss.NewStyle()
	fg := func(p pair) lipgloss.Style { return plain.Foreground(t.pick(p)) }

	t.Text, t.Title = plain, plain.Bold(true)
	t.Muted, t.Faint, t.Border = fg(muted), fg(faint), fg(border)
	t.Accent, t.Good, t.Warning, t.Bad = fg(s.accent), fg(s.signals.best), fg(s.signals.warning), fg(s.signals.bad)
	t.Key = t.Accent.Bold(true)
	t.Bar = plain.Background(t.pick(strip))
	t.Selected = t.Key.Background(t.pick(highlight))
	t.Badge = fg(onAccent).Background(t.pick(s.accent)).Bold(true).Padding(0, 1)
	t.WhiteSide, t.BlackSide = fg(whiteSide), fg(blackSide)
	if profile <= colorprofile.ANSI {
		// Sixteen colours hold no quiet background, and their grey is invisible in some palettes.
		t.Muted, t.Bar, t.Selected = plain.Faint(true), plain, t.Key.Reverse(true)
		t.Badge = t.Selected.Padding(0, 1)
	}
	if !t.Colored() {
		t.Faint, t.Border, t.BlackSide, t.Bad = t.Muted, t.Muted, t.Muted, t.Title
	}
	t.verdicts = map[string]lipgloss.Style{
		"great": fg(s.signals.great).Bold(true), "best": t.Good.Bold(true), "good": fg(s.signals.good),
		"book": fg(tan), "forced": t.Muted,
		"inaccuracy": t.Warning, "mistake": fg(s.signals.mistake).Bold(true), "blunder": t.Bad.Bold(true),
	}
	t.series = []lipgloss.Style{fg(blue), fg(orange), fg(green), fg(violet), fg(yellow), fg(teal), fg(red)}
	t.Board, t.Picture = s.board(profile, textLighting), s.board(colorprofile.TrueColor, pictureLighting)
	return t
}

// Colored reports whether the terminal shows colour. Without it, styles keep only weight and reverse video.
func (t *Theme) Colored() bool { return t.Profile >= colorprofile.ANSI }

// Verdict returns the style of best, great, good, book, forced, inaccuracy, mistake or blunder,
// and plain text for any other name.
func (t *Theme) Verdict(name string) lipgloss.Style { return t.verdicts[name] }

// Series returns the style of the nth of several things that differ but have no rank, from 0.
// The styles repeat after seven.
func (t *Theme) Series(n int) lipgloss.Style { return t.series[uint(n)%uint(len(t.series))] }

func (t *Theme) pick(p pair) color.Color {
	if t.Dark {
		return p.onDark.in(t.Profile)
	}
	return p.onLight.in(t.Profile)
}
