package nn

// dense is a fully connected layer. Applied to each cell, it is a 1x1 convolution.
type dense struct {
	outputs int
	weights []float32 // [input][padded output]
	bias    []float32 // [padded output]
}

// apply runs the layer on count vectors, which lie stride apart in x, and writes padded vectors to y.
func (d *dense) apply(y, x []float32, count, stride int, rectify bool) {
	rows, out := 1, len(d.bias)
	if count%4 == 0 {
		rows = 4
	}
	p := product{
		rows: rows, depth: len(d.weights) / out, columns: out, count: count / rows,
		a:    matrices{x, stride, rows * stride},
		b:    matrices{d.weights, out, 0},
		c:    matrices{y, out, rows * out},
		bias: d.bias, rectify: rectify,
	}
	p.run()
}
