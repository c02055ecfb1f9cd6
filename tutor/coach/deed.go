package coach

import (
	"fmt"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// telling is a fact in words, such as "12.Ne6+" and "forks the king and the rook on c5, winning a rook".
type telling struct{ moves, deed string }

// clause returns "12.Ne6+ forks ...".
func (t telling) clause() string { return t.moves + " " + t.deed }

// noun returns "12.Ne6+, which forks ...".
func (t telling) noun() string { return t.moves + ", which " + t.deed }

// tell words a fact, with as much of its line as the student can follow.
func (v voice) tell(f cause.Fact) telling {
	switch f.Theme {
	case cause.Mate:
		return v.tellMate(f)
	case cause.Stalemate, cause.Perpetual, cause.DrawnEnding:
		return telling{notation(f.Line, 0, 1), v.draw(f) + v.sequel(f.Line, 1)}
	case cause.Structure:
		return telling{notation(f.Line, 0, f.Ply+1), v.quiet(f)}
	case cause.MateIfNatural:
		return telling{notation(f.Line, 0, 1), v.mateIfNatural(f)}
	case cause.Material:
		return telling{notation(f.Line, 0, 1), "leads to the win of " + v.swing(f.Material) + v.via(f) + v.sequel(f.Line, 1)}
	}
	s := f.Step()
	if f.IsDeclined {
		return telling{notation(f.Line, 0, 1), fmt.Sprintf("wins %s, since after %s, %s %s", v.swing(f.Material), notation(f.Line, 1, 2), notation(f.Line, 2, 3), v.tactic(f))}
	}
	if f.Theme == cause.Threat && f.Material.Net > 0 {
		return telling{notation(f.Line, 0, 1), v.threatensPlainly(f) + ", and so wins " + v.swing(f.Material) + v.via(f) + v.sequel(f.Line, 1)}
	}
	if s.Captures() && f.Ply == 0 && f.Theme == cause.Pressure {
		return telling{notation(f.Line, 0, 1), "takes " + v.piece(s.Taken()) + ", " + v.gain(f) + v.sequel(f.Line, 1)}
	}
	if s.Captures() && (f.Theme == cause.Threat || f.Defends() || f.Theme == cause.KingAttack && s.To.Distance(f.Target().Square) > 2) {
		return telling{notation(f.Line, 0, f.Ply+1), "takes " + v.piece(s.Taken()) + " and " + v.quiet(f)}
	}
	if first := f.Line.Step(0); first.Promotion != rules.NoKind && first.Promotion != rules.Queen && f.Kind != motif.Fork {
		return telling{notation(f.Line, 0, 1), underpromotion(first)}
	}
	if f.Material.Net == 0 || f.Theme == cause.Recapture {
		return telling{notation(f.Line, 0, f.Ply+1), v.quiet(f)}
	}
	if f.Ply >= farPly {
		return telling{notation(f.Line, 0, 1), v.eventually(f) + v.via(f) + v.sequel(f.Line, 1)}
	}
	if f.Kind == motif.Promotion && f.Material.Promotes {
		return telling{notation(f.Line, 0, f.Ply+1), "promotes the pawn"}
	}
	return telling{notation(f.Line, 0, f.Ply+1), v.gain(f) + v.via(f) + v.sequel(f.Line, f.Ply+1)}
}

// farPly is where the pieces of a line have moved too far for their squares to mean much to a reader.
const farPly = 4

// sequel returns the rest of a line in brackets, as far as the student can follow it, if they may be told.
func (v voice) sequel(l motif.Line, from int) string {
	if v.Live || from >= l.Len() {
		return ""
	}
	if most := v.Level.proofPlies(); l.Len() > most+2 {
		return " (" + notation(l, from, max(most, from+1)) + " and so on)"
	}
	return " (" + notation(l, from, l.Len()) + ")"
}

func matePattern(f cause.Fact) string {
	return map[motif.Kind]string{motif.BackRankMate: " on the back rank", motif.SmotheredMate: " by smothering"}[f.Kind]
}

func (v voice) tellMate(f cause.Fact) telling {
	t := telling{notation(f.Line, 0, 1), "is checkmate" + matePattern(f)}
	if f.MateIn > 1 {
		t.deed = "forces mate in " + number(f.MateIn) + matePattern(f)
	}
	t.deed += v.via(f)
	if f.Line.End().IsCheckmate() {
		t.deed += v.sequel(f.Line, 1)
	}
	return t
}

// via words the second motif that makes a fact work, as the end of a clause, or nothing.
func (v voice) via(f cause.Fact) string {
	if f.Via == nil {
		return ""
	}
	pivot := "the " + f.Via.Pivot.Kind().String()
	if f.Line[0].At(f.Via.Pivot.Square) == f.Via.Pivot.Piece {
		pivot = v.piece(f.Via.Pivot)
	}
	switch f.Via.Kind {
	case motif.Pin:
		return ", because " + pivot + " is pinned"
	case motif.Intermezzo:
		return ", as an in-between move"
	case motif.Promotion:
		return ", by promoting a pawn"
	case motif.CapturingDefender:
		return ", by removing a defender"
	case motif.Overloading:
		return ", by overloading " + pivot
	case motif.Deflection:
		return ", by deflecting " + pivot
	case motif.Attraction:
		return ", by luring " + pivot + " to " + f.Via.Actor.Square.String()
	case motif.TrappedPiece:
		return ", by trapping a piece"
	case motif.Interference:
		return ", by cutting off a defender"
	case motif.DiscoveredAttack:
		if f.Via.Targets[0].Kind() == rules.King {
			return ", with a discovered check"
		}
	}
	return ", with a " + f.Via.Kind.Name()
}

// mateIfNatural words a gain that rests on the mate which the natural answer allows.
func (v voice) mateIfNatural(f cause.Fact) string {
	mate := *f.Then
	words := "wins " + v.swing(f.Material) + v.via(mate)
	if v.Live {
		return words
	}
	return fmt.Sprintf("%s: %s allows mate%s with %s", words, notation(f.Line, 1, 2), matePattern(mate), notation(f.Line, 2, f.Line.Len()))
}

func (v voice) draw(f cause.Fact) string {
	switch f.Theme {
	case cause.Perpetual:
		if !f.Line.Step(0).Checks() {
			return "leads to a draw by perpetual check"
		}
		return "draws by perpetual check"
	case cause.Stalemate:
		return "leads to a draw by stalemate"
	default:
		return "leads to a draw by " + string(f.Line.End().Ending())
	}
}

// eventually words a gain that comes too late in its line to be described piece by piece.
func (v voice) eventually(f cause.Fact) string {
	switch f.Kind {
	case motif.Promotion:
		if f.Material.Promotes {
			return "leads to the promotion of a pawn"
		}
		return "wins " + v.swing(f.Material) + " through the threat to promote"
	default:
		if slices.Contains(plainMotifs, f.Kind) && f.Payoff < f.Line.Len() && len(f.Material.Won) > 0 && f.Line.Step(f.Payoff).Taken().Kind() == f.Material.Won[0] {
			return "wins " + v.swing(f.Material) + " with a " + f.Kind.Name()
		}
	}
	return "wins " + v.swing(f.Material)
}

// only reports whether a gain is a piece of one kind and no more, whatever was given for it.
func only(h cause.MaterialSwing, m motif.Piece) bool {
	return !h.Promotes && slices.Equal(h.Won, []rules.Kind{m.Kind()})
}

// it words a gain after a piece has been named: "it", "it for a pawn", or else the gain in full.
func (v voice) it(h cause.MaterialSwing, named motif.Piece) string {
	switch {
	case !only(h, named) && len(h.Won) == 1 && h.Net == named.Worth() && h.Net == rules.Knight.Value():
		return "a piece"
	case !only(h, named):
		return v.swing(h)
	case len(h.Given) > 0:
		return "it for " + kindsInWords(h.Given)
	default:
		return "it"
	}
}

// owed returns what the side to move has just lost, less what it took the move before.
func owed(p *rules.Position) int {
	last, ok := motif.LastStep(p)
	if !ok {
		return 0
	}
	if own, ok := motif.LastStep(last.Before); ok && own.To == last.To {
		return last.Taken().Worth() - own.Taken().Worth()
	}
	return last.Taken().Worth()
}

// isInExchange reports whether anything was taken in the last three plies.
func isInExchange(p *rules.Position) bool {
	for range 3 {
		last, known := motif.LastStep(p)
		if !known || last.Captures() {
			return known
		}
		p = last.Before
	}
	return false
}

// gain words a fact that wins material.
func (v voice) gain(f cause.Fact) string {
	target, won := f.Target(), v.swing(f.Material)
	switch f.Theme {
	case cause.Capture:
		switch {
		case f.Ply == 0 && (owed(f.Line[0]) > target.Worth() || f.Via != nil && f.Via.Kind == motif.Intermezzo):
			return "takes " + v.piece(target)
		case f.Ply == 0 && owed(f.Line[0]) == target.Worth():
			return "takes " + v.piece(target) + " in return"
		case !only(f.Material, target) && f.Material.Net < f.Step().Before.Exchange(f.Step().Move):
			return "takes " + v.piece(target) + " and comes out ahead"
		case !only(f.Material, target):
			return "takes " + v.piece(target) + " and wins " + won + " in all"
		case len(f.Material.Given) > 0:
			return "wins " + v.piece(target) + " for " + kindsInWords(f.Material.Given)
		case f.Line.Len() == 1 && !isInExchange(f.Line[0]) && motif.Loose(f.Step().Before, target.Square):
			return v.sayf([]string{"takes %s for free", "simply takes %s", "picks up %s for nothing"}, v.piece(target))
		default:
			return "wins " + v.piece(target)
		}
	case cause.Exchanges:
		return "starts a series of captures that wins " + won
	case cause.Checks:
		return "gives check and goes on to win " + won
	case cause.Pressure:
		if !only(f.Material, target) {
			return "attacks " + v.piece(target) + " and goes on to win " + won
		}
		return "attacks " + v.piece(target) + " and wins " + v.it(f.Material, target)
	case cause.MateThreat:
		return "threatens mate and wins " + won
	}
	if f.Kind == motif.TrappedPiece {
		return "leaves " + v.piece(target) + " with no safe square and wins " + v.it(f.Material, target)
	}
	return v.tactic(f) + ", winning " + won
}

// tactic words a motif by its pieces.
func (v voice) tactic(f cause.Fact) string {
	s, target, pivot := f.Step(), v.piece(f.Target()), v.piece(f.Pivot)
	switch f.Kind {
	case motif.Fork:
		if v.Level == Beginner {
			return fmt.Sprintf("is a fork: it attacks %s and %s at once", target, v.piece(f.Targets[1]))
		}
		return fmt.Sprintf("forks %s and %s", target, v.piece(f.Targets[1]))
	case motif.Pin:
		switch {
		case len(f.Targets) > 1:
			return fmt.Sprintf("works because %s is pinned to %s", pivot, target)
		case f.Actor.Square == s.To:
			return fmt.Sprintf("pins %s to %s", pivot, target)
		default:
			return fmt.Sprintf("attacks %s while it is pinned to %s", pivot, target)
		}
	case motif.Skewer:
		if f.Actor.Square != s.To {
			return fmt.Sprintf("drives %s away from in front of %s", pivot, target)
		}
		return fmt.Sprintf("skewers %s and %s behind it", pivot, target)
	case motif.DiscoveredAttack:
		if f.Target().Kind() == rules.King {
			return "uncovers a check from " + v.piece(f.Actor)
		}
		return fmt.Sprintf("uncovers an attack by %s against %s", v.piece(f.Actor), target)
	case motif.Promotion:
		return "promotes the pawn"
	case motif.DoubleCheck:
		return "is a double check"
	case motif.CapturingDefender:
		return fmt.Sprintf("removes the %s that guards %s", f.Pivot.Kind(), v.duty(f))
	case motif.Overloading:
		return fmt.Sprintf("overloads %s, the guard of both %s and %s", pivot, s.To, f.Line.Step(f.Payoff).To)
	case motif.Deflection:
		verb := "lures"
		if s.Checks() {
			verb = "drives"
		}
		return fmt.Sprintf("%s %s away from %s", verb, pivot, v.duty(f))
	case motif.Attraction:
		return fmt.Sprintf("lures %s to %s", v.owned(f.Pivot), s.To)
	case motif.Interference:
		return fmt.Sprintf("cuts %s off from %s", pivot, target)
	default:
		return "is an in-between move before the recapture on " + f.Target().Square.String()
	}
}

// duty names what a defender was looking after: a target, or else the square of the payoff.
func (v voice) duty(f cause.Fact) string {
	if len(f.Targets) > 0 {
		return v.piece(f.Target())
	}
	return f.Line.Step(f.Payoff).To.String()
}
