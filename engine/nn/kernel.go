package nn

import (
	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
)

// kernel names an implementation of the arithmetic.
type kernel string

const portable kernel = "gonum"

// active is the fastest kernel that this processor runs. Only tests change it.
var active = supportedKernels()[0]

// gonumColumns is the widest product that gonum computes without starting goroutines, which allocates.
const gonumColumns = 192

func multiplyPortable(p *product) {
	for n := range p.count {
		a, b, c := p.a.values[n*p.a.step:], p.b.values[n*p.b.step:], p.c.values[n*p.c.step:]
		for row := range p.rows {
			out := c[row*p.c.stride:][:p.columns]
			clear(out[copy(out, p.bias):])
		}
		for at := 0; at < p.columns; at += gonumColumns {
			gonum.Implementation{}.Sgemm(blas.NoTrans, blas.NoTrans, p.rows, min(gonumColumns, p.columns-at), p.depth,
				1, a, max(p.a.stride, p.depth), b[at:], p.b.stride, 1, c[at:], max(p.c.stride, p.columns))
		}
		for row := 0; p.rectify && row < p.rows; row++ {
			out := c[row*p.c.stride:][:p.columns]
			for i, v := range out {
				out[i] = max(v, 0)
			}
		}
	}
}

func mergePortable(x, y, gate, shift []float32) {
	for at := 0; at < len(x); at += len(gate) {
		x, y := x[at:][:len(gate)], y[at:][:len(gate)]
		for i, g := range gate {
			x[i] = max(x[i]+g*y[i]+shift[i], 0)
		}
	}
}
