package nn

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"google.golang.org/protobuf/encoding/protowire"
)

const (
	normEpsilon = 1e-5 // Leela Chess Zero's, for batch norm
	// maxWeight is far above any trained weight, and a fold of such weights stays finite.
	maxWeight = 1e9
)

// decoder builds layers from messages. After the first fault, which it keeps, it builds empty ones.
type decoder struct {
	err     error
	scratch []float32 // a convolution's weights before their transform
}

func (d *decoder) failf(format string, args ...any) {
	if d.err == nil {
		d.err = fmt.Errorf(format, args...)
	}
}

// expect checks a size that follows from the layers read before.
func (d *decoder) expect(name, what string, got, want int) {
	if got != want {
		d.failf("%s has %d %s where %d are needed", name, got, what, want)
	}
}

// bound checks a size that the file is free to choose.
func (d *decoder) bound(name, what string, got, most int) {
	if got < 1 || got > most {
		d.failf("%s has %d %s, outside 1 to %d", name, got, what, most)
	}
}

func (d *decoder) child(m message, field protowire.Number, name string) message {
	child := message(m.bytes(field))
	if len(child) == 0 || !child.wellFormed() {
		d.failf("%s: missing or corrupt", name)
	}
	return child
}

func (d *decoder) network(m message) *Network {
	n := &Network{stem: d.convolution(m, weightsInput, "the input layer", 0)}
	width := n.stem.outputs
	for field := range m.all(weightsResidual, protowire.BytesType) {
		d.bound("the tower", "blocks", len(n.blocks)+1, maxBlocks)
		if d.err != nil {
			return nil
		}
		residual, _ := protowire.ConsumeBytes(field)
		n.blocks = append(n.blocks, d.block(residual, fmt.Sprint("block ", len(n.blocks)+1), width))
	}
	d.bound("the tower", "blocks", len(n.blocks), maxBlocks)

	const policy, value = "the policy head", "the value head"
	n.policyStem = d.convolution(m, weightsPolicyStem, policy, width)
	n.policy = d.convolution(m, weightsPolicy, policy, n.policyStem.outputs)
	n.valueStem = d.pointwise(m, weightsValueStem, value, width)
	n.valueHidden = d.dense(m, weightsValueHidden, value, n.valueStem.outputs, cells, 1)
	n.value = d.dense(m, weightsValue, value, n.valueHidden.outputs, 1, 1)
	return n
}

func (d *decoder) block(m message, name string, width int) block {
	b := block{first: d.convolution(m, blockFirst, name, width), second: d.convolution(m, blockSecond, name, width)}
	d.expect(name, "channels", b.first.outputs, width)
	d.expect(name, "channels", b.second.outputs, width)
	name += "'s squeeze-excitation"
	excitation := d.child(m, blockExcitation, name)
	b.squeeze = d.dense(excitation, excitationSqueeze, name, width, 1, 1)
	b.excite = d.dense(excitation, excitationExcite, name, b.squeeze.outputs, 1, 2)
	d.expect(name, "outputs", b.excite.outputs, 2*width)
	return b
}

// tensor is a list of numbers, stored as 16-bit steps up from the lowest.
type tensor struct {
	low, step float32
	steps     []byte
}

func (t *tensor) len() int { return len(t.steps) / 2 }

func (t *tensor) at(i int) float32 {
	return t.low + t.step*float32(binary.LittleEndian.Uint16(t.steps[2*i:]))
}

// tensor returns an empty tensor for an absent field.
func (d *decoder) tensor(m message, field protowire.Number, name string) tensor {
	layer := message(m.bytes(field))
	low, high := math.Float32frombits(layer.fixed32(layerMin)), math.Float32frombits(layer.fixed32(layerMax))
	t := tensor{low, (high - low) / math.MaxUint16, layer.bytes(layerSteps)}
	switch {
	case !layer.wellFormed() || len(t.steps)%2 != 0 || layer.varint(layerEncoding) > linear16:
		d.failf("%s is not in 16-bit linear steps", name)
	case !(-maxWeight <= low && low <= high && high <= maxWeight): //nolint:staticcheck // NaN must fail
		d.failf("%s has weights from %g to %g", name, low, high)
	}
	return t
}

