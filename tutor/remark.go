package tutor

import (
	"kibitz/engine/rules"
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

// Student returns the audience of remarks to the student, who plays a side.
func (t *Tutor) Student(side rules.Color) coach.Audience {
	return coach.Audience{Level: t.Level(t.Rating()), Student: coach.SeatOf(side), Site: t.Settings().Site}
}

// Audience returns who the remarks on a game are for: the student, or in other people's game, its players.
func (t *Tutor) Audience(g Game) coach.Audience {
	if side, plays := g.Student.Color(); plays {
		return t.Student(side)
	}
	return coach.Audience{Level: t.Level(t.Subject(g).Rating()), Site: t.Settings().Site}
}

// Remarks returns what the coach says about each move of a complete review.
func (t *Tutor) Remarks(r Review) []coach.Remark {
	audience, remarks := t.Audience(r.Game), make([]coach.Remark, len(r.Moves))
	for i := range remarks {
		remarks[i] = audience.OnMove(r.Moves, i)
	}
	return remarks
}
