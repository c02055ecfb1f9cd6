package nn

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"kibitz/assets"
	"kibitz/engine/enginetest"
)

// BenchmarkKernels times the kernels in turns, so that all meet the same load, and reports each
// one's best time for a grid, which other programs disturb least, and how many times faster than
// gonum that is.
func BenchmarkKernels(b *testing.B) {
	b.Run("ours", func(b *testing.B) { benchmarkKernels(b, assets.Network) })
	b.Run("maia", func(b *testing.B) {
		file, err := os.ReadFile(enginetest.Shared(b, "data/maia/maia-1500.pb.gz"))
		if err != nil {
			b.Fatal(err)
		}
		benchmarkKernels(b, file)
	})
}

func benchmarkKernels(b *testing.B, file []byte) {
	net, err := Decode(file)
	if err != nil {
		b.Fatal(err)
	}
	batch, planes := net.NewBatch(), randomPlanes(rand.New(rand.NewPCG(1, 1)), net.InputPlanes())
	measure := func(b *testing.B, grids int) {
		const turn = 5 // runs in a row, so that some find the caches warm
		times := map[kernel][]time.Duration{}
		for b.Loop() {
			for _, k := range supportedKernels() {
				use(b, k)
				for range turn {
					start := time.Now()
					for g := range grids {
						batch.Set(g, planes)
					}
					batch.Run(grids)
					times[k] = append(times[k], time.Since(start))
				}
			}
		}
		best := func(k kernel) float64 { return slices.Min(times[k]).Seconds() * 1e6 / float64(grids) }
		b.ReportMetric(0, "ns/op")
		for k := range times {
			b.ReportMetric(best(k), string(k)+"-µs")
			if k != portable {
				b.ReportMetric(best(portable)/best(k), string(k)+"-x-gonum")
			}
		}
	}
	b.Run("one", func(b *testing.B) { measure(b, 1) })
	b.Run("batched", func(b *testing.B) { measure(b, BatchSize) })
}

func BenchmarkDecode(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Decode(assets.Network); err != nil {
			b.Fatal(err)
		}
	}
}
