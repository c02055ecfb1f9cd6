package nn

import "golang.org/x/sys/cpu"

//go:generate go run ./internal/kernelgen -out kernel_amd64.s

const (
	avx2   kernel = "avx2"
	avx512 kernel = "avx512"
)

// supportedKernels lists what this processor runs, fastest first.
func supportedKernels() []kernel {
	var kernels []kernel
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ {
			kernels = append(kernels, avx512)
		}
		kernels = append(kernels, avx2)
	}
	return append(kernels, portable)
}

func multiply(p *product) {
	switch active {
	case avx512:
		multiplyAVX512(p)
	case avx2:
		multiplyAVX2(p)
	default:
		multiplyPortable(p)
	}
}

func mergeCells(x, y, gate, shift []float32) {
	if active == portable {
		mergePortable(x, y, gate, shift)
	} else {
		mergeAVX2(x, y, gate, shift)
	}
}

//go:noescape
func multiplyAVX512(p *product)

//go:noescape
func multiplyAVX2(p *product)

//go:noescape
func mergeAVX2(x, y, gate, shift []float32)
