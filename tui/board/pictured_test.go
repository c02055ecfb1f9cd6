package board

import (
	"image"
	"io"
	"strings"
	"testing"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/tui/picture"
	"kibitz/tui/theme"
)

func galleryOf(cell image.Point) *picture.Gallery {
	g := picture.NewGallery()
	g.Use(picture.Terminal{Cell: cell})
	_, _ = g.WriteFrame(io.Discard, []byte(ansi.SetModeAltScreenSaveCursor))
	return g
}

func TestAPicturedBoardHasItsSizeAndTakesClicks(t *testing.T) {
	th := theme.New("", true, colorprofile.TrueColor, false)
	for _, cell := range []image.Point{{8, 18}, {10, 20}, {7, 13}} {
		for height := 9; height < 50; height += 4 {
			l := Fit(200, height, Pieces{Gallery: galleryOf(cell)})
			if w, h := lipgloss.Size(l.Render(busy(t), th)); w != l.Width || h != height {
				t.Errorf("cells of %v in %d rows: a layout of %dx%d drew %dx%d", cell, height, l.Width, l.Height, w, h)
			}
			for s := range everySquare.All() {
				area := l.whole(place(s, true))
				if first, last := l.SquareAt(area.Min.X, area.Min.Y, true), l.SquareAt(area.Max.X-1, area.Max.Y-1, true); first != s || last != s {
					t.Fatalf("cells of %v in %d rows: the corners of %v are on %v and %v", cell, height, s, first, last)
				}
			}
		}
	}
}

func TestAMoveSendsOnlyTheTilesThatItChanges(t *testing.T) {
	g, th := galleryOf(image.Pt(8, 16)), theme.New("", true, colorprofile.TrueColor, false)
	l := Fit(60, 25, Pieces{Gallery: g})
	var out strings.Builder
	for _, moves := range []string{"", "Nf3"} {
		l.Render(Show(rulestest.Position(t, "", moves)), th)
		out.Reset()
		_, _ = g.WriteFrame(&out, nil)
	}
	if sent := strings.Count(out.String(), "a=T"); sent != 2 {
		t.Errorf("%d images were sent", sent)
	}
}

func TestNothingIsDrawnOverAFigure(t *testing.T) {
	const side = 40
	queen := rules.Start().At(rules.ParseSquare("d1"))
	bare := tile{Pixels: image.Pt(side, 2*side), Pieces: [tileRanks]rules.Piece{queen}}
	marked := bare
	marked.Under = `<rect width="100" height="200" fill="#f00"/>`
	before, after, solid := bare.draw(), marked.draw(), 0
	for i := range side * side {
		if _, _, _, alpha := figure(queen, side).At(i%side, i/side).RGBA(); alpha == 0xffff {
			if solid++; before.At(i%side, i/side) != after.At(i%side, i/side) {
				t.Fatalf("pixel %d is covered", i)
			}
		}
	}
	if solid < side*side/5 || before.At(0, 0) == after.At(0, 0) {
		t.Errorf("the queen has %d pixels, and the corner is %v", solid, after.At(0, 0))
	}
}

// BenchmarkPicturedMove draws and encodes a game's moves, each with an arrow, on a board of 33 rows.
func BenchmarkPicturedMove(b *testing.B) {
	th := theme.New("", true, colorprofile.TrueColor, false)
	moves := strings.Fields("e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8")
	var views []View
	for i := range len(moves) - 1 {
		v, next := Show(rulestest.Position(b, "", strings.Join(moves[:i+1], " "))), rulestest.Position(b, "", strings.Join(moves[:i+2], " ")).LastMove()
		v.Arrows = []Arrow{{next.From, next.To, Best}}
		views = append(views, v)
	}
	for name, cell := range map[string]image.Point{"plain": {10, 20}, "retina": {20, 40}} {
		b.Run(name, func(b *testing.B) {
			g := galleryOf(cell)
			l := Fit(200, 33, Pieces{Gallery: g})
			for i := 0; b.Loop(); i++ {
				if i%len(views) == 0 { // forget the last round's tiles
					b.StopTimer()
					g.Use(picture.Terminal{Cell: cell})
					l.Render(Show(rules.Start()), th)
					b.StartTimer()
				}
				l.Render(views[i%len(views)], th)
				_, _ = g.WriteFrame(io.Discard, nil)
			}
		})
	}
}
