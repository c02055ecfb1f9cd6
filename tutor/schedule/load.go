package schedule

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// The minutes that a student can give to a day's drills.
const (
	fewestMinutes = 5
	UsualMinutes  = 10
	mostMinutes   = 60
)

// ParseMinutes reads the length of the daily session. No text is the usual length.
func ParseMinutes(text string) (int, error) {
	minutes, _ := strconv.Atoi(cmp.Or(strings.TrimSpace(text), strconv.Itoa(UsualMinutes)))
	if minutes < fewestMinutes || minutes > mostMinutes {
		return 0, fmt.Errorf("the daily session takes a whole number of minutes from %d to %d", fewestMinutes, mostMinutes)
	}
	return minutes, nil
}

// Load is how much a day holds, in cards.
type Load struct {
	Session int // the usual one
	Cap     int // with all the further ones
	minutes int // that the Session takes
}

const (
	// UsualPace is the time allowed for a card, with its lead-in and its account, until the student's own is known.
	UsualPace = 50 * time.Second
	// quickestPace keeps a student who only clicks through from being buried in new cards.
	quickestPace = UsualPace / 2
	leastCards   = 3
	leastCap     = 40
)

// LoadOf returns the load for so many minutes a day, at so long a card.
func LoadOf(minutes int, pace time.Duration) Load {
	minutes, pace = min(max(minutes, fewestMinutes), mostMinutes), max(pace, quickestPace)
	cards := max(int((time.Duration(minutes)*time.Minute+pace/2)/pace), leastCards)
	return Load{Session: cards, Cap: max(2*cards, leastCap), minutes: minutes}
}

// Minutes returns how long some cards take, rounded up.
func (l Load) Minutes(cards int) int { return (cards*l.minutes + l.Session - 1) / l.Session }

// Allowance returns how many cards a session may have when some have been dealt with today. Asking for
// none in particular gives what is left of the day's usual session.
func (l Load) Allowance(asked, done int) int {
	if asked == 0 {
		asked = l.Session - done
	}
	return max(min(asked, l.Cap-done), 0)
}

// Pick returns an index in proportion to its weight, and false if no weight is above zero.
func Pick(weights []float64, random *rand.Rand) (int, bool) {
	picked, total := 0, 0.0
	for i, weight := range weights {
		total += weight
		if weight > 0 && random.Float64()*total < weight {
			picked = i
		}
	}
	return picked, total > 0
}
