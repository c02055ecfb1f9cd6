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

// Spares returns the piece that the error let be taken, if it stands safely on the same square after the
// first move of another line, and is not soon taken there. Otherwise it returns the zero Piece.
func (c Cause) Spares(l motif.Line) motif.Piece {
	victim, after := c.Allowed.Target(), l[1]
	for ply := 1; ply < min(l.Len(), quietHorizon); ply += 2 {
		if l.Step(ply).Taken() == victim {
			return motif.Piece{}
		}
	}
	if c.Allowed.Theme != Capture || after.At(victim.Square) != victim.Piece || after.InCheck() || attacked(after, victim.Square) || after.LastMove().To == victim.Square {
		return motif.Piece{}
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
	if sharp.Key == "" || sharp.Main().Material.Net == 1 {
		if early := c.early(); early.Key != "" && (sharp.Key == "" || early.Main().Material.Net > 1) {
			sharp = early
		}
	}
	var lasting Cause
	if sharp.Key == "" {
		if lasting = c.lasting(); lasting.Main().Material.Net > 1 {
			sharp = lasting
		}
	}
	if sharp.Key != "" && !c.outweighs(sharp.Main()) {
		return c.completed(sharp)
	}
	quiet := c.quiet()
	switch {
	case sharp.Key == "" && lasting.Key != "" && sharp.Main().Material.Net <= 1 && (quiet.Key == "" || lasting.Main().Prompt() && !quiet.Main().grave()):
		return c.completed(lasting)
	case sharp.Key != "" && (quiet.Key != KingSafety && quiet.Key != AllowedPassedPawn || quiet.Omitted):
		return c.completed(sharp)
	case quiet.Key == "" || sharp.Main().Material.Net > 1 && !quiet.Main().grave():
		return c.completed(sharp) // material that goes by no named means is still the news
	}
	return c.completed(quiet)
}

// grave reports whether a quiet fact is of a kind that can account for the loss of a piece.
func (f Fact) grave() bool { return f.Theme == KingAttack || f.Theme == PassedPawn || f.Theme == Siege }

// niceties are the themes that are beside the point when a move has lost something.
var niceties = []Theme{KingActivity, OpenFile, Outpost, Centre, PawnBreak, Structure}

// completed says what the best move does, if the cause does not already and that is a reason to prefer it.
func (c choice) completed(cause Cause) Cause {
	if !cause.Missed.IsZero() {
		return cause
	}
	if f := purpose(c.best, c.bestScore); !f.IsZero() && !c.beside(f, cause) && !c.shared(f, cause) {
		cause.Missed = f
	}
	return cause
}

// beside reports whether what the best move does is beside the point of an error.
func (c choice) beside(f Fact, cause Cause) bool {
	switch {
	case f.Theme == Activity, f.Theme == Recapture:
		return true
	case f.Theme == Trade:
		return TradeReason(f.Step(), f.Side()) == "" || c.cost() > mildCost
	case f.Sharp() || f.Theme == StopsMate:
		return false
	case cause.Allowed.Theme == Mate:
		return f.Theme != Perpetual && f.Theme != Stalemate && f.Theme != DrawnEnding
	case f.Theme == Guard && f.Pivot.Kind() == rules.Pawn:
		return cause.Allowed.Target() != f.Pivot
	case f.Defends():
		return false
	default:
		nicety := slices.Contains(niceties, f.Theme)
		return nicety && c.cost() > mildCost || cause.Allowed.Sharp() && (nicety || Winning(c.bestScore.Negated()))
	}
}

// shared reports whether the move played does as much, so that a fact is no reason to prefer the best one.
func (c choice) shared(f Fact, cause Cause) bool {
	same := purpose(c.played, c.playedScore)
	saves := cause.Allowed.Theme == Mate || slices.ContainsFunc(cause.Allowed.Targets, func(m motif.Piece) bool { return m == f.Actor || m == f.Pivot })
	alike := same.Theme == f.Theme || same.Defends() && f.Defends() && !saves
	return alike && cause.Slip.Flaw != EnteredAttack || f.Material.Net > 0 && outcome(c.played) > 0
}
