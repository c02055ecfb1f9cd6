// Kernelgen writes package nn's assembly for amd64. Run it with "go generate ./engine/nn".
package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build" //nolint:revive,staticcheck // so that it reads as assembly
	"github.com/mmcloughlin/avo/gotypes"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const (
	floatSize = 4
	// maxWidth is the most vectors in a panel. With four rows, it keeps two FMA units busy.
	maxWidth = 4

	// Products of four rows stream through the weights, which do not fit the nearest caches.
	// Fetching them a page ahead saves 9% on a single position.
	weightRows       = 4
	prefetchDistance = 4096
	cacheLine        = 64
)

// extension is a family of vector instructions.
type extension struct {
	name      string
	lanes     int
	registers int
	vector    func() reg.VecVirtual
}

func main() {
	Package("kibitz/engine/nn")
	multiply(extension{"AVX512", 16, 32, ZMM})
	multiply(extension{"AVX2", 8, 16, YMM})
	merge()
	Generate()
}

// multiplier emits the loops of a product. Strides and columns count floats, not bytes.
type multiplier struct {
	extension
	p       gotypes.Component
	a, b, c reg.Register // the current matrices
	column  reg.Register // where the current panel starts
}

func multiply(e extension) {
	Implement("multiply" + e.name)
	m := multiplier{extension: e, p: Dereference(Param("p")), column: GP64()}
	m.a, m.b, m.c = m.base("a"), m.base("b"), m.base("c")
	count := Load(m.p.Field("count"), GP64())
	heights := []int{4, 6, 1}
	rows := Load(m.p.Field("rows"), GP64())
	for _, height := range heights {
		CMPQ(rows, operand.Imm(uint64(height)))
		JE(operand.LabelRef(fmt.Sprint("rows", height)))
	}
	UD2()
	for _, height := range heights {
		name := fmt.Sprint("rows", height)
		Label(name)
		XORQ(m.column, m.column)
		// A panel needs its sums, a row of b, and one value of a.
		for width := min(maxWidth, (e.registers-1)/(height+1)); width > 0; width-- {
			m.panels(fmt.Sprint(name, "_width", width), height, width, name+"_next")
		}
		Label(name + "_next")
		advance(m.a, m.load("a", "step"))
		advance(m.b, m.load("b", "step"))
		advance(m.c, m.load("c", "step"))
		DECQ(count)
		JNZ(operand.LabelRef(name))
		VZEROUPPER()
		RET()
	}
}

func (m *multiplier) base(matrices string) reg.Register {
	return Load(m.p.Field(matrices).Field("values").Base(), GP64())
}

func (m *multiplier) load(matrices, field string) reg.Register {
	return Load(m.p.Field(matrices).Field(field), GP64())
}

func element(base, index reg.Register) operand.Mem {
	return operand.Mem{Base: base, Index: index, Scale: floatSize}
}

func advance(pointer, floats reg.Register) { LEAQ(element(pointer, floats), pointer) }

// atColumn returns a new pointer to the panel's first column in a row.
func (m *multiplier) atColumn(row reg.Register) reg.Register {
	pointer := GP64()
	LEAQ(element(row, m.column), pointer)
	return pointer
}

func (m *multiplier) nth(pointer reg.Register, vector int) operand.Mem {
	return operand.Mem{Base: pointer, Disp: vector * m.lanes * floatSize}
}

// panels computes panels of one width for as long as they fit, and jumps to finished if no column is left.
func (m *multiplier) panels(name string, height, width int, finished string) {
	Label(name)
	left := Load(m.p.Field("columns"), GP64())
	SUBQ(m.column, left)
	JZ(operand.LabelRef(finished))
	CMPQ(left, operand.Imm(uint64(width*m.lanes)))
	JL(operand.LabelRef(name + "_end"))

	sums := make([][]reg.VecVirtual, height)
	for row := range sums {
		for range width {
			sums[row] = append(sums[row], m.vector())
		}
	}
	m.start(name, sums)
	m.accumulate(name, sums)
	m.store(name, sums)

	ADDQ(operand.Imm(uint64(width*m.lanes)), m.column)
	JMP(operand.LabelRef(name))
	Label(name + "_end")
}

