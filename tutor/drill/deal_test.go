package drill_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/schedule"
)

func ids(s drill.Session) (all []string) {
	for _, c := range s.Cards {
		all = append(all, c.ID)
	}
	return all
}

func kindsIn(s drill.Session) map[string]int {
	counts := map[string]int{}
	for _, c := range s.Cards {
		counts[c.Kind]++
	}
	return counts
}

// mistakes returns errors of one cause, in positions reached at random.
func mistakes(t *testing.T, why cause.Key, missed bool, count int) (all []blindspot.Event) {
	random := rand.New(rand.NewPCG(uint64(len(why)), uint64(count)))
	for len(all) < count {
		p := rules.Start()
		for range 6 {
			p = p.Play(p.Moves()[random.IntN(len(p.Moves()))])
		}
		if moves := p.Moves(); len(moves) > 1 {
			all = append(all, drilltest.Mistake(t, why, missed, p.Previous().FEN(), p.LastMove().String(), moves[0].String(), moves[1].String()))
		}
	}
	return all
}

// answer solves a card, or gives it up.
func answer(t *testing.T, s *drilltest.Student, c drill.Card, right bool) {
	a := shown(s.Drills.Begin(c))
	if !right {
		must(a.Reveal())
	}
	for right && a.Stage != drill.Over {
		a = shown(must(a.Try(t.Context(), a.Rest().First())))
	}
}

func TestTheFirstDayHasDrillsAtEveryRatingAndDealingChangesNothing(t *testing.T) {
	for _, rating := range []int{400, 1300, 2900} {
		s := drilltest.New(t)
		if err := s.Settings.Change(func(set *store.Settings) { set.Rating = rating }); err != nil {
			t.Fatal(err)
		}
		before := must(os.ReadFile(s.DB.Path()))
		session := must(s.Drills.Deal(drill.Request{}))
		if counts := kindsIn(session); counts["tactic"] != 10 || counts["calm"] != 2 {
			t.Errorf("at %d: %v", rating, counts)
		}
		for _, c := range session.Cards {
			if c.Position.Previous() == nil || !c.Position.Legal(c.Accepted[0]) || c.Source != "generated" {
				t.Errorf("%+v", c)
			}
		}
		if !slices.Equal(ids(session), ids(must(s.Drills.Deal(drill.Request{})))) || !slices.Equal(before, must(os.ReadFile(s.DB.Path()))) ||
			len(must(os.ReadDir(s.Home))) != 1 {
			t.Error("dealing changed something")
		}
	}
}

func TestOwnPositionsAreMixedWithPuzzlesAndAllowingIsDrilledAsDefence(t *testing.T) {
	s := drilltest.New(t)
	s.Lose(append(mistakes(t, cause.LoosePiece, false, 20), mistakes(t, cause.MissedFork, true, 20)...)...)
	for key, puzzles := range map[string]string{"loosePiece": "defence", "missedFork": "tactic"} {
		session := must(s.Drills.Deal(drill.Request{Blindspot: key}))
		if counts := kindsIn(session); counts["own"] == 0 || counts[puzzles] == 0 || counts["own"]+counts[puzzles] != schedule.SessionSize {
			t.Errorf("%s: %v", key, counts)
		}
	}
	if _, err := s.Drills.Deal(drill.Request{Blindspot: "nonsense"}); err == nil {
		t.Error("an unknown blindspot was drilled")
	}
}

func TestAMoveThatAlmostNobodyFindsIsNeverDrilled(t *testing.T) {
	s, events := drilltest.New(t), mistakes(t, cause.PawnStructure, false, 3)
	events[0].Findability, events[2].Loss = 0.03, 60
	s.Lose(events...)
	if cards := must(s.Drills.Deal(drill.Request{Blindspot: "pawnStructure"})).Cards; len(cards) != 2 {
		t.Errorf("%d cards", len(cards))
	}
	if c := must(s.Drills.Deal(drill.Request{Blindspot: "pawnStructure", Count: 1})).Cards[0]; c.Game.Index != 2 {
		t.Errorf("the first is %+v, not the most instructive", c.Game)
	}
}

func TestSkippedAndRetiredCardsAndMouseSlips(t *testing.T) {
	s := drilltest.New(t)
	s.Lose(mistakes(t, cause.PawnStructure, false, 2)...)
	only := drill.Request{Blindspot: "pawnStructure"}
	cards := must(s.Drills.Deal(only)).Cards
	for _, err := range []error{s.Drills.Skip(cards[0]), s.Drills.Retire(cards[1])} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if h := must(s.Drills.History()); h.Today.Tried != 0 || h.Left != 10 || len(must(s.Drills.Deal(only)).Cards) != 0 {
		t.Errorf("today: %+v", h)
	}
	s.Time = s.Time.AddDate(0, 0, 1)
	if next := ids(must(s.Drills.Deal(only))); !slices.Equal(next, []string{cards[0].ID}) {
		t.Errorf("tomorrow: %v", next)
	}
}

