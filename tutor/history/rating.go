package history

import (
	"cmp"

	"kibitz/store"
)

// followRating takes the student's rating and site from their latest games, unless they have set a rating. If
// no game has one, a rating that came from an account stays, unless it is to be forgotten.
func (im *Importer) followRating(forget bool) error {
	entries, err := im.Library.Latest(TrendGames, func(e *store.Entry) bool { return ownRating(e) > 0 })
	if err != nil {
		return err
	}
	trend := TrendOf(entries)
	return im.Settings.Change(func(s *store.Settings) {
		isTyped := s.Rating != 0 && s.Rating != s.Followed
		if !isTyped && (trend.Now() != 0 || forget) {
			s.Rating, s.Followed, s.Site, s.Speed = trend.Now(), trend.Now(), cmp.Or(trend.Site, s.Site), trend.Speed
		}
	})
}
