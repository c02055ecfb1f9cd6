package review

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// levelled returns a line from a position with a score of 0 if the side that it favours cannot win: engines give
// a bare king, or two knights against one, a little either way.
func levelled(p *rules.Position, line uci.Line) uci.Line {
	const mostPieces = 8 // with more on the board, the line is not worth playing through
	if line.Score.Centipawns == 0 || line.Score.Exact || p.Occupied().Count() > mostPieces {
		return line
	}
	favoured := p.Turn()
	if line.Score.Centipawns < 0 {
		favoured = favoured.Other()
	}
	if !canForceMate(motif.NewLine(p, line.Moves).Cut(2).End(), favoured) {
		line.Score = uci.Score{}
	}
	return line
}

// canForceMate reports whether a side has the material to mate against a defence.
func canForceMate(p *rules.Position, side rules.Color) bool {
	knights, bishops := p.Pieces(side, rules.Knight), p.Pieces(side, rules.Bishop)
	switch minors := knights | bishops; {
	case p.Side(side)&^minors != p.Pieces(side, rules.King):
		return true
	case minors.Count() < 2:
		return false
	case knights == 0:
		return bishops&rules.LightSquares != 0 && bishops&^rules.LightSquares != 0
	default: // two knights alone need the defender to have a move that is not the king's
		return bishops != 0 || knights.Count() > 2 || p.Side(side.Other()).Count() > 1
	}
}

// asSearched returns a game's positions as the engine is to see them. Where the players went on past a draw that
// either could have claimed, the positions since the last capture or pawn move lose their history: with it, each
// would score as a draw, and every move as a blunder.
func asSearched(history []*rules.Position) []*rules.Position {
	positions, last := slices.Clone(history), len(history)-1
	for from := 0; from < last; {
		to := from + 1
		for to < last && history[to].HalfMoveClock() > 0 {
			to++
		}
		if slices.ContainsFunc(history[from:to], isClaimable) {
			if to == last && history[last].Ending() == "" {
				to++
			}
			for i := from; i < to; i++ {
				positions[i] = history[i].WithoutHistory()
			}
		}
		from = to
	}
	return positions
}

func isClaimable(p *rules.Position) bool {
	const fiftyMoves = 100
	return p.HalfMoveClock() >= fiftyMoves || p.Repetitions() >= 2
}

// repeatsNear reports whether a position recurs within a few moves of the one at an index.
func (s stretch) repeatsNear(i int) bool {
	const plies = 4
	near := s.searched[max(i-plies, 0):min(i+plies+1, len(s.searched))]
	return slices.ContainsFunc(near, func(p *rules.Position) bool { return p.Repetitions() > 0 })
}
