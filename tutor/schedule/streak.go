package schedule

import (
	"slices"

	"kibitz/store"
)

// RestDays is how many days in any seven may be missed without ending a streak.
const RestDays = 2

// Streak returns the number of days drilled in the run that reaches today, given those days in order.
// Today is not a rest day until it is over.
func Streak(drilled []store.Day, today store.Day) int {
	streak := 0
	var rests []int // as days ago
	for ago := 0; ; ago++ {
		if _, found := slices.BinarySearch(drilled, After(today, -ago)); found {
			streak++
		} else if ago > 0 {
			rests = append(rests, ago)
			if len(rests) > RestDays && ago-rests[len(rests)-1-RestDays] < 7 {
				return streak
			}
		}
	}
}
