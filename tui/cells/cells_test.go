package cells

import (
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

func TestStyleIsWrittenOnlyWhereItChanges(t *testing.T) {
	g := New(6, 2)
	g.Write(0, 0, "a b", Pen{FG: ColorOf(ansi.BrightRed)})
	g.Write(3, 0, "c", Pen{FG: ColorOf(ansi.IndexedColor(200)), BG: ColorOf(lipgloss.Color("#010203")), Bold: true})
	want := "\x1b[0;91ma b\x1b[0;1;38;5;200;48;2;1;2;3mc\x1b[0m  \n      "
	if got := g.String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextCannotBreakTheGrid(t *testing.T) {
	g := New(5, 1)
	g.Write(-1, 0, "a\x1b漢♟xyz", Pen{})
	if got, want := g.String(), "??♟\ufe0exy"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
