// A product is computed in panels of sixteen columns. V0 to V23 hold the sums, four vectors to a row, V24 to
// V27 a row of b, and V28 one value of a. This is written by hand because avo knows only amd64.

#include "go_asm.h"
#include "textflag.h"

#define product R0
#define rows    R1
#define count   R2
#define a       R3  // the current matrices
#define b       R4
#define c       R5
#define aStride R6  // in bytes, as are the next four
#define bStride R7
#define cStride R8
#define columns R9
#define column  R10 // where the current panel starts
#define aColumn R11
#define bRow    R12
#define depth   R13
#define at      R14

#define BYTES(field, to) MOVD (field)(product), to; LSL $2, to

#define ADVANCE(field, pointer) MOVD (field+matrices_step)(product), at; ADD at<<2, pointer

#define START(s0, s1, s2, s3) \
	VMOV V0.B16, s0.B16; VMOV V1.B16, s1.B16; VMOV V2.B16, s2.B16; VMOV V3.B16, s3.B16

#define ACCUMULATE(s0, s1, s2, s3) \
	VLD1R (at), [V28.S4]; ADD aStride, at;                   \
	VFMLA V28.S4, V24.S4, s0.S4; VFMLA V28.S4, V25.S4, s1.S4; \
	VFMLA V28.S4, V26.S4, s2.S4; VFMLA V28.S4, V27.S4, s3.S4

// FLOOR is FMAX of vector n and V28, for which Go's assembler has no name. A NaN stays one.
#define FLOOR(n) WORD $(0x4e20f400 + (28<<16) + ((n)<<5) + (n))

#define STORE(n, s0, s1, s2, s3) \
	FLOOR(n); FLOOR(n+1); FLOOR(n+2); FLOOR(n+3); \
	VST1 [s0.S4, s1.S4, s2.S4, s3.S4], (at); ADD cStride, at

#define MINUS_INFINITY 0xff800000

// func multiplyNEON(p *product)
TEXT ·multiplyNEON(SB), NOSPLIT, $0-8
	MOVD p+0(FP), product
	MOVD product_rows(product), rows
	MOVD product_count(product), count
	MOVD (product_a+matrices_values)(product), a
	MOVD (product_b+matrices_values)(product), b
	MOVD (product_c+matrices_values)(product), c
	BYTES(product_a+matrices_stride, aStride)
	BYTES(product_b+matrices_stride, bStride)
	BYTES(product_c+matrices_stride, cStride)
	BYTES(product_columns, columns)

matrix:
	MOVD ZR, column

panel:
	VEOR V0.B16, V0.B16, V0.B16
	VMOV V0.B16, V1.B16
	VMOV V0.B16, V2.B16
	VMOV V0.B16, V3.B16
	MOVD (product_bias+8)(product), at // its length
	CBZ  at, start
	MOVD product_bias(product), at
	ADD  column, at
	VLD1 (at), [V0.S4, V1.S4, V2.S4, V3.S4]

start:
	START(V4, V5, V6, V7)
	START(V8, V9, V10, V11)
	START(V12, V13, V14, V15)
	START(V16, V17, V18, V19)
	START(V20, V21, V22, V23)
	MOVD a, aColumn
	ADD  column, b, bRow
	MOVD product_depth(product), depth

step:
	VLD1 (bRow), [V24.S4, V25.S4, V26.S4, V27.S4]
	MOVD aColumn, at
	ACCUMULATE(V0, V1, V2, V3)
	TBNZ $0, rows, stepped // one row
	ACCUMULATE(V4, V5, V6, V7)
	ACCUMULATE(V8, V9, V10, V11)
	ACCUMULATE(V12, V13, V14, V15)
	TBZ  $1, rows, stepped // four
	ACCUMULATE(V16, V17, V18, V19)
	ACCUMULATE(V20, V21, V22, V23)

stepped:
	ADD  $4, aColumn
	ADD  bStride, bRow
	SUB  $1, depth
	CBNZ depth, step

	// The sums' floor is zero if they are to be rectified, and otherwise none.
	MOVBU product_rectify(product), at
	SUB   $1, at
	AND   $MINUS_INFINITY, at
	VDUP  at, V28.S4
	ADD   column, c, at
	STORE(0, V0, V1, V2, V3)
	TBNZ  $0, rows, stored
	STORE(4, V4, V5, V6, V7)
	STORE(8, V8, V9, V10, V11)
	STORE(12, V12, V13, V14, V15)
	TBZ   $1, rows, stored
	STORE(16, V16, V17, V18, V19)
	STORE(20, V20, V21, V22, V23)

stored:
	ADD $64, column
	CMP columns, column
	BLT panel
	ADVANCE(product_a, a)
	ADVANCE(product_b, b)
	ADVANCE(product_c, c)
	SUB  $1, count
	CBNZ count, matrix
	RET
