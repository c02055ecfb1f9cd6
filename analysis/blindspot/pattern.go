package blindspot

import (
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/engine/rules"
)

// Family is a few kindred causes, which count as one pattern while none is common enough to stand alone.
// Families are stored in keys, so one never changes its spelling.
type Family string

// The families.
const (
	LooseMaterial       Family = "looseMaterial"
	Unguarding          Family = "unguarding"
	AllowedMates        Family = "allowedMates"
	MissedMates         Family = "missedMates"
	AllowedLineTactics  Family = "allowedLineTactics"
	MissedLineTactics   Family = "missedLineTactics"
	AllowedCombinations Family = "allowedCombinations"
	MissedCombinations  Family = "missedCombinations"
	MissedMaterial      Family = "missedMaterial"
	Draws               Family = "draws"
	Trades              Family = "trades"
	Time                Family = "time"
	Pawns               Family = "pawns"
	EndgameKing         Family = "endgameKing"
)

var families = map[Family][]cause.Key{
	LooseMaterial:       {cause.LoosePiece, cause.LoosePawn},
	Unguarding:          {cause.MovedDefender, cause.OpenedLine},
	AllowedMates:        {cause.AllowedMate, cause.AllowedBackRankMate},
	MissedMates:         {cause.MissedMate, cause.MissedBackRankMate},
	AllowedLineTactics:  {cause.AllowedPin, cause.AllowedSkewer, cause.AllowedDiscoveredAttack},
	MissedLineTactics:   {cause.MissedPin, cause.MissedSkewer, cause.MissedDiscoveredAttack},
	AllowedCombinations: {cause.AllowedRemovalOfGuard, cause.AllowedAttraction, cause.AllowedIntermezzo, cause.AllowedCheck},
	MissedCombinations:  {cause.MissedRemovalOfGuard, cause.MissedAttraction, cause.MissedIntermezzo, cause.MissedCheck},
	MissedMaterial:      {cause.MissedCapture, cause.MissedRecapture, cause.MissedExchange},
	Draws:               {cause.AllowedStalemate, cause.AllowedDraw, cause.MissedDraw},
	Trades:              {cause.BadTrade, cause.MissedTrade},
	Time:                {cause.SlowDevelopment, cause.LostTempo, cause.MissedTempo},
	Pawns:               {cause.PawnStructure, cause.CentralPlay},
	EndgameKing:         {cause.PassiveKing, cause.LostOpposition},
}

// FamilyOf returns a cause's family, or the zero Family.
func FamilyOf(k cause.Key) Family {
	for family, causes := range families {
		if slices.Contains(causes, k) {
			return family
		}
	}
	return ""
}

// Trait is something that can set some mistakes apart from the rest of their cause. Exactly one of its
// other fields is set, or Phase if none is.
type Trait struct {
	Key       string // as it is spelt in a pattern's key
	Actor     rules.Kind
	Victim    rules.Kind
	Backward  bool
	LongRange bool
	Phase     rules.Phase
}

// longRange is half the board, in squares.
const longRange = 4

// traits lists every trait, those that say most to a student first.
var traits = func() (all []Trait) {
	for k := rules.Queen; k >= rules.Pawn; k-- {
		all = append(all, Trait{Key: "of-" + k.String(), Victim: k})
	}
	for k := rules.Pawn; k <= rules.King; k++ {
		all = append(all, Trait{Key: "by-" + k.String(), Actor: k})
	}
	all = append(all, Trait{Key: "backward", Backward: true}, Trait{Key: "long-range", LongRange: true})
	for phase := rules.Opening; phase <= rules.Endgame; phase++ {
		all = append(all, Trait{Key: "in-" + phase.String(), Phase: phase})
	}
	return all
}()

func (t Trait) holds(d Description) bool {
	switch {
	case t.Actor != rules.NoKind:
		return d.Actor == t.Actor
	case t.Victim != rules.NoKind:
		return d.Victim == t.Victim
	case t.Backward:
		return d.Direction == Backward
	case t.LongRange:
		return d.Distance >= longRange
	default:
		return d.Phase == t.Phase
	}
}

// Condition asks that a mistake has a trait, or that it has not.
type Condition struct {
	Trait
	Not bool
}

// Pattern is a kind of mistake: a family, or a cause that conditions may narrow. The zero Pattern
// matches nothing.
type Pattern struct {
	Family     Family // zero if there is one cause
	Causes     []cause.Key
	Conditions []Condition
}

const (
	keySeparator = "."
	keyNegation  = "not-"
)

// Key spells the pattern out, as "missedFork" or "missedFork.by-knight". It depends on no fit.
func (p Pattern) Key() string {
	key := string(p.Family)
	if len(p.Causes) == 1 {
		key = string(p.Causes[0])
	}
	for _, c := range p.Conditions {
		key += keySeparator
		if c.Not {
			key += keyNegation
		}
		key += c.Key
	}
	return key
}

// ParsePattern reads what Key wrote, and reports whether it could.
func ParsePattern(key string) (Pattern, bool) {
	parts := strings.Split(key, keySeparator)
	p := Pattern{Family: Family(parts[0]), Causes: families[Family(parts[0])]}
	if p.Causes == nil {
		p = ofCause(cause.Key(parts[0]))
		if !slices.Contains(causes, p.Causes[0]) {
			return Pattern{}, false
		}
	}
	for _, part := range parts[1:] {
		name, not := strings.CutPrefix(part, keyNegation)
		i := slices.IndexFunc(traits, func(t Trait) bool { return t.Key == name })
		if i < 0 {
			return Pattern{}, false
		}
		p = p.narrowed(Condition{traits[i], not})
	}
	return p, true
}

var causes = cause.Keys()

func ofCause(k cause.Key) Pattern { return Pattern{Causes: []cause.Key{k}} }

func (p Pattern) narrowed(c Condition) Pattern {
	p.Conditions = append(slices.Clip(p.Conditions), c)
	return p
}

// Matches reports whether a mistake is of this kind.
func (p Pattern) Matches(d Description) bool {
	return slices.Contains(p.Causes, d.Cause) &&
		!slices.ContainsFunc(p.Conditions, func(c Condition) bool { return c.holds(d) == c.Not })
}

// Overlaps reports whether two patterns share a cause and no condition sets them apart.
func (p Pattern) Overlaps(q Pattern) bool {
	return slices.ContainsFunc(p.Causes, func(k cause.Key) bool { return slices.Contains(q.Causes, k) }) &&
		!slices.ContainsFunc(p.Conditions, func(c Condition) bool { return slices.Contains(q.Conditions, Condition{c.Trait, !c.Not}) })
}

// Within reports whether every mistake of this kind is also of another's.
func (p Pattern) Within(wider Pattern) bool {
	otherCause := slices.ContainsFunc(p.Causes, func(k cause.Key) bool { return !slices.Contains(wider.Causes, k) })
	otherCondition := slices.ContainsFunc(wider.Conditions, func(c Condition) bool { return !slices.Contains(p.Conditions, c) })
	return len(p.Causes) > 0 && !otherCause && !otherCondition
}
