package main

import (
	"math/rand/v2"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/engine/human"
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
// evaluation, if there is one, says it lost. Weights undo the bias.
const (
	soundRate = 0.2
	fullLoss  = 12 // points from which every move is kept
)

// spot is a move picked from a rated game.
type spot struct {
	game gameText
	ply  int
	human.Player
	weight float64 // how many moves it stands for
}

// spotsIn picks some of a game's moves.
func spotsIn(g game) (spots []spot) {
	dice, players := g.dice(), g.forReview()
	before := &pgn.Eval{}
	for ply, m := range g.Main.Moves {
		rate := soundRate
		if before != nil && m.Eval != nil {
			loss := whiteChance(before) - whiteChance(m.Eval)
			if rules.Colors[ply%2] == rules.Black {
				loss = -loss
			}
			rate = min(1, soundRate+(1-soundRate)*max(loss, 0)/fullLoss)
		}
		if dice.Float64() < rate {
			spots = append(spots, spot{g.gameText, ply, players.Player(rules.Colors[ply%2]), 1 / rate})
		}
		before = m.Eval
	}
	return spots
}

func whiteChance(e *pgn.Eval) float64 {
	return chance.LichessPoints(uci.Score{Centipawns: e.Centipawns, Mate: e.Mate})
}

// someOf returns up to n of the spots, at random. A larger n only adds to them.
func someOf(spots []spot, n int) []spot {
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(spots), func(i, j int) { spots[i], spots[j] = spots[j], spots[i] })
	return spots[:min(n, len(spots))]
}

// spotsByBand returns up to n moves of each rating band.
func spotsByBand(games []gameText, n int) (spots []spot) {
	byBand := make([][]spot, len(bands))
	for g := range parsed(games) {
		for _, s := range spotsIn(g) {
			byBand[bandOf(s.Rating)] = append(byBand[bandOf(s.Rating)], s)
		}
	}
	for _, band := range byBand {
		spots = append(spots, someOf(band, n)...)
	}
	return spots
}
