// Package settings keeps the student's choices, and what follows from them: their rating and its scale, the curve
// of win chances, and how the coach speaks to them.
package settings

import (
	"sync"
	"sync/atomic"

	"kibitz/analysis/chance"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
)

// Student holds the choices. It is safe for concurrent use.
type Student struct {
	// OnChange, if set before any change, is called after each. It must not block.
	OnChange func()

	db      *store.DB
	loading sync.Mutex // held from reading the stored choices to keeping them, so that the latest are kept
	choices atomic.Pointer[store.Settings]
}

// New returns a student with the default choices. It does not read the database.
func New(db *store.DB) *Student {
	s := &Student{db: db, OnChange: func() {}}
	s.choices.Store(&store.Settings{})
	return s
}

// Choices returns the settings as last read or changed. It does no I/O.
func (s *Student) Choices() store.Settings { return *s.choices.Load() }

// Reload reads the settings from the database.
func (s *Student) Reload() error {
	s.loading.Lock()
	defer s.loading.Unlock()
	choices, err := store.SettingsTable.Load(s.db, store.SettingsKey)
	if err == nil {
		s.choices.Store(&choices)
	}
	return err
}

// Change edits the stored settings, keeping what another kibitz may have changed meanwhile.
func (s *Student) Change(edit func(*store.Settings)) error {
	s.loading.Lock()
	defer s.loading.Unlock()
	choices, err := store.SettingsTable.Change(s.db, store.SettingsKey, edit)
	if err == nil {
		s.choices.Store(&choices)
		s.OnChange()
	}
	return err
}

// Curve returns the curve of win chances that verdicts are given on.
func (s *Student) Curve() chance.Curve {
	if s.Choices().LichessScale {
		return chance.Lichess
	}
	return s.RatingCurve()
}

// RatingCurve returns the curve that knows the players' rating: the one that the student adopted, or else the
// embedded one.
func (s *Student) RatingCurve() chance.Logistic {
	if own := s.Choices().Calibration; own != nil {
		return own.Curve
	}
	return chance.Fitted()
}

// Level returns the level at which the coach speaks to a player of a rating, unless the student has set one.
func (s *Student) Level(rating int) coach.Level {
	for _, level := range []coach.Level{coach.Beginner, coach.Club, coach.Advanced} {
		if s.Choices().Level == level.String() {
			return level
		}
	}
	return coach.LevelFor(rating)
}

// Onlooker returns the audience of remarks to the student, who plays neither side.
func (s *Student) Onlooker() coach.Audience {
	return coach.Audience{Level: s.Level(s.Rating()), RatingScale: s.Choices().RatingScale()}
}

// Audience returns the audience of remarks to the student, who plays a side.
func (s *Student) Audience(side rules.Color) coach.Audience {
	audience := s.Onlooker()
	audience.Student = coach.SeatOf(side)
	return audience
}
