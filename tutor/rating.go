package tutor

import (
	"fmt"
	"strconv"
	"strings"
)

// The ratings that a student can have, on any site.
const (
	lowestRating  = 100
	highestRating = 3500
)

// ParseRating reads the rating that a student gives. No text is the unknown rating, 0.
func ParseRating(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	rating, err := strconv.Atoi(text)
	if err != nil || rating < lowestRating || rating > highestRating {
		return 0, fmt.Errorf("a rating is a number from %d to %d", lowestRating, highestRating)
	}
	return rating, nil
}
