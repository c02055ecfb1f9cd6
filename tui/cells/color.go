package cells

import (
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

// Tint returns c moved toward another colour by a share from 0 to 1. Palette colours cannot be
// mixed, so unless both are true colours it returns the other colour itself.
func (c Color) Tint(toward Color, share float64) Color {
	if c&kindBits != direct || toward&kindBits != direct {
		return toward
	}
	mixed := direct
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(uint8(c>>shift)), float64(uint8(toward>>shift))
		mixed |= Color(from+(to-from)*share) << shift
	}
	return mixed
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
