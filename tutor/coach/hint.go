package coach

import (
	"cmp"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Hints are the stages of a hint, each plainer than the last.
type Hints [HintMove + 1]Remark

// The stages of a hint.
const (
	HintIdea  = iota // names no piece and no square
	HintPiece        // marks the piece to move
	HintMove         // gives the move and its point
)

// Hints returns ever plainer hints at the engine's best line, addressed to whoever is to move. They are
// silent if the line is empty.
func (a Audience) Hints(p *rules.Position, best uci.Line) (hints Hints) {
	l := motif.NewLine(p, best.Moves)
	if l.Len() == 0 {
		return hints
	}
	a.Student, a.Live = SeatOf(p.Turn()), false
	v, s, f := a.at(p), l.Step(0), cause.Purpose(p, best)
	hints[HintIdea].Text = prose(idea(s, f))

	hints[HintPiece].Text = prose(v.pick("look at ", "think about ") + v.piece(s.Mover()))
	hints[HintPiece].Marks.mark(s.From, Best)

	move := &hints[HintMove]
	move.Text = prose("play " + notation(l, 0, 1))
	move.show(l.Cut(1))
	if !f.IsZero() {
		move.Text = prose("play " + v.tell(f).noun())
		move.prove(f)
	}
	move.Marks.arrow(s.From, s.To, Best)
	return hints
}

func idea(s motif.Step, f cause.Fact) string {
	switch {
	case f.Theme == cause.Mate:
		return "you have mate in " + number(f.MateIn)
	case cause.MateThreatened(s.Before):
		return "your opponent threatens mate, and that comes first"
	case f.Theme == cause.Tactic && f.Ply > 0:
		return "you can win material, but it takes a preparing move"
	case f.Theme == cause.Tactic:
		return tacticIdeas[f.Kind]
	case f.Theme == cause.Evasion:
		return "compare all the ways out of check"
	case f.IsZero() && s.Checks():
		return "look at your checks"
	case f.IsZero() && s.Captures():
		return "look at your captures"
	}
	for _, family := range quietIdeas {
		if slices.Contains(family.themes, f.Theme) {
			return family.hint
		}
	}
	return cmp.Or(themeIdeas[f.Theme], "the best move is a quiet one: neither a check nor a capture")
}

var tacticIdeas = map[motif.Kind]string{
	motif.Fork:              "look for a move that attacks two things at once",
	motif.Pin:               "look for a pin, or a way to use one",
	motif.Skewer:            "two enemy pieces stand on one line",
	motif.DiscoveredAttack:  "one of your pieces is in the way of another",
	motif.DoubleCheck:       "look for a way to check with two pieces at once",
	motif.TrappedPiece:      "an enemy piece is short of safe squares",
	motif.CapturingDefender: "find the defender, and get rid of it",
	motif.Overloading:       "one defender has two jobs",
	motif.Deflection:        "can you make a defender leave its post?",
	motif.Attraction:        "can you force an enemy piece onto a bad square?",
	motif.Interference:      "can a defender's line be cut?",
	motif.Intermezzo:        "there is something to do before you take back",
	motif.Promotion:         "think about promotion",
}

var themeIdeas = map[cause.Theme]string{
	cause.Capture:       "something of your opponent's is not protected well enough",
	cause.Recapture:     "your opponent has just taken something",
	cause.MateThreat:    "a threat of mate can win material",
	cause.Checks:        "look at your checks",
	cause.Pressure:      "find a target, and attack it",
	cause.Exchanges:     "play the captures through in your head",
	cause.Material:      "you can win material",
	cause.Stalemate:     "look for a way to draw",
	cause.Perpetual:     "look for a way to draw",
	cause.DrawnEnding:   "look for a way to draw",
	cause.MateIfNatural: "a threat of mate can win material",
}

// quietIdeas has a hint for each family of quiet themes.
var quietIdeas = []struct {
	hint   string
	themes []cause.Theme
}{
	{"go after the enemy king", []cause.Theme{cause.KingAttack}},
	{"think about your king's safety", []cause.Theme{cause.Castling, cause.Luft, cause.KingDefence}},
	{"think about passed pawns", []cause.Theme{cause.PassedPawn, cause.Breakthrough, cause.Blockade, cause.Escort, cause.Underpromotion}},
	{"you can damage your opponent's pawns", []cause.Theme{cause.Structure}},
	{"not all of your pieces are in play yet", []cause.Theme{cause.Development, cause.Freeing}},
	{"you can make a threat", []cause.Theme{cause.Threat, cause.Tempo}},
	{"challenge your opponent's pawns", []cause.Theme{cause.PawnBreak, cause.PawnTrade}},
	{"you can gain space", []cause.Theme{cause.Space}},
	{"find a target, and attack it", []cause.Theme{cause.Targeting, cause.Pinning}},
	{"there is a square that no enemy pawn can attack", []cause.Theme{cause.Outpost}},
	{"look for an open line to use", []cause.Theme{cause.OpenFile, cause.Diagonal, cause.SeventhRank}},
	{"one of your pieces could be doing more", []cause.Theme{cause.Activity, cause.Route, cause.Centralising}},
	{"think about where the kings belong", []cause.Theme{cause.KingActivity, cause.KeepsOut, cause.CutOff}},
	{"think about the opposition", []cause.Theme{cause.Opposition}},
	{"ask which trades suit you", []cause.Theme{cause.Trade, cause.TradeOffer, cause.KeepsPieces, cause.Liquidation}},
	{"ask what your opponent wants to do", []cause.Theme{cause.Parry, cause.Prevention}},
	{"something of yours is under attack", []cause.Theme{cause.Escape, cause.Guard}},
}
