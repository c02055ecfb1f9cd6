package coach

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// onError says what happened and by which line, what was better and why, and what peers do. A fourth
// sentence suits the level.
func (s scene) onError() Remark {
	s.Audience.Live = false // the lines of an error are the lesson
	c := cause.Of(s.Move).Proven()
	r := Remark{Cause: c.Key}
	if len(s.Best.Moves) == 0 {
		return r
	}
	if thrown := s.onThrow(c); thrown.Text != "" {
		return thrown
	}
	r.prove(c.Main())
	if r.Line == nil {
		r.show(motif.NewLine(s.Position, s.Played.Moves)[1:].Cut(s.Level.plies()))
	}
	r.Marks.coming(c.Allowed, s.step.After)
	if c.Omitted {
		r.Marks.targets(c.Missed, s.step.After)
	}
	r.Marks.arrow(s.Best.Moves[0].From, s.Best.Moves[0].To, Best)

	var first, second string
	switch harm := s.harm(s.step, c); {
	case c.Omitted && c.Missed.IsForced():
		first, second = s.omission(c.Missed), cmp.Or(s.result(), s.unexplained())
		if !c.Allowed.IsZero() {
			second = s.pick("worse, ", "what is more, ") + harm
		}
	case harm == "":
		first, second = s.unexplained(), s.better(c)
	default:
		first, second = harm, s.better(c)
	}
	r.Peers = prose(s.peers())
	r.Text = prose(first, second, s.peers(), cmp.Or(s.lastChance(), s.pace(), s.reminder(c)))
	return r
}

// omission words the fact that a move passed up.
func (s scene) omission(f cause.Fact) string {
	t := s.tell(f)
	if f.Theme == cause.Recapture {
		return s.who(s.mover) + " needed to take back at once: " + t.clause()
	}
	return s.pick(s.who(s.mover)+" missed "+t.noun(), s.who(s.mover)+" had "+t.noun(), "there was a chance here: "+t.clause())
}

// harm words what a move allowed and the flaw that allowed it, or nothing if neither is known.
func (v voice) harm(s motif.Step, c cause.Cause) string {
	f, flaw := c.Allowed, v.flaw(s, c)
	switch {
	case f.IsZero():
		return flaw
	case f.Line.Len() == 0 && f.Theme == cause.Stalemate:
		return "this is stalemate, a draw: " + v.does(s.Side().Other(), "have", "has") + " no legal move and no check to answer"
	case f.Line.Len() == 0:
		return "this draws the game by " + string(s.After.Ending())
	case gambit(s) != "" && f.Material.Net == 1:
		return "this is the " + gambit(s) + ", a known pawn offer, but the engine sees too little for the pawn after " + notation(f.Line, 0, f.Ply+1)
	}
	t := v.tell(f)
	won := slices.ContainsFunc(f.Material.Won, func(k rules.Kind) bool { return k.Value() == f.Target().Worth() })
	if c.Flaw.Piece == f.Target() && f.Theme == cause.Capture && f.Ply < farPly && won {
		t.deed = v.pick("wins ", "takes ", "wins ") + v.it(f.Material, f.Target())
		if !only(f.Material, f.Target()) || len(f.Material.Given) > 0 {
			t.deed = "wins " + v.it(f.Material, f.Target())
		}
		t.deed += v.via(f) + v.sequel(f.Line, f.Ply+1)
	}
	if c.Flaw.Piece == f.Target() && f.Theme == cause.Capture && !won {
		t.deed = strings.Replace(t.deed, v.piece(f.Target()), "it", 1)
	}
	if c.Flaw.Kind == cause.LoosenedKing && f.Theme == cause.KingAttack {
		t.deed = strings.Replace(t.deed, v.owned(f.Target()), "it", 1)
	}
	switch {
	case c.Flaw.Kind == cause.TookGuarded:
		after := "after"
		if f.Via != nil && f.Via.Kind == motif.Intermezzo {
			after = "after the in-between"
		}
		return fmt.Sprintf("%s: %s %s %s %s", flaw, after, notation(f.Line, 0, min(f.Line.Len(), max(v.Level.proofPlies(), f.Ply+1))), v.does(s.Side(), "end", "ends")+" up losing", v.swing(f.Material))
	case flaw != "":
		return flaw + v.pick(": ", ", and ") + t.clause()
	case f.Theme == cause.Mate && f.MateIn == 1 && f.Kind == motif.Mate && f.Via == nil:
		return "this allows " + t.moves + ", checkmate"
	case f.Theme == cause.Material:
		return "best play now costs " + v.who(s.Side()) + " " + v.swing(f.Material) + ", starting with " + notation(f.Line, 0, min(f.Line.Len(), v.Level.proofPlies())) + v.via(f)
	case f.Theme == cause.PassedPawn && !f.Step().Captures() && f.Also == nil:
		return "this lets " + v.whose(f.Side()) + " passed pawn run, with " + t.moves
	case f.Theme == cause.Tactic && f.Ply == 0:
		return v.pick("this walks into "+t.noun(), "this allows "+t.noun(), "the trouble is "+t.noun())
	default:
		return v.pick("this allows "+t.noun(), "now "+t.clause(), "the problem is "+t.noun())
	}
}

