package bot

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// The model knows what a move looks like but has no plan, so left alone it shuffles in won positions and
// stalemates bare kings. These rules apply only when the bot is winning.
const (
	pieceAhead = 250 // centipawns, which the shallow check gives for about a piece

	// Putting off a mate by a move weighs as much as losing lossPerDelay points, up to longestDelay moves.
	lossPerDelay = 3
	longestDelay = 5

	// The plies without a capture or a pawn move after which the bot starts to resolve to finish, and the
	// further plies after which it always does. The weakest still has over 30 moves for the rook's mate.
	idlePlies         = 6
	weakestDawdling   = 30
	strongestDawdling = 6
)

// resolve returns the chance that a winning bot plays the most direct move rather than a likely one.
func resolve(p *rules.Position, rating int) float64 {
	strength := float64(rating-MinRating) / (MaxRating - MinRating)
	return float64(p.HalfMoveClock()-idlePlies) / (weakestDawdling + strength*(strongestDawdling-weakestDawdling))
}

// finish narrows the odds of a bot that has seen itself winning.
func finish(p *rules.Position, odds human.Odds, seen sight, resolved bool) human.Odds {
	switch {
	case seen.score(p).Worth() < pieceAhead && !bareKing(p):
		return odds
	case resolved:
		return prefer(odds, func(m rules.Move) bool { return m == seen[0].First() })
	case bareKing(p):
		odds = prefer(odds, func(m rules.Move) bool {
			line, _ := uci.Starting(seen, m)
			return line.Score.Worth() >= pieceAhead || m == seen[0].First()
		})
	}
	return prefer(odds, func(m rules.Move) bool { return p.Play(m).Repetitions() == 0 })
}

// finishUnaided narrows the odds of a bot that has no engine, if it is well ahead in material.
func finishUnaided(p *rules.Position, odds human.Odds, resolved bool) human.Odds {
	if 100*motif.Balance(p, p.Turn()) < pieceAhead {
		return odds
	}
	odds = prefer(odds, func(m rules.Move) bool { return p.Play(m).IsCheckmate() })
	odds = prefer(odds, func(m rules.Move) bool { return !drawable(p.Play(m)) })
	if bareKing(p) {
		odds = prefer(odds, func(m rules.Move) bool { return !loose(p.Play(m)) })
	}
	if resolved && elementary(p) {
		return quickestMate(p, odds)
	}
	odds = prefer(odds, func(m rules.Move) bool { return p.Play(m).Repetitions() == 0 })
	switch {
	case !resolved:
		return odds
	case bareKing(p):
		return quickestMate(p, prefer(odds, func(m rules.Move) bool { return p.At(m.From).Kind() == rules.Pawn }))
	}
	return odds[:1]
}

// drawable reports whether the game is drawn, or the mover can draw it by repeating a position.
func drawable(p *rules.Position) bool {
	repeats := func(m rules.Move) bool { return p.Play(m).Repetitions() >= 2 }
	return p.Result() == rules.Draw || slices.ContainsFunc(p.Moves(), repeats)
}

// loose reports whether the bare king, which is to move, can take a man.
func loose(p *rules.Position) bool {
	return p.Targets(p.King(p.Turn()))&p.Side(p.Turn().Other()) != 0
}

// bareKing reports whether the mover faces a king alone.
func bareKing(p *rules.Position) bool { return p.Side(p.Turn().Other()).Count() == 1 }

// needsTheBest reports whether to look beyond the likely moves, given the best score among them: when they
// all fail against a bare king, and when the bot has resolved to finish a won game.
func needsTheBest(p *rules.Position, likely uci.Score, resolved bool) bool {
	if likely.Worth() < pieceAhead {
		return bareKing(p)
	}
	return resolved && !elementary(p)
}
