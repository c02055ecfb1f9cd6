// Package study assesses one position for a student of a given rating.
//
// A [Study] comes in two steps. [Glance] asks the human model, takes a few milliseconds and needs no
// engine. [Study.Searched] adds the engine's verdicts.
package study

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/analysis/peer"
	"kibitz/analysis/rating"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/practice"
)

// Study is what the coach has to say about a position.
type Study struct {
	Position    *rules.Position
	Rating      int             // on Lichess's scale
	RatingScale pgn.RatingScale // on which ratings are named
	Raw         human.Odds      // the model's own: every legal move, at a ten-minute pace
	Odds        human.Odds      // what real players do, given what the search has found
	Shift       Shift

	// Chance is the mover's expected points, from 0 to 1. Until the position is searched, it is the human
	// model's rough guess.
	Chance     float64
	Best       uci.Line    // empty until the position is searched, and if it has no legal move
	Candidates []Candidate // the moves that people consider and the best one, likeliest first

	// What the words rest on. Both are empty until the position is searched.
	Judged    []review.Move // the candidates, best first
	AfterPass uci.Line      // the other side's best line if it could move again; empty in check

	Standing string       // who stands better, and how hard the next move is
	Threat   coach.Remark // silent until the position is searched
	Focus    string       // what to think about here: anything urgent, and the Plan
	Plan     string       // for the Planner; until the position is searched, only what kind of position it is
	// Planner is the side to move, unless it is set otherwise before the search. With Nobody, no plan is looked for.
	Planner coach.Seat

	ladder []human.Odds // the model's own at each of the rungs
}

// Candidate is a move worth a thought. Its Verdict is zero until the position is searched.
type Candidate struct {
	Move    rules.Move
	SAN     string
	Share   float64 // of players at the rating
	Verdict review.Verdict
	Loss    float64      // in points of win chance
	Remark  coach.Remark // what it does or why it fails; any Line starts with the move
	isSound bool
}

// Label returns "best", "sound", "doubtful" or "trap", or "" for a move not yet judged. A trap is a
// mistake or a blunder that people play.
func (c Candidate) Label() string {
	switch {
	case c.Verdict == "":
		return ""
	case c.Verdict.IsSerious():
		return "trap"
	case !c.isSound:
		return "doubtful"
	case c.Verdict == review.Best:
		return "best"
	default:
		return "sound"
	}
}

// The candidates are the likeliest few moves, less those that hardly anyone plays.
const (
	mostCandidates = 5
	leastShare     = 0.03
)

// Glance returns what the human model alone says of a position. The rating is on Lichess's scale, and is named on the site's.
func Glance(model *human.Model, p *rules.Position, rating int, scale pgn.RatingScale) Study {
	prediction := make([]human.Prediction, 1)
	model.Predict([]human.Query{{Position: p, Player: human.Player{Rating: rating}}}, prediction)
	s := Study{Position: p, Rating: rating, RatingScale: scale, Planner: coach.SeatOf(p.Turn()), Raw: prediction[0].Odds, Chance: prediction[0].Win + prediction[0].Draw/2}
	if points, over := p.Result().Points(p.Turn()); over {
		s.Chance, s.Standing = points, s.audience().OnEnding(p)
		return s
	}
	s.Odds = peer.CareAt(rating).Odds(s.Raw, peer.Losses{})
	for _, choice := range s.Odds[:min(len(s.Odds), mostCandidates)] {
		if choice.Probability >= leastShare {
			s.Candidates = append(s.Candidates, s.candidate(choice.Move))
		}
	}
	s.ladder = ladderOf(model, p, scale)
	s.Shift = s.shift(peer.Losses{})
	s.Plan = s.audience().OnPlan(p, p.Turn(), nil)
	s.Focus = s.focus(nil)
	return s
}

// Over reports whether the rules have ended the game, which leaves nothing to study.
func (s Study) Over() bool { return s.Position.Ending() != "" }

// Title says whose move it is, and names the opening if the position is still in one.
func (s Study) Title() string {
	title := s.Position.Turn().String() + " to move"
	if s.Over() {
		title = "Game over"
	}
	if name := s.Position.Opening().Name; name != "" && s.Position.Phase() == rules.Opening {
		title += ", " + name
	}
	return title
}

func (s Study) audience() coach.Audience {
	return coach.Audience{Level: coach.LevelFor(s.Rating), RatingScale: s.RatingScale}
}

// DisplayRating returns the rating on the site's scale.
func (s Study) DisplayRating() int { return rating.FromLichess(s.RatingScale, s.Rating) }

func (s Study) candidate(m rules.Move) Candidate {
	return Candidate{Move: m, SAN: s.Position.SAN(m), Share: s.Odds.Of(m)}
}

// focus gives a practice position its own plan, and leaves any other to the coach.
func (s Study) focus(judged []review.Move) string {
	for _, e := range practice.All() {
		if e.Position.Key() == s.Position.Key() {
			return e.Plan
		}
	}
	return coach.Joined(" ", s.audience().Focus(s.Position, judged), s.Plan)
}

// Advice returns the whole study as a few short paragraphs.
func (s Study) Advice() []string {
	const unsearched = "No engine has checked these moves, and the win chance is the human model's rough guess."
	advice := []string{cmp.Or(s.Standing, unsearched), s.Threat.Text}
	for _, c := range s.Candidates {
		advice = append(advice, s.onCandidate(c))
	}
	advice = append(advice, s.Shift.Text, s.Focus)
	return slices.DeleteFunc(advice, func(text string) bool { return text == "" })
}

func (s Study) onCandidate(c Candidate) string {
	is := map[string]string{"best": "is best", "sound": "is sound", "doubtful": "is doubtful", "trap": "is a trap", "": "is a candidate"}[c.Label()]
	text := fmt.Sprintf("%s %s, played by %s of players rated %d.", c.SAN, is, coach.Percent(c.Share), s.DisplayRating())
	if c.Remark.Text != "" {
		text += " " + c.Remark.Text
	}
	return text
}
