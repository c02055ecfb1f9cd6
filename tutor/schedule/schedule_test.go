package schedule

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"kibitz/store"
)

const day store.Day = "2030-03-09"

func TestADayIsTheStudentsLocalDay(t *testing.T) {
	evening := time.Date(2030, 3, 9, 23, 30, 0, 0, time.FixedZone("west", -8*3600))
	if DayOf(evening) != day || DayOf(evening.UTC()) != "2030-03-10" || After(day, 23) != "2030-04-01" || Between(day, "2030-04-01") != 23 {
		t.Errorf("%s, %s", DayOf(evening), After(day, 23))
	}
}

func TestTimeCountsOnlyOnRepeats(t *testing.T) {
	for b, want := range map[Behaviour]store.Grade{
		{Spent: time.Second}:                     store.Good,
		{Spent: time.Hour}:                       store.Good,
		{Failed: true}:                           store.Lapse,
		{Repeat: true, Spent: 6 * time.Second}:   store.Easy,
		{Repeat: true, Spent: 30 * time.Second}:  store.Good,
		{Repeat: true, Spent: 31 * time.Second}:  store.Hard,
		{Repeat: true, Failed: true, Spent: 1e9}: store.Lapse,
	} {
		if got := b.Grade(); got != want {
			t.Errorf("%+v: grade %d, want %d", b, got, want)
		}
	}
}

func TestRightAnswersSpaceACardOutUntilItIsLearnt(t *testing.T) {
	var intervals []int
	for m := Review(store.Memory{}, store.Good, day); m.Due != ""; m = Review(m, store.Good, m.Due) {
		if intervals = append(intervals, Between(m.Last, m.Due)); math.Abs(recall(m, m.Due)-0.9) > 0.01 {
			t.Errorf("due when recall is %.3f", recall(m, m.Due))
		}
	}
	if want := []int{3, 11, 35, 101, 269}; !slices.Equal(intervals, want) {
		t.Errorf("intervals %v, want %v", intervals, want)
	}
}

func TestGradesOrderTheIntervalsAndALapseIsDueTomorrow(t *testing.T) {
	m := Review(store.Memory{}, store.Good, day)
	var due []store.Day
	for grade := store.Lapse; grade <= store.Easy; grade++ {
		due = append(due, Review(m, grade, m.Due).Due)
	}
	if due[0] != After(m.Due, 1) || !slices.IsSorted(due) || len(slices.Compact(due)) != 4 {
		t.Errorf("due %v", due)
	}
	for m.Due != "" && m.Lapses < 100 {
		m = Review(m, store.Lapse, m.Due)
	}
	if m.Lapses != mostLapses {
		t.Errorf("a hopeless card was set %d times", m.Lapses)
	}
}

func TestMasteryMovesWithEveryNewPositionButItsIntervalOnlyWhenDue(t *testing.T) {
	var m Mastery
	for i, step := range []struct {
		day      int
		grade    store.Grade
		level    float64
		interval int
		due      int
	}{
		{0, store.Good, 0.05, 1, 1}, {0, store.Easy, 0.05, 1, 1}, {1, store.Good, 0.10, 3, 4}, {2, store.Good, 0.15, 3, 4},
		{4, store.Hard, 0.15, 5, 9}, {5, store.Lapse, 0.12, 1, 6}, {5, store.Good, 0.17, 1, 6},
	} {
		isNew := step.grade == store.Good || step.grade == store.Lapse
		m.Answer(step.grade, isNew, time.Date(2030, 3, 9+step.day, 0, 0, 0, 0, time.UTC))
		if math.Abs(m.Level-step.level) > 1e-9 || m.Interval != step.interval || DayOf(m.Due) != After(day, step.due) {
			t.Fatalf("step %d: %+v", i, m)
		}
	}
}

func TestTheAllowanceKeepsToTheDailyCap(t *testing.T) {
	for in, want := range map[[2]int]int{{0, 0}: 12, {0, 5}: 7, {0, 20}: 0, {5, 12}: 5, {1000, 0}: 40, {12, 39}: 1} {
		if got := LoadOf(UsualMinutes, UsualPace).Allowance(in[0], in[1]); got != want {
			t.Errorf("asking for %d after %d: %d", in[0], in[1], got)
		}
	}
}

func TestTheLoadFollowsTheMinutes(t *testing.T) {
	for text, want := range map[string]Load{"": {12, 40, 10}, "5": {6, 40, 5}, "60": {72, 144, 60}, "61": {}, "4": {}, "ten": {}} {
		minutes, err := ParseMinutes(text)
		if (err != nil) != (want == Load{}) || err == nil && (LoadOf(minutes, UsualPace) != want || want.Minutes(want.Session) != minutes) {
			t.Errorf("%q: %d minutes, error %v", text, minutes, err)
		}
	}
}

func TestPickingGoesByWeight(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(1, 1)), make([]int, 3)
	for range 4000 {
		i, _ := Pick([]float64{0, 1, 3}, random)
		counts[i]++
	}
	if _, ok := Pick([]float64{0, 0}, random); ok || counts[0] != 0 || counts[1] < 900 || counts[1] > 1100 {
		t.Errorf("counts %v", counts)
	}
}

func TestCardsArePitchedSoThatThreeInFourAreSolvedHoweverWrongTheFirstGuess(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, truth := range []float64{1100, 1690, 2300} {
		solved := 0
		for range 50 {
			level := FirstLevel(1500)
			for card := range 80 {
				right := random.Float64() < 1/(1+math.Pow(10, (float64(level.Pitch())-truth)/400))
				if level.Answer(level.Pitch(), right); right && card >= 40 {
					solved++
				}
			}
		}
		if share := float64(solved) / 2000; share < 0.68 || share > 0.86 {
			t.Errorf("a solver of %v gets %.2f of their second forty cards", truth, share)
		}
	}
}

func TestAStreakAllowsTwoRestDaysInSeven(t *testing.T) {
	for calendar, want := range map[string]int{ // today is last
		"": 0, "x": 1, "x.": 1, "x..x": 2, "x...x": 1, "x...": 1, "x....": 0, "xxxxx..xxxxx..x": 11, "xx.x.x.xx": 4,
	} {
		var drilled []store.Day
		for i, sign := range calendar {
			if sign == 'x' {
				drilled = append(drilled, After(day, i+1-len(calendar)))
			}
		}
		if got := Streak(drilled, day); got != want {
			t.Errorf("%q: %d, want %d", calendar, got, want)
		}
	}
}

func TestWhatAWrongClockPutOffComesBackWhenItIsPutRight(t *testing.T) {
	const today = store.Day("2030-05-06")
	for ahead, due := range map[int]bool{-3650: true, 0: false, 1: false, 3650: true} {
		then := After(today, ahead)
		card := store.Card{Memory: Review(store.Memory{}, store.Good, then)}
		if Due(card, today) != due {
			t.Errorf("answered on %s: the card is due on %s", then, card.Memory.Due)
		}
	}
}
