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
	for range count {
		all = append(all, mistake(t, random, why, missed))
	}
	return all
}

func mistake(t *testing.T, random *rand.Rand, why cause.Key, missed bool) blindspot.Event {
	p := rules.Start()
	for ply := 0; ply < 6 && len(p.Moves()) > 0; ply++ {
		p = p.Play(p.Moves()[random.IntN(len(p.Moves()))])
	}
	moves := p.Moves()
	if len(moves) < 2 {
		return mistake(t, random, why, missed)
	}
	return drilltest.Mistake(t, why, missed, p.Previous().FEN(), p.LastMove().String(), moves[0].String(), moves[1].String())
}

// answer solves a card, or gives it up.
func answer(t *testing.T, s *drilltest.Student, c drill.Card, right bool) {
	a := shown(s.Drills.Begin(c))
	if !right {
		must(a.Reveal())
	}
	for right && a.Stage != drill.Over {
		next := a.Rest().Moves[len(a.Entered)]
		a = shown(must(a.Try(t.Context(), next)))
	}
}

func TestTheFirstDayHasDrillsAtEveryRatingAndDealingChangesNothing(t *testing.T) {
	for _, rating := range []int{400, 600, 1300, 2000, 2400, 2900} {
		s := drilltest.New(t)
		if err := s.Settings.Change(func(set *store.Settings) { set.Rating = rating }); err != nil {
			t.Fatal(err)
		}
		before := must(os.ReadFile(s.DB.Path()))
		session := must(s.Drills.Deal(drill.Request{}))
		if counts := kindsIn(session); counts["tactic"] != 11 || counts["calm"] != 1 {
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
		if counts := kindsIn(session); counts["own"] == 0 || counts[puzzles] == 0 || counts["own"]+counts[puzzles]+counts["calculation"] != 12 {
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
	fresh := slices.DeleteFunc(slices.Clone(cards), func(c drill.Card) bool { return c.Memory.Due != "" })
	if len(cards) != 12 || len(fresh) != 1 || fresh[0].Blindspot != "pawnStructure" {
		t.Errorf("%d cards, and the new ones: %+v", len(cards), fresh)
	}
	if all := must(s.Drills.Deal(drill.Request{Count: 500})); len(all.Cards) != 40 || !all.Capped {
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

func TestTheFocusGetsAThirdOfTheSessionHoweverRareItIs(t *testing.T) {
	s := drilltest.New(t)
	s.Lose(slices.Concat(mistakes(t, cause.AllowedFork, false, 40), mistakes(t, cause.MissedPin, true, 2))...)
	record := store.Focus{Key: "missedPin", Since: s.Now(), Until: s.Now().AddDate(0, 0, 1)}
	if err := s.DB.Update(func(tx *store.Tx) error { return store.Focuses.Put(tx, record.Key, record) }); err != nil {
		t.Fatal(err)
	}
	others := func(c drill.Card) bool { return c.Blindspot != record.Key }
	if cards := slices.DeleteFunc(must(s.Drills.Deal(drill.Request{})).Cards, others); len(cards) < 4 {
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
