package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"

	"kibitz/engine/cores"
	"kibitz/engine/human"
)

// foreseen is a person's move, with the network's own odds and the signs of the likeliest.
type foreseen struct {
	raw    human.Odds // those that have signs, then the move played if it has none, then the rest as one
	signs  []human.Signs
	played int
}

// fitForesight trains the correction to the network's odds on the moves that people played.
func fitForesight(_ context.Context, j *job) error {
	foresight := human.FittedForesight()
	return solve(j, problem[foreseen]{
		values: foresight, file: "foresight.json", unit: "moves", files: j.rapid.files,
		sample: split[foreseen]{foreseenIn(j.rapid.fitting, j.foresightMoves), foreseenIn(j.rapid.heldOut, j.foresightMoves/8+1)},
		fit: func(moves []foreseen) error {
			*foresight = human.Foresight{Network: human.Embedded().ID(), Units: trainUnits(moves)}
			return nil
		},
		measure: "log loss of the move played",
		cost: func(moves []foreseen) float64 {
			if foresight.Network != human.Embedded().ID() {
				return math.NaN()
			}
			return meanOf(moves, func(m foreseen) float64 { return -math.Log(m.corrected(foresight)[m.played]) })
		},
	})
}

// foreseenIn returns the moves of the first games, up to about a number.
func foreseenIn(games []gameText, most int) []foreseen {
	const usualPlies = 60
	byGame, network := make([][]foreseen, min(len(games), most/usualPlies+1)), human.Embedded().Raw()
	cores.Each(len(byGame), func(i int) {
		for g := range parsed(games[i : i+1]) {
			players := g.forReview()
			for ply, p := range g.Final.History()[:len(g.Main.Moves)] {
				q := human.Query{Position: p, Player: players.Player(p.Turn())}
				raw := network.Odds(p, q.Player)
				m, played := foreseen{signs: slices.Clone(human.Foresee(nil, q, raw))}, g.Main.Moves[ply].Move
				m.raw = slices.Clone(raw[:len(m.signs)])
				if m.played = slices.IndexFunc(m.raw, func(c human.Choice) bool { return c.Move == played }); m.played < 0 {
					m.raw, m.played = append(m.raw, human.Choice{Move: played, Probability: raw.Of(played)}), len(m.raw)
				}
				m.raw = append(m.raw, human.Choice{Probability: max(1-m.raw.Total(), 0)})
				byGame[i] = append(byGame[i], m)
			}
		}
	})
	return slices.Concat(byGame...)
}

// corrected returns the probabilities under a foresight, in the order of the raw ones.
func (m foreseen) corrected(f *human.Foresight) []float64 {
	shares := make([]float64, len(m.raw))
	for i, c := range m.raw {
		if shares[i] = c.Probability; i < len(m.signs) {
			shares[i] *= math.Exp(f.Shift(&m.signs[i]))
		}
	}
	floats.Scale(1/floats.Sum(shares), shares)
	return shares
}

// The size and training of foresight, chosen on a fifth of the fitting games. The rate falls to nothing.
const (
	foresightUnits, foresightPasses, foresightBatch = 48, 5, 512
	foresightRate, foresightDecay                   = 0.01, 0.02
)

// trainUnits minimises the log loss by AdamW.
func trainUnits(moves []foreseen) []human.Unit {
	dice := rand.New(rand.NewPCG(1, 1))
	f := human.Foresight{Units: make([]human.Unit, foresightUnits)}
	slopes := make([]human.Unit, foresightUnits)
	weights, gradient := weightsOf(f.Units), weightsOf(slopes)
	for _, w := range weights {
		*w = float32(dice.NormFloat64() / math.Sqrt(4*human.SignCount))
	}
	mean, square := make([]float64, len(weights)), make([]float64, len(weights))
	steps := foresightPasses*len(moves)/foresightBatch + 1
	for step := 1; step <= steps; step++ {
		clear(slopes)
		for range foresightBatch {
			moves[dice.IntN(len(moves))].addSlopes(&f, slopes)
		}
		const momentum, memory = 0.9, 0.999
		rate := foresightRate * (1 - float64(step)/float64(steps+1))
		unbias := math.Sqrt(1-math.Pow(memory, float64(step))) / (1 - math.Pow(momentum, float64(step)))
		for i, w := range weights {
			g := float64(*gradient[i])
			mean[i], square[i] = momentum*mean[i]+(1-momentum)*g, memory*square[i]+(1-memory)*g*g
			*w -= float32(rate * (unbias*mean[i]/(math.Sqrt(square[i])+1e-6) + foresightDecay*float64(*w)))
		}
	}
	for _, w := range weights {
		*w = float32(math.Round(float64(*w)*1e3) / 1e3)
	}
	return f.Units
}

// addSlopes adds the slope of the move's log loss by each weight.
func (m foreseen) addSlopes(f *human.Foresight, slopes []human.Unit) {
	excess := m.corrected(f)
	excess[m.played]--
	for i := range m.signs {
		for k := range f.Units {
			if activity := f.Units[k].Activity(&m.signs[i]); activity > 0 {
				inner := float32(excess[i]) * f.Units[k].Out
				slopes[k].Out += float32(excess[i]) * activity
				slopes[k].Bias += inner
				blas32.Implementation().Saxpy(human.SignCount, inner, m.signs[i][:], 1, slopes[k].In[:], 1)
			}
		}
	}
}

func weightsOf(units []human.Unit) (weights []*float32) {
	for k := range units {
		weights = append(weights, &units[k].Bias, &units[k].Out)
		for i := range units[k].In {
			weights = append(weights, &units[k].In[i])
		}
	}
	return weights
}
