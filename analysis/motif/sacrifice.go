package motif

import "kibitz/engine/rules"

// Sacrifice is a move that lets the Actor be taken, after which its side is still well short of the
// material that it started with once it has moved again.
const Sacrifice Kind = "sacrifice"

// leastSacrifice is the exchange: a single pawn is too often just a trade in progress.
const leastSacrifice = 2

func sacrifice(l Line, ply int) (Motif, bool) {
	if ply+2 >= l.Len() || l.Gain(ply+3) > -leastSacrifice || !l.Step(ply+1).Captures() {
		return Motif{}, false
	}
	for reply := 1; reply < l.Len(); reply += 2 {
		if l.Step(reply).Promotion != rules.NoKind {
			return Motif{}, false // a new queen upsets the count, and nothing was given
		}
	}
	return Motif{Actor: l.Step(ply + 1).Taken()}, true
}
