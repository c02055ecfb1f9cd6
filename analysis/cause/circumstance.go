package cause

import (
	"time"

	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/analysis/review"
)

// TimePressure is the part that the clock played in a move. The zero TimePressure is none, or a game without clocks.
type TimePressure string

// The paces.
const (
	TimeTrouble TimePressure = "timeTrouble" // made with very little time left
	Haste       TimePressure = "haste"       // made at once, with plenty of time left
)

// Time trouble is a tenth of the starting time, within limits that suit bullet and long games. Haste
// is a small part of what a player could afford for a move, and needs a clock that allows thought.
const (
	troubleShare  = 10
	leastTrouble  = 10 * time.Second
	mostTrouble   = 2 * time.Minute
	hasteShare    = 100
	mostHaste     = 3 * time.Second
	leastToBeSlow = 2 * time.Minute
)

// TimePressureOf returns the part that the clock played in one of a game's moves.
func TimePressureOf(moves []review.Move, i int) TimePressure {
	m := moves[i]
	if !m.HasClock {
		return ""
	}
	had, start := m.TimeAvailable(), moves[i%2].Clock
	switch {
	case had < min(max(start/troubleShare, leastTrouble), mostTrouble):
		return TimeTrouble
	case m.Timed() && had >= leastToBeSlow && m.Spent <= min(had/hasteShare, mostHaste):
		return Haste
	default:
		return ""
	}
}

// Swing is what an error did to the likely result. The zero Swing is one that left it open.
type Swing string

// The swings.
const (
	MissedWin    Swing = "missedWin"    // from winning to neither
	ThrewAway    Swing = "threwAway"    // from winning to losing
	Losing       Swing = "losing"       // from neither to losing
	StillWinning Swing = "stillWinning" // winning before and after
	AlreadyLost  Swing = "alreadyLost"  // losing before and after
)

// SwingOf returns what a move did to the likely result, with best play.
func SwingOf(m review.Move) Swing {
	before, after := m.Best.Score, m.Played.Score
	switch {
	case chance.IsWinning(after):
		return StillWinning
	case chance.IsLosing(before):
		return AlreadyLost
	case chance.IsWinning(before) && chance.IsLosing(after):
		return ThrewAway
	case chance.IsWinning(before) && after.Worth() < chance.OpenLead:
		return MissedWin
	case before.Worth() > -chance.OpenLead && chance.IsLosing(after):
		return Losing
	default:
		return ""
	}
}

// lookBack is the number of a side's moves over which a loss is traced to its origin.
const lookBack = 4

// Doom is a loss that a move can no longer prevent.
type Doom struct {
	Mate       bool // else it is material
	LastChance int  // the index of the last move at which the best line avoided it
}

// Doomed reports whether even the best move at an index allows mate or loses a piece, and looks back for
// the last moment at which that could be prevented. It is false unless that moment was a recent error.
func Doomed(moves []review.Move, i int) (Doom, bool) {
	doom := Doom{Mate: moves[i].Best.Score.Mate < 0}
	suffers := func(m review.Move) bool {
		if doom.Mate {
			return m.Best.Score.Mate < 0
		}
		return m.Best.Score.Mate <= 0 && outcome(motif.NewLine(m.Position, m.Best.Moves)) < -1
	}
	if !suffers(moves[i]) || worth(moves[i].Best.Score) > -chance.OpenLead {
		return Doom{}, false
	}
	for j := i - 2; j >= max(i-2*lookBack, 0); j -= 2 {
		if !suffers(moves[j]) {
			doom.LastChance = j
			allowed := Of(moves[j]).Allowed
			return doom, allowed.Theme == Mate && doom.Mate || allowed.Material.Net > 1 && !doom.Mate
		}
	}
	return Doom{}, false
}
