// Package human predicts the move that a person of a given Lichess rating would play.
//
// A [Model] is the embedded network, which covers every rating, or an official Maia network, which
// has learned one rating and ignores the [Player]. It is safe for concurrent use, and computes on
// the goroutine that calls it.
package human

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"sync"

	"kibitz/assets"
	"kibitz/engine/nn"
	"kibitz/engine/rules"
)

// Model is a network that predicts people's moves.
type Model struct {
	net       *nn.Network
	id        string
	idle      chan *workspace
	foresight *foresight // nil for the network's own odds
}

// workspace is working memory, kept between calls.
type workspace struct {
	*nn.Batch
	signs     []Signs
	described [MostForeseen + 1]description // each move, and their mean
}

var embedded = sync.OnceValue(func() *Model {
	m, err := decode(assets.Network)
	if err != nil {
		panic(fmt.Sprintf("human: the embedded network: %v", err)) // a broken build, which every test would show
	}
	m.foresight = embeddedForesight()
	return m
})

// Embedded returns the network that kibitz ships, with its foresight. It is decoded on the first call.
func Embedded() *Model { return embedded() }

// Raw returns the network alone.
func (m *Model) Raw() *Model { return &Model{net: m.net, id: m.id, idle: m.idle} }

// Load reads a network of our kind or an official Maia file. The error names the file and its fault.
func Load(path string) (*Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("model: %w", err)
	}
	defer file.Close() //nolint:errcheck // only read
	content, err := io.ReadAll(io.LimitReader(file, nn.MaxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("model: %w", err)
	}
	m, err := decode(content)
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", path, err)
	}
	return m, nil
}

func decode(file []byte) (*Model, error) {
	net, err := nn.Decode(file)
	if err != nil {
		return nil, err
	}
	switch inputs, policy := net.InputPlanes(), net.PolicyPlanes(); {
	case inputs != maiaPlanes && inputs != allPlanes:
		return nil, fmt.Errorf("unsupported network: it reads %d planes, not %d or %d", inputs, maiaPlanes, allPlanes)
	case policy != maiaPolicyPlanes && (policy <= promotionPlanes || (policy-promotionPlanes)%2 != 0):
		return nil, fmt.Errorf("unsupported network: its %d policy planes fit no known move encoding", policy)
	case net.Values() != 3:
		return nil, fmt.Errorf("unsupported network: it gives %d values, not win, draw and loss", net.Values())
	}
	digest := sha256.Sum256(file)
	m := &Model{net: net, id: hex.EncodeToString(digest[:6]), idle: make(chan *workspace, runtime.NumCPU())}
	if m.overflows() {
		return nil, errors.New("damaged network: its weights overflow on the starting position")
	}
	return m, nil
}

func (m *Model) overflows() bool {
	batch := m.borrow()
	defer m.release(batch)
	m.run(batch, []Query{{Position: rules.Start()}})
	var sum float32
	for square := range 64 {
		for _, v := range batch.Policy(0, square) {
			sum += v * v
		}
	}
	for _, v := range batch.Value(0) {
		sum += v * v
	}
	return math.IsNaN(float64(sum)) || math.IsInf(float64(sum), 0)
}

// ID returns the first twelve hex digits of the file's SHA-256, to tell which network made a stored result.
func (m *Model) ID() string { return m.id }

func (m *Model) borrow() *workspace {
	select {
	case batch := <-m.idle:
		return batch
	default:
		return &workspace{Batch: m.net.NewBatch()}
	}
}

func (m *Model) release(batch *workspace) {
	select {
	case m.idle <- batch:
	default:
	}
}
