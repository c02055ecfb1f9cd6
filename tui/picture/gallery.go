// Package picture shows images in a terminal by the kitty graphics protocol's Unicode placeholders. An image is
// sent once, and is then shown by ordinary characters, which pass through Bubble Tea, tmux and ssh as any text does.
//
// A [Probe] finds out whether the terminal can do that, and a [Gallery] keeps track of the images that it holds.
package picture

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"

	"kibitz/tui/cells"
)

// An image's number has two bytes. The low one is its place in the gallery, and rides on the characters' colour, one
// of the 256 that tmux leaves alone. The high one is drawn by lot, to keep apart two programs in one tmux window.
const (
	firstPlace = 16 // a renderer may write the colours before it in another form
	places     = 256 - firstPlace
)

// Gallery is the images that the terminal holds. When it is full, the one that was shown longest ago gives way.
// It is safe for concurrent use.
type Gallery struct {
	mu       sync.Mutex
	terminal Terminal
	highByte int
	placeOf  map[string]int
	held     [places]held
	shows    int          // counts the calls of Show
	pending  bytes.Buffer // commands that go out with the next frame
	onScreen bool         // the alternate screen, whose images are its own, is in use
	encoder  png.Encoder
}

type held struct {
	key       string
	lastShown int
}

// NewGallery returns an empty gallery.
func NewGallery() *Gallery {
	return &Gallery{
		highByte: 1 + rand.IntN(255), placeOf: map[string]int{},
		encoder: png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(oneBuffer)},
	}
}

// Use says which terminal the images are for. They are all sent again as they are next shown.
func (g *Gallery) Use(t Terminal) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.freeAll()
	g.terminal = t
}

// Cell returns the size of the terminal's cells in pixels.
func (g *Gallery) Cell() image.Point {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.terminal.Cell
}

// Show fills an area of a grid with an image. The key stands for all that is in it: draw is called only for a key
// that is new.
func (g *Gallery) Show(grid *cells.Grid, area image.Rectangle, key string, draw func() image.Image) {
	g.mu.Lock()
	defer g.mu.Unlock()
	place, known := g.placeOf[key]
	if !known {
		for i, h := range g.held {
			if h.lastShown < g.held[place].lastShown {
				place = i
			}
		}
		g.free(place)
		g.placeOf[key] = place
		g.send(place, area.Size(), draw())
	}
	g.shows++
	g.held[place] = held{key, g.shows}
	pen := cells.Pen{FG: cells.ColorOf(ansi.IndexedColor(firstPlace + place))}
	for y := range area.Dy() {
		for x := range area.Dx() {
			marks := [3]rune{kitty.Diacritic(y), kitty.Diacritic(x), kitty.Diacritic(g.highByte)}
			grid.Put(area.Min.X+x, area.Min.Y+y, cells.Cell{Rune: kitty.Placeholder, Marks: marks, Pen: pen})
		}
	}
}

func (g *Gallery) number(place int) int { return g.highByte<<24 | (firstPlace + place) }

// send queues an image as PNG, to be shown in a number of columns and rows.
func (g *Gallery) send(place int, size image.Point, img image.Image) {
	var file bytes.Buffer
	_ = g.encoder.Encode(&file, img) // it fails only for an empty image
	chunks := slices.Collect(slices.Chunk(base64.StdEncoding.AppendEncode(nil, file.Bytes()), kitty.MaxChunkSize))
	options := fmt.Sprintf("a=T,U=1,f=100,i=%d,c=%d,r=%d,", g.number(place), size.X, size.Y)
	for i, chunk := range chunks {
		g.queue(chunk, fmt.Sprintf("%sm=%d", options, min(len(chunks)-1-i, 1)))
		options = ""
	}
}

// queue adds a command that the terminal does not reply to.
func (g *Gallery) queue(payload []byte, options string) {
	command := ansi.KittyGraphics(payload, options, "q=2")
	if g.terminal.InTmux {
		command = ansi.TmuxPassthrough(command)
	}
	g.pending.WriteString(command)
}

// free keeps the place's age, so that an image that is sent again gets another, and its cells are drawn afresh.
func (g *Gallery) free(place int) {
	if h := &g.held[place]; h.key != "" {
		g.queue(nil, fmt.Sprintf("a=d,d=I,i=%d", g.number(place)))
		delete(g.placeOf, h.key)
		h.key = ""
	}
}

func (g *Gallery) freeAll() {
	for place := range places {
		g.free(place)
	}
}

// WriteFrame writes a renderer's output to the terminal, after the images that it shows. Where the output leaves the
// alternate screen, as on quitting or suspending, every image is freed first.
func (g *Gallery) WriteFrame(w io.Writer, frame []byte) (int, error) {
	if _, err := w.Write(g.withCommands(frame)); err != nil {
		return 0, err
	}
	return len(frame), nil
}

func (g *Gallery) withCommands(frame []byte) []byte {
	g.mu.Lock()
	defer g.mu.Unlock()
	at := 0
	if i := bytes.Index(frame, []byte(ansi.SetModeAltScreenSaveCursor)); i >= 0 {
		at, g.onScreen = i+len(ansi.SetModeAltScreenSaveCursor), true
	}
	if !g.onScreen {
		return frame
	}
	if bytes.Contains(frame[at:], []byte(ansi.ResetModeAltScreenSaveCursor)) {
		g.freeAll()
		g.onScreen = false
	}
	defer g.pending.Reset()
	return slices.Concat(frame[:at], g.pending.Bytes(), frame[at:])
}

// oneBuffer saves the encoder a megabyte of allocation for each image.
type oneBuffer struct{ buffer *png.EncoderBuffer }

func (b *oneBuffer) Get() *png.EncoderBuffer       { return b.buffer }
func (b *oneBuffer) Put(buffer *png.EncoderBuffer) { b.buffer = buffer }
