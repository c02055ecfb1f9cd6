// Package cause works out why a move was an error, and what a sound one is for.
//
// Patterns in the two engine lines that a review keeps propose reasons, and small searches test them: what a
// side would do with a free move, whether the refutation also works against the best move, whether the replies
// are forced, and whether the reason is large enough for the loss. [Test] runs those searches, and their raw
// answers travel with the move, so that everything else here is pure.
//
// A [Fact] is something that a line achieves, with the moves that prove it. An error's [Cause] holds the fact
// that it allowed, the fact that it missed, and a [Key] that names the weightier. Where no reason survives,
// the key is empty.
package cause

import (
	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Cause is why a move was worse than the best one.
type Cause struct {
	Key     Key
	Allowed Fact // what the opponent can now do; its line starts after the move
	Missed  Fact // what the best move achieves; its line starts before the move
	Flaw    Flaw // what is wrong with the move itself, where the board shows it
	Omitted bool // the key names what was missed, and not what was allowed
	// Tested is set if every search that the reason calls for was at hand. Otherwise it rests on the two lines.
	Tested bool
}

// Main returns the fact that the key names. It is zero if the Flaw is all that there is to show.
func (c Cause) Main() Fact {
	if c.Omitted {
		return c.Missed
	}
	return c.Allowed
}

// Proven returns what may be said of a cause: all of it if it is tested, and else only what its lines force.
func (c Cause) Proven() Cause {
	if c.Tested || c.Main().IsForced() {
		return c
	}
	return Cause{Key: c.Key}
}

// Of returns the cause of an inaccuracy, a mistake or a blunder, and the zero Cause for any other move.
func Of(m review.Move) Cause {
	if !m.Verdict.IsError() {
		return Cause{}
	}
	return Compare(m.Position, m.Best, m.Played, m.Probes)
}

// Shortfall returns what a sound move misses or gives up, though that hardly changes the result: a short mate, or
// a piece at once. It is the zero Cause if there is nothing so plain.
func Shortfall(m review.Move) Cause { return shortfall(m, probe.Replay(m.Probes)) }

func shortfall(m review.Move, prober *probe.Prober) Cause {
	if !isPlain(Compare(m.Position, m.Best, m.Played, nil), m.Best.Score) {
		return Cause{}
	}
	c := choiceOf(m.Position, m.Best, m.Played, prober).cause()
	if isSure := c.Tested || c.Main().Theme == Mate || c.Main().Line.Len() == 1; !isSure || !isPlain(c, m.Best.Score) {
		return Cause{}
	}
	return c
}

// isPlain reports whether a cause is a short mate that is news, or the prompt win of a piece.
func isPlain(c Cause, best uci.Score) bool {
	switch f := c.Main(); {
	case f.Theme == Mate && c.Omitted:
		return f.MateIn <= review.ShortMate
	case f.Theme == Mate:
		return f.MateIn == 1 || f.MateIn <= review.ShortMate && best.Mate >= 0
	default:
		return f.Material.Net > 1 && f.Prompt() && best.Mate == 0
	}
}

// Compare returns why one line is worse than the best one, with any probes that have tested it. Both start from the
// position, and are scored for its side to move. The Cause is zero if either is empty, or if they start alike.
func Compare(from *rules.Position, best, played uci.Line, probes probe.Answers) Cause {
	return choiceOf(from, best, played, probe.Replay(probes)).cause()
}

// variation is a line with its score for the side that starts it, and the prober that tests what it shows.
type variation struct {
	motif.Line
	score  uci.Score
	prober *probe.Prober
}

func variationOf(from *rules.Position, line uci.Line, prober *probe.Prober) variation {
	return variation{motif.NewLine(from, line.Moves), line.Score, prober}
}

// first returns the variation's first move.
func (v variation) first() motif.Step { return v.Step(0) }

// side returns who starts the variation.
func (v variation) side() rules.Color { return v.Line[0].Turn() }

// rest returns the variation as the other side sees it after the first move.
func (v variation) rest() variation {
	score := v.score.Negated()
	if v.score.Mate > 0 {
		score.Mate++
	}
	return variation{v.Line[1:], score, v.prober}
}

// choice is a move set against the best one.
type choice struct {
	best, played variation
	prober       *probe.Prober
}

func choiceOf(from *rules.Position, best, played uci.Line, prober *probe.Prober) choice {
	return choice{variationOf(from, best, prober), variationOf(from, played, prober), prober}
}

func (c choice) move() motif.Step { return c.played.first() }
func (c choice) reply() variation { return c.played.rest() }

// cost returns what the move cost in centipawns.
func (c choice) cost() int { return worth(c.best.score) - worth(c.played.score) }

// stake returns the size of the loss that a reason must account for, as the centipawns that lose as much in a
// level game. Far from level, scores swing by pawns for small reasons.
func (c choice) stake() int {
	const centipawnsPerPoint = 11
	return int(centipawnsPerPoint * (chance.LichessPoints(c.best.score) - chance.LichessPoints(c.played.score)))
}

// cause returns the first reason that survives: mate, a draw or material, and else a quiet one. A mere pawn that is
// too little for the loss gives way to a quiet reason that is large enough.
func (c choice) cause() Cause {
	if c.best.Len() == 0 || c.played.Len() == 0 || c.best.first().Move == c.move().Move {
		return Cause{}
	}
	cause := c.sharp()
	best := c.best.first()
	isSameStep := best.From == c.move().From && best.To == c.move().To
	onlyBestChecks := best.Checks() && !c.move().Checks()
	if isSameStep && onlyBestChecks && cause.Main().Theme != Mate {
		cause = missing(Cause{}, underpromotion(c.best)) // the two moves differ in nothing else
	}
	if f := cause.Main(); f.IsZero() {
		cause = c.quiet()
	} else if f.Theme == Material {
		if quiet := c.quiet(); quiet.Main().size() > lasting { // which says how the material comes to be lost
			cause = quiet
		}
	} else if isSmall := f.Material.Net == 1 && f.Theme != Tactic && f.Via == nil; isSmall && !covers(1, c.stake()) {
		switch quiet := c.quiet(); {
		case !quiet.Allowed.IsZero() || cause.Omitted && quiet.Key != "" || c.stake() > 2*pieceStake && cause.Flaw.Kind != EnteredAttack:
			cause = quiet
		case !cause.Omitted && cause.Missed.IsZero():
			cause.Missed = quiet.Missed
		}
	}
	if cause.Missed.IsZero() && cause.Allowed.IsForced() {
		cause.Missed = c.remedy(cause)
	}
	cause.Tested = c.prober.Complete()
	return cause
}

// remedy returns how the best move avoids what the move played allows, if there is more to say than that it does.
func (c choice) remedy(cause Cause) Fact {
	if f := c.best.defence(); !f.IsZero() && f.answers(cause.Allowed) {
		return f
	}
	if c.move().Before.Phase() == rules.Endgame && cause.Allowed.Theme != Capture && cause.Allowed.Theme != Mate {
		return c.missedQuietly()
	}
	if blow := cause.Allowed.Line; cause.Allowed.Theme != Capture && blow.Len() > 0 && c.best.stops(blow.Step(0).Move) {
		return c.best.preventing(blow.Step(0))
	}
	victim, after := cause.Allowed.Target(), c.best.Line[1]
	stays := after.At(victim.Square) == victim.Piece && c.best.first().To != victim.Square
	if cause.Allowed.Theme != Capture || !stays || after.InCheck() || attacked(after, victim.Square) || takes(c.best.Cut(quietHorizon), victim) {
		return Fact{}
	}
	return fact(Spares, c.best.Line, 0, c.best.first().Moved(), victim)
}

// answers reports whether a defence is against the same danger as a fact of the other side's.
func (f Fact) answers(danger Fact) bool {
	if danger.Theme == Mate || f.Then.Theme == Mate {
		return f.Then.Theme == Mate
	}
	return danger.Line.Len() > 0 && f.Then.Line.Step(0).Move == danger.Line.Step(0).Move || f.Theme != Parry && f.Then.Target() == danger.Target()
}

// takes reports whether a piece is captured on its square along a line.
func takes(l motif.Line, victim motif.Piece) bool {
	for ply := range l.Len() {
		if l.Step(ply).Taken() == victim {
			return true
		}
	}
	return false
}
