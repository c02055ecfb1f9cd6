package query

import (
	"cmp"

	"kibitz/analysis/review"
	"kibitz/tutor/library"
)

// Echo is a mistake that the student had made before.
type Echo struct {
	Times   int    // in earlier games, for the same cause
	Nearest Moment // the one of those that is most like it
}

// Echoes returns the student's mistakes and blunders in a game that earlier games show too, by the index of the move.
func (c *Catalogue) Echoes(r library.Review) (map[int]Echo, error) {
	side, plays := r.Game.Student.Color()
	if !plays {
		return nil, nil
	}
	past, err := c.pastMistakes(r.Game.ID)
	echoes := map[int]Echo{}
	for _, i := range review.CriticalMoments(r.Moves, side) {
		query := likenessOf(r.Moves[i])
		var same []int
		for k, m := range past.moments {
			if query.Cause != "" && m.Cause == query.Cause && cmp.Or(m.Time.Compare(r.Game.Time()), cmp.Compare(m.Game, r.Game.ID)) < 0 {
				same = append(same, k)
			}
		}
		if len(same) > 0 {
			echoes[i] = Echo{len(same), past.only(same).search(query, 1)[0]}
		}
	}
	return echoes, err
}
