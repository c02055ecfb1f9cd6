package tutor

import (
	"fmt"
	"strconv"
	"strings"

	"kibitz/analysis/rating"
)

// ParseRating reads the rating that a student gives. No text is the unknown rating, 0.
func ParseRating(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	given, err := strconv.Atoi(text)
	if err != nil || given < rating.Lowest || given > rating.Highest {
		return 0, fmt.Errorf("a rating is a number from %d to %d", rating.Lowest, rating.Highest)
	}
	return given, nil
}

// Rating returns the student's rating on Lichess's scale, which all analysis uses.
func (t *Tutor) Rating() int {
	s := t.Settings()
	if s.Rating == 0 {
		return rating.Unknown
	}
	return rating.ToLichess(s.Site, s.Rating)
}

// Shown returns a rating from Lichess's scale on the one that the student knows.
func (t *Tutor) Shown(lichess int) int {
	s := t.Settings()
	if s.Rating != 0 && lichess == t.Rating() {
		return s.Rating // which rounding there and back could move by a point
	}
	return rating.FromLichess(s.Site, lichess)
}
