package progress

import (
	"context"
	"slices"

	"kibitz/analysis/strength"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/history"
	"kibitz/tutor/library"
)

// pooledGames is how many recent games the student's strength is estimated from. More would hardly narrow the
// interval, and would be slower to follow an improvement.
const pooledGames = 20

// strengths is what the student's moves in each game say of their rating. A game from a set position says nothing.
var strengths = library.NewView(store.Strengths, func(s library.Source) strength.Evidence {
	if !s.Game.Score.Start.IsStart() {
		return strength.Evidence{}
	}
	return s.Library.StrengthEvidence(s.Review, s.Side)
})

// Estimate is the rating that the student's latest moves suggest, on the scale that they know.
type Estimate struct {
	strength.Estimate
	Games int `json:"games"`

	Scale pgn.RatingScale `json:"-"`
}

// ScaleBeside returns words such as " in lichess.org blitz" to follow the estimate where it stands beside a
// trend on another scale, and else "".
func (e Estimate) ScaleBeside(t history.Trend) string {
	if t.Now() == 0 || pgn.RatingScaleOf(t.Site, t.Speed) == e.Scale {
		return ""
	}
	return " in " + string(e.Scale)
}

// estimate pools the latest of some games, which are the oldest first, but for bullet. It is nil if there are none,
// or if the student is too strong for it.
func (ds *Dashboards) estimate(ctx context.Context, games []game) (*Estimate, error) {
	const strongest = 2400 // few above it are in the fitted games, and the interval falls short of them
	if ds.Settings.Rating() > strongest {
		return nil, nil
	}
	var ids []store.GameID
	for _, g := range slices.Backward(games) {
		if g.Speed != pgn.Bullet && g.Line.Len() > 0 && len(ids) < pooledGames {
			ids = append(ids, g.ID)
		}
	}
	byGame, err := strengths.Current(ctx, ds.Library, ids, nil)
	var evidence []strength.Evidence
	for _, id := range ids {
		if byGame[id].Moves > 0 {
			evidence = append(evidence, byGame[id])
		}
	}
	if len(evidence) == 0 {
		return nil, err
	}
	pooled, shown := strength.Fitted().Pool(evidence...), ds.Settings.DisplayRating
	pooled = strength.Estimate{Rating: shown(pooled.Rating), Low: shown(pooled.Low), High: shown(pooled.High)}
	return &Estimate{pooled, len(evidence), ds.Settings.Choices().RatingScale()}, err
}
