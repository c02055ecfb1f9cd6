package history_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/history"
	"kibitz/tutor/play"
	"kibitz/tutor/source"
	"kibitz/tutor/source/sourcetest"
	"kibitz/tutor/tutortest"
)

func TestAFriendsAccountTouchesNothingOfTheStudentsUnlessTheySayItIsTheirs(t *testing.T) {
	friends := sourcetest.Games("bea", time.Date(2024, 6, 1, 12, 0, 0, 0, time.UTC), 3)
	sourcetest.New(t, slices.Concat(onSites[:4], friends)...)
	for _, site := range source.Sites() {
		tu, bea := tutortest.New(t), source.Account{Site: site, Name: "bea"}
		fetch := func(a source.Account, o history.Options) history.Report {
			r, err := tu.Importer.Fetch(t.Context(), a, o)
			if err != nil {
				t.Fatal(err)
			}
			return r
		}
		fetch(source.Account{Site: pgn.Lichess, Name: "ann"}, history.Options{})
		before := tu.Settings.Choices()
		if r := fetch(bea, history.Options{}); r.Imported != 3 || own(t, tu) != 4 || r.Candidates[0].Account != bea || tu.Settings.Choices() != before {
			t.Errorf("%s, unasked: %+v, %+v", site, r, tu.Settings.Choices())
		}
		if fetch(bea, history.Options{Ask: func([]history.Candidate) string { return "" }}); own(t, tu) != 4 || tu.Settings.Choices() != before {
			t.Errorf("%s, declined: %+v", site, tu.Settings.Choices())
		}
		if r := fetch(bea, history.Options{Me: true}); r.Claimed != 3 || !slices.Contains(history.Accounts(tu.Settings.Choices()), bea) {
			t.Errorf("%s, claimed: %+v, %+v", site, r, tu.Settings.Choices())
		}
	}
}

func TestADisownedNameStaysSomebodyElses(t *testing.T) {
	tu, ann := tutortest.New(t), source.Account{Site: pgn.Lichess, Name: "ann"}
	sourcetest.New(t, onSites[:4]...)
	_, unfetched := tu.Importer.Fetch(t.Context(), ann, history.Options{})
	games, err := tu.Importer.Disown("ANN")
	if err = errors.Join(unfetched, err); err != nil || games != 4 {
		t.Fatal(games, err)
	}
	if _, err := tu.Importer.Sync(t.Context(), history.Options{}); !errors.Is(err, history.ErrNoAccounts) {
		t.Errorf("a sync: %v", err)
	}
	never := history.Options{Ask: func([]history.Candidate) string { t.Error("the student was asked again"); return "" }}
	bring(t, tu, never, gamesOf("ann", 5))
	if _, err := tu.Importer.Fetch(t.Context(), ann, never); err != nil || own(t, tu) != 0 || tu.Settings.Choices().Rating != 0 {
		t.Errorf("%d games are theirs again: %v", own(t, tu), err)
	}
	if r := bring(t, tu, history.Options{Player: "ann"}); r.Claimed != 9 {
		t.Errorf("claimed again: %+v", r)
	}
}

func TestASeatThatTheStudentChoseOutlastsEveryImport(t *testing.T) {
	tu, text := tutortest.New(t), gamesOf("ann", 2)
	bring(t, tu, history.Options{}, text)
	if err := tu.Library.ChooseSeat(1, ""); err != nil {
		t.Fatal(err)
	}
	if bring(t, tu, history.Options{Player: "ann"}, text); own(t, tu) != 1 {
		t.Errorf("%d games are theirs", own(t, tu))
	}
}

func TestAPlayerFarFromTheStudentsRatingIsNotTakenForThem(t *testing.T) {
	for elo, want := range map[string]int{"1300": 3, "1900": 0} {
		tu := tutortest.New(t)
		_ = tu.Settings.Change(func(s *store.Settings) { s.Rating = 1200 })
		if bring(t, tu, history.Options{}, gamesOf("ann", 3, "WhiteElo", elo)); own(t, tu) != want {
			t.Errorf("rated %s: %d games are theirs", elo, own(t, tu))
		}
	}
}

func TestANameIsFoundHoweverItIsWrittenAndHoweverOften(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, history.Options{}, played("Doe, Jane", "x"))
	for _, claimed := range []int{1, 0} {
		if r := bring(t, tu, history.Options{Player: "jane doe"}); r.Claimed != claimed || !slices.Equal(r.Players, []string{"Doe, Jane"}) {
			t.Errorf("%+v", r)
		}
	}
	if r := bring(t, tu, history.Options{Player: "John Doe"}); r.Players != nil {
		t.Errorf("%+v", r)
	}
}

func TestAGameAgainstTheBotIsTheStudentsWhereverItIsImported(t *testing.T) {
	first, second := tutortest.New(t), tutortest.New(t)
	g, err := first.Tables.Start(t.Context(), play.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p := g.State().Position
	if err := errors.Join(g.Move(p, p.Moves()[0]), g.Resign(), g.Close()); err != nil {
		t.Fatal(err)
	}
	r := bring(t, second, history.Options{}, exported(t, first))
	if e := entries(t, second)[0]; r.Own != 1 || e.Student != "white" || !e.Assisted || e.Origin != store.Played || second.Settings.Choices().Rating != 0 {
		t.Errorf("%+v: %+v", r, e)
	}
}
