package drill

import (
	"cmp"
	"slices"

	"kibitz/store"
	"kibitz/tutor/schedule"
)

// dealOffers deals the cards that join a session whatever the sampling: all of them, or those that a request asks for.
func (d *dealer) dealOffers() {
	for _, k := range kinds {
		if k.offer == nil || d.room() == 0 || !d.wants(k.name) || d.request.Blindspot != "" && !k.prescribed {
			continue
		}
		for _, c := range k.offer(d) {
			c.Kind = k.name
			d.take(c)
		}
	}
}

// wants reports whether the session may hold a kind of card.
func (d *dealer) wants(kind string) bool { return d.request.Kind == "" || d.request.Kind == kind }

// quota returns how many cards a kind may offer: what is left of its share of the day, which those due count
// toward, or the whole session if that was asked for.
func (d *dealer) quota(kind string, share int) int {
	if d.request.Kind == kind {
		return d.room()
	}
	for _, a := range d.done.Answers {
		if a.Kind == kind {
			share--
		}
	}
	for _, c := range d.hand {
		if c.Kind == kind {
			share--
		}
	}
	return min(max(share, 0), d.room())
}

// rested reports whether no card of a kind has been set in the last few days.
func (d *dealer) rested(kind string) bool {
	var lately []store.Answer
	d.trouble = cmp.Or(d.trouble, d.tutor.DB.View(func(tx *store.Tx) error {
		for ago := range gameRest {
			day, _, err := store.DrillDays.Get(tx, schedule.After(d.today, -ago))
			if lately = append(lately, day.Answers...); err != nil {
				return err
			}
		}
		return nil
	}))
	return !slices.ContainsFunc(lately, func(a store.Answer) bool { return a.Kind == kind })
}
