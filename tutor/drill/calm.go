package drill

import (
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/store/puzzles"
	"kibitz/tutor/puzzle"
)

// calmKind is a position with no tactic, so that looking for one is not always the answer.
var calmKind = kind{
	name:     calmName,
	offer:    offerCalm,
	comeback: never,
	hint:     "There is nothing to win here. See whether anything is threatened, and find a safe move.",
	debrief:  func(Attempt) string { return "There was no tactic here." },
}

const (
	calmName = "calm"
	// calmEvery makes one card in so many calm.
	calmEvery = 12
)

func offerCalm(d *dealer) []store.Card {
	var earlier int // cards, so that short sessions have their share in turn
	for _, day := range d.days {
		if day.Day < d.today {
			earlier += len(day.Answers)
		}
	}
	wanted := (earlier%calmEvery + len(d.done.Answers) + d.size) / calmEvery
	for _, a := range d.done.Answers {
		if a.Kind == calmName {
			wanted--
		}
	}
	if d.request.Kind == calmName {
		wanted = d.room()
	}
	var cards []store.Card
	all := puzzle.CalmPositions()
	// Once all have been seen they go round again: they have no answer to remember.
	for _, again := range [...]bool{false, true} {
		for _, i := range d.random.Perm(len(all)) {
			if len(cards) >= wanted {
				return cards
			}
			p, _ := all[i].Open() // a test opens them all
			if c := choiceCard(all[i]); d.seen[positionID(calmName, p)] == again {
				c.ID, c.Source = positionID(calmName, p), fromGenerator
				cards = append(cards, c)
			}
		}
	}
	return cards
}

func choiceCard(c puzzles.Choice) store.Card {
	return store.Card{FEN: c.FEN, Lead: c.Lead, Best: uci.Line{Moves: c.Sound[:1]}, Plies: 1, Accepted: c.Sound}
}