func TestABacklogComesFirstAndIsCappedButARelapseStillComesUp(t *testing.T) {
	s := drilltest.New(t)
	s.Lose(append(mistakes(t, cause.MissedFork, true, 20), mistakes(t, cause.PawnStructure, false, 1)...)...)
	for i := range 50 {
		card := fork(t)
		card.ID = fmt.Sprint(i)
		s.Owe(card)
	}
	must(store.Checkpoints.Change(s.DB, "pawnStructure", func(c *store.Checkpoint) { c.Interval, c.Due, c.At = 1, s.Time, s.Time }))
	cards := must(s.Drills.Deal(drill.Request{})).Cards
	if len(cards) != 12 || cards[10].Memory.Due == "" || cards[11].Blindspot != "pawnStructure" {
		t.Errorf("%d cards, the last for %q", len(cards), cards[len(cards)-1].Blindspot)
	}
	if all := must(s.Drills.Deal(drill.Request{Count: 500})); len(all.Cards) != schedule.DailyCap || !all.Capped {
		t.Errorf("%d cards", len(all.Cards))
	}
}

func TestADamagedPoolStillLeavesASession(t *testing.T) {
	s := drilltest.New(t)
	if err := os.WriteFile(filepath.Join(s.Home, "puzzles.db"), []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	if session := must(s.Drills.Deal(drill.Request{})); len(session.Cards) != 12 || session.Trouble == nil {
		t.Errorf("%d cards, trouble %v", len(session.Cards), session.Trouble)
	}
}

// The student has three equally costly blindspots, and solves 35% of the cards of one and 90% of the others'.
// They rest on Sundays and are away for a week.
func TestSixtyDaysKeepTheLoadBoundedAndTheWeakPatternInFront(t *testing.T) {
	s, random := drilltest.New(t), rand.New(rand.NewPCG(1, 2))
	s.Lose(slices.Concat(mistakes(t, cause.MissedFork, true, 30), mistakes(t, cause.LoosePiece, false, 30), mistakes(t, cause.MissedMate, true, 30))...)
	counts, backlog := map[string]int{}, 0
	for day := range 60 {
		s.Time = s.Time.AddDate(0, 0, 1)
		if day%7 == 5 || day >= 30 && day < 37 {
			continue
		}
		backlog = max(backlog, must(s.Drills.History()).Due)
		cards := must(s.Drills.Deal(drill.Request{})).Cards
		for _, c := range cards {
			counts[c.Blindspot]++
			answer(t, s, c, random.Float64() < 0.35 || c.Blindspot != "missedFork" && random.Float64() < 0.85)
		}
		if h := must(s.Drills.History()); len(cards) != schedule.SessionSize || h.Left != 0 || h.Today.Tried != len(cards) {
			t.Fatalf("day %d: %d cards, %+v", day, len(cards), h.Today)
		}
	}
	h := must(s.Drills.History())
	t.Logf("cards by blindspot %v; the most due on one day %d; streak %d", counts, backlog, h.Streak)
	if backlog > schedule.DailyCap || counts["missedFork"] < 2*max(counts["loosePiece"], counts["missedMate"]) || counts["missedMate"] == 0 {
		t.Error("the load or its spread is wrong")
	}
	if h.Streak != 20 || len(h.Days) != 46 {
		t.Errorf("streak %d over %d days", h.Streak, len(h.Days))
	}
}

func TestTheFocusGetsAQuarterOfTheSessionHoweverRareItIs(t *testing.T) {
	s := drilltest.New(t)
	s.Lose(slices.Concat(mistakes(t, cause.AllowedFork, false, 40), mistakes(t, cause.MissedPin, true, 1))...)
	record := store.Focus{Key: "missedPin", Since: s.Now(), Until: s.Now().AddDate(0, 0, 1)}
	if err := s.DB.Update(func(tx *store.Tx) error { return store.Focuses.Put(tx, record.Key, record) }); err != nil {
		t.Fatal(err)
	}
	others := func(c drill.Card) bool { return c.Blindspot != record.Key }
	if cards := slices.DeleteFunc(must(s.Drills.Deal(drill.Request{})).Cards, others); len(cards) < 3 {
		t.Errorf("the focus has %d cards", len(cards))
	}
}

func TestOneMistakeDoesNotFillTheSession(t *testing.T) {
	s := drilltest.New(t)
	s.Lose(mistakes(t, cause.MissedFork, true, 1)...)
	cards := must(s.Drills.Deal(drill.Request{})).Cards
	if all, forks := len(cards), slices.DeleteFunc(cards, func(c drill.Card) bool { return c.Blindspot == "" }); all != 12 || len(forks) != 3 {
		t.Errorf("%d of %d cards are for it", len(forks), all)
	}
}
