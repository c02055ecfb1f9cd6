package cause

import (
	"slices"
	"strings"

	"kibitz/analysis/motif"
)

// Key names a cause. Keys are stored, and blindspots are grouped on them, so one never changes its
// spelling. The zero Key is an error with no known cause.
type Key string

// Ways to give material away at once.
const (
	LoosePiece         Key = "loosePiece"         // left a piece where it could already be taken
	LoosePawn          Key = "loosePawn"          // the same, for a pawn
	GuardedSquare      Key = "guardedSquare"      // moved a piece to where it is simply taken
	IgnoredThreat      Key = "ignoredThreat"      // did not answer what the last move attacked
	MovedDefender      Key = "movedDefender"      // moved a guard away, or cut it off
	OpenedLine         Key = "openedLine"         // moved a piece that was shielding another
	MiscountedExchange Key = "miscountedExchange" // began or allowed captures that end in a loss
)

// Tactics, allowed and missed.
const (
	AllowedMate             Key = "allowedMate"
	MissedMate              Key = "missedMate"
	AllowedBackRankMate     Key = "allowedBackRankMate"
	MissedBackRankMate      Key = "missedBackRankMate"
	AllowedFork             Key = "allowedFork"
	MissedFork              Key = "missedFork"
	AllowedPin              Key = "allowedPin"
	MissedPin               Key = "missedPin"
	AllowedSkewer           Key = "allowedSkewer"
	MissedSkewer            Key = "missedSkewer"
	AllowedDiscoveredAttack Key = "allowedDiscoveredAttack"
	MissedDiscoveredAttack  Key = "missedDiscoveredAttack"
	AllowedTrappedPiece     Key = "allowedTrappedPiece"
	MissedTrappedPiece      Key = "missedTrappedPiece"
	AllowedRemovalOfGuard   Key = "allowedRemovalOfGuard" // by capture, deflection, overloading or interference
	MissedRemovalOfGuard    Key = "missedRemovalOfGuard"
	AllowedAttraction       Key = "allowedAttraction"
	MissedAttraction        Key = "missedAttraction"
	AllowedIntermezzo       Key = "allowedIntermezzo"
	MissedIntermezzo        Key = "missedIntermezzo"
	AllowedCheck            Key = "allowedCheck" // that wins material
	MissedCheck             Key = "missedCheck"
	AllowedPressure         Key = "allowedPressure" // one more attacker than can be met
	MissedPressure          Key = "missedPressure"
	MissedCapture           Key = "missedCapture"
	MissedRecapture         Key = "missedRecapture"
	MissedExchange          Key = "missedExchange" // captures that end in a profit
	AllowedStalemate        Key = "allowedStalemate"
	AllowedDraw             Key = "allowedDraw" // by perpetual check, repetition or lack of material
	MissedDraw              Key = "missedDraw"
)

// Quiet errors.
const (
	KingSafety        Key = "kingSafety"
	MissedAttack      Key = "missedAttack" // on the enemy king
	AllowedPassedPawn Key = "allowedPassedPawn"
	MissedPassedPawn  Key = "missedPassedPawn"
	SlowDevelopment   Key = "development"
	LostTempo         Key = "lostTempo"
	MissedTempo       Key = "missedTempo"
	PawnStructure     Key = "pawnStructure"
	CentralPlay       Key = "pawnPlay" // pawn breaks and the centre
	PieceActivity     Key = "pieceActivity"
	BadTrade          Key = "badTrade"
	MissedTrade       Key = "missedTrade"
	PassiveKing       Key = "kingActivity"
	LostOpposition    Key = "opposition"
)

var quietKeys = []Key{
	KingSafety, MissedAttack, AllowedPassedPawn, MissedPassedPawn, SlowDevelopment, LostTempo, MissedTempo,
	PawnStructure, CentralPlay, PieceActivity, BadTrade, MissedTrade, PassiveKing, LostOpposition,
}

// IsQuiet reports whether a cause is one that wins or loses no material by force.
func (k Key) IsQuiet() bool { return slices.Contains(quietKeys, k) }

// IsMissed reports whether a cause is always one of missing something, and not of allowing it.
func (k Key) IsMissed() bool { return strings.HasPrefix(string(k), "missed") }

