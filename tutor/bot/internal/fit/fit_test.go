package main

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/peer"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

func TestTheFitRecoversTheCareOfSimulatedPlayers(t *testing.T) {
	truth, dice := peer.Care{Sharpness: 1.2, Tilt: 1.2}, rand.New(rand.NewPCG(1, 2))
	var samples []sample
	for range 1500 {
		s := sample{record: record{Drawn: map[rules.Move]float64{}}, check: peer.Losses{Known: map[rules.Move]float64{}}}
		s.Rating, s.Weight, s.judged = peer.Weakest+dice.IntN(peer.Strongest-peer.Weakest), 1, s.check
		for i, share := range []float64{0.7, 0.2, 0.1} {
			m := rules.Start().Moves()[i]
			s.Raw = append(s.Raw, human.Choice{Move: m, Probability: share})
			s.Drawn[m], s.check.Known[m] = 1, 30*math.Pow(dice.Float64(), 2)
		}
		left := dice.Float64()
		for _, c := range truth.Odds(s.Raw, s.check) {
			if left -= c.Probability; left < 0 && s.Moves == nil {
				s.Moves, s.mover = []rules.Move{c.Move}, errsOf(s.check.Known[c.Move])
			}
		}
		samples = append(samples, s)
	}
	f, err := fitTo(samples)
	if got := f.care(1600); err != nil || math.Abs(got.Tilt-truth.Tilt) > 0.3 || math.Abs(got.Sharpness-truth.Sharpness) > 0.2 {
		t.Errorf("fitted %+v to %+v: %v", got, truth, err)
	}
}

func TestASurveyContinuesFromItsCache(t *testing.T) {
	const game = `[WhiteElo "1000"] [BlackElo "1000"]

1. f3 {[%eval -1]} e6 {[%eval 1]} 2. g4 {[%eval #-1]} a6 {[%eval -1]} *`
	spots, err := pickSpots(pgn.Games(strings.NewReader(game)), 10)
	if err != nil || len(spots) < 3 {
		t.Fatalf("picked %v: %v", spots, err)
	}
	command, cache := enginetest.Stockfish(t), filepath.Join(t.TempDir(), "survey.jsonl")
	first, err := survey(t.Context(), command, spots[:1], cache)
	if err != nil {
		t.Fatal(err)
	}
	all, err := survey(t.Context(), command, spots, cache)
	if err != nil || !cmp.Equal(first[0], all[0], cmp.AllowUnexported(record{})) {
		t.Fatalf("the cached record changed: %v", err)
	}
	for _, r := range all {
		if s, err := prepare(r); err != nil || r.played().String() == "g2g4" && s.mover[3] == 0 {
			t.Errorf("2.g4 is %v, not a blunder: %v", s.mover, err)
		}
	}
	if _, err := survey(t.Context(), command, spots[1:], cache); err == nil {
		t.Error("a cache of other positions was accepted")
	}
}
