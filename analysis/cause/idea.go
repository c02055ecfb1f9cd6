package cause

import (
	"slices"

	"kibitz/analysis/motif"
)

// quietHorizon is the number of plies for which a quiet line is followed.
const quietHorizon = 6

// idea is a kind of quiet move, with how it is recognised and what it can explain.
type idea struct {
	theme           Theme
	find            func(variation) Fact
	reach           int    // the largest stake, in centipawns, that it can account for
	group           string // two ideas of one group are not both worth saying
	isFallback      bool   // it is said only if nothing else is
	allowed, missed Key    // zero if it is no reason on that side
}

// How much an idea can account for. They were set by reading real games.
const (
	slight   = 150
	lasting  = 260
	decisive = mateScore
)

// ideas lists the quiet themes, the weightiest first. It is filled in by init, since some ideas ask about others.
var ideas []idea

func init() {
	ideas = []idea{
		{Underpromotion, underpromotion, decisive, "", false, "", MissedCheck},
		{Liquidation, liquidation, decisive, "trade", false, BadTrade, MissedTrade},
		{Breakthrough, breakthrough, decisive, "pawn", false, AllowedPassedPawn, MissedPassedPawn},
		{PassedPawn, passedPawn, decisive, "pawn", false, AllowedPassedPawn, MissedPassedPawn},
		{SeventhRank, seventhRank, 2 * lasting, "post", false, PieceActivity, PieceActivity},
		{Blockade, blockade, decisive, "king", false, "", AllowedPassedPawn},
		{Escort, escort, decisive, "king", false, AllowedPassedPawn, MissedPassedPawn},
		{Opposition, opposition, decisive, "king", false, LostOpposition, LostOpposition},
		{KingActivity, kingActivity, decisive, "king", false, PassiveKing, PassiveKing},
		{KeepsOut, keepsOut, decisive, "", false, "", PassiveKing},
		{CutOff, cutOff, decisive, "post", false, PassiveKing, PieceActivity},
		{Castling, castling, lasting, "post", false, "", KingSafety},
		{Structure, structure, slight, "trade", false, PawnStructure, PawnStructure},
		{Trade, trade, lasting, "trade", false, BadTrade, MissedTrade},
		{TradeOffer, tradeOffer, lasting, "trade", false, BadTrade, MissedTrade},
		{Pinning, pinning, lasting, "target", false, AllowedPin, MissedPin},
		{KingAttack, kingAttack, decisive, "target", false, KingSafety, MissedAttack},
		{PawnBreak, pawnBreak, lasting, "pawn", false, CentralPlay, CentralPlay},
		{PawnTrade, pawnTrade, slight, "pawn", false, "", CentralPlay},
		{Tempo, tempo, lasting, "target", false, LostTempo, MissedTempo},
		{KeepsPieces, keepsPieces, lasting, "trade", false, "", BadTrade},
		{Outpost, outpost, lasting, "post", false, PieceActivity, PieceActivity},
		{Development, development, slight, "", false, "", SlowDevelopment},
		{OpenFile, openFile, slight, "post", false, PieceActivity, PieceActivity},
		{Route, route, lasting, "post", false, PieceActivity, PieceActivity},
		{Space, space, slight, "pawn", false, CentralPlay, CentralPlay},
		{Prevention, prevention, lasting, "", false, "", CentralPlay},
		{Preparation, preparation, slight, "", false, "", CentralPlay},
		{Targeting, targeting, slight, "target", false, AllowedPressure, MissedPressure},
		{Diagonal, diagonal, slight, "post", false, PieceActivity, PieceActivity},
		{Support, support, slight, "", false, "", PawnStructure},
		{Freeing, freeing, slight, "", false, "", SlowDevelopment},
		{Centralising, centralising, slight, "post", false, PieceActivity, PieceActivity},
		{KingDefence, kingDefence, 2 * lasting, "", true, "", KingSafety},
		{Luft, luft, slight, "", true, "", KingSafety},
		{Activity, activity, slight, "post", true, "", PieceActivity},
	}
}

// ideaOf returns the idea with a theme, or the zero idea.
func ideaOf(theme Theme) idea {
	if i := slices.IndexFunc(ideas, func(i idea) bool { return i.theme == theme }); i >= 0 {
		return ideas[i]
	}
	return idea{}
}

func groupOf(theme Theme) string { return ideaOf(theme).group }

// size returns the largest stake, in centipawns, that a quiet fact can account for.
func (f Fact) size() int {
	switch {
	case f.IsZero():
		return 0
	case f.Theme == Poison:
		return lasting
	case f.Then == nil || ideaOf(f.Theme).find != nil:
		return ideaOf(f.Theme).reach
	case f.Then.Theme == Mate:
		return decisive
	default:
		return pawnScore * f.Then.Material.Net
	}
}

// about returns a fact about a variation's first move.
func (v variation) about(theme Theme, targets ...motif.Piece) Fact {
	return fact(theme, v.Line, 0, v.first().Moved(), targets...)
}

// isQuiet reports whether the first move takes nothing, and is not taken.
func (v variation) isQuiet() bool { return !v.first().Captures() && !retaken(v.Line, 0) }

// followUpMoves is how many of a side's next moves are taken for the sequel of a move.
const followUpMoves = 3

// sequels returns the mover's next moves in each of several continuations: the engine's line, the line after the
// answer that people play, and the line that a free move begins.
func (v variation) sequels() (all [][]motif.Step) {
	add := func(l motif.Line, from int) {
		var steps []motif.Step
		for ply := from; ply < min(l.Len(), from+2*followUpMoves); ply += 2 {
			steps = append(steps, l.Step(ply))
		}
		all = append(all, steps)
	}
	add(v.Line, 2)
	if free, known := v.prober.Best(v.Line[1].Pass()); known {
		add(motif.NewLine(v.Line[1].Pass(), free.Moves), 0)
	}
	if natural, differs := v.natural(); differs {
		add(natural.Line, 2)
	}
	return all
}

// recurring returns the mover's first later move that passes a test and comes up in two continuations. It is false
// if there is none.
func (v variation) recurring(passes func(motif.Step) bool) (motif.Step, bool) {
	sequels := v.sequels()
	for i, steps := range sequels {
		for _, s := range steps {
			isSame := func(other motif.Step) bool { return other.Move == s.Move }
			has := func(others []motif.Step) bool { return slices.ContainsFunc(others, isSame) }
			if passes(s) && slices.ContainsFunc(sequels[i+1:], has) {
				return s, true
			}
		}
	}
	return motif.Step{}, false
}

// following returns a fact about a single move, to be the Then of another.
func following(s motif.Step) *Fact {
	f := fact(Activity, motif.Line{s.Before, s.After}, 0, s.Moved())
	return &f
}
