package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/bot"
)

// learner stands in for someone who has just learnt the moves. It never looks at what the opponent threatens.
type learner struct {
	notices float64 // the share of turns on which it follows its habits; on the others it plays any move
	dice    *rand.Rand
}

// Reply implements bot.Player.
func (l learner) Reply(_ context.Context, turn bot.Turn) (bot.Reply, error) {
	p, moves := turn.Position, slices.Clone(turn.Position.Moves())
	l.dice.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	if l.dice.Float64() >= l.notices {
		return bot.Reply{Move: moves[0]}, nil
	}
	return bot.Reply{Move: slices.MaxFunc(moves, func(a, b rules.Move) int { return appeal(p, a) - appeal(p, b) })}, nil
}

// appeal ranks a learner's habits: mate, then win material, then push a pawn in an endgame, then close in on a bare king.
func appeal(p *rules.Position, m rules.Move) int {
	other := p.Turn().Other()
	switch gain := p.Exchange(m); {
	case p.Play(m).IsCheckmate():
		return 100
	case gain > 0:
		return 2 + gain
	case p.Phase() == rules.Endgame && p.At(m.From).Kind() == rules.Pawn:
		return 2
	case p.Side(other).Count() == 1 && gain == 0 && m.To.Distance(p.King(other)) < m.From.Distance(p.King(other)):
		return 1
	}
	return 0
}

// firstGames plays learners against the weakest bot, with and without lapses.
func firstGames(ctx context.Context, pool *uci.Pool, games int) error {
	fmt.Println("| Lapses | The learner notices | Won | Of those, by mate | Drawn | Lost |\n|---|---|---|---|---|---|")
	for _, lapses := range []float64{0, 0.5, bot.NoviceLapses} {
		for _, notices := range []float64{0.5, 0.8} {
			scored, mates := map[float64]int{}, 0
			for game := range uint64(games) {
				var players [2]bot.Player
				side := rules.Color(game % 2)
				players[side] = learner{notices, rand.New(rand.NewPCG(game, 0))}
				players[side.Other()] = bot.Bot{Rating: bot.MinRating, Lapses: lapses, Seed: game, Pool: pool}
				end, err := bot.Duel(ctx, rules.Start(), players, func(_ *rules.Position, r bot.Reply) bool { return r.Resigns })
				if err != nil {
					return err
				}
				result, _ := outcome(end)
				points, _ := result.Points(side)
				if scored[points]++; points == 1 && end.IsCheckmate() {
					mates++
				}
			}
			fmt.Printf("| %.0f%% | %.0f%% | %d | %d | %d | %d |\n", 100*lapses, 100*notices, scored[1], mates, scored[0.5], scored[0])
		}
	}
	return nil
}
