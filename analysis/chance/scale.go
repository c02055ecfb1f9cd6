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

// ReferenceEngine is the name of the engine whose scores the curves were fitted to. Its scale is 1.
const ReferenceEngine = "Stockfish 15.1"

// widestScale bounds a believable scale, and its inverse. An engine outside it is not counting centipawns.
const widestScale = 4

// EngineScale returns the factor that turns an engine's centipawns into the reference engine's. It has the
// engine score a few dozen fixed positions, which takes about half a second. An engine whose scores bear no
// relation to the reference's gets 1.
func EngineScale(ctx context.Context, engines *uci.Pool, priority uci.Priority) (float64, error) {
	probes, err := readProbes()
	if err != nil {
		return 0, err
	}
	outcomes, err := Scorer{Engines: engines, Priority: priority}.Outcomes(ctx, probes)
	if err != nil {
		return 0, err
	}
	var reference, own float64
	for i, o := range outcomes {
		if want := float64(probes[i].Score.Centipawns); o.Score.Mate == 0 && want != 0 {
			ratio := float64(o.Score.Centipawns) / want
			reference += math.Abs(want)
			own += math.Abs(want) * min(max(ratio, 0), widestScale) // one wild score must not decide
		}
	}
	if scale := reference / own; scale > 1./widestScale && scale < widestScale {
		return math.Round(100*scale) / 100, nil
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
