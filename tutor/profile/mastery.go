package profile

import (
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/store"
)

// DrilledLevel is the highest mastery of a blindspot that real games have not shown to be fixed.
const DrilledLevel = 0.8

// ChangeMastery edits the mastery of a blindspot, stores it and returns it. It is the only way to write one:
// it carries progress over from the keys that the same mistakes had before a refit, and holds the level
// within 0 and [DrilledLevel], or 1 once the blindspot is fixed.
func ChangeMastery(tx *store.Tx, key string, now time.Time, edit func(*store.Mastery)) (store.Mastery, error) {
	all, err := readMasteries(tx)
	if err != nil {
		return store.Mastery{}, err
	}
	m := inherited(all, key)
	edit(&m)
	if m.Fixed.IsZero() {
		m.Level = min(m.Level, DrilledLevel)
	}
	m.Level, m.Changed = min(max(m.Level, 0), 1), now
	return m, store.Masteries.Put(tx, key, m)
}

func readMasteries(tx *store.Tx) (map[string]store.Mastery, error) {
	all := map[string]store.Mastery{}
	return all, store.Masteries.Each(tx, func(key string, m store.Mastery) error {
		all[key] = m
		return nil
	})
}

// inherited returns a key's mastery. A refit can divide a pattern or join several, so the record last changed
// among those that overlap it stands in, unless its own is later or higher.
func inherited(all map[string]store.Mastery, key string) store.Mastery {
	own, found := all[key]
	pattern, _ := blindspot.ParsePattern(key)
	var (
		kin    store.Mastery
		kinKey string
	)
	for other, m := range all {
		if later := m.Changed.Compare(kin.Changed); other == key || later < 0 || later == 0 && other < kinKey {
			continue
		}
		if p, _ := blindspot.ParsePattern(other); p.Overlaps(pattern) {
			kin, kinKey = m, other
		}
	}
	if found && (!own.Changed.Before(kin.Changed) || own.Level >= kin.Level) {
		return own
	}
	return kin
}
