package play_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/jobs"
	"kibitz/tutor/play"
	"kibitz/tutor/profile/profiletest"
)

func TestTheCoachNamesTheFocusAndPointsOutARelapse(t *testing.T) {
	for _, serious := range []bool{false, true} {
		tu := profiletest.New(t, 4)
		found, err := tu.Worker.Refresh(t.Context(), func(jobs.Progress) {})
		if err = errors.Join(err, tu.Focuses.Choose(found, "allowedMate")); err != nil {
			t.Fatal(err)
		}
		_ = tu.Settings.Change(func(s *store.Settings) { s.NoPause = true })
		line, _ := rules.Start().PlayText("e4 e5 Bc4 Nc6 Qh5")
		g, err := tu.Tables.Start(t.Context(), play.Options{Line: line, Color: "black", Serious: serious, Rating: 2000, Clock: play.NoClock, Seed: 1})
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
		for _, text := range []string{"e5", "Nc6", "Nf6"} {
			await("true", func(s play.State) string { return fmt.Sprint(s.ToMove()) })
			p := g.State().Position
			m, _ := p.ParseMove(text)
			if err := g.Move(p, m); err != nil {
				t.Fatal(err)
			}
		}
		await("allowing checkmate, seen 4 times before", func(s play.State) string { return s.Remarks[5].Text + s.Reminder })
	}
}
