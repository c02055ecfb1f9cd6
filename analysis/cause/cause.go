// Package cause works out why a move was an error, and what a sound one does.
//
// It reads the two engine lines that a review keeps for a move, the best line and the line after the
// move played, and searches nothing. A [Fact] is something that a line achieves, with the moves that
// prove it. An error's [Cause] holds the fact that it allowed, the fact that it missed, and a [Key]
// that names the weightier. Where the lines show nothing, the key is empty.
package cause

import (
	"slices"

	"kibitz/analysis/motif"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Cause is why a move was worse than the best one.
type Cause struct {
	Key     Key
	Allowed Fact // what the opponent can now do; its line starts after the move
	Missed  Fact // what the best move achieves; its line starts before the move
	Slip    Slip // what is wrong with the move itself, where the board shows it
	Omitted bool // the key names what was missed, and not what was allowed
}

// Main returns the fact that the key names. It is zero if the Slip is all that there is to show.
func (c Cause) Main() Fact {
	if c.Omitted {
		return c.Missed
	}
	return c.Allowed
}

// Spares returns the man that the error let be taken, if it stands safely on the same square in the
// position after another move. Otherwise it returns the zero Man.
func (c Cause) Spares(after *rules.Position) motif.Man {
	victim := c.Allowed.Target()
	if c.Allowed.Theme != Capture || after.At(victim.Square) != victim.Piece || after.InCheck() || attacked(after, victim.Square) || after.LastMove().To == victim.Square {
		return motif.Man{}
	}
	return victim
}

// choice is a move set against the best one. Both lines start before the move, and both scores are the mover's.
type choice struct {
	best, played           motif.Line
	bestScore, playedScore uci.Score
}

func (c choice) move() motif.Step  { return c.played.Step(0) }
func (c choice) reply() motif.Line { return c.played[1:] }

// Of returns the cause of an inaccuracy, a mistake or a blunder, and the zero Cause for any other move.
func Of(m review.Move) Cause {
	if !m.Verdict.IsError() {
		return Cause{}
	}
	return Compare(m.Position, m.Best, m.Played)
}

// Compare returns why one line is worse than the best one. Both start from the position, and are scored
// for its side to move. The Cause is zero if either is empty, or if they start with the same move.
func Compare(from *rules.Position, best, played uci.Line) Cause {
	c := choice{motif.NewLine(from, best.Moves), motif.NewLine(from, played.Moves), best.Score, played.Score}
	if c.best.Len() == 0 || c.played.Len() == 0 || best.Moves[0] == played.Moves[0] {
		return Cause{}
	}
	sharp := c.sharp()
	if sharp.Key == "" || sharp.Main().Haul.Net == 1 {
		if early := c.early(); early.Key != "" && (sharp.Key == "" || early.Main().Haul.Net > 1) {
			sharp = early
		}
	}
	if sharp.Key != "" && !c.outweighs(sharp.Main()) {
		return c.completed(sharp)
	}
	quiet := c.quiet()
	switch {
	case sharp.Key != "" && (quiet.Key != KingSafety && quiet.Key != AllowedPassedPawn || quiet.Omitted):
		return c.completed(sharp)
	case quiet.Key == "" || sharp.Main().Haul.Net > 1 && !quiet.Main().grave():
		return c.completed(sharp) // material that goes by no named means is still the news
	}
	return c.completed(quiet)
}

// grave reports whether a quiet fact is of a kind that can account for the loss of a piece.
func (f Fact) grave() bool { return f.Theme == KingAttack || f.Theme == PassedPawn || f.Theme == Siege }

// niceties are the themes that are beside the point when a move has lost something.
var niceties = []Theme{KingActivity, OpenFile, Outpost, Centre, PawnBreak, Structure}

// completed says what the best move does, if the cause does not already.
func (c choice) completed(cause Cause) Cause {
	if !cause.Missed.IsZero() {
		return cause
	}
	if cause.Missed = purpose(c.best, c.bestScore); cause.Missed.IsZero() {
		return cause
	}
	hopeless := Winning(c.bestScore.Negated()) && !cause.Missed.Sharp() && !cause.Missed.Defends()
	if theme := cause.Missed.Theme; theme == Activity || cause.Allowed.Sharp() && (hopeless || slices.Contains(niceties, theme)) {
		cause.Missed = Fact{}
	}
	// What both moves do is no reason to prefer one.
	if same := purpose(c.played, c.playedScore); same.Theme == cause.Missed.Theme && cause.Slip.Flaw != EnteredAttack || cause.Missed.Haul.Net > 0 && outcome(c.played) > 0 {
		cause.Missed = Fact{}
	}
	return cause
}
