package drill

import (
	"slices"

	"kibitz/store"
	"kibitz/tutor/schedule"
)

// dealOffers deals the cards that join a session whatever the sampling: all of them, or those that a request asks for.
func (d *dealer) dealOffers() {
	for _, k := range kinds {
		only := d.request.Blindspot
		if k.offer == nil || d.room() == 0 || !d.wants(k.name) || only != "" && !isGame(k.name) && k.name != endingName {
			continue
		}
		for _, c := range k.offer(d) {
			c.Kind = k.name
			if only == "" || d.trains(&c, only) {
				d.take(c)
			}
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
	return min(max(share-d.holds(kind), 0), d.room())
}

// rested reports whether no card of a kind has been set in the last few days.
func (d *dealer) rested(kind string) bool {
	since := schedule.After(d.today, 1-gameRest)
	return !slices.ContainsFunc(d.days, func(day store.DrillDay) bool {
		isRecent := day.Day >= since && day.Day <= d.today
		return isRecent && slices.ContainsFunc(day.Answers, func(a store.Answer) bool { return a.Kind == kind })
	})
}
