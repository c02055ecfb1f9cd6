package coach

import (
	"cmp"
	"fmt"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/ending"
	"kibitz/analysis/feature"
	"kibitz/analysis/plan"
	"kibitz/engine/rules"
)

// setting is how a pawn structure or a type of ending is put to a student.
type setting struct {
	name          string
	owner, facing string // what the side that owns it plays for, and the other; the same if facing is empty
	lesson        string // the key of the lesson on it
}

var settings = map[plan.Type]setting{
	plan.IsolatedQueenPawn: {"an isolated queen's pawn position", "the side with the pawn keeps pieces on and attacks", "the side against it blockades the pawn and trades pieces", "isolated-pawn"},
	plan.HangingPawns:      {"a hanging pawns position", "keep them abreast until one can advance with force", "attack them, and provoke one to advance", "weak-pawns"},
	plan.Carlsbad:          {"the Carlsbad structure", "the usual plans are the minority attack and the central break", "the usual plan is piece play on the kingside", "minority-attack"},
	plan.Stonewall:         {"a Stonewall", "use the knight's outpost in the centre to attack on the kingside", "use the hole in the centre, and open the queenside", "outposts"},
	plan.FrenchChain:       {"a French pawn chain", "the chain points to the kingside, and its base needs guarding", "the chain is attacked with the c-pawn and the f-pawn", "pawn-chains"},
	plan.ClosedCentre:      {"a closed centre", "the chain points to the queenside", "the counterplay comes from the f-pawn or the c-pawn", "pawn-chains"},
	plan.MaroczyBind:       {"the Maróczy bind", "keep the pieces on, and stop the freeing pawn breaks", "trade pieces, and prepare a pawn break", "centre"},
	plan.BackwardQueenPawn: {"a Sicilian with a backward d-pawn", "fight for the square in front of it, and aim to advance it", "fight for the square in front of it", "outposts"},
	plan.OpenSicilian:      {"an open Sicilian structure", "the play is on the c-file and the queenside", "the play is in the centre and on the kingside", "open-files"},
	plan.OppositeCastling:  {"a race between kings on opposite wings", "open a file against the enemy king first", "", "kingside-attack"},

	plan.PawnEnding:         {"a pawn ending", "the more active king and the spare pawn moves decide it", "", "opposition"},
	plan.RookEnding:         {"a rook ending", "an active rook is worth more than a pawn", "", "rook-behind"},
	plan.QueenEnding:        {"a queen ending", "the safer king and the further passed pawn decide it", "", "passed-pawns"},
	plan.KnightEnding:       {"a knight ending", "an outside passed pawn and an active king decide it", "", "outside-passed-pawn"},
	plan.SameBishops:        {"a bishop ending", "keep your pawns off the bishops' colour", "", "bishops"},
	plan.OppositeBishops:    {"an ending with opposite bishops", "a blockade often holds it, even a pawn or two down", "", "bishops"},
	plan.BishopVersusKnight: {"an ending of bishop against knight", "the bishop wants open play on both wings", "the knight wants fixed pawns and a safe post", "bishops"},
}

// LessonOn returns the key of the lesson on a position's pawn structure or type of ending, or "".
func LessonOn(p *rules.Position) string {
	return cmp.Or(string(ending.Of(p).Topic), settings[plan.SettingOf(p).Type].lesson)
}

// OnPlan says what kind of position it is, and what a side should aim at there. Either part may be missing.
func (a Audience) OnPlan(p *rules.Position, side rules.Color, steps []plan.Step) string {
	v, found := a.at(p), plan.SettingOf(p)
	var kind, aims string
	if s, isKnown := settings[found.Type]; isKnown {
		advice := s.owner
		if found.Owner != side {
			advice = cmp.Or(s.facing, s.owner)
		}
		kind = "this is " + s.name
		if len(steps) < 2 { // the rule for such positions gives way to what this one shows
			kind += ": " + advice
		}
	}
	var words []string
	for _, step := range steps {
		words = append(words, v.step(p, side, step))
	}
	if words != nil {
		aims = v.whose(side) + " plan is to " + Series(words, "and")
	}
	return prose(kind, aims)
}

// step words one aim of a side's plan in a position.
func (v voice) step(p *rules.Position, side rules.Color, s plan.Step) string {
	switch s.Kind {
	case plan.Break:
		if s.Target.IsZero() {
			return fmt.Sprintf("break %s with %s", onWing(s.To), s.To)
		}
		return fmt.Sprintf("break with %s against %s", s.To, the(s.Target))
	case plan.Advance:
		if feature.PassedPawns(s.Board, side).Has(s.To) {
			return "push the passed pawn on " + s.Piece.Square.String()
		}
		return fmt.Sprintf("gain space %s with %s", onWing(s.To), s.To)
	case plan.Castle:
		return "castle " + string(feature.WingOf(s.To))
	case plan.TakeFile:
		return "put a rook on the " + strings.TrimSpace(fileState(s.Board, s.To, side)+" "+file(s.To))
	case plan.Trade:
		if s.Piece.Kind() == rules.Queen {
			return "trade queens"
		}
		return fmt.Sprintf("trade %s for %s", the(s.Piece), the(s.Target))
	case plan.Win:
		return "go after " + the(s.Target)
	default:
		return manoeuvre(p, side, s) + v.aim(s.Aim)
	}
}

// aim words what a piece does on the square that it is brought to, as the end of a clause, or nothing.
func (v voice) aim(f cause.Fact) string {
	switch f.Theme {
	case "":
		return ""
	case cause.KingAttack:
		return " for an attack on the king"
	case cause.Guard:
		return " to cover " + f.Pivot.Square.String()
	case cause.Pinning:
		return " against the pinned " + f.Pivot.Kind().String()
	case cause.Diagonal:
		return " for the " + diagonalThrough(f.Actor.Square, f.Pivot.Square) + " diagonal"
	default:
		return " to press on " + f.Target().Square.String()
	}
}

func manoeuvre(p *rules.Position, side rules.Color, s plan.Step) string {
	verb, piece, where := "bring", the(s.Piece), s.To.String()
	if p.Pieces(side, s.Piece.Kind()).Count() == 1 {
		piece = "the " + s.Piece.Kind().String()
	}
	switch {
	case s.Piece.Kind() == rules.Rook && s.To.For(side).Rank() == 6:
		return fmt.Sprintf("invade on %s with a rook", s.To)
	case s.Piece.Worth() == rules.Knight.Value() && feature.IsOutpost(s.Board, s.To, side):
		where = "the outpost on " + where
	case feature.Undeveloped(p, side).Has(s.Piece.Square) && s.Via == rules.NoSquare:
		verb = "develop"
	}
	if s.Via != rules.NoSquare {
		where += " by way of " + s.Via.String()
	}
	return fmt.Sprintf("%s %s to %s", verb, piece, where)
}
