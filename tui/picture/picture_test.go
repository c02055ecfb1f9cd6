package picture

import (
	"fmt"
	"image"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"kibitz/tui/cells"
)

func TestOnlyAFullAnswerConfirmsPictures(t *testing.T) {
	named := func(name string) tea.Msg { return tea.TerminalVersionMsg{Name: name} }
	ok, cell := uv.KittyGraphicsEvent{Payload: []byte("OK")}, uv.CellSizeEvent{Width: 9, Height: 18}
	for name, c := range map[string]struct {
		answers []tea.Msg
		want    bool
	}{
		"silence":                 {nil, false},
		"kitty":                   {[]tea.Msg{named("kitty(0.41.1)"), ok, cell}, true},
		"Ghostty":                 {[]tea.Msg{named("ghostty 1.1.3"), ok, cell}, true},
		"an old kitty":            {[]tea.Msg{named("kitty(0.26.5)"), ok, cell}, false},
		"no placeholders":         {[]tea.Msg{named("WezTerm 20240203"), ok, cell}, false},
		"graphics filtered out":   {[]tea.Msg{named("kitty(0.41.1)"), cell}, false},
		"no size":                 {[]tea.Msg{named("kitty(0.41.1)"), ok, uv.CellSizeEvent{}}, false},
		"tmux that passes images": {[]tea.Msg{named("tmux 3.5a"), tmuxClient{"kitty(0.41.1)", image.Pt(9, 18), true}}, true},
		"tmux that does not":      {[]tea.Msg{named("tmux 3.5a"), tmuxClient{"kitty(0.41.1)", image.Pt(9, 18), false}}, false},
	} {
		var p Probe
		for _, answer := range c.answers {
			p.Update(answer)
		}
		if got := p.Terminal().Confirmed; got != c.want {
			t.Errorf("%s: confirmed is %v", name, got)
		}
	}
}

func TestAnUnknownTerminalIsAskedNothingMore(t *testing.T) {
	var p Probe
	if p.Update(tea.TerminalVersionMsg{Name: "XTerm(379)"}) != nil || p.Update(tea.WindowSizeMsg{}) != nil {
		t.Error("it was sent a question that it may print")
	}
}

// written shows some images, and returns what the terminal gets with a frame.
func written(t *testing.T, g *Gallery, frame string, keys ...string) string {
	t.Helper()
	for _, key := range keys {
		g.Show(cells.New(2, 1), image.Rect(0, 0, 2, 1), key, func() image.Image { return image.NewGray(image.Rect(0, 0, 4, 4)) })
	}
	var out strings.Builder
	if _, err := g.WriteFrame(&out, []byte(frame)); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestImagesAreSentOnceAndFreedOnLeaving(t *testing.T) {
	const enter, leave = ansi.SetModeAltScreenSaveCursor, ansi.ResetModeAltScreenSaveCursor
	g := NewGallery()
	for i, step := range []struct {
		frame       string
		keys        []string
		sent, freed int
	}{
		{"before the screen is ours", []string{"a"}, 0, 0},
		{enter, []string{"b", "a"}, 2, 0},
		{"a frame", []string{"a", "b", "c"}, 1, 0},
		{leave, nil, 0, 3},
		{enter, []string{"a"}, 1, 0},
	} {
		out := written(t, g, step.frame, step.keys...)
		if strings.Count(out, "a=T") != step.sent || strings.Count(out, "a=d") != step.freed {
			t.Errorf("step %d wrote %q", i, out)
		}
		if step.frame == enter && !strings.HasPrefix(out, enter) || step.frame == leave && !strings.HasSuffix(out, leave) {
			t.Errorf("step %d wrote to the shell's screen: %q", i, out)
		}
	}
}

func TestAFullGalleryKeepsWhatIsInUse(t *testing.T) {
	g := NewGallery()
	written(t, g, ansi.SetModeAltScreenSaveCursor, "kept")
	for i := range 2 * places {
		out := written(t, g, "", fmt.Sprint(i), "kept")
		if freed := strings.Count(out, "a=d"); strings.Count(out, "a=T") != 1 || (freed == 1) != (i >= places-1) {
			t.Fatalf("image %d wrote %q", i, out)
		}
	}
}

func TestTmuxIsAskedToPassImagesOn(t *testing.T) {
	g := NewGallery()
	written(t, g, ansi.SetModeAltScreenSaveCursor)
	if g.Use(Terminal{InTmux: true}); !strings.HasPrefix(written(t, g, "", "a"), "\x1bPtmux;\x1b\x1b_G") {
		t.Error("the image was sent to tmux itself")
	}
}
