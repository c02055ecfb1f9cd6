package cells

import (
	"fmt"
	"image/color"
	"strconv"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Color is a terminal colour packed for cheap copying and comparing. The zero Color is the
// terminal's own foreground or background.
type Color uint32

// The top byte of a Color says how to read the rest.
const (
	basic Color = (iota + 1) << 24
	indexed
	direct
	kindBits Color = 0xff << 24
)

// ColorOf packs a Lip Gloss colour, keeping a palette colour as its index.
func ColorOf(c color.Color) Color {
	switch c := c.(type) {
	case nil, lipgloss.NoColor:
		return 0
	case ansi.BasicColor:
		return basic | Color(c)
	case ansi.IndexedColor:
		return indexed | Color(c)
	}
	r, g, b, _ := c.RGBA()
	return direct | Color(r>>8<<16|g>>8<<8|b>>8)
}

// RGB returns the colour's red, green and blue; for a palette colour, those that xterm gives it.
func (c Color) RGB() color.RGBA {
	if c&kindBits != direct {
		return color.RGBAModel.Convert(ansi.IndexedColor(c)).(color.RGBA)
	}
	return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff}
}

// Hex returns the colour as #rrggbb.
func (c Color) Hex() string {
	rgb := c.RGB()
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}

// The first SGR parameter of each range of colours.
const (
	foreground = 30
	background = 40
)

// appendSGR appends the parameters that select c as the foreground or the background.
func (c Color) appendSGR(out []byte, plane int) []byte {
	var params []int
	n := int(c &^ kindBits)
	switch c & kindBits {
	case basic:
		params = []int{plane + n%8 + n/8*60}
	case indexed:
		params = []int{plane + 8, 5, n}
	case direct:
		params = []int{plane + 8, 2, n >> 16, n >> 8 & 0xff, n & 0xff}
	}
	for _, p := range params {
		out = strconv.AppendInt(append(out, ';'), int64(p), 10)
	}
	return out
}
