package nn

import (
	"math"
	"math/bits"
	"slices"
)

// BatchSize is the most grids that a Batch holds.
const BatchSize = 4

// Plane is an input plane that has one value on some cells and zero on the rest.
type Plane struct {
	Cells uint64 // a bit for each cell, row by row
	Value float32
}

// Batch is the memory in which a network runs on up to BatchSize grids. None of its methods
// allocates. The slices that they return are valid until the next Set or Run.
type Batch struct {
	net     *Network
	spectra spectra

	tower  []float32 // the residual stream
	branch []float32 // the input planes, then each block's branch, and last the policy planes
	mean   []float32 // of a grid over its cells
	hidden []float32
	gates  []float32 // for each grid, a gate and then a shift for each channel
	value  []float32
}

// NewBatch returns the memory for running the network.
func (n *Network) NewBatch() *Batch {
	width := len(n.stem.bias)
	widest := max(padded(n.stem.inputs), width, len(n.policyStem.bias), len(n.policy.bias), len(n.valueStem.bias))
	hidden := len(n.valueHidden.bias)
	for _, b := range n.blocks {
		hidden = max(hidden, len(b.squeeze.bias))
	}
	each := func(size int) []float32 { return make([]float32, BatchSize*size) }
	return &Batch{
		net: n, spectra: newSpectra(BatchSize, widest),
		tower: each(cells * width), branch: each(cells * widest),
		mean: each(width), hidden: each(hidden), gates: each(2 * width), value: each(len(n.value.bias)),
	}
}

// Set fills a grid from the first InputPlanes of the planes.
func (b *Batch) Set(grid int, planes []Plane) {
	stride := padded(b.net.stem.inputs)
	x := b.branch[grid*cells*stride:][:cells*stride]
	clear(x)
	for channel, plane := range planes[:b.net.stem.inputs] {
		for left := plane.Cells; left != 0; left &= left - 1 {
			x[bits.TrailingZeros64(left)*stride+channel] = plane.Value
		}
	}
}

// Run evaluates the first grids, each of which must have been Set since the last Run. A grid's
// results do not depend on the others in the batch.
func (b *Batch) Run(grids int) {
	n, width := b.net, len(b.net.stem.bias)
	n.stem.apply(b.tower, b.branch, grids, &b.spectra, true)
	for i := range n.blocks {
		b.runBlock(&n.blocks[i], grids)
	}
	b.average(b.tower, grids)

	n.valueStem.apply(b.branch, b.tower, grids*cells, width, true)
	n.valueHidden.apply(b.hidden, b.branch, grids, cells*len(n.valueStem.bias), true)
	n.value.apply(b.value, b.hidden, grids, len(n.valueHidden.bias), false)

	n.policyStem.apply(b.branch, b.tower, grids, &b.spectra, true)
	n.policy.apply(b.branch, b.branch, grids, &b.spectra, false)
}

func (b *Batch) runBlock(block *block, grids int) {
	channels, width := block.second.outputs, len(block.second.bias)
	block.first.apply(b.branch, b.tower, grids, &b.spectra, true)
	block.second.apply(b.branch, b.branch, grids, &b.spectra, false)
	b.average(b.branch, grids)
	block.squeeze.apply(b.hidden, b.mean, grids, width, true)
	block.excite.apply(b.gates, b.hidden, grids, len(block.squeeze.bias), false)
	for g := range grids {
		gate, shift := b.gates[2*g*width:][:width], b.gates[(2*g+1)*width:][:width]
		for i, v := range gate[:channels] {
			gate[i] = float32(1 / (1 + math.Exp(-float64(v))))
		}
		merge(b.tower[g*cells*width:], b.branch[g*cells*width:], gate, shift)
	}
}

var evenly = slices.Repeat([]float32{1. / cells}, cells)

func (b *Batch) average(x []float32, grids int) {
	width := len(b.net.stem.bias)
	p := product{
		rows: 1, depth: cells, columns: width, count: grids,
		a: matrices{evenly, cells, 0},
		b: matrices{x, width, cells * width},
		c: matrices{b.mean, width, width},
	}
	p.run()
}

// Policy returns the policy planes' values at one cell of a grid.
func (b *Batch) Policy(grid, cell int) []float32 {
	return b.branch[(grid*cells+cell)*len(b.net.policy.bias):][:b.net.policy.outputs]
}

// Value returns the value head's logits for a grid.
func (b *Batch) Value(grid int) []float32 {
	return b.value[grid*len(b.net.value.bias):][:b.net.value.outputs]
}

// Embedding returns the tower's output for a grid, averaged over its cells.
func (b *Batch) Embedding(grid int) []float32 {
	return b.mean[grid*len(b.net.stem.bias):][:b.net.stem.outputs]
}
