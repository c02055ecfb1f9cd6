package study

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/analysis/peer"
	"kibitz/analysis/rating"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// Shift is how the choice of move changes with rating. It is zero for a network that knows one rating only.
type Shift struct {
	Ratings []int
	Trends  []Trend // the likeliest at the student's rating first
	Text    string
}

// Trend is the share of players who choose a move, at each of a Shift's ratings.
type Trend struct {
	Move   rules.Move
	SAN    string
	Shares []float64
}

// mostTrends is as many lines as a small chart can tell apart.
const mostTrends = 4

// rungs are the ratings that a Shift compares, on the student's scale.
var rungs = []int{600, 1000, 1400, 1800, 2200, 2600}

// ladderOf returns the model's odds at each of the rungs, or nil if they are all the same.
func ladderOf(model *human.Model, p *rules.Position, scale pgn.RatingScale) (ladder []human.Odds) {
	queries, predictions := make([]human.Query, len(rungs)), make([]human.Prediction, len(rungs))
	for i, rung := range rungs {
		queries[i] = human.Query{Position: p, Player: human.Player{Rating: rating.ToLichess(scale, rung)}}
	}
	model.Predict(queries, predictions)
	if slices.Equal(predictions[0].Odds, predictions[len(predictions)-1].Odds) {
		return nil
	}
	for _, prediction := range predictions {
		ladder = append(ladder, prediction.Odds)
	}
	return ladder
}

// shift follows the moves that are most popular at any rating.
func (s Study) shift(losses peer.Losses) Shift {
	if s.ladder == nil {
		return Shift{}
	}
	shift, odds, ladder := Shift{Ratings: rungs}, s.Odds, make([]human.Odds, len(rungs))
	for i, raw := range s.ladder {
		ladder[i] = peer.CareAt(rating.ToLichess(s.RatingScale, rungs[i])).Odds(raw, losses)
	}
	for _, choice := range odds {
		trend := Trend{Move: choice.Move, SAN: s.Position.SAN(choice.Move)}
		for _, rung := range ladder {
			trend.Shares = append(trend.Shares, rung.Of(choice.Move))
		}
		if slices.Max(trend.Shares) >= leastShare {
			shift.Trends = append(shift.Trends, trend)
		}
	}
	if len(shift.Trends) == 0 {
		return Shift{}
	}
	slices.SortStableFunc(shift.Trends, func(a, b Trend) int { return cmp.Compare(slices.Max(b.Shares), slices.Max(a.Shares)) })
	shift.Trends = shift.Trends[:min(len(shift.Trends), mostTrends)]
	slices.SortStableFunc(shift.Trends, func(a, b Trend) int { return cmp.Compare(odds.Of(b.Move), odds.Of(a.Move)) })
	shift.Text = shift.words()
	return shift
}

// favourite returns the most popular move at one of the ratings.
func (s Shift) favourite(i int) Trend {
	return slices.MaxFunc(s.Trends, func(a, b Trend) int { return cmp.Compare(a.Shares[i], b.Shares[i]) })
}

// words sets the favourite of the weakest players against that of the strongest.
func (s Shift) words() string {
	last := len(s.Ratings) - 1
	low, high := s.favourite(0), s.favourite(last)
	if low.Move == high.Move {
		return fmt.Sprintf("%s is the favourite both at %d (%s) and at %d (%s).",
			low.SAN, s.Ratings[0], coach.Percent(low.Shares[0]), s.Ratings[last], coach.Percent(low.Shares[last]))
	}
	return fmt.Sprintf("Players rated %d favour %s (%s); at %d the favourite is %s (%s).",
		s.Ratings[0], low.SAN, coach.Percent(low.Shares[0]), s.Ratings[last], high.SAN, coach.Percent(high.Shares[last]))
}
