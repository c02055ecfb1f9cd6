package practice_test

import (
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/practice"
)

func TestEveryLevelHasLevelMiddlegamesFromNamedOpenings(t *testing.T) {
	pool, names := enginetest.Pool(t), map[string]bool{}
	for level := coach.Beginner; level <= coach.Advanced; level++ {
		if n := len(practice.For(level)); n < 8 {
			t.Errorf("%v has %d", level, n)
		}
		for _, e := range practice.For(level) {
			if names[e.Name] || e.Plan == "" || e.Position.Opening().Name == "" {
				t.Errorf("%s needs a name of its own, a plan and an opening", e.Name)
			}
			names[e.Name] = true
			result, err := pool.Search(t.Context(), uci.Live, uci.Request{Position: e.Position, Nodes: 8_000})
			if err != nil {
				t.Fatal(err)
			}
			if worth := result.Best().Score.Worth(); max(worth, -worth) > 130 {
				t.Errorf("%s scores %d for the student", e.Name, worth)
			}
		}
	}
}
