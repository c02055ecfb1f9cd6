package history

import (
	"kibitz/store"
	"kibitz/tutor"
)

// recentGames is how far back a loss is still worth leading with.
const recentGames = 20

// LatestLoss returns the latest of the student's recent losses whose review they have not opened, and false
// if there is none. The entries are the latest first.
func LatestLoss(t *tutor.Tutor, entries []store.Entry) (loss store.Entry, found bool, err error) {
	err = t.DB.View(func(tx *store.Tx) error {
		for i, seen := 0, 0; i < len(entries) && seen < recentGames && !found; i++ {
			if loss = entries[i]; loss.Student != "" {
				seen++
				found = OutcomeOf(&loss) == Lost && loss.Moves > 0 && !store.Looked.Has(tx, loss.ID)
			}
		}
		return nil
	})
	return loss, found, err
}

// Look notes that the student has opened a game's review.
func Look(t *tutor.Tutor, id store.GameID) error {
	if looked, err := store.Looked.Load(t.DB, id); looked || err != nil {
		return err
	}
	return t.DB.Update(func(tx *store.Tx) error { return store.Looked.Put(tx, id, true) })
}
