// Package nn runs residual networks with squeeze-excitation over an 8x8 grid, read from Leela Chess
// Zero weights files. It knows no chess: planes go in, and planes and logits come out.
//
// A [Network] never changes and may be shared. A [Batch] is the memory for running it, and belongs
// to one goroutine at a time.
//
// Activations lie cell by cell, with a cell's channels side by side and padded with zeros to whole
// vectors. Every layer, Winograd's transforms included, is then a [product] of small matrices, so
// that one kernel does nearly all the arithmetic.
package nn

const (
	side  = 8
	cells = side * side
	lanes = 16 // float32 values in the widest vector
)

// padded rounds a number of channels up to whole vectors.
func padded(channels int) int { return (channels + lanes - 1) / lanes * lanes }

// Network is a residual tower with a convolutional policy head and a value head.
type Network struct {
	stem   convolution
	blocks []block

	policyStem, policy convolution

	valueStem, valueHidden, value dense
}

// block is two convolutions, whose result is gated by its own mean and added to the block's input.
type block struct {
	first, second   convolution
	squeeze, excite dense
}

// InputPlanes returns the number of planes that the network reads.
func (n *Network) InputPlanes() int { return n.stem.inputs }

// PolicyPlanes returns the number of values that the policy head gives for each cell.
func (n *Network) PolicyPlanes() int { return n.policy.outputs }

// Values returns the number of logits that the value head gives.
func (n *Network) Values() int { return n.value.outputs }
