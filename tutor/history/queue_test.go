package history

import (
	"context"
	"slices"
	"strings"
	"testing"

	"kibitz/store"
	"kibitz/tutor/profile"
	"kibitz/tutor/tutortest"
)

func TestTheQueueReviewsTheStudentsGamesAndGoesOnAfterAPause(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, Options{Player: "ann"}, played("x", "ann"), played("x", "y"), "[White \"ann\"]\n\n*")
	ctx, stop := context.WithCancel(t.Context())
	q, idle, ended := NewQueue(tu), make(chan Status), make(chan struct{})
	go func() {
		defer close(ended)
		q.Run(ctx, func(s Status) {
			if s.Idle {
				select {
				case idle <- s:
				case <-ctx.Done():
				}
			}
		})
	}()
	defer func() { stop(); <-ended }()
	if s := <-idle; s.Done != 1 || s.Total != 1 || s.Err != nil {
		t.Fatalf("%+v", s)
	}
	if p, err := profile.Open(tu); err != nil || p.Mistakes != 1 || p.Stale {
		t.Errorf("the profile has %d mistakes, stale %v: %v", p.Mistakes, p.Stale, err)
	}
	q.Pause(true)
	bring(t, tu, Options{}, played("z", "ann"))
	q.Wake()
	q.Pause(false)
	if s := <-idle; s.Done != 1 || slices.ContainsFunc(entries(t, tu), Waiting) {
		t.Errorf("%+v", s)
	}
}

func TestACancelledRunHasDoneTheLatestGamesAndTheNextDoesTheRest(t *testing.T) {
	tu, text := tutortest.New(t), ""
	for _, year := range []string{"2020", "2025", "2021", "2022", "2023", "2019"} {
		text += played("ann", "x", "Date", year)
	}
	bring(t, tu, Options{Player: "ann"}, text)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := ReviewAll(ctx, tu, func(p Progress) {
		if p.Done > 0 {
			cancel()
		}
	})
	if all := entries(t, tu); err == nil || all[0].Reviewed == 0 || all[5].Reviewed != 0 {
		t.Fatalf("%v: %+v", err, all)
	}
	if _, err := ReviewAll(t.Context(), tu, func(Progress) {}); err != nil || slices.ContainsFunc(entries(t, tu), Waiting) {
		t.Error(err)
	}
	before := entries(t, tu)[0]
	_ = tu.ChangeSettings(func(s *store.Settings) { s.LichessScale = true })
	tu.Close() // there are no engines now
	if all, err := tu.CurrentEntries(t.Context()); err != nil || all[0].Basis != tu.Basis(before) || slices.Equal(all[0].Graph, before.Graph) {
		t.Errorf("a stale row stayed: %v", err)
	}
}

func TestTheLatestLossIsOfferedUntilItIsLookedAt(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, Options{Player: "ann"}, played("x", "ann", "Date", "2020"), played("y", "ann", "Date", "2021"), played("ann", "z", "Date", "2022"))
	for _, want := range []string{"y", "x", ""} {
		loss, found, err := LatestLoss(tu, entries(t, tu))
		if err != nil || found != (want != "") || found && (loss.Players[0] != want || Look(tu, loss.ID) != nil) {
			t.Errorf("want %q, got %+v, %v", want, loss, err)
		}
	}
}

func TestAQueryPicksAndOrdersGames(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, Options{Player: "ann"}, played("Cy", "ann", "Date", "2020.03.01", "WhiteElo", "900", "TimeControl", "60"),
		played("ann", "bea", "Date", "2021", "Site", "https://lichess.org/abcdefgh"), played("ann", "Di", "Date", "2022", "BlackElo", "1200"))
	all := entries(t, tu)
	for q, want := range map[Query]string{
		{}: "Di bea Cy", {Color: "black"}: "Cy", {Outcome: Won}: "Di bea", {Source: store.FromLichess}: "bea", {Speed: "bullet"}: "Cy",
		{Since: all[1].Time}: "Di bea", {Opening: "sicilian"}: "", {Search: "BISHOP 2020-03"}: "Cy",
		{Order: ByOpponent}: "bea Cy Di", {Order: ByRating, Reversed: true}: "Cy Di bea",
	} {
		var got []string
		for _, e := range q.Select(all) {
			side, _ := e.Student.Color()
			got = append(got, e.Players[side.Other()])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%+v gave %v", q, got)
		}
	}
}
