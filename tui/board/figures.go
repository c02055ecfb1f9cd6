package board

import (
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"

	"kibitz/engine/rules"
)

// squareUnits is the side of a square in the coordinates of a drawing.
const squareUnits = 100

const plinth = `<path d="M23,89 v-5 q0,-7 7,-7 h40 q7,0 7,7 v5 z"/>`

// figures holds each kind of piece as SVG. Its shapes take the side's body and an outline, and DETAIL stands for the
// colour of lines within it.
var figures = [...]string{
	rules.Pawn: `<path d="M43,48 C43,62 39,72 33,80 H67 C61,72 57,62 57,48 Z"/><circle cx="50" cy="33" r="12"/>
		<rect x="36" y="43" width="28" height="8" rx="4" ry="4"/><path d="M27,89 v-4 q0,-7 7,-7 h32 q7,0 7,7 v4 z"/>`,
	rules.Knight: `<path d="M32,78 C32,64 45,59 49,46 C45,50 40,51 35,54 L30,60 C24,62 15,57 15,50 C19,43 25,37 28,30
		C30,26 34,23 38,21 L38,10 L48,17 C69,17 80,38 73,78 Z"/>` + plinth + `
		<circle cx="37" cy="33" r="2.8" fill="DETAIL" stroke="none"/><path d="M54,25 C65,30 69,46 66,68" fill="none" stroke="DETAIL" stroke-width="2.4"/>`,
	rules.Bishop: `<path d="M42,62 C42,70 39,74 34,78 H66 C61,74 58,70 58,62 Z"/><circle cx="50" cy="14" r="5"/>
		<path d="M50,18 C37,28 30,39 33,49 Q35,56 41,60 H59 Q65,56 67,49 C70,39 63,28 50,18 Z"/>
		<rect x="35" y="58" width="30" height="8" rx="4" ry="4"/>` + plinth + `<path d="M57,32 L48,45" stroke="DETAIL"/>`,
	rules.Rook: `<path d="M36,38 L32,78 H68 L64,38 Z"/><path d="M27,17 h11 v8 h7 v-8 h10 v8 h7 v-8 h11 v16 l-7,7 H34 l-7,-7 z"/>` + plinth + `
		<path d="M39,69 H61" stroke="DETAIL" stroke-width="2.4"/>`,
	rules.Queen: `<path d="M32,78 L28,63 L15,31 L34,50 L32,21 L44,46 L50,16 L56,46 L68,21 L66,50 L85,31 L72,63 L68,78 Z"/>
		<circle cx="15" cy="30" r="4.5"/><circle cx="32" cy="19" r="4.5"/><circle cx="50" cy="14" r="4.5"/>
		<circle cx="68" cy="19" r="4.5"/><circle cx="85" cy="30" r="4.5"/>` + plinth + `
		<path d="M35,67 Q50,62 65,67" fill="none" stroke="DETAIL" stroke-width="2.4"/>`,
	rules.King: `<path d="M46,6 h8 v7 h7 v8 h-7 v12 h-8 v-12 h-7 v-8 h7 z"/><path d="M50,30 C39,30 39,42 50,56 C61,42 61,30 50,30 Z"/>
		<path d="M32,78 C31,67 16,60 16,47 C16,34 38,30 50,50 C62,30 84,34 84,47 C84,60 69,67 68,78 Z"/>` + plinth + `
		<path d="M36,68 Q50,63 64,68 M50,53 V65" fill="none" stroke="DETAIL" stroke-width="2.4"/>`,
}

var figurePaints = [...]struct{ body, detail string }{
	rules.White: {"#fffcf4", "#211d1a"},
	rules.Black: {"#35302e", "#d9d2c6"},
}

// drawnFigures keeps the pieces at the sizes lately in use.
var drawnFigures = struct {
	sync.Mutex
	images map[sizedPiece]*image.RGBA
}{images: map[sizedPiece]*image.RGBA{}}

type sizedPiece struct {
	piece rules.Piece
	side  int
}

// figure returns a piece on a clear square with a side of so many pixels.
func figure(p rules.Piece, side int) *image.RGBA {
	const mostKept = 4 * 12
	drawnFigures.Lock()
	defer drawnFigures.Unlock()
	img := drawnFigures.images[sizedPiece{p, side}]
	if img == nil {
		if len(drawnFigures.images) >= mostKept {
			clear(drawnFigures.images)
		}
		paints := figurePaints[p.Color()]
		shapes := strings.ReplaceAll(figures[p.Kind()], "DETAIL", paints.detail)
		img = image.NewRGBA(image.Rect(0, 0, side, side))
		paintSVG(img, fmt.Sprintf(`<g fill="%s" stroke="#141110" stroke-width="3.6">%s</g>`, paints.body, shapes), 1)
		drawnFigures.images[sizedPiece{p, side}] = img
	}
	return img
}

// paintSVG paints shapes over an image that is one square wide and some ranks high.
func paintSVG(img *image.RGBA, shapes string, ranks int) {
	if shapes == "" {
		return
	}
	const document = `<svg viewBox="0 0 %d %d"><g stroke-linejoin="round" stroke-linecap="round">%s</g></svg>`
	icon, err := oksvg.ReadIconStream(strings.NewReader(fmt.Sprintf(document, squareUnits, ranks*squareUnits, shapes)), oksvg.StrictErrorMode)
	if err != nil {
		panic(err) // the shapes are all our own
	}
	width, height := img.Rect.Dx(), img.Rect.Dy()
	icon.SetTarget(0, 0, float64(width), float64(height))
	if width*ranks == height { // oksvg scales the pen only where it also stretches the shapes
		for i := range icon.SVGPaths {
			icon.SVGPaths[i].LineWidth *= float64(width) / squareUnits
		}
	}
	icon.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, img, img.Rect)), 1)
}
