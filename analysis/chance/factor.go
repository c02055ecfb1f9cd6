package chance

import (
	"context"
	"fmt"
	"math"
	"strings"

	"kibitz/assets"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// ReferenceEngine is the name of the engine whose scores the curves were fitted to. Its factor is 1.
const ReferenceEngine = "Stockfish 15.1"

// widestFactor bounds a believable factor, and its inverse. An engine outside it is not counting centipawns.
const widestFactor = 4

// CentipawnFactor returns the factor that turns an engine's centipawns into the reference engine's. It has the
// engine score a few dozen fixed positions, which takes about a second. An engine whose scores bear no
// relation to the reference's gets 1.
func CentipawnFactor(ctx context.Context, e *uci.Engine) (float64, error) {
	probes, err := readProbes()
	if err != nil {
		return 0, err
	}
	defer e.Forget()
	var reference, own float64
	for _, probe := range probes {
		score, err := scoreOf(ctx, e, probe.Position)
		if err != nil {
			return 0, err
		}
		want := float64(probe.Score.Centipawns)
		if score.Mate != 0 || want == 0 {
			continue
		}
		ratio := float64(score.Centipawns) / want
		reference += math.Abs(want)
		own += math.Abs(want) * min(max(ratio, 0), widestFactor) // one wild score must not decide
	}
	if factor := reference / own; factor > 1./widestFactor && factor < widestFactor {
		return math.Round(100*factor) / 100, nil
	}
	return 1, nil
}

// readProbes returns the fixed positions with the reference engine's scores.
func readProbes() (probes []Sample, err error) {
	for row := range strings.Lines(assets.Probes) {
		var probe Sample
		fen, score, _ := strings.Cut(row, "\t")
		if probe.Position, err = rules.ParseFEN(fen); err == nil {
			_, err = fmt.Sscan(score, &probe.Score.Centipawns)
		}
		if err != nil {
			return nil, fmt.Errorf("the embedded probe %q: %w", row, err)
		}
		probes = append(probes, probe)
	}
	return probes, nil
}