// flaw words what is wrong with a move itself, or nothing.
func (v voice) flaw(s motif.Step, c cause.Cause) string {
	piece, mover := v.piece(c.Flaw.Piece), s.Mover().Kind()
	switch c.Flaw.Kind {
	case cause.EnteredAttack:
		return v.sayf([]string{"%[1]s is not safe on %[2]s", "this puts %[1]s on a square that %[3]s covers", "%[1]s can be taken on %[2]s"},
			v.owned(c.Flaw.Piece), s.To, v.piece(c.Allowed.Actor))
	case cause.TookGuarded:
		return v.sayf([]string{"%s was protected", "%s was not free to take"}, piece)
	case cause.IgnoredAttack:
		last := s.Before.Previous().LineSAN(s.Before.LastMove())
		return v.sayf([]string{"this does not meet the threat that %s made to %s", "%s threatened %s"}, last, piece)
	case cause.LeftAttacked:
		return v.sayf([]string{"%s is still under attack", "%s was already in danger"}, piece)
	case cause.IgnoredDanger:
		if c.Allowed.Theme == cause.Mate {
			return "this ignores the threat of mate"
		}
		return "this ignores the threat"
	case cause.LeftSquare:
		return fmt.Sprintf("the %s was needed to guard %s", mover, c.Flaw.Piece.Square)
	case cause.ReleasedTension:
		return fmt.Sprintf("this releases the tension, taking the pressure off %s", piece)
	case cause.ShutIn:
		return "this shuts in " + piece
	case cause.LeftGuard:
		return v.sayf([]string{"the %s was needed to guard %s", "the %s stops protecting %s"}, mover, piece)
	case cause.CutGuard:
		return fmt.Sprintf("the %s gets in the way of the piece guarding %s", mover, piece)
	case cause.Unshielded:
		return v.sayf([]string{"the %s was shielding %s", "moving the %s exposes %s"}, mover, piece)
	case cause.LoosenedKing:
		return v.sayf([]string{"this loosens the pawns in front of %s", "this weakens the cover of %s"}, v.owned(c.Flaw.Piece))
	case cause.LostCastling:
		return "after this " + v.who(s.Side()) + " can no longer castle"
	case cause.SpoiltPawns:
		return "taking this way leaves " + v.who(s.Side()) + " with " + weakPawns(s.After, c.Flaw.Piece)
	case cause.LeftHole:
		return fmt.Sprintf("no pawn can guard %s after this, and %s heads there", c.Flaw.Piece.Square, v.owned(c.Flaw.Piece))
	case cause.Traded:
		return "this trades " + swap(s.Mover(), s.Taken()) + cmp.Or(v.tradeSuits(cause.TradeReason(s.Before, s.Taken(), s.Mover()), s.Side().Other()), ", which suits "+v.who(s.Side().Other()))
	case cause.TradedUnevenly:
		return fmt.Sprintf("this gives %s for %s, which is a poor bargain here", kindsInWords(c.Flaw.Material.Given), kindsInWords(c.Flaw.Material.Won))
	case cause.WeakenedPawn:
		return "this leaves " + piece + " weak, with no pawn that can guard it"
	case cause.LostTime:
		return "this loses time while " + v.whose(s.Side()) + " pieces are still undeveloped"
	case cause.Offside:
		return fmt.Sprintf("the knight is out of play on %s", s.To)
	case cause.Retreated:
		return v.sayf([]string{"the %[1]s has far fewer squares on %[2]s than it had on %[3]s", "the %[1]s is passive on %[2]s"}, mover, s.To, s.From)
	case cause.KingWithdrew:
		return "this takes the king away from the centre, where it belongs in an ending"
	default:
		return ""
	}
}

// better names the best move, what it does and what it would have kept.
func (s scene) better(c cause.Cause) string {
	f, after := c.Missed, s.Position.Play(s.Best.First())
	if after.IsCheckmate() {
		return s.best() + " was checkmate"
	}
	kept := map[cause.Swing]string{
		cause.MissedWin: "the way to keep a winning position was ", cause.ThrewAway: "the way to win was ",
		cause.Losing: "the way to stay in the game was ", cause.AlreadyLost: "the best try was ",
	}[cause.SwingOf(s.Move)]
	if cause.SwingOf(s.Move) == cause.Losing && s.Best.Score.Centipawns >= edge {
		kept = "the way to keep the advantage was "
	}
	lead := cmp.Or(kept, s.pick("better was ", "the right move was ", "stronger was "))
	switch {
	case !f.IsZero():
		return lead + s.tell(f).noun()
	case c.Allowed.Theme == cause.Mate && s.Best.Score.Mate == 0 && cause.SwingOf(s.Move) != cause.AlreadyLost:
		return lead + s.best() + ", which avoids the mate"
	default:
		return lead + s.best()
	}
}

// gambit returns the name of the gambit that a move offers, or "".
func gambit(s motif.Step) string {
	name := s.After.Opening().Name
	if name == s.Before.Opening().Name || !strings.HasSuffix(strings.ToLower(name), "gambit") {
		return ""
	}
	return strings.TrimSpace(name[strings.LastIndexAny(name, ":,")+1:])
}
