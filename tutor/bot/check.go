package bot

import (
	"context"

	"kibitz/analysis/motif"
	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// The check covers some 95% of the raw odds in about 9,000 nodes. Changing it calls for a refit.
const (
	checkMoves = 8
	checkOdds  = 0.007 // the least raw probability of a checked move
	checkDepth = 7
	checkNodes = 24_000 // 40 ms of Stockfish 15.1
	// finishNodes is the search for the best move of all, which with the check stays under 100 ms.
	finishNodes = 25_000
)

// Check returns the search with which the bot scores the likeliest of some moves.
func Check(p *rules.Position, raw human.Odds) uci.Request {
	only := []rules.Move{raw[0].Move}
	for _, c := range raw[1:min(len(raw), checkMoves)] {
		if c.Probability >= checkOdds {
			only = append(only, c.Move)
		}
	}
	return uci.Request{Position: p, Only: only, Lines: len(only), Depth: checkDepth, Nodes: checkNodes}
}

// sight is the lines that an opponent has seen in a position, best first. It is empty without an engine.
type sight []uci.Line

// look checks the likeliest moves. Where those may not finish a won game, it sees only the best move of all.
func (b Bot) look(ctx context.Context, p *rules.Position, raw human.Odds, resolved bool) (seen sight, err error) {
	err = b.Pool.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
		e.Forget()
		result, err := e.Search(ctx, Check(p, raw))
		if err == nil && needsTheBest(p, result.Best().Score, resolved) {
			every := make([]rules.Move, len(raw))
			for i, c := range raw {
				every[i] = c.Move
			}
			result, err = e.Search(ctx, uci.Request{Position: p, Only: every, Nodes: finishNodes})
		}
		seen = result.Lines
		return err
	})
	return seen, err
}

// scoreOf returns how the mover stands with a move played. One that the check left out gets a search of its
// own, and without an engine the board is all there is to go by.
func (b Bot) scoreOf(ctx context.Context, p *rules.Position, move rules.Move, seen sight) uci.Score {
	if line, checked := uci.Starting(seen, move); checked {
		return line.Score
	}
	if len(seen) > 0 {
		result, err := b.Pool.Search(ctx, uci.Live, Check(p, human.Odds{{Move: move}}))
		if err == nil {
			return result.Best().Score
		}
	}
	after := p.Play(move)
	switch after.Result() {
	case rules.Unfinished:
		return uci.Score{Centipawns: 100 * motif.Balance(after, p.Turn())}
	case rules.Draw:
		return uci.Score{}
	}
	return uci.Score{Mate: 1}
}

// score returns how the mover stands: by the best line, or else by material.
func (s sight) score(p *rules.Position) uci.Score {
	if len(s) == 0 {
		return uci.Score{Centipawns: 100 * motif.Balance(p, p.Turn())}
	}
	return s[0].Score
}

// losses returns what each move seen gives away. Win chance cannot tell one won line from another, so
// putting off a mate counts as a loss too.
func (s sight) losses() peer.Losses {
	losses := peer.LossesOf(s...)
	if soonest := s[0].Score.Mate; soonest > 0 {
		for _, line := range s {
			delay := longestDelay
			if line.Score.Mate > 0 {
				delay = min(line.Score.Mate-soonest, longestDelay)
			}
			losses.Known[line.First()] += float64(delay * lossPerDelay)
		}
		losses.Floor = longestDelay * lossPerDelay
	}
	return losses
}
