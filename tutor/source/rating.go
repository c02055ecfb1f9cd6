package source

import (
	"cmp"
	"context"
	"slices"

	"kibitz/engine/pgn"
)

// Rating is an account's current rating at one speed, on its site's scale.
type Rating struct {
	Site        pgn.Site  `json:"site"`
	Speed       pgn.Speed `json:"speed"`
	Value       int       `json:"value"`
	Games       int       `json:"games"`
	Provisional bool      `json:"provisional"` // from too few recent games to be trusted
}

// Rating returns the account's rating that says most about its play: an established one before a
// provisional one, then blitz, rapid or classical before bullet or correspondence, then the speed
// played most. With no rated games, the error is [ErrNoRating].
func (c Client) Rating(ctx context.Context, account Account) (best Rating, err error) {
	err = c.visitAccount(ctx, account, func(s site) error {
		ratings, err := s.ratings(ctx)
		if err != nil {
			return err
		}
		ratings = slices.DeleteFunc(ratings, func(r Rating) bool { return r.Games == 0 || r.Value <= 0 })
		if len(ratings) == 0 {
			return ErrNoRating
		}
		best = slices.MinFunc(ratings, func(a, b Rating) int {
			return cmp.Or(a.doubt()-b.doubt(), b.Games-a.Games, cmp.Compare(a.Speed, b.Speed))
		})
		return nil
	})
	return best, err
}

func (r Rating) doubt() int {
	doubt := 0
	if r.Provisional {
		doubt += 2
	}
	if r.Speed == pgn.Bullet || r.Speed == pgn.Correspondence {
		doubt++
	}
	return doubt
}
