package theme

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// swatch is one colour as chosen, by eye, for true colour, 256 colours and 16.
type swatch struct {
	hex     string
	indexed ansi.IndexedColor
	basic   ansi.BasicColor
}

func (s swatch) in(profile colorprofile.Profile) color.Color {
	if profile < colorprofile.ANSI {
		return lipgloss.NoColor{}
	}
	return lipgloss.Complete(profile)(s.basic, s.indexed, lipgloss.Color(s.hex))
}

// pair is a colour for dark terminals and its counterpart for light ones.
type pair struct{ onDark, onLight swatch }

var (
	muted     = pair{swatch{"#9a9ea8", 247, 7}, swatch{"#5f6570", 241, 8}}
	faint     = pair{swatch{"#6b707b", 242, 8}, swatch{"#8d929b", 245, 8}}
	border    = pair{swatch{"#474b55", 239, 8}, swatch{"#c2c6cd", 250, 8}}
	strip     = pair{swatch{"#272a31", 235, 0}, swatch{"#eceae5", 255, 7}}
	highlight = pair{swatch{"#353943", 237, 8}, swatch{"#e6e3dc", 254, 7}}
	onAccent  = pair{swatch{"#17181c", 233, 0}, swatch{"#ffffff", 231, 15}}
	whiteSide = pair{swatch{"#e4e0d6", 253, 7}, swatch{"#c4beb0", 250, 7}}
	blackSide = pair{swatch{"#666d7c", 242, 8}, swatch{"#3d424d", 238, 0}}

	green  = pair{swatch{"#8cc96b", 113, 10}, swatch{"#2f7d25", 28, 2}}
	sage   = pair{swatch{"#a5bf98", 108, 2}, swatch{"#52753f", 65, 2}}
	teal   = pair{swatch{"#4fd1c0", 80, 14}, swatch{"#0a7d74", 30, 6}}
	blue   = pair{swatch{"#74b2f0", 75, 12}, swatch{"#1f66b8", 25, 4}}
	violet = pair{swatch{"#bfa0f2", 141, 13}, swatch{"#7445c2", 97, 5}}
	tan    = pair{swatch{"#c9a985", 180, 6}, swatch{"#85623a", 94, 6}}
	amber  = pair{swatch{"#e8b872", 179, 3}, swatch{"#9a5b13", 130, 4}}
	yellow = pair{swatch{"#efd060", 221, 11}, swatch{"#8f7000", 136, 3}}
	orange = pair{swatch{"#f59a4e", 209, 3}, swatch{"#bd5400", 166, 5}}
	red    = pair{swatch{"#f4695f", 203, 9}, swatch{"#c62828", 160, 1}}

	steel     = pair{swatch{"#a9c1d9", 152, 6}, swatch{"#4d6d8f", 60, 6}}
	lemon     = pair{swatch{"#f7f0a0", 229, 11}, swatch{"#7d7545", 101, 3}}
	vermilion = pair{swatch{"#f0601a", 202, 9}, swatch{"#8f2a00", 88, 1}}
)
