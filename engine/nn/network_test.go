package nn

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/klauspost/compress/gzip"
	"google.golang.org/protobuf/encoding/protowire"
)

func use(t testing.TB, k kernel) {
	before := active
	active = k
	t.Cleanup(func() { active = before })
}

func randomPlanes(r *rand.Rand, count int) []Plane {
	planes := make([]Plane, count)
	for i := range planes {
		planes[i] = Plane{r.Uint64() & r.Uint64() & r.Uint64(), r.Float32()}
	}
	return planes
}

// draft is a weights file under construction. A value is a draft, a list of drafts, a tensor's
// numbers, bytes, an int for a varint or a uint32 for a fixed32.
type draft map[protowire.Number]any

func (d draft) at(path ...protowire.Number) draft {
	for _, number := range path {
		if list, ok := d[number].([]draft); ok {
			d = list[0]
		} else {
			d = d[number].(draft)
		}
	}
	return d
}

func (d draft) encode() (out []byte) {
	for number := range protowire.Number(16) {
		add := func(payload []byte) {
			out = protowire.AppendBytes(protowire.AppendTag(out, number, protowire.BytesType), payload)
		}
		switch v := d[number].(type) {
		case draft:
			add(v.encode())
		case []draft:
			for _, each := range v {
				add(each.encode())
			}
		case []float64:
			add(layerOf(v).encode())
		case []byte:
			add(v)
		case int:
			out = protowire.AppendVarint(protowire.AppendTag(out, number, protowire.VarintType), uint64(v))
		case uint32:
			out = protowire.AppendFixed32(protowire.AppendTag(out, number, protowire.Fixed32Type), v)
		}
	}
	return out
}

func layerOf(values []float64) draft {
	low, high := slices.Min(values), slices.Max(values)
	var steps []byte
	for _, v := range values {
		steps = binary.LittleEndian.AppendUint16(steps, uint16(math.Round((v-low)/max(high-low, 1e-12)*math.MaxUint16)))
	}
	return draft{layerMin: math.Float32bits(float32(low)), layerMax: math.Float32bits(float32(high)), layerSteps: steps}
}

func gzipped(t testing.TB, content []byte) []byte {
	var file bytes.Buffer
	w, _ := gzip.NewWriterLevel(&file, gzip.HuffmanOnly)
	if _, err := w.Write(content); err != nil || w.Close() != nil {
		t.Fatal("cannot compress:", err)
	}
	return file.Bytes()
}

type shape struct{ inputs, width, blocks, squeezed, policy, value int }

var tiny = shape{inputs: 2, width: 3, blocks: 1, squeezed: 2, policy: 2, value: 1}

func randomNetwork(r *rand.Rand, s shape) draft {
	numbers := func(count int, low, high float64) []float64 {
		values := make([]float64, count)
		for i := range values {
			values[i] = low + r.Float64()*(high-low)
		}
		return values
	}
	weights := func(in, out int) []float64 {
		return numbers(in*out, -2/math.Sqrt(float64(in)), 2/math.Sqrt(float64(in)))
	}
	bias := func(out int) []float64 { return numbers(out, -0.1, 0.3) }
	plain := func(in, out int) draft { return draft{convWeights: weights(in, out), convBias: bias(out)} }
	normalised := func(in, out int) draft {
		return draft{
			convWeights: weights(in, out), convMean: bias(out), convVariance: numbers(out, 0.5, 2),
			convGamma: numbers(out, 0.5, 1.5), convBeta: bias(out),
		}
	}
	var blocks []draft
	for range s.blocks {
		blocks = append(blocks, draft{
			blockFirst: normalised(taps*s.width, s.width), blockSecond: plain(taps*s.width, s.width),
			blockExcitation: draft{
				excitationSqueeze: weights(s.width, s.squeezed), excitationSqueeze + 1: bias(s.squeezed),
				excitationExcite: weights(s.squeezed, 2*s.width), excitationExcite + 1: bias(2 * s.width),
			},
		})
	}
	return draft{
		netMagic:  uint32(magic),
		netFormat: draft{formatEncoding: linear16, formatNetwork: draft{3: 4, 4: 2, 5: 2}},
		netWeights: draft{
			weightsInput: normalised(taps*s.inputs, s.width), weightsResidual: blocks,
			weightsPolicyStem: plain(taps*s.width, s.width), weightsPolicy: plain(taps*s.width, s.policy),
			weightsValueStem:   normalised(s.width, s.value),
			weightsValueHidden: weights(cells*s.value, s.squeezed), weightsValueHidden + 1: bias(s.squeezed),
			weightsValue: weights(s.squeezed, 3), weightsValue + 1: bias(3),
		},
	}
}

// The reference runs a draft by the textbook, on activations that lie channel by channel.

