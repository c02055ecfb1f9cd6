package profile

import (
	"fmt"
	"slices"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/pace"
	"kibitz/engine/pgn"
	"kibitz/store"
)

// The keys of the clock's blindspots.
const (
	RunningShort = "runningShort"
	Rushing      = "rushing"
)

// Prescription ends the advice on either of them.
const Prescription = "Its drill is a game with a pacing goal."

// A clockHabit is a way to misuse the clock. The student's peers are the people that they played.
type clockHabit struct {
	count func(pace.Use) blindspot.Tally
	// shown returns the student's mistakes that show it, and any other win chance that it cost.
	shown func(*Game, pace.Use) ([]blindspot.Event, float64)
	claim string // takes the misses and the chances
}

var runningShort = clockHabit{
	count: func(u pace.Use) blindspot.Tally {
		one := map[bool]int{true: 1}
		return blindspot.Tally{Misses: one[u.Short], Chances: one[u.Tested()]}
	},
	shown: func(g *Game, u pace.Use) ([]blindspot.Event, float64) {
		if !u.Short {
			return nil, 0
		}
		return g.Scrambles, u.Forfeit
	},
	claim: "Down to a tenth of your time in %d of %d games",
}.subject(RunningShort, "Running short of time", "Make the easy moves quickly, and aim to reach move 20 with half of your time.")

var rushing = clockHabit{
	count: func(u pace.Use) blindspot.Tally { return blindspot.Tally{Misses: len(u.Rushed), Chances: u.Critical} },
	shown: func(g *Game, u pace.Use) ([]blindspot.Event, float64) {
		return slices.DeleteFunc(slices.Clone(g.Events), func(e blindspot.Event) bool { return !slices.Contains(u.Rushed, e.Index) }), 0
	},
	claim: "A hasty mistake in %d of %d critical positions",
}.subject(Rushing, "Rushing in critical positions", "When anything can be taken or checked, stop and use your time before you move.")

const (
	// peerBand is how far an opponent's rating may be from the student's, for them to be a peer.
	peerBand = 200
	// fewestPeers is how many games against peers it takes to know how they use the clock at a speed.
	fewestPeers = 10
	// A clock habit is listed once it has shown this often, if it is this much commoner than among peers
	// or has this share of what all mistakes cost.
	fewestSigns, leastExcess, leastCost = 3, 1.25, 0.1
	// The clock's mistakes have causes of their own, so only the part of its cost that peers do not share
	// is urgent: at least the first of these, and the second with nobody to compare with.
	leastOwnShare, unknownOwnShare = 0.1, 0.5
)

func (h clockHabit) subject(key, name, advice string) subject {
	return subject{key: key, name: name, advice: advice + " " + Prescription, compare: h.compare, count: func(g *Game) (blindspot.Tally, []blindspot.Event, float64) {
		own, _ := g.uses()
		events, forfeited := h.shown(g, own)
		return h.count(own), events, forfeited + lossOf(events)
	}}
}

// uses returns how the student and their opponent used their clocks.
func (g *Game) uses() (own, other pace.Use) {
	side, _ := g.Student.Color()
	return g.Clock.Sides[side], g.Clock.Sides[side.Other()]
}

// againstPeer reports whether a game has clock times, and a person of about the student's rating for an opponent.
func (g *Game) againstPeer() bool {
	gap := g.Ratings[0] - g.Ratings[1]
	return g.Clock.Sides[0].Moves > 0 && g.Origin != store.Played && g.Ratings[0] > 0 && max(gap, -gap) <= peerBand
}

// compare sets a habit against the student's opponents at each speed. If some speeds have enough of them,
// the claim is about those alone.
func (h clockHabit) compare(p Profile, b *Blindspot) {
	peers, games := map[pgn.Speed]blindspot.Tally{}, map[pgn.Speed]int{}
	for _, g := range p.Games {
		if _, other := g.uses(); g.againstPeer() {
			peers[g.Speed], games[g.Speed] = peers[g.Speed].Plus(h.count(other)), games[g.Speed]+1
		}
	}
	var all, own, theirs blindspot.Tally
	for i, g := range p.Games {
		use, other := g.uses()
		all = all.Plus(h.count(use))
		if games[g.Speed] >= fewestPeers && peers[g.Speed].Chances > 0 {
			b.ByGame[i].Peers = float64(b.ByGame[i].Chances) * peers[g.Speed].Rate()
			own = own.Plus(b.ByGame[i])
			if g.againstPeer() {
				theirs = theirs.Plus(h.count(other))
			}
		}
	}
	b.Tally, b.scored = all, b.ByGame // a clock needs no engine
	excess := unknownOwnShare
	b.claim = fmt.Sprintf(h.claim+"; too few games against people have clocks for a comparison.", b.Misses, b.Chances)
	b.Compared = own.Chances > 0
	if b.Compared {
		b.Tally, excess = own, max(1-own.Peers/max(float64(own.Misses), 1), leastOwnShare)
		b.claim = fmt.Sprintf(h.claim+"; for your opponents at this rating and speed it would be about %.0f.", b.Misses, b.Chances, b.Peers)
	}
	b.WorseThanPeers = b.Compared && blindspot.Excess(own, theirs)
	b.Urgency *= excess
	b.ordinary = b.Misses < fewestSigns || float64(b.Misses) < leastExcess*b.Peers && b.Cost < leastCost
}

// LossesOnTime returns a sentence on each game that the student lost on time while it was alive, the latest first.
func (p Profile) LossesOnTime(now time.Time) (sentences []string) {
	for i := range slices.Backward(p.Games) {
		g := &p.Games[i]
		if own, _ := g.uses(); own.Forfeit > 0 && own.Cost() >= own.Forfeit {
			sentences = append(sentences, fmt.Sprintf("Lost on time at move %d with a %.0f%% win chance: game %d, %s.",
				g.Moves/2+1, own.Forfeit, g.ID, When(g.Time, now)))
		}
	}
	return sentences
}

// UsualControl returns the time control in which a clock's blindspot has shown most often.
func (p Profile) UsualControl(b Blindspot) (usual pgn.TimeControl) {
	misses := map[pgn.TimeControl]int{}
	for i, g := range p.Games {
		c := g.Clock.Control
		misses[c] += b.ByGame[i].Misses
		if misses[c] > misses[usual] {
			usual = c
		}
	}
	return usual
}
