package nn

const neon kernel = "neon"

// supportedKernels lists what this processor runs, fastest first. Every arm64 has NEON.
func supportedKernels() []kernel { return []kernel{neon, portable} }

func multiply(p *product) {
	if active == neon {
		multiplyNEON(p)
	} else {
		multiplyPortable(p)
	}
}

func mergeCells(x, y, gate, shift []float32) { mergePortable(x, y, gate, shift) }

//go:noescape
func multiplyNEON(p *product)