func referenceConvolution(d draft, x []float64, size int) []float64 {
	w, inputs := d[convWeights].([]float64), len(x)/cells
	y := make([]float64, len(w)/(inputs*size*size)*cells)
	for i := range y {
		out := i / cells
		for j, weight := range w[out*inputs*size*size:][:inputs*size*size] {
			row, column := i%cells/side+j/size%size-size/2, i%side+j%size-size/2
			if min(row, column) >= 0 && max(row, column) < side {
				y[i] += weight * x[j/(size*size)*cells+row*side+column]
			}
		}
		of := func(field protowire.Number) float64 { return d[field].([]float64)[out] }
		if d[convBias] != nil {
			y[i] += of(convBias)
		} else {
			y[i] = (y[i]-of(convMean))/math.Sqrt(of(convVariance)+normEpsilon)*of(convGamma) + of(convBeta)
		}
	}
	return y
}

func referenceDense(d draft, field protowire.Number, x []float64) []float64 {
	y := slices.Clone(d[field+1].([]float64))
	for i, weight := range d[field].([]float64) {
		y[i/len(x)] += weight * x[i%len(x)]
	}
	return y
}

func rectified(x []float64) []float64 {
	for i := range x {
		x[i] = max(x[i], 0)
	}
	return x
}

func referenceMean(x []float64) []float64 {
	mean := make([]float64, len(x)/cells)
	for i, v := range x {
		mean[i/cells] += v / cells
	}
	return mean
}

func reference(net draft, planes []Plane) (policy, value, embedding []float64) {
	x := make([]float64, len(planes)*cells)
	for i := range x {
		x[i] = float64(planes[i/cells].Cells>>(i%cells)&1) * float64(planes[i/cells].Value)
	}
	x = rectified(referenceConvolution(net.at(weightsInput), x, 3))
	for _, b := range net[weightsResidual].([]draft) {
		y := referenceConvolution(b.at(blockSecond), rectified(referenceConvolution(b.at(blockFirst), x, 3)), 3)
		squeezed := rectified(referenceDense(b.at(blockExcitation), excitationSqueeze, referenceMean(y)))
		gates := referenceDense(b.at(blockExcitation), excitationExcite, squeezed)
		for i := range x {
			x[i] = max(x[i]+y[i]/(1+math.Exp(-gates[i/cells]))+gates[(len(x)+i)/cells], 0)
		}
	}
	policy = referenceConvolution(net.at(weightsPolicy), rectified(referenceConvolution(net.at(weightsPolicyStem), x, 3)), 3)
	value = referenceDense(net, weightsValueHidden, rectified(referenceConvolution(net.at(weightsValueStem), x, 1)))
	return policy, referenceDense(net, weightsValue, rectified(value)), referenceMean(x)
}

func TestEveryKernelAgreesWithTheTextbookAtAnySize(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, s := range []shape{
		tiny,
		{inputs: 17, width: 20, blocks: 2, squeezed: 5, policy: 99, value: 7},
		{inputs: 16, width: 48, blocks: 1, squeezed: 70, policy: 80, value: 90},
	} {
		file := randomNetwork(r, s)
		inputs := [][]Plane{randomPlanes(r, s.inputs), randomPlanes(r, s.inputs)}
		var want [2][]float64
		for i, planes := range inputs {
			want[i] = slices.Concat(reference(file.at(netWeights), planes))
		}
		for _, k := range supportedKernels() {
			use(t, k)
			net, err := Decode(gzipped(t, file.encode()))
			if err != nil {
				t.Fatal(err)
			}
			batch := net.NewBatch()
			for _, grids := range []int{BatchSize, 1, 3} {
				for g := range grids {
					batch.Set(g, inputs[g%2])
				}
				batch.Run(grids)
				for g := range grids {
					near := func(got float32, want float64) bool { return math.Abs(float64(got)-want) < 1e-3 }
					if !slices.EqualFunc(outputs(batch, g), want[g%2], near) {
						t.Errorf("%s on %+v: grid %d of %d differs from the reference", k, s, g, grids)
					}
				}
			}
		}
	}
}

// outputs lists a grid's results in the reference's order.
func outputs(b *Batch, grid int) []float32 {
	policy := make([]float32, b.net.PolicyPlanes()*cells)
	for i := range policy {
		policy[i] = b.Policy(grid, i%cells)[i/cells]
	}
	return slices.Concat(policy, b.Value(grid), b.Embedding(grid))
}

func TestNoKernelAllocates(t *testing.T) {
	net, err := Decode(gzipped(t, randomNetwork(rand.New(rand.NewPCG(3, 4)), tiny).encode()))
	if err != nil {
		t.Fatal(err)
	}
	batch := net.NewBatch()
	for _, k := range supportedKernels() {
		use(t, k)
		if n := testing.AllocsPerRun(3, func() { batch.Run(BatchSize) }); n != 0 {
			t.Errorf("%s allocates %v times a run", k, n)
		}
	}
}
