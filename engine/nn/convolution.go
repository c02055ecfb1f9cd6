package nn

// Convolutions use Winograd's F(4x4, 3x3), after Lavin and Gray, "Fast Algorithms for Convolutional
// Neural Networks" (2016). The grid is four tiles of 4x4 cells. Each tile, with its border, is taken
// to 6x6 points, where convolving is one product for each point: 144 multiplications for a pair of
// channels in place of 576.
const (
	tileSide  = 4
	tiles     = 4
	pointSide = 6
	points    = pointSide * pointSide
	taps      = 9
	// reach is how many cells a tile reads along one axis: its own and one of its neighbour's. The
	// sixth is off the grid.
	reach = tileSide + 1
)

// toPoints is the paper's Bᵀ twice: for the first tile of an axis, without the column for the cell
// before the grid, and for the second, without the column for the cell after it.
var toPoints = []float32{
	0, -5, 0, 1, 0,
	-4, -4, 1, 1, 0,
	4, -4, -1, 1, 0,
	-2, -1, 2, 1, 0,
	2, -1, -2, 1, 0,
	4, 0, -5, 0, 1,

	4, 0, -5, 0, 1,
	0, -4, -4, 1, 1,
	0, 4, -4, -1, 1,
	0, -2, -1, 2, 1,
	0, 2, -1, -2, 1,
	0, 4, 0, -5, 0,
}

// fromPoints is the paper's Aᵀ.
var fromPoints = []float32{
	1, 1, 1, 1, 1, 0,
	0, 1, -1, 2, -2, 0,
	0, 1, 1, 4, 4, 0,
	0, 1, -1, 8, -8, 1,
}

// tapsToPoints is the paper's G along both axes: [point column][point row][tap row][tap column].
var tapsToPoints = func() []float32 {
	g := [pointSide][3]float64{
		{1. / 4, 0, 0},
		{-1. / 6, -1. / 6, -1. / 6},
		{-1. / 6, 1. / 6, -1. / 6},
		{1. / 24, 1. / 12, 1. / 6},
		{1. / 24, -1. / 12, 1. / 6},
		{0, 0, 1},
	}
	both := make([]float32, points*taps)
	for i := range both {
		point, tap := i/taps, i%taps
		both[i] = float32(g[point%pointSide][tap/3] * g[point/pointSide][tap%3])
	}
	return both
}()

// convolution is a 3x3 convolution with zeros around the grid.
type convolution struct {
	inputs, outputs int
	weights         []float32 // [point][input][padded output]
	bias            []float32 // [padded output]
}

// newConvolution takes weights as [tap][input][padded output], and keeps no reference to them.
func newConvolution(inputs, outputs int, weights, bias []float32) convolution {
	size := inputs * len(bias)
	c := convolution{inputs, outputs, make([]float32, points*size), bias}
	p := product{
		rows: pointSide, depth: taps, columns: size, count: pointSide,
		a: matrices{tapsToPoints, taps, pointSide * taps},
		b: matrices{weights, size, 0},
		c: matrices{c.weights, size, pointSide * size},
	}
	p.run()
	return c
}

// spectra is a convolution's working memory.
type spectra struct {
	in, out []float32 // [grid][point column][point row][tile row][tile column][channel]
	half    []float32 // one grid, transformed along one axis
}

func newSpectra(grids, channels int) spectra {
	return spectra{
		in:   make([]float32, grids*points*tiles*channels),
		out:  make([]float32, grids*points*tiles*channels),
		half: make([]float32, pointSide*tileSide*tiles*channels),
	}
}

// apply convolves a number of grids from x into y, which may be the same slice.
func (c *convolution) apply(y, x []float32, grids int, s *spectra, rectify bool) {
	in, out := padded(c.inputs), len(c.bias)
	for g := range grids {
		transform(s.in[g*points*tiles*in:], s.half, x[g*cells*in:], in)
	}
	// All grids pass one point's weights while those are in the nearest cache.
	p := product{rows: tiles, depth: c.inputs, columns: out, count: grids}
	for point := range points {
		p.a = matrices{s.in[point*tiles*in:], in, points * tiles * in}
		p.b = matrices{c.weights[point*c.inputs*out:], out, 0}
		p.c = matrices{s.out[point*tiles*out:], out, points * tiles * out}
		p.run()
	}
	for g := range grids {
		restore(y[g*cells*out:], s.half, s.out[g*points*tiles*out:], c.bias, rectify)
	}
}

// transform takes a grid to its spectrum, by way of [point row][tile row][cell column][channel].
func transform(spectrum, half, grid []float32, channels int) {
	const second = side - reach // the first cell that the second tile reads
	row := side * channels
	p := product{
		rows: pointSide, depth: reach, columns: row, count: 2,
		a: matrices{toPoints, reach, pointSide * reach},
		b: matrices{grid, row, second * row},
		c: matrices{half, 2 * row, row},
	}
	p.run()
	p.columns, p.count = channels, 2*pointSide
	for tile := range 2 {
		p.a = matrices{toPoints[tile*pointSide*reach:], reach, 0}
		p.b = matrices{half[tile*second*channels:], channels, row}
		p.c = matrices{spectrum[tile*channels:], pointSide * tiles * channels, 2 * channels}
		p.run()
	}
}

// restore takes a spectrum back to a grid, by way of [column in the tile][point row][tile][channel].
func restore(grid, half, spectrum, bias []float32, rectify bool) {
	channels := len(bias)
	column := pointSide * tiles * channels
	p := product{
		rows: tileSide, depth: pointSide, columns: column, count: 1,
		a: matrices{fromPoints, pointSide, 0},
		b: matrices{spectrum, column, 0},
		c: matrices{half, column, 0},
	}
	p.run()
	p.columns, p.count, p.bias, p.rectify = channels, tileSide, bias, rectify
	for tile := range tiles {
		corner := (tile/2*side + tile%2) * tileSide
		p.b = matrices{half[tile*channels:], tiles * channels, column}
		p.c = matrices{grid[corner*channels:], side * channels, channels}
		p.run()
	}
}
