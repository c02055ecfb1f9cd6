package focus

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/skill"
	"kibitz/store"
	"kibitz/tutor/profile"
)

var students = flag.Int("students", 30, "how many students to simulate in each group")

var start = time.Date(2030, 3, 4, 12, 0, 0, 0, time.UTC)

// simulated is a student who errs about as often as players of 1500 do.
type simulated struct {
	random *rand.Rand
	ratios map[skill.Key]float64 // to the norms
	games  []profile.Game
}

var causes = []cause.Key{cause.AllowedFork, cause.LoosePiece, cause.MissedFork, cause.AllowedMate, cause.BadTrade}

func newSimulated(seed uint64, history int) *simulated {
	s := &simulated{random: rand.New(rand.NewPCG(seed, 1)), ratios: map[skill.Key]float64{}}
	for _, k := range skill.OnBoard {
		s.ratios[k] = 0.8 + 0.4*s.random.Float64()
	}
	for day := -history; day < 0; day++ {
		s.play(start.AddDate(0, 0, day))
	}
	return s
}

// play adds a game, on a good day or a bad one.
func (s *simulated) play(when time.Time) {
	g := profile.Game{Entry: store.Entry{Time: when, Student: "white", Surveyed: [2]bool{true}}}
	form := distuv.Gamma{Alpha: 8, Beta: 8, Src: s.random}.Rand()
	g.Choices, g.Rating = 10+s.random.IntN(40), 1500
	for _, why := range causes {
		d := blindspot.Description{Cause: why}
		k := skill.Of(d)
		for range int(distuv.Poisson{Lambda: form * s.ratios[k] * skill.FittedNorms[k].Expected(g.Rating, g.Choices), Src: s.random}.Rand()) {
			g.Events = append(g.Events, blindspot.Event{Description: d, Index: len(g.Events), Loss: 20})
		}
	}
	s.games = append(s.games, g)
}

// train plays a game a day and looks at the focus after each. From the first day, the student's rate of
// misses in the first focus is multiplied by a factor. It returns the first focus, and those that were fixed.
func (s *simulated) train(days int, factor float64) (first string, fixed map[string]bool) {
	var stored []store.Focus
	fixed = map[string]bool{}
	for day := range days + 1 {
		now := start.AddDate(0, 0, day)
		p := profile.Profile{Games: s.games}
		if !slices.ContainsFunc(stored, func(f store.Focus) bool { return active(f, now) }) {
			p = p.Until(now) // ranking is slow, and matters only when a focus has ended
		}
		all, _ := advance(p, stored, now)
		stored = stored[:0]
		for _, f := range all {
			if stored = append(stored, f.Focus); !f.Fixed.IsZero() {
				fixed[f.Key] = true
			}
		}
		if first == "" && len(all) > 0 {
			first = all[0].Key
			s.ratios[skill.Key(first)] *= factor
		}
		s.play(now.Add(time.Hour))
	}
	return first, fixed
}

func TestSimulatedStudents(t *testing.T) {
	for _, group := range []struct {
		name          string
		history, days int
		factor        float64
		least, most   float64 // the share who may be told that they improved
	}{
		{"no change", 100, 40, 1, 0, 0.05},
		{"no change, short history", 20, 40, 1, 0, 0.05},
		{"no change, 100 games", 100, 100, 1, 0, 0.05},
		{"halved", 100, 40, 0.5, 0.15, 1},
		{"cured", 100, 40, 0, 0.9, 1},
	} {
		told := 0
		for seed := range *students {
			first, fixed := newSimulated(uint64(seed), group.history).train(group.days, group.factor)
			if fixed[first] || group.factor == 1 && len(fixed) > 0 {
				told++
			}
		}
		share := float64(told) / float64(*students)
		t.Logf("%s: %.1f%% of %d are told that they improved", group.name, 100*share, *students)
		if share < group.least || share > group.most {
			t.Errorf("%s: want %v to %v", group.name, group.least, group.most)
		}
	}
}
