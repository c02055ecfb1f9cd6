package nn

// product describes count matrix products, c = a × b + bias, where a is rows × depth and b is
// depth × columns. The assembly reads these fields by name.
type product struct {
	rows    int // 1, 4 or 6: the heights that the kernel keeps in registers
	depth   int
	columns int // a multiple of lanes
	count   int
	a, b, c matrices
	bias    []float32 // added to every row; may be empty
	rectify bool      // whether negative results become zero
}

// matrices is a series of matrices within a slice.
type matrices struct {
	values []float32
	stride int // from one row to the next
	step   int // from one matrix to the next
}

// run computes the products. It panics if one would reach outside its slices, which the assembly
// does not check.
func (p *product) run() {
	_ = p.a.values[p.a.last(p.count, p.rows, p.depth)]
	_ = p.b.values[p.b.last(p.count, p.depth, p.columns)]
	_ = p.c.values[p.c.last(p.count, p.rows, p.columns)]
	if len(p.bias) > 0 {
		_ = p.bias[p.columns-1]
	}
	multiply(p)
}

func (m *matrices) last(count, rows, columns int) int {
	return (count-1)*m.step + (rows-1)*m.stride + columns - 1
}

// merge sets x = max(0, x + gate*y + shift) on every cell of a grid. The gate and the shift hold a
// value for each padded channel.
func merge(x, y, gate, shift []float32) {
	size := cells * len(gate)
	_, _, _ = x[size-1], y[size-1], shift[len(gate)-1]
	mergeCells(x[:size], y, gate, shift)
}
