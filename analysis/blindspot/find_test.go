package blindspot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/cause"
	"kibitz/engine/rules"
)

func repeated(n int, k cause.Key, actor, victim rules.Kind) []Event {
	return slices.Repeat([]Event{{Description: Description{Cause: k, Actor: actor, Victim: victim}}}, n)
}

// assorted returns events of every cause, of which a few are common.
func assorted(n int, seed uint64) []Event {
	random := rand.New(rand.NewPCG(seed, 0))
	events := make([]Event, n)
	for i := range events {
		events[i].Description = Description{
			Cause: causes[random.IntN(1+random.IntN(len(causes)))], Missed: random.IntN(2) == 0,
			Actor: rules.Kind(random.IntN(7)), Victim: rules.Kind(random.IntN(6)), Phase: rules.Phase(random.IntN(3)),
		}
	}
	return events
}

// counts returns how many events each of a fit's patterns holds, by key.
func counts(fit Fit, events []Event) map[string]int {
	found := map[string]int{}
	for _, p := range fit.Patterns {
		if n := (Observation{Events: events}).Tally(p).Misses; n > 0 {
			found[p.Key()] = n
		}
	}
	return found
}

func TestClustersDivideCausesAndJoinRareOnes(t *testing.T) {
	events := slices.Concat(
		repeated(14, cause.AllowedFork, rules.Knight, rules.Rook), repeated(10, cause.AllowedFork, rules.Queen, rules.Rook),
		repeated(20, cause.KingSafety, 0, 0), repeated(20, cause.LoosePawn, rules.Bishop, rules.Pawn), repeated(20, cause.BadTrade, 0, 0),
		repeated(2, cause.MissedPin, rules.Bishop, rules.Rook), repeated(2, cause.MissedSkewer, rules.Bishop, rules.Rook), repeated(12, "", 0, 0),
	)
	want := map[string]int{
		"allowedFork.by-knight": 14, "allowedFork.not-by-knight": 10, "kingSafety": 20, "loosePawn": 20, "badTrade": 20, "missedLineTactics": 4,
	}
	if diff := cmp.Diff(want, counts(Find(events), events)); diff != "" {
		t.Error(diff)
	}
}

func TestNoPatternHoldsMoreThanAQuarter(t *testing.T) {
	events := assorted(200, 1)
	for i := range 100 {
		events[i].Cause = cause.LoosePiece
	}
	for key, n := range counts(Find(events), events) {
		if n > len(events)/4 {
			t.Errorf("%s holds %d of %d", key, n, len(events))
		}
	}
}

func TestFewEventsFallBackToCauses(t *testing.T) {
	events := slices.Concat(repeated(2, cause.MissedPin, 0, 0), repeated(1, cause.MissedSkewer, 0, 0))
	fit := Find(events)
	if diff := cmp.Diff(map[string]int{"missedPin": 2, "missedSkewer": 1}, counts(fit, events)); diff != "" || fit.Clusters != nil {
		t.Error(fit.Clusters, diff)
	}
}

func TestEveryMistakeMatchesOnePatternWhoseKeyReadsBack(t *testing.T) {
	fit := Find(assorted(300, 2))
	for _, p := range fit.Patterns {
		if read, ok := ParsePattern(p.Key()); !ok || !cmp.Equal(read, p) {
			t.Errorf("%s reads back as %+v", p.Key(), read)
		}
	}
	for _, unseen := range assorted(500, 3) {
		if found := counts(fit, []Event{unseen}); len(found) != 1 {
			t.Fatalf("%+v matches %v", unseen.Description, found)
		}
	}
	for _, key := range []string{"", "fork", "missedFork.", "missedFork.by-dragon"} {
		if _, ok := ParsePattern(key); ok {
			t.Errorf("%q was read", key)
		}
	}
}

func TestOverlaps(t *testing.T) {
	for keys, want := range map[[2]string]bool{
		{"missedPin", "missedLineTactics"}:                   true,
		{"missedFork", "missedFork.by-knight"}:               true,
		{"missedFork.not-by-knight", "missedFork.by-knight"}: false,
		{"missedFork", "allowedFork"}:                        false,
	} {
		p, _ := ParsePattern(keys[0])
		q, _ := ParsePattern(keys[1])
		if p.Overlaps(q) != want || q.Overlaps(p) != want {
			t.Errorf("%v: want %v", keys, want)
		}
	}
}

func TestWorseThanPeersNeedsEvidence(t *testing.T) {
	for tally, want := range map[Tally]bool{{14, 22, 8}: false, {2, 2, 0.1}: false, {30, 60, 10}: true, {3, 40, 9}: false} {
		if tally.WorseThanPeers(20) != want {
			t.Errorf("%+v: want %v", tally, want)
		}
	}
}

func BenchmarkFind2000(b *testing.B) {
	events := assorted(2000, 1)
	for b.Loop() {
		Find(events)
	}
}
