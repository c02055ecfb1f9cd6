package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func tinyNetwork() draft { return randomNetwork(rand.New(rand.NewPCG(5, 6)), tiny) }

func expectFault(t *testing.T, name string, file []byte, want string) {
	t.Helper()
	if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s: got %v, want an error with %q", name, err, want)
	}
}

func TestDamagedFilesNameTheirFault(t *testing.T) {
	content := tinyNetwork().encode()
	file := gzipped(t, content)
	flipped := slices.Clone(file)
	flipped[len(file)/2] ^= 0x10
	for _, c := range []struct {
		name string
		file []byte
		want string
	}{
		{"empty", nil, "not a network"},
		{"a web page", []byte("<html>404 Not Found</html>"), "gzipped weights file"},
		{"gzipped text", gzipped(t, []byte("2\n0.1 0.2 0.3")), "protobuf format"},
		{"half a download", file[:len(file)/2], "cut short"},
		{"a flipped bit", flipped, "corrupt"},
		{"half the contents", gzipped(t, content[:len(content)/2]), "cut short"},
		{"too large", make([]byte, MaxFileSize+1), "too large"},
		{"too large unpacked", gzipped(t, make([]byte, MaxFileSize+1)), "too large"},
	} {
		expectFault(t, c.name, c.file, c.want)
	}
}

func TestInconsistentNetworksNameTheLayer(t *testing.T) {
	for want, damage := range map[string]func(net, weights draft){
		"16-bit linear weights":    func(net, _ draft) { net.at(netFormat)[formatEncoding] = 2 },
		"convolutional policy":     func(net, _ draft) { net.at(netFormat, formatNetwork)[4] = 3 },
		"weights: missing":         func(net, _ draft) { delete(net, netWeights) },
		"the tower has 0 blocks":   func(_, w draft) { delete(w, weightsResidual) },
		"the policy head: missing": func(_, w draft) { delete(w, weightsPolicy) },
		"the value head has 2 w":   func(_, w draft) { w[weightsValue] = []float64{1, 2} },
		"block 1 has 2 weights":    func(_, w draft) { w.at(weightsResidual, blockFirst)[convWeights] = []float64{1, 2} },
		"negative variance":        func(_, w draft) { w.at(weightsInput)[convVariance] = []float64{1, -1, 1} },
		"weights from NaN":         func(_, w draft) { w.at(weightsInput)[convGamma] = []float64{1, math.NaN(), 1} },
		"513 channels":             func(_, w draft) { w.at(weightsInput)[convMean] = make([]float64, maxChannels+1) },
		"the tower has 65 blocks": func(_, w draft) {
			w[weightsResidual] = slices.Repeat(w[weightsResidual].([]draft), maxBlocks+1)
		},
	} {
		net := tinyNetwork()
		damage(net, net.at(netWeights))
		expectFault(t, want, gzipped(t, net.encode()), want)
	}
}

// FuzzDecode mutates the contents inside the gzip wrapper, whose checksum would otherwise refuse
// nearly every input. Whatever is accepted must also run, within its slices.
func FuzzDecode(f *testing.F) {
	f.Add(tinyNetwork().encode())
	f.Add(randomNetwork(rand.New(rand.NewPCG(7, 8)), shape{1, 1, 2, 1, 1, 1}).encode())
	f.Fuzz(func(t *testing.T, content []byte) {
		_, _ = Decode(content)
		net, err := parse(content)
		if err != nil {
			return
		}
		batch := net.NewBatch()
		batch.Set(0, make([]Plane, net.InputPlanes()))
		batch.Run(1)
		if got := len(batch.Policy(0, cells-1)); got != net.PolicyPlanes() {
			t.Errorf("%d policy values, want %d", got, net.PolicyPlanes())
		}
	})
}
