package openings

import (
	"fmt"
	"slices"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

const (
	// LeastCost is the least that is worth a word, in points of 100 games.
	LeastCost = 0.5
	// mostWeak is how many openings are named.
	mostWeak = 3
	// smallSample is the number of games under which an opening's standing is called a lead.
	smallSample = 60
)

// Weak returns the openings with some colours that go worst for the student.
func (b Book) Weak(sides ...rules.Color) (weak []opening.Standing) {
	for _, side := range sides {
		weak = append(weak, b.Trees[side].Standings()...)
	}
	weak = slices.DeleteFunc(weak, func(s opening.Standing) bool {
		score, _ := s.Score()
		return s.Cost() < LeastCost || score > 0.5
	})
	slices.SortStableFunc(weak, opening.ByCost)
	return weak[:min(len(weak), mostWeak)]
}

// OnStanding says how an opening goes for the student, where it goes wrong, and how sure that is.
func OnStanding(s opening.Standing) string {
	score, _ := s.Score()
	text := fmt.Sprintf("You score %.0f%% in %s as %s.", 100*score, coach.Plural(s.Games, "game"), s.Side)
	if s.Bullet > 0 {
		text += " That leaves out " + coach.Plural(s.Bullet, "game") + " of bullet."
	}
	if s.Reviewed > 0 {
		text += fmt.Sprintf(" By move %d your win chance has changed by %+.0f.", opening.Depth/2, s.Edge)
		switch min(s.Errors, s.Gifts, s.Later) {
		case s.Errors:
			text += " Your own early moves lose more than usual."
		case s.Gifts:
			text += " Your opponents err less than usual."
		default:
			text += " Most is lost after that."
		}
	}
	if s.Games < smallSample {
		text += " So few games make it only a lead."
	}
	return text
}
