package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/bot"
)

// The judge scores the mover's move, the engine's and a draw of the rest in one search, far deeper than the
// bot's check.
const (
	judgeDepth, judgeNodes = 12, 400_000
	scoutDepth, scoutNodes = 8, 20_000 // the search that names the engine's move
	// alwaysDrawn is the raw probability from which a move is sure to be judged. Rarer moves are drawn in
	// proportion and weighted back, so that expectations cover every legal move without bias.
	alwaysDrawn = 0.06
)

// decision is a spot with all that the model and the engine say about it. It depends on no fit.
type decision struct {
	spot
	played, best  rules.Move
	phase         rules.Phase
	chance        float64 // of the mover, in points, with best play
	raw           human.Odds
	drawn         map[rules.Move]float64 // the chance that each drawn move had of being drawn
	check, judged peer.Losses
}

// rapidDecisions returns the moves that care is fitted to, which it searches on the first call.
func (j *job) rapidDecisions(ctx context.Context) (split[decision], error) {
	if j.careSample == nil {
		spots := split[spot]{spotsByBand(j.rapid.fitting, j.careMoves), spotsByBand(j.rapid.heldOut, j.careMoves/2)}
		decisions, err := inBothParts(ctx, j.searcher, "moves of analysed rapid games", spots, j.examine)
		if err != nil {
			return decisions, err
		}
		j.careSample = &decisions
	}
	return *j.careSample, nil
}

func (j *job) examine(ctx context.Context, s spot) (decision, error) {
	g, err := s.game.parse()
	if err != nil {
		return decision{}, err
	}
	p := g.Final.History()[s.ply]
	d := decision{spot: s, played: g.Main.Moves[s.ply].Move, phase: p.Phase(), raw: human.Embedded().Odds(p, s.Player)}
	d.drawn = drawMoves(d.raw, rand.New(rand.NewPCG(g.key, uint64(s.ply))))
	first, err := j.searcher.search(ctx, bot.Check(p, d.raw), uci.Request{Position: p, Depth: scoutDepth, Nodes: scoutNodes})
	if err != nil {
		return d, err
	}
	check, scout := first[0], first[1]
	only := slices.DeleteFunc(slices.Clone(p.Moves()), func(m rules.Move) bool {
		return d.drawn[m] == 0 && m != d.played && m != scout.Bounded.First()
	})
	judge, err := j.searcher.search(ctx, uci.Request{Position: p, Only: only, Lines: len(only), Depth: judgeDepth, Nodes: judgeNodes})
	if err != nil {
		return d, err
	}
	d.check, d.judged = peer.LossesOf(check.Lines...), peer.LossesOf(judge[0].Lines...)
	d.best, d.chance = judge[0].Lines[0].First(), chance.LichessPoints(judge[0].Lines[0].Score)
	return d, nil
}

// drawMoves returns the moves to judge, with the chance that each had of being drawn.
func drawMoves(raw human.Odds, dice *rand.Rand) map[rules.Move]float64 {
	drawn, due := map[rules.Move]float64{}, dice.Float64()
	for _, c := range raw {
		rate := min(1, c.Probability/alwaysDrawn)
		if due += rate; due >= 1 {
			due--
			drawn[c.Move] = rate
		}
	}
	return drawn
}

// knowing returns the judge's losses of the best move and of those that pass a test.
func (d decision) knowing(isKnown func(rules.Move) bool) peer.Losses {
	known := map[rules.Move]float64{}
	for m, loss := range d.judged.Known {
		if m == d.best || isKnown(m) {
			known[m] = loss
		}
	}
	return peer.Losses{Known: known}
}
