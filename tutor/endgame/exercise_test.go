package endgame_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/analysis/ending"
	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/endgame"
	"kibitz/tutor/lesson"
	"kibitz/tutor/tutortest"
)

var nodes = flag.Int("nodes", 100_000, "how far to search a position that no table has")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withTables returns a tutor that has the small tables, or skips the test.
func withTables(t *testing.T) *tutortest.Tutor {
	t.Setenv("KIBITZ_SYZYGY", enginetest.Shared(t, "data/syzygy"))
	return tutortest.New(t)
}

// withAnyTables returns a tutor that has them if they are to be had.
func withAnyTables(t *testing.T) *tutortest.Tutor {
	var folder string
	t.Run("tables", func(t *testing.T) { folder = enginetest.Shared(t, "data/syzygy") })
	if os.Getenv("KIBITZ_SYZYGY") == "" {
		t.Setenv("KIBITZ_SYZYGY", folder)
	}
	return tutortest.New(t)
}

func TestEveryTopicHasALessonAndDistinctPositionsThatAreRecognised(t *testing.T) {
	if n := len(ending.Topics()); n < 30 {
		t.Errorf("there are %d topics", n)
	}
	for _, topic := range ending.Topics() {
		l, found := lesson.ByKey(string(topic))
		if !found || !slices.ContainsFunc(l.Example.Steps(), func(p *rules.Position) bool { return ending.Of(p).Topic == topic }) {
			t.Errorf("no lesson shows %s", topic)
		}
		all, seen := endgame.Exercises(topic), map[rules.Key]bool{}
		if len(all) < 20 {
			t.Errorf("%s has %d positions", topic, len(all))
		}
		for _, e := range all {
			for i := range 4 {
				p := endgame.Reflected(e.Position, i%2 == 1, i >= 2)
				if got := ending.Of(p); got.Topic != topic || seen[p.Key()] {
					t.Errorf("%s of %s is repeated, or is taken for %q", p.FEN(), topic, got.Topic)
				}
				seen[p.Key()] = true
			}
			for _, step := range ending.Of(e.Position).Steps() {
				if coach.Principle(step) == "" {
					t.Errorf("the step %s has no words", step)
				}
			}
		}
	}
}

func TestEveryPositionHasItsResultAndNaturalMovesLoseIt(t *testing.T) {
	referee := endgame.Referee{Engines: withAnyTables(t).Engines, Rating: 1500}
	// The positions were chosen to be clear to one engine. Another may misjudge a fortress, so only its proofs count.
	isReference := must(enginetest.Pool(t).Name(t.Context())) == chance.ReferenceEngine
	for _, topic := range ending.Topics() {
		t.Run(string(topic), func(t *testing.T) {
			t.Parallel()
			for _, e := range endgame.Exercises(topic) {
				isMate, budget := ending.Of(e.Position).IsMate(), *nodes
				if referee.Engines.Tables().Covers(e.Position) {
					budget = 100
				} else if isMate {
					continue // a search need not see these; their material wins, since nothing hangs
				}
				// A short search may be wrong, so a doubt goes to a deep one.
				score := func(nodes int) uci.Score { return must(referee.Lines(t.Context(), e.Position, 1, nodes))[0].Score }
				holds := func(nodes int) bool { return ending.ResultOf(score(nodes)) == e.Goal }
				isRisky := func(nodes int) bool {
					risk, _, err := referee.Risk(t.Context(), e.Position, e.Goal, nodes)
					return err == nil && risk >= 0.15
				}
				if !holds(budget) && !holds(20*budget) && (isReference || score(20*budget).IsProven()) {
					t.Errorf("%s is no %s", e.Position.FEN(), endgame.GoalNames[e.Goal])
				}
				if isExact := budget != *nodes; isExact && !isMate && !isRisky(budget) {
					t.Errorf("in %s the natural moves do", e.Position.FEN())
				}
			}
		})
	}
}
