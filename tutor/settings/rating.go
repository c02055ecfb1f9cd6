package settings

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"kibitz/analysis/rating"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/schedule"
)

// ParseRating reads the rating that a student gives. No text is the unknown rating, 0.
func ParseRating(text string) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, nil
	}
	given, err := strconv.Atoi(text)
	if err != nil || given < rating.Lowest || given > rating.Highest {
		return 0, fmt.Errorf("a rating is a number from %d to %d", rating.Lowest, rating.Highest)
	}
	return given, nil
}

// AssumeBeginner is the change that gives a student who has no rating that of someone who has just learnt the moves.
// It is only a guess, which their rated games replace.
func AssumeBeginner(s *store.Settings) {
	if s.Rating == 0 {
		s.Rating = rating.FromLichess(s.RatingScale(), rating.Beginner)
		s.Followed = s.Rating
	}
}

// Rating returns the student's rating on Lichess's scale, which all analysis uses.
func (s *Student) Rating() int {
	choices := s.Choices()
	if choices.Rating == 0 {
		return rating.Unknown
	}
	return rating.ToLichess(choices.RatingScale(), choices.Rating)
}

// DisplayRating returns a rating from Lichess's scale on the one that the student knows.
func (s *Student) DisplayRating(lichess int) int {
	choices := s.Choices()
	if choices.Rating != 0 && lichess == s.Rating() {
		return choices.Rating // which rounding there and back could move by a point
	}
	return rating.FromLichess(choices.RatingScale(), lichess)
}

// FromDisplayRating is the inverse of [Student.DisplayRating].
func (s *Student) FromDisplayRating(shown int) int {
	return rating.ToLichess(s.Choices().RatingScale(), shown)
}

// RatingInGame returns a rating from a game's tags as it is shown. One that a site gave stays as it is. One from a
// game played here is put on the scale that the student knows.
func (s *Student) RatingInGame(origin store.Origin, scale pgn.RatingScale, tagged int) int {
	if origin != store.Played || tagged == 0 || scale == s.Choices().RatingScale() {
		return tagged
	}
	return s.DisplayRating(rating.ToLichess(scale, tagged))
}

// Minutes returns the length of the daily session.
func (s *Student) Minutes() int { return cmp.Or(s.Choices().Minutes, schedule.UsualMinutes) }
