package play_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/play"
	"kibitz/tutor/profile"
	"kibitz/tutor/profile/profiletest"
)

func TestTheCoachNamesTheFocusAndPointsOutARelapse(t *testing.T) {
	for _, serious := range []bool{false, true} {
		tu := profiletest.New(t, 4)
		if _, err := profile.Refresh(t.Context(), tu, nil); err != nil {
			t.Fatal(err)
		}
		from, _ := rules.Start().PlayText("e4 e5 Bc4 Nc6 Qh5")
		g, err := play.Start(t.Context(), tu, play.Options{From: from, Serious: serious, Rating: 2000, Clock: play.NoClock, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = g.Close() })
		await := func(what string, said func(play.State) string) {
			ctx, stop := context.WithTimeout(t.Context(), time.Minute)
			defer stop()
			g.Watch(ctx, func(s play.State) {
				if strings.Contains(said(s), what) {
					stop()
				}
			})
			if got := said(g.State()); !strings.Contains(got, what) {
				t.Fatalf("serious %v: want %q in %q", serious, what, got)
			}
		}
		await("Your focus: allowing checkmate", func(s play.State) string { return s.Focus })
		p := g.State().Position
		blunder, _ := p.ParseMove("Nf6")
		if err := g.Move(p, blunder); err != nil {
			t.Fatal(err)
		}
		await("allowing checkmate, seen 4 times before", func(s play.State) string { return s.Remarks[0].Text + s.Reminder })
		if serious {
			continue
		}
		if err := g.TakeBack(); err != nil {
			t.Fatal(err)
		}
		if r, err := store.Reckonings.Load(tu.DB, g.State().Game); len(r.Relapses) != 1 {
			t.Errorf("after a take-back the relapse could count again: %+v, %v", r, err)
		}
	}
}
