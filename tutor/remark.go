package tutor

import (
	"kibitz/tutor/coach"
)

// Level returns the level at which the coach speaks to a player of a rating, unless the student has set one.
func (t *Tutor) Level(rating int) coach.Level {
	for _, level := range []coach.Level{coach.Beginner, coach.Club, coach.Advanced} {
		if t.Settings().Level == level.String() {
			return level
		}
	}
	return coach.LevelFor(rating)
}

// Audience returns who the remarks on a game are for: the student, or in other people's game, its players.
func (t *Tutor) Audience(g Game) coach.Audience {
	if side, plays := g.Student.Color(); plays {
		return coach.Audience{Level: t.Level(t.Rating()), Student: coach.SeatOf(side), Site: t.Settings().Site}
	}
	return coach.Audience{Level: t.Level(t.Subject(g).Rating())}
}

// Remarks returns what the coach says about each move of a complete review.
func (t *Tutor) Remarks(r Review) []coach.Remark {
	audience, remarks := t.Audience(r.Game), make([]coach.Remark, len(r.Moves))
	for i := range remarks {
		remarks[i] = audience.OnMove(r.Moves, i)
	}
	return remarks
}
