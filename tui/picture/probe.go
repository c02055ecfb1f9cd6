package picture

import (
	"fmt"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Terminal is what is known of a terminal's way with images.
type Terminal struct {
	Confirmed bool        // it shows them
	Cell      image.Point // in pixels
	InTmux    bool
}

// usualCell serves where images are asked for and the terminal does not give its own. Only its shape matters much.
var usualCell = image.Pt(10, 20)

// A cell past this is no real terminal's, and would make huge images.
var largestCell = image.Rect(2, 2, 128, 256)

// Probe asks a terminal whether it shows images. Nothing waits for the answers. The zero Probe knows nothing yet.
//
// It asks for the terminal's name first, since some print a graphics query as text, and some answer it and then
// print the placeholders as text.
type Probe struct {
	named, answered, inTmux bool
	cell                    image.Point
}

// Start returns the first question.
func (*Probe) Start() tea.Cmd { return tea.RequestTerminalVersion }

// Terminal returns what the answers so far show.
func (p *Probe) Terminal() Terminal {
	if !p.cell.In(largestCell) {
		return Terminal{Cell: usualCell, InTmux: p.inTmux}
	}
	return Terminal{Confirmed: p.named && p.answered, Cell: p.cell, InTmux: p.inTmux}
}

// Update takes the terminal's answers and its changes of size, and returns the next question, if any.
func (p *Probe) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.TerminalVersionMsg:
		p.inTmux, p.named = strings.HasPrefix(msg.Name, "tmux"), showsPlaceholders(msg.Name)
		if p.named {
			onePixel := ansi.KittyGraphics([]byte("AAAA"), "a=q", "i=1", "f=24", "s=1", "v=1")
			return tea.Batch(tea.Raw(onePixel), p.measure())
		}
		return p.measure()
	case tea.WindowSizeMsg: // the font may have changed, or tmux's client
		return p.measure()
	case uv.KittyGraphicsEvent:
		p.answered = string(msg.Payload) == "OK"
	case uv.CellSizeEvent:
		p.cell = image.Pt(msg.Width, msg.Height)
	case tmuxClient:
		p.named, p.answered, p.cell = showsPlaceholders(msg.name), msg.passes, msg.cell
	}
	return nil
}

func (p *Probe) measure() tea.Cmd {
	switch {
	case p.inTmux:
		return askTmux
	case p.named:
		const reportCellSize = 16
		return tea.Raw(ansi.WindowOp(reportCellSize))
	}
	return nil
}

// showsPlaceholders reports whether a name and version are those of Ghostty, or of kitty 0.28 or later.
func showsPlaceholders(name string) bool {
	var major, minor int
	if _, err := fmt.Sscanf(name, "kitty(%d.%d", &major, &minor); err == nil {
		return major > 0 || minor >= 28
	}
	return strings.HasPrefix(name, "ghostty")
}
