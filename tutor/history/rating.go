package history

import (
	"cmp"
	"slices"

	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/progress"
)

// followRating takes the student's rating and site from their latest games, unless they have set a rating. If
// no game has one, a rating that came from an account stays, unless it is to be forgotten.
func followRating(t *tutor.Tutor, forget bool) error {
	var latest []store.Entry // trimmed as it grows, so that memory stays flat
	err := t.DB.View(func(tx *store.Tx) error {
		return store.Entries.Each(tx, func(_ store.GameID, e store.Entry) error {
			if progress.OwnRating(e) > 0 {
				if latest = append(latest, e); len(latest) == 10*progress.TrendGames {
					latest = latestOf(latest)
				}
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	trend := progress.TrendOf(latestOf(latest))
	return t.ChangeSettings(func(s *store.Settings) {
		if s.Rating != 0 && s.Rating != s.Followed || trend.Now() == 0 && !forget {
			return
		}
		s.Rating, s.Followed, s.Site = trend.Now(), trend.Now(), cmp.Or(trend.Site, s.Site)
	})
}

func latestOf(entries []store.Entry) []store.Entry {
	slices.SortFunc(entries, func(a, b store.Entry) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.ID, a.ID)) })
	return entries[:min(len(entries), progress.TrendGames)]
}
