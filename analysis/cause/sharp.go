package cause

import (
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// A score in centipawns, where it has to be set against material.
const (
	pawnScore = 100
	mateScore = 20 * pawnScore
	// leastReturn is the part of a pawn's score that each pawn of a slow material gain must show in the
	// evaluation. Below it the material is a sacrifice, or the noise in a line's tail.
	leastReturn = 35
	// drawnScore is how far from 0 an engine puts a forced draw.
	drawnScore = 5
)

// worth returns a score in centipawns, with mate above any material.
func worth(s uci.Score) int {
	switch {
	case s.Mate > 0:
		return mateScore
	case s.Mate < 0:
		return -mateScore
	default:
		return max(min(s.Centipawns, mateScore), -mateScore)
	}
}

func drawn(s uci.Score) bool { return worth(s) >= -drawnScore && worth(s) <= drawnScore }

// ShortMate is the longest mate that is a better explanation than a piece lost on the way to it.
const ShortMate = 4

// sharp returns the cause that mate, a draw or material gives. It may have a fact but no key.
func (c choice) sharp() Cause {
	allowedMate, missedMate := -c.played.score.Mate, c.best.score.Mate
	var cause Cause
	if missedMate > 0 && missedMate <= longestSureMate && allowedMate >= 0 {
		cause.Missed = mating(c.best.Line, missedMate)
	}
	if allowedMate > 0 && allowedMate <= ShortMate && c.reply().Len() > 0 {
		return c.allowing(cause, mating(c.reply().Line, allowedMate))
	}
	draw := c.reply().draw()
	if !draw.IsZero() && draw.Theme != DrawnEnding {
		return c.allowing(cause, draw)
	}
	material := c.material()
	// A long mate is news only if nothing plainer has happened.
	plain := material.Main().Material.Net > 1 && (material.Main().Theme != Material || allowedMate <= 0 && missedMate <= 0)
	switch saving := c.best.draw(); {
	case cause.Missed.Theme == Mate && missedMate <= ShortMate && (draw.IsZero() || plain):
		if plain {
			cause.Allowed = material.Allowed
		}
		return missing(cause, cause.Missed)
	case saving.Theme == Perpetual || saving.Theme == Stalemate && saving.Line.Len() > 0:
		return missing(cause, saving)
	case plain:
		return material
	case !draw.IsZero():
		return c.allowing(cause, draw)
	case allowedMate > 0 && allowedMate <= longestSureMate && c.reply().Len() > 0 && c.best.score.Mate >= 0:
		return c.allowing(cause, mating(c.reply().Line, allowedMate))
	case cause.Missed.Theme == Mate:
		return missing(cause, cause.Missed)
	case saving.Line.Len() > 0:
		return missing(cause, saving)
	default:
		return material
	}
}

// allowing returns a cause with a fact of the opponent's as its main one, and the flaw that let it happen.
func (c choice) allowing(cause Cause, f Fact) Cause {
	cause.Allowed = f
	cause.Key, _ = f.Keys()
	switch {
	case f.Theme == Capture || f.Theme == Recapture:
		cause.Key, cause.Flaw = giveaway(c.move(), f)
	case f.Sharp():
		cause.Flaw = c.flawBehind(f)
	}
	return cause
}

// missing returns a cause with a fact of the best move's as its main one.
func missing(cause Cause, f Fact) Cause {
	cause.Missed, cause.Omitted = f, true
	_, cause.Key = f.Keys()
	return cause
}

// material returns the cause in what the reply wins, or in what the best move would have.
func (c choice) material() Cause {
	// What both moves take is no difference between them.
	taken := c.played.Gain(1)
	common := max(min(c.played.takenForGood(), max(c.best.takenForGood(), outcome(c.best.Line))), 0)
	var allowed, missed Fact
	if c.reply().Len() > 0 {
		owed := taken
		if common > 0 && !retaken(c.played.Line, 0) {
			owed = 0
		}
		allowed = c.reply().gain(owed, c.stake())
	}
	if !c.tells(allowed, allowed.Material.Net) || c.isInevitable(allowed) {
		allowed = Fact{}
	}
	forgone := 0
	if own := c.ownGain(allowed); outcome(c.best.Line) > max(own, common) || allowed.IsZero() && own == 0 {
		missed = c.best.gain(0, c.stake()+pawnScore*max(own, common))
		forgone = missed.Material.Net - max(own, common)
	}
	if !c.tells(missed, forgone) || c.isOnlyPutOff(missed) {
		missed, forgone = Fact{}, 0
	}
	allowedKey, _ := allowed.Keys()
	if missed.IsZero() || allowed.Material.Net > forgone {
		return c.allowing(Cause{Missed: missed}, allowed)
	}
	isPlainer := allowed.Material.Net == forgone || allowed.Material.Net > 1 && !missed.Prompt()
	if allowedKey != "" && isPlainer {
		return c.allowing(Cause{Missed: missed}, allowed)
	}
	if allowed.Theme == Material || allowed.Material.Net == 1 && forgone > 2 {
		allowed = Fact{}
	}
	return missing(c.allowing(Cause{}, allowed), missed)
}

// takenForGood returns what a variation's first move wins once the captures on its square are over.
func (v variation) takenForGood() int {
	if !retaken(v.Line, 0) {
		return v.Gain(1)
	}
	return min(v.Line[0].Exchange(v.first().Move), v.Gain(1))
}

// ownGain returns the material that the move played wins, if it does not lose any.
func (c choice) ownGain(allowed Fact) int {
	if !allowed.IsZero() {
		return 0
	}
	return max(outcome(c.played.Line), 0)
}

// tells reports whether a gain makes a difference of so many pawns that shows in what the move cost. One with no
// name must show twice as well, and soon, as it may be no more than a whim in the line's tail.
func (c choice) tells(f Fact, pawns int) bool {
	least := leastReturn * min(pawns, rules.Rook.Value())
	switch {
	case pawns <= 0:
		return false
	case f.Theme == Material:
		return f.Line.Len() <= horizon && c.cost() >= 2*least && (pawns > 1 || f.Line.Len() <= 3)
	default:
		return f.Line.Len() == 1 || c.cost() >= least
	}
}

// isInevitable reports whether the best move loses as much as the reply to the move played wins, so that
// this loss cannot be the difference. Another piece given up by choice does not count.
func (c choice) isInevitable(allowed Fact) bool {
	whole := c.best.Settled(horizon)
	if allowed.IsZero() || -outcome(c.best.Line) < allowed.Material.Net || whole.Gain(whole.Len()) >= 0 {
		return false
	}
	victim := findPrize(allowed.Line, 0).victim(0)
	return takes(c.best.Settled(horizon), victim) || !allowed.Prompt() || !covers(allowed.Material.Net, c.stake()) || c.cost() < 2*leastReturn*allowed.Material.Net
}

// isOnlyPutOff reports whether the line played goes on to win the same piece, and ends with as much.
func (c choice) isOnlyPutOff(missed Fact) bool {
	if missed.IsZero() {
		return false
	}
	played := c.played.Settled(horizon)
	return takes(played, findPrize(missed.Line, 0).victim(0)) && played.Gain(played.Len()) >= missed.Material.Net
}
