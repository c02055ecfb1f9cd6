//go:build !amd64 && !arm64

package nn

func supportedKernels() []kernel { return []kernel{portable} }

func multiply(p *product) { multiplyPortable(p) }

func mergeCells(x, y, gate, shift []float32) { mergePortable(x, y, gate, shift) }
