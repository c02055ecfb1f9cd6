package progress_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/review"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/progress"
	"kibitz/tutor/tutortest"
)

func TestTheDashboardCountsWhatHappened(t *testing.T) {
	tu := tutortest.New(t)
	const moves = "1. e4 {[%clk 0:10:00]} e5 2. Nf3 {[%clk 0:00:50]} Nc6 3. Ng5 {[%clk 0:00:40]} Qxg5 4. d4 Qg6 "
	for _, c := range []struct {
		control, result string
		seat            store.Seat
	}{{"600", "1/2-1/2", "white"}, {"600", "0-1", "white"}, {"600", "0-1", "black"}, {"60", "0-1", "white"}, {"600", "0-1", ""}} {
		g := tutortest.Store(t, tu, `[TimeControl "`+c.control+`"] `+moves+c.result, c.seat)
		if _, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick}); err != nil {
			t.Fatal(err)
		}
	}
	d, err := tu.Dashboards.Read(t.Context(), progress.NoBullet, nil)
	if err != nil || d.Games != 3 || d.LeftOut != 1 || d.Causes.Sample != 0 || d.Accuracy.Claim+d.Causes.Claim+d.Phases.Claim+d.Turns.Claim != "" {
		t.Fatalf("%+v, %v", d, err) // both errors came in time trouble, and so count under no cause
	}
	want := []progress.Bucket{{"Wins converted", 1, 1, true}, {"Losses saved", 1, 2, true}, {"Errors punished", 1, 1, true}, {"under 10%", 2, 2, true}}
	if diff := cmp.Diff(want, append(d.Turns.Buckets, d.Clocks.Buckets[4])); diff != "" {
		t.Error(diff)
	}
	if r := d.Openings[0]; r.Drawn != 1 || r.Lost != 1 || r.Repeat != "3. Ng5" && r.Repeat != "3.Ng5" || r.Repeats != 2 || !r.Thin {
		t.Errorf("%+v", r)
	}
	if again, err := tu.Dashboards.Read(t.Context(), progress.NoBullet, func(int, int) { t.Error("a game was read twice") }); err != nil || again.Phases.Sample != 12 {
		t.Error(again.Phases, err)
	}
}

func TestAMouseSlipIsCountedNowhere(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, "1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1", "white")
	_, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick})
	for _, slip := range []bool{false, true, false} {
		_, unmarked := tu.Library.MarkMouseSlip(g.ID, 4, slip)
		d, unread := tu.Dashboards.Read(t.Context(), progress.NoBullet, nil)
		if err := errors.Join(err, unmarked, unread); err != nil {
			t.Fatal(err)
		}
		for what, counted := range map[string]bool{
			"causes": d.Causes.Sample == 1, "moves": d.Phases.Sample == 3, "losses": d.Losses.Sample == 1,
			"blunders": d.Blunders.Mean > 0, "accuracy": d.Accuracy.Mean < 90,
		} {
			if counted == slip {
				t.Errorf("marked %v, and counted among the %s: %v", slip, what, counted)
			}
		}
	}
}