// tactics gives the keys for each way of mating, drawing or winning material.
var tactics = []struct {
	theme           Theme
	kinds           []motif.Kind // nil matches any
	allowed, missed Key
}{
	{Mate, []motif.Kind{motif.BackRankMate}, AllowedBackRankMate, MissedBackRankMate},
	{Mate, nil, AllowedMate, MissedMate},
	{Tactic, []motif.Kind{motif.Fork}, AllowedFork, MissedFork},
	{Tactic, []motif.Kind{motif.Pin}, AllowedPin, MissedPin},
	{Tactic, []motif.Kind{motif.Skewer}, AllowedSkewer, MissedSkewer},
	{Tactic, []motif.Kind{motif.DiscoveredAttack, motif.DoubleCheck}, AllowedDiscoveredAttack, MissedDiscoveredAttack},
	{Tactic, []motif.Kind{motif.TrappedPiece}, AllowedTrappedPiece, MissedTrappedPiece},
	{Tactic, []motif.Kind{motif.CapturingDefender, motif.Deflection, motif.Overloading, motif.Interference}, AllowedRemovalOfGuard, MissedRemovalOfGuard},
	{Tactic, []motif.Kind{motif.Attraction}, AllowedAttraction, MissedAttraction},
	{Tactic, []motif.Kind{motif.Intermezzo}, AllowedIntermezzo, MissedIntermezzo},
	{Tactic, []motif.Kind{motif.Promotion, motif.AdvancedPawn}, AllowedPassedPawn, MissedPassedPawn},
	{Capture, nil, LoosePiece, MissedCapture},
	{Recapture, nil, MiscountedExchange, MissedRecapture},
	{Exchanges, nil, MiscountedExchange, MissedExchange},
	{Checks, nil, AllowedCheck, MissedCheck},
	{Pressure, nil, AllowedPressure, MissedPressure},
	{MateThreat, nil, KingSafety, MissedAttack},
	{Stalemate, nil, AllowedStalemate, MissedDraw},
	{Perpetual, nil, AllowedDraw, MissedDraw},
	{DrawnEnding, nil, AllowedDraw, MissedDraw},
}

// Keys returns the keys for allowing and for missing a fact, which are zero if it has no name.
func (f Fact) Keys() (allowed, missed Key) {
	if given := f.Material.Given; f.Theme == Capture && len(given) > 0 && given[0].Value() > f.Target().Worth() {
		return MiscountedExchange, MissedExchange // nothing was free
	}
	if i := ideaOf(f.Theme); i.find != nil {
		return i.allowed, i.missed
	}
	if f.Theme == Tactic && f.Via != nil && f.Via.Kind == motif.Attraction && f.Via.Ply < f.Ply {
		return AllowedAttraction, MissedAttraction // the sacrifice is what is hard to see
	}
	if f.Then != nil {
		return f.keysOfThreat()
	}
	for _, t := range tactics {
		if t.theme == f.Theme && (t.kinds == nil || slices.Contains(t.kinds, f.Kind)) {
			return t.allowed, t.missed
		}
	}
	return "", ""
}

// keysOfThreat returns the keys of a fact whose point lies in its Then.
func (f Fact) keysOfThreat() (allowed, missed Key) {
	switch then := f.Then; {
	case f.Defends() && then.Theme == Mate:
		return "", KingSafety
	case f.Defends():
		return "", IgnoredThreat
	case f.Theme == Poison:
		return "", MissedTempo
	case then.Kind == motif.BackRankMate && f.Sharp():
		return then.Keys()
	case then.Theme == Mate && then.Via != nil && f.Sharp():
		return Fact{Theme: Tactic, Motif: *then.Via}.Keys()
	case then.Theme == Mate:
		return KingSafety, MissedAttack
	case then.Theme == Tactic && (f.Sharp() || then.Kind == motif.Promotion):
		return then.Keys()
	case then.Theme == Capture && then.Target().IsPiece():
		return LostTempo, MissedTempo
	default:
		return AllowedPressure, MissedPressure
	}
}

// Keys returns every key, sorted.
func Keys() []Key {
	all := []Key{LoosePawn, GuardedSquare, IgnoredThreat, MovedDefender, OpenedLine}
	for _, t := range tactics {
		all = append(all, t.allowed, t.missed)
	}
	all = append(all, quietKeys...)
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(k Key) bool { return k == "" })
}

// Motifs returns the motifs whose puzzles train against a cause. Most quiet causes have none.
func (k Key) Motifs() []motif.Kind {
	switch k {
	case LoosePiece, LoosePawn, GuardedSquare, IgnoredThreat, MovedDefender, MissedCapture, MissedRecapture:
		return []motif.Kind{motif.HangingPiece}
	case OpenedLine:
		return []motif.Kind{motif.Pin}
	case AllowedMate, MissedMate:
		return []motif.Kind{motif.MateIn1, motif.MateIn2, motif.MateIn3}
	case KingSafety, MissedAttack:
		return []motif.Kind{motif.KingsideAttack, motif.QueensideAttack}
	}
	for _, t := range tactics {
		if t.allowed == k || t.missed == k {
			return slices.Clone(t.kinds)
		}
	}
	return nil
}
