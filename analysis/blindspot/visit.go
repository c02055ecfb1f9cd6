package blindspot

import (
	"slices"

	"kibitz/analysis/ending"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Visit is a textbook ending in which a side had to move in one game. Its half points are counted where the position
// was surveyed, and so alike for the student and for peers.
type Visit struct {
	Topic ending.Topic `json:"topic"`
	Index int          `json:"index"`           // of the first move that lost anything, or else of the first
	Lost  int          `json:"lost,omitempty"`  // half points
	Peers float64      `json:"peers,omitempty"` // those that peers would have lost in the same positions
}

func visits(moves []review.Move, side rules.Color, survey Survey) (all []Visit) {
	for i, m := range moves {
		if m.Mover() != side || !m.Counts() {
			continue
		}
		topic := ending.Of(m.Position).Topic
		if topic == "" {
			continue
		}
		k := slices.IndexFunc(all, func(v Visit) bool { return v.Topic == topic })
		if k < 0 {
			k, all = len(all), append(all, Visit{Topic: topic, Index: i})
		}
		options, surveyed := survey[i]
		if !surveyed || !contested(m) {
			continue
		}
		lostBy := func(l uci.Line) int { return ending.ResultOf(m.Best.Score).HalfPointsAbove(ending.ResultOf(l.Score)) }
		if all[k].Lost == 0 && lostBy(m.Played) > 0 {
			all[k].Index = i
		}
		all[k].Lost += lostBy(m.Played)
		for _, c := range weigh(m, options).choices {
			all[k].Peers += c.share * float64(lostBy(c.line))
		}
	}
	return all
}
