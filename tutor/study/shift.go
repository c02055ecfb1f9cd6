package study

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/engine/human"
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

// shiftOf follows the moves that are most popular at any rating.
func shiftOf(model *human.Model, p *rules.Position, odds human.Odds) Shift {
	shift := Shift{Ratings: []int{600, 1000, 1400, 1800, 2200, 2600}}
	queries, predictions := make([]human.Query, len(shift.Ratings)), make([]human.Prediction, len(shift.Ratings))
	for i, rating := range shift.Ratings {
		queries[i] = human.Query{Position: p, Player: human.Player{Rating: rating}}
	}
	model.Predict(queries, predictions)
	if slices.Equal(predictions[0].Odds, predictions[len(predictions)-1].Odds) {
		return Shift{}
	}
	for _, choice := range odds {
		trend := Trend{Move: choice.Move, SAN: p.SAN(choice.Move)}
		for _, prediction := range predictions {
			trend.Shares = append(trend.Shares, prediction.Odds.Of(choice.Move))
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
