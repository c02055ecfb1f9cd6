package theme

import (
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/lucasb-eyer/go-colorful"

	"kibitz/tui/cells"
)

func colourOf(c cells.Color) colorful.Color {
	colour, _ := colorful.MakeColor(c.RGB())
	return colour
}

// contrast is WCAG's ratio.
func contrast(a, b cells.Color) float64 {
	_, one, _ := colourOf(a).Xyz()
	_, other, _ := colourOf(b).Xyz()
	return (max(one, other) + 0.05) / (min(one, other) + 0.05)
}

func TestBothSidesStandOutOnEverySquare(t *testing.T) {
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256} {
		for _, name := range Names() {
			b := New(name, true, profile, false).Board
			for i, ground := range []Checker{b.Square, b.LastMove, b.Selected, b.Attack.Wash, b.Check.Wash, b.Loose.Wash, b.KingDanger.Wash, b.Best.Wash, b.Blue.Wash} {
				for _, piece := range []cells.Color{b.White.Body, b.Black.Body} {
					if least := min(contrast(piece, ground.Light), contrast(piece, ground.Dark)); least < 3 {
						t.Errorf("%s on %v: %s has a contrast of %.2f on ground %d", name, profile, piece.Hex(), least, i)
					}
				}
			}
		}
	}
}

// Viénot, Brettel and Mollon (1999): both kinds of dichromat see red and green as one mix of the two.
func seenWithout(c colorful.Color, protan bool) colorful.Color {
	r, g, b := c.LinearRgb()
	if protan {
		return colorful.LinearRgb(0.11238*r+0.88762*g, 0.11238*r+0.88762*g, 0.00401*(r-g)+b).Clamped()
	}
	return colorful.LinearRgb(0.29275*r+0.70725*g, 0.29275*r+0.70725*g, 0.02234*(g-r)+b).Clamped()
}

func TestTheColourBlindThemeKeepsGoodApartFromBad(t *testing.T) {
	const plainlyApart = 0.3 // in CIELAB, where black to white is 1
	for _, dark := range []bool{true, false} {
		th := New("colour-blind", dark, colorprofile.TrueColor, false)
		pairs := [][2]cells.Color{{cells.ColorOf(th.Good.GetForeground()), cells.ColorOf(th.Bad.GetForeground())}}
		for _, b := range []BoardColors{th.Board, th.Picture} {
			pairs = append(pairs, [2]cells.Color{b.Best.Ink, b.Attack.Ink}, [2]cells.Color{b.Best.Wash.Light, b.Attack.Wash.Light}, [2]cells.Color{b.Selected.Dark, b.Check.Wash.Dark})
		}
		for i, pair := range pairs {
			for _, protan := range []bool{true, false} {
				if apart := seenWithout(colourOf(pair[0]), protan).DistanceLab(seenWithout(colourOf(pair[1]), protan)); apart < plainlyApart {
					t.Errorf("pair %d is %.2f apart (dark %v, protan %v)", i, apart, dark, protan)
				}
			}
		}
	}
}
