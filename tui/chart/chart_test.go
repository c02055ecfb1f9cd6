package chart

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/exp/golden"

	"kibitz/tui/theme"
)

type drawable interface {
	Render(width, height int, t *theme.Theme) string
}

func TestChartsHaveTheirSizeWhateverTheNumbers(t *testing.T) {
	for _, values := range [][]float64{nil, {0.5}, {3, 3, 3}, {math.NaN(), 0.2, math.Inf(1), -4, 1e300}, make([]float64, 300)} {
		charts := []drawable{
			Eval{Chances: values, ShowCursor: true, Cursor: 1, Markers: []Marker{{1, "blunder"}, {999, "mistake"}}},
			Histogram{Values: values, Labels: []string{"one", "two"}},
			Plot{Series: []Series{{Name: "line", Y: values}, {X: values, Y: values, Shape: Scatter}}},
		}
		for _, ascii := range []bool{false, true} {
			th := theme.New("", true, colorprofile.TrueColor, ascii)
			for _, size := range [][2]int{{1, 1}, {3, 2}, {30, 5}} {
				for _, c := range charts {
					drawn := c.Render(size[0], size[1], th)
					if w, h := lipgloss.Size(drawn); [2]int{w, h} != size {
						t.Errorf("%T of %.3v at %v is %dx%d", c, values, size, w, h)
					}
					if ascii && slices.ContainsFunc([]rune(drawn), func(r rune) bool { return r > unicode.MaxASCII }) {
						t.Errorf("%T is not ASCII:\n%s", c, drawn)
					}
				}
				if got := lipgloss.Width(Sparkline(values, Range{}, size[0], th.Text, th)); got != size[0] {
					t.Errorf("a sparkline of %d is %d wide", size[0], got)
				}
			}
		}
	}
}

func TestAClickFindsTheWorstErrorInItsColumn(t *testing.T) {
	e := Eval{Chances: make([]float64, 100), Markers: []Marker{{41, "blunder"}, {48, "mistake"}}}
	for x, want := range map[int]int{-3: 5, 4: 41, 9: 95, 50: 95} {
		if got := e.PlyAt(x, 10); got != want {
			t.Errorf("column %d shows ply %d, want %d", x, got, want)
		}
	}
}

func TestTwoMistakesDoNotReadAsABlunder(t *testing.T) {
	e := Eval{Chances: make([]float64, 10), Markers: []Marker{{4, "mistake"}, {5, "mistake"}}}
	if drawn := e.Render(10, 4, theme.New("", true, colorprofile.ASCII, true)); strings.Count(drawn, "?") != 1 {
		t.Error(drawn)
	}
}

func TestALostQueenIsACliffAtAnyHeight(t *testing.T) {
	th := theme.New("", true, colorprofile.TrueColor, false)
	for height := 1; height <= 8; height++ {
		var eighths [2]int
		for row := range strings.Lines(ansi.Strip(Eval{Chances: []float64{0.55, 0.05}}.Render(2, height, th))) {
			for x := range eighths {
				eighths[x] += slices.Index([]rune("▁▂▃▄▅▆▇█"), []rune(row)[x]) + 1
			}
		}
		if drop := eighths[0] - eighths[1]; drop < 3*height {
			t.Errorf("in %d rows it falls by %d eighths of a row", height, drop)
		}
	}
}

func TestGallery(t *testing.T) {
	th := theme.New("", true, colorprofile.TrueColor, true)
	golden.RequireEqual(t, ansi.Strip(strings.Join([]string{
		Eval{Chances: []float64{0.5, 0.6, 0.9, 0.2, 0.1, math.NaN()}, Markers: []Marker{{3, "blunder"}}}.Render(36, 6, th),
		Bars([]Bar{{Label: "forks", Share: 0.75, Note: Percent(0.75)}, {Label: "pins", Share: 0.1, Note: Percent(0.1)}}, 36, th),
		Histogram{Values: []float64{1, 4, 2}, Labels: []string{"Mon", "Tue", "Wed"}}.Render(36, 5, th),
		Plot{Series: []Series{{Name: "rating", Y: []float64{1200, 1260, 1240, 1330}}}}.Render(36, 8, th),
	}, "\n\n")+"\n"))
}