// normalisation returns each output's scale and padded bias, with batch norm folded in.
func (d *decoder) normalisation(m message, name string) (scale, bias []float32) {
	outputs := max(len(message(m.bytes(convMean)).bytes(layerSteps)), len(message(m.bytes(convBias)).bytes(layerSteps))) / 2
	d.bound(name, "channels", outputs, maxChannels)
	if d.err != nil {
		return nil, nil
	}
	vector := func(field protowire.Number, absent float32) []float32 {
		values := slices.Repeat([]float32{absent}, outputs)
		if t := d.tensor(m, field, name); t.len() > 0 {
			d.expect(name, "values for its channels", t.len(), outputs)
			for i := range min(t.len(), outputs) {
				values[i] = t.at(i)
			}
		}
		return values
	}
	own, mean, variance := vector(convBias, 0), vector(convMean, 0), vector(convVariance, -1)
	scale, beta := vector(convGamma, 1), vector(convBeta, 0)
	normalised := len(m.bytes(convMean)) > 0
	bias = make([]float32, padded(outputs))
	for i := range outputs {
		if normalised {
			if variance[i] < 0 {
				d.failf("%s has a missing or negative variance", name)
			}
			scale[i] /= float32(math.Sqrt(float64(variance[i]) + normEpsilon))
		}
		bias[i] = (own[i]-mean[i])*scale[i] + beta[i]
	}
	return scale, bias
}

// filter reads a convolution of size taps into d.scratch, as [tap][input][padded output]. If inputs
// is 0, the file decides how many there are.
func (d *decoder) filter(parent message, field protowire.Number, name string, inputs, size int) (in, out int, bias []float32) {
	m := d.child(parent, field, name)
	weights := d.tensor(m, convWeights, name)
	scale, bias := d.normalisation(m, name)
	if d.err != nil {
		return 0, 0, nil
	}
	if inputs == 0 {
		inputs = weights.len() / (len(scale) * size)
		d.bound(name, "inputs", inputs, maxChannels)
	}
	d.expect(name, "weights", weights.len(), len(scale)*inputs*size)
	if d.err != nil {
		return 0, 0, nil
	}
	stride := len(bias)
	d.scratch = slices.Grow(d.scratch[:0], size*inputs*stride)[:size*inputs*stride]
	clear(d.scratch)
	for input := range inputs {
		for tap := range size {
			row := d.scratch[(tap*inputs+input)*stride:]
			for output, s := range scale {
				row[output] = s * weights.at((output*inputs+input)*size+tap)
			}
		}
	}
	return inputs, len(scale), bias
}

func (d *decoder) convolution(m message, field protowire.Number, name string, inputs int) convolution {
	inputs, outputs, bias := d.filter(m, field, name, inputs, taps)
	if d.err != nil {
		return convolution{}
	}
	return newConvolution(inputs, outputs, d.scratch, bias)
}

func (d *decoder) pointwise(m message, field protowire.Number, name string, inputs int) dense {
	_, outputs, bias := d.filter(m, field, name, inputs, 1)
	return dense{outputs, slices.Clone(d.scratch), bias}
}

// dense reads a layer whose input is a number of channels on each of span cells, and whose output
// is a number of equal parts, each of which is padded by itself.
func (d *decoder) dense(m message, field protowire.Number, name string, channels, span, parts int) dense {
	weights, bias := d.tensor(m, field, name), d.tensor(m, field+1, name)
	part := bias.len() / parts
	d.bound(name, "outputs", part, maxChannels)
	d.expect(name, "outputs", bias.len(), part*parts)
	d.expect(name, "weights", weights.len(), bias.len()*channels*span)
	if d.err != nil {
		return dense{}
	}
	in, out := padded(channels), padded(part)*parts
	layer := dense{bias.len(), make([]float32, span*in*out), make([]float32, out)}
	for output := range bias.len() {
		column := output/part*padded(part) + output%part
		layer.bias[column] = bias.at(output)
		for channel := range channels {
			for cell := range span {
				layer.weights[(cell*in+channel)*out+column] = weights.at((output*channels+channel)*span + cell)
			}
		}
	}
	return layer
}