// start sets every row of sums to the bias, or to zero.
func (m *multiplier) start(name string, sums [][]reg.VecVirtual) {
	for _, sum := range sums[0] {
		VXORPS(sum, sum, sum)
	}
	length := Load(m.p.Field("bias").Len(), GP64())
	TESTQ(length, length)
	JZ(operand.LabelRef(name + "_copy"))
	bias := m.atColumn(Load(m.p.Field("bias").Base(), GP64()))
	for i, sum := range sums[0] {
		VMOVUPS(m.nth(bias, i), sum)
	}
	Label(name + "_copy")
	for _, row := range sums[1:] {
		for i, sum := range row {
			VMOVAPS(sums[0][i], sum)
		}
	}
}

// accumulate adds a column of a times a row of b to the sums, once for each step of the depth.
func (m *multiplier) accumulate(name string, sums [][]reg.VecVirtual) {
	// One pointer and the stride address two rows of a.
	aStride := m.load("a", "stride")
	pairs := []reg.Register{GP64()}
	MOVQ(m.a, pairs[0])
	for len(pairs) < len(sums)/2 {
		next := GP64()
		LEAQ(operand.Mem{Base: pairs[len(pairs)-1], Index: aStride, Scale: 2 * floatSize}, next)
		pairs = append(pairs, next)
	}
	b, bStride := m.atColumn(m.b), m.load("b", "stride")
	depth := Load(m.p.Field("depth"), GP64())

	Label(name + "_depth")
	var bRow []reg.VecVirtual
	for i := range sums[0] {
		bRow = append(bRow, m.vector())
		VMOVUPS(m.nth(b, i), bRow[i])
		if at := m.nth(b, i); len(sums) == weightRows && at.Disp%cacheLine == 0 {
			PREFETCHT0(at.Offset(prefetchDistance))
		}
	}
	for row := range sums {
		value, address := m.vector(), operand.Mem{Base: pairs[row/2]}
		if row%2 == 1 {
			address = element(pairs[row/2], aStride)
		}
		VBROADCASTSS(address, value)
		for i, sum := range sums[row] {
			VFMADD231PS(bRow[i], value, sum)
		}
	}
	for _, pair := range pairs {
		ADDQ(operand.Imm(floatSize), pair)
	}
	advance(b, bStride)
	DECQ(depth)
	JNZ(operand.LabelRef(name + "_depth"))
}

// store writes the sums to c, rectified if the product asks for it.
func (m *multiplier) store(name string, sums [][]reg.VecVirtual) {
	rectify := Load(m.p.Field("rectify"), GP32())
	TESTL(rectify, rectify)
	JZ(operand.LabelRef(name + "_store"))
	zero := m.vector()
	VXORPS(zero, zero, zero)
	for _, row := range sums {
		for _, sum := range row {
			VMAXPS(sum, zero, sum) // in this order, a NaN stays one
		}
	}
	Label(name + "_store")
	c, cStride := m.atColumn(m.c), m.load("c", "stride")
	for row := range sums {
		if row > 0 {
			advance(c, cStride)
		}
		for i, sum := range sums[row] {
			VMOVUPS(sum, m.nth(c, i))
		}
	}
}

// merge emits the end of a block. It is too small a share of the work to need AVX-512.
func merge() {
	const lanes = 8
	Implement("mergeAVX2")
	base := func(name string) reg.Register { return Load(Param(name).Base(), GP64()) }
	x, y, gate, shift := base("x"), base("y"), base("gate"), base("shift")
	left, channels := Load(Param("x").Len(), GP64()), Load(Param("gate").Len(), GP64())
	zero, sum, factor, at := YMM(), YMM(), YMM(), GP64()
	VXORPS(zero, zero, zero)

	Label("cell")
	XORQ(at, at)
	Label("channel")
	VMOVUPS(element(x, at), sum)
	VMOVUPS(element(gate, at), factor)
	VFMADD231PS(element(y, at), factor, sum)
	VADDPS(element(shift, at), sum, sum)
	VMAXPS(sum, zero, sum)
	VMOVUPS(sum, element(x, at))
	ADDQ(operand.Imm(lanes), at)
	CMPQ(at, channels)
	JL(operand.LabelRef("channel"))
	advance(x, channels)
	advance(y, channels)
	SUBQ(channels, left)
	JG(operand.LabelRef("cell"))
	VZEROUPPER()
	RET()
}
