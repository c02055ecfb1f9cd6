package main

import (
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"kibitz/analysis/chance"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// bands holds the lowest rating of each band.
var bands = []int{0, 900, 1200, 1500, 1800, 2100, 2400}

func bandOf(rating int) int {
	above, _ := slices.BinarySearch(bands, rating+1)
	return above - 1
}

// Errors are rare and carry most of the noise, so a move is likelier to be picked the more the site's own
// evaluation says it lost. Weights undo the bias.
const (
	soundRate = 0.2
	fullLoss  = 12 // points from which every move is kept
)

// spot is a move from a rated game.
type spot struct {
	Game   int // its number in the file
	Rating int
	Pace   time.Duration
	Moves  []rules.Move // from the standard start; the last is the mover's
	Weight float64      // how many moves it stands for
}

func (s spot) played() rules.Move { return s.Moves[len(s.Moves)-1] }

func (s spot) position() (*rules.Position, error) {
	return rules.Start().PlayLine(s.Moves[:len(s.Moves)-1])
}

// pickSpots returns up to n moves of each band from a file of evaluated games, the bands taking turns. A
// larger n only extends the list.
func pickSpots(games iter.Seq2[*pgn.Game, error], n int) ([]spot, error) {
	dice, byBand := rand.New(rand.NewPCG(1, 1)), make([][]spot, len(bands))
	for game, err := range games {
		if err != nil {
			return nil, err
		}
		if !game.Start.IsStart() {
			continue
		}
		_, moves := game.Final.Played()
		control, _ := game.TimeControl()
		after := &pgn.Eval{}
		for ply, m := range game.Main.Moves {
			before, rating := after, game.Tags.Rating(rules.Color(ply%2))
			if after = m.Eval; before == nil || after == nil || rating == 0 {
				continue
			}
			loss := max(0, (whiteChance(before)-whiteChance(after))*float64(1-ply%2*2))
			if rate := min(1, soundRate+(1-soundRate)*loss/fullLoss); dice.Float64() < rate {
				band := bandOf(rating)
				byBand[band] = append(byBand[band], spot{game.Number, rating, control.Expected(), moves[:ply+1], 1 / rate})
			}
		}
	}
	for _, band := range byBand {
		dice.Shuffle(len(band), func(i, j int) { band[i], band[j] = band[j], band[i] })
	}
	var spots []spot
	for i := range n {
		for _, band := range byBand {
			if i < len(band) {
				spots = append(spots, band[i])
			}
		}
	}
	return spots, nil
}

func whiteChance(e *pgn.Eval) float64 {
	return chance.LichessPoints(uci.Score{Centipawns: e.Centipawns, Mate: e.Mate})
}
