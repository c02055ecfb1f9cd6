package blindspot

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Tally is a claim with its denominator, over one game or many.
type Tally struct {
	Misses  int     `json:"misses"`
	Chances int     `json:"chances"` // never fewer than the misses
	Peers   float64 `json:"peers"`   // the misses expected of peers in the same positions
}

// Plus returns the two tallies together.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.Misses + u.Misses, t.Chances + u.Chances, t.Peers + u.Peers}
}

// Rate returns the misses per chance, or NaN if there was no chance.
func (t Tally) Rate() float64 { return float64(t.Misses) / float64(t.Chances) }

// The evidence for "worse than peers". The margin is for the doubt in the peers' count itself.
const (
	peerMargin  = 1.05
	peerSlack   = 0.5  // misses added to the expected count, which a sample of rare moves can leave near 0
	falseAlarms = 0.05 // the most likely that any pattern of a student like their peers gets the label
)

// WorseThanPeers reports whether the misses are too many to be luck, given how many patterns were looked at.
func (t Tally) WorseThanPeers(among int) bool {
	pValue := distuv.Poisson{Lambda: peerMargin*t.Peers + peerSlack}.Survival(float64(t.Misses - 1))
	return pValue < falseAlarms/float64(among)
}

// BetterThanPeers reports whether the misses are too few to be luck.
func (t Tally) BetterThanPeers() bool {
	return t.Peers > 0 && distuv.Poisson{Lambda: t.Peers}.CDF(float64(t.Misses)) < falseAlarms
}

// Improvement returns how likely so large a fall in misses per chance would be by luck alone: the exact
// test of two rates. It is 1 if either side has no chances.
func Improvement(before, after Tally) float64 {
	if before.Chances == 0 || after.Chances == 0 || before.Misses == 0 {
		return 1
	}
	share := float64(after.Chances) / float64(before.Chances+after.Chances)
	return distuv.Binomial{N: float64(before.Misses + after.Misses), P: share}.CDF(float64(after.Misses))
}

// Excess reports whether one sample's misses per chance exceed another's by too much to be luck. It is for
// the two habits of the clock, whose peers are counted and not modelled.
func Excess(own, peers Tally) bool { return Improvement(own, peers) < falseAlarms/2 }

// halfLife is the number of later games after which a game counts for half. It is chosen, not fitted: about as many
// as it takes to tell one pattern's share from another's.
const halfLife = 100

// Recency returns the weight of a game that so many others have followed. Games are weighed by their order and
// not by the calendar, so that one game moves a ranking by one game's worth, whatever its date.
func Recency(laterGames int) float64 { return math.Exp2(-float64(laterGames) / halfLife) }
