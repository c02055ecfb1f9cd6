package coach

import (
	"fmt"
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/human"
)

// Shares of players at which the wording changes.
const (
	common = 0.25
	seldom = 0.35
	most   = 0.5
	rare   = review.LeastFindable
)

// players names the mover's peers.
func (s scene) players() string { return s.rated(s.Rating) }

// rarity says how few peers find a move.
func (s scene) rarity(share float64) string {
	if share < 0.01 {
		return "hardly any " + s.players() + " find it"
	}
	return "only " + Percent(share) + " of " + s.players() + " find it"
}

// peers says how players of the mover's rating do in the position, where that is news: the error is common, or the
// best move is hard or easy to find.
func (s scene) peers() string {
	if s.Temptation == 0 && s.Findability == 0 {
		return ""
	}
	best, same, find := s.Position.SAN(s.Best.Moves[0]), Percent(s.Temptation), Percent(s.Findability)
	switch easier := s.popularSound(); {
	case easier.Probability >= max(rare, 2*s.Findability):
		return fmt.Sprintf("%s was about as good: %s of %s choose it, and %s play this move",
			s.Position.LineSAN(easier.Move), Percent(easier.Probability), s.players(), same)
	case s.Findability < rare && s.Temptation >= common:
		return fmt.Sprintf("it is very hard to see %s, and %s of %s go wrong the same way", best, same, s.players())
	case s.Findability < rare:
		return fmt.Sprintf("it is hard to see %s: %s", best, s.rarity(s.Findability))
	case s.Temptation >= common:
		return s.sayf([]string{
			"it is a common error: %[1]s of %[2]s make it, and %[3]s find %[4]s",
			"the move is tempting: %[1]s of %[2]s play it, while %[3]s choose %[4]s",
		}, same, s.players(), find, best)
	case s.Findability >= most:
		return s.sayf([]string{"most %[1]s find %[2]s here (%[3]s)", "%[3]s of %[1]s play %[2]s here"}, s.players(), best, find)
	default:
		return "" // figures that say nothing
	}
}

// popularSound returns the sound move that peers choose most, or the zero Choice.
func (s scene) popularSound() human.Choice {
	for _, c := range s.Peers {
		if slices.ContainsFunc(s.Sound, func(a review.Alternative) bool { return a.Line.First() == c.Move }) {
			return c
		}
	}
	return human.Choice{}
}

// OnPeers says in a line how many players at the mover's rating, as it is shown, play a move, and what most of them
// choose. It is silent on an error or a great move, whose remark says so itself.
func OnPeers(m review.Move, displayRating int) string {
	if len(m.Peers) < 2 || m.Verdict.IsError() || m.Praise != "" {
		return ""
	}
	share := fmt.Sprintf("At %d, %s play this", displayRating, Percent(m.Temptation))
	if top := m.Peers[0]; top.Move != m.Move {
		return fmt.Sprintf("%s; the favourite is %s (%s).", share, m.Position.SAN(top.Move), Percent(top.Probability))
	}
	return share + ": it is the favourite."
}
