package schedule

import (
	"math"

	"kibitz/store"
)

// w holds the published default weights of FSRS-5, the Free Spaced Repetition Scheduler of Jarrett Ye and
// others. The last two, for repeats within a day, are left out: a card is graded once a day.
var w = [...]float64{
	0.40255, 1.18385, 3.173, 15.69105, 7.1949, 0.5345, 1.4604, 0.0046, 1.54575, 0.1192, 1.01925,
	1.9395, 0.11, 0.29605, 2.2698, 0.2315, 2.9898,
}

const (
	// longestInterval, in days, is where a card counts as learnt and stops coming back.
	longestInterval = 365
	// mostLapses is where a card is given up as too hard for now; it is Anki's limit.
	mostLapses = 8
)

// Review returns a card's memory after an answer. A lapse is due tomorrow, and any other card when its
// chance of being solved has fallen to 90%.
func Review(m store.Memory, grade store.Grade, today store.Day) store.Memory {
	if m.Last == "" {
		m.Stability, m.Difficulty = w[grade-1], firstDifficulty(grade)
	} else {
		m.Stability = nextStability(m, grade, recall(m, today))
		moved := m.Difficulty - w[6]*(float64(grade)-3)*(10-m.Difficulty)/9
		m.Difficulty = min(max(w[7]*firstDifficulty(store.Easy)+(1-w[7])*moved, 1), 10)
	}
	interval := max(int(math.Round(m.Stability)), 1)
	if grade == store.Lapse {
		m.Lapses, interval = m.Lapses+1, 1
	}
	m.Last, m.Due = today, After(today, interval)
	if interval > longestInterval || m.Lapses >= mostLapses {
		m.Due = ""
	}
	return m
}

// recall returns the chance that a card, once answered, would be solved on a day.
func recall(m store.Memory, day store.Day) float64 {
	return 1 / math.Sqrt(1+19.0/81*float64(max(Between(m.Last, day), 0))/m.Stability)
}

// Due reports whether a card is to be drilled on a day. One that seems to have been answered in the future, by
// more than a change of time zone explains, was scheduled by a wrong clock and is due at once.
func Due(c store.Card, day store.Day) bool {
	m := c.Memory
	return !c.Retired && m.Due != "" && (m.Due <= day || m.Last > day && Between(day, m.Last) > 1)
}

func firstDifficulty(grade store.Grade) float64 { return w[4] - math.Exp(w[5]*float64(grade-1)) + 1 }

func nextStability(m store.Memory, grade store.Grade, chance float64) float64 {
	s, d := m.Stability, m.Difficulty
	growth := math.Exp(w[8]) * (11 - d) * math.Pow(s, -w[9]) * math.Expm1(w[10]*(1-chance))
	switch grade {
	case store.Lapse:
		return min(s, w[11]*math.Pow(d, -w[12])*(math.Pow(s+1, w[13])-1)*math.Exp(w[14]*(1-chance)))
	case store.Hard:
		growth *= w[15]
	case store.Easy:
		growth *= w[16]
	}
	return s * (1 + growth)
}
