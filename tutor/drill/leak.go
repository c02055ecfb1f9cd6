package drill

import (
	"cmp"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
)

// leakKind is an unsound opening move that the student repeats, led into from the first move.
var leakKind = kind{
	name:     LeakKind,
	offer:    offerLeaks,
	comeback: always,
	follow:   followLeak,
	task:     func(Attempt) (string, string) { return "", "You have been here before. Find a sound move." },
	debrief: func(a Attempt) string {
		c := a.Card
		return "Your habit here is " + c.Position.LineSAN(c.Mistake.First()) + ". " + a.audience().OnLeak(c.Position, c.Best, c.Mistake).Text
	},
}

// LeakKind names the cards of opening leaks.
const LeakKind = "leak"

// leaksADay is how many new ones join a session.
const leaksADay = 2

func offerLeaks(d *dealer) (cards []store.Card) {
	wanted := d.quota(LeakKind, leaksADay)
	if wanted == 0 {
		return nil
	}
	book, err := d.book()
	d.trouble = cmp.Or(d.trouble, err)
	for _, leak := range d.leaks() {
		if len(cards) == wanted {
			break
		}
		p, err := leak.Position()
		if err != nil || d.seen[positionID(LeakKind, p)] {
			continue
		}
		if r, err := book.Repair(leak); err == nil && !r.Prepared {
			cards = append(cards, leakCard(r))
			d.seen[positionID(LeakKind, p)], d.seen[positionID(ownName, p)] = true, true
		}
	}
	return cards
}

func leakCard(r openings.Repair) store.Card {
	_, lead := r.From.Played()
	return store.Card{
		ID: positionID(LeakKind, r.From), Source: fromGame, FEN: rules.Start().FEN(), Lead: lead,
		Best: r.Better, Plies: 1, Accepted: r.Sound, Mistake: r.Played, Game: &r.Source,
	}
}

func followLeak(c *store.Card, now library.Choice) bool {
	takeLines(c, now)
	return opening.CouldLeak(now.Grader.Severity(now.Best, now.Played))
}
