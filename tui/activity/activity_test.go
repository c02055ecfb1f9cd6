package activity

import (
	"slices"
	"testing"
	"time"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/jobs"
	"kibitz/tutor/source/sourcetest"
	"kibitz/tutor/tutortest"
)

// shown is the header as a screen of its own.
type shown struct{ *Header }

func (shown) View() string { return "" }

func TestALaunchSyncsOnlyIfAgreedAndReviewsWhatArrives(t *testing.T) {
	for _, agreed := range []bool{false, true} {
		tu, game := tutortest.New(t), sourcetest.Games("ann", time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC), 1)[0]
		game.Final = tutortest.Store(t, tu, "1. e4 *", "white").Score.Final
		server := sourcetest.New(t, game)
		_ = tu.Settings.Change(func(s *store.Settings) { s.LichessName, s.SyncAtLaunch = "ann", agreed })
		d := screentest.Open(t, screen.Games{}, func(f *screen.Frame, _ screen.Games) shown { return shown{New(tu.Queue, f)} })
		stop := tu.Queue.Start(t.Context())
		d.WaitUntil(func() bool {
			entries, _ := tu.Library.Entries()
			return d.Screen.status.Importing == 0 && !slices.ContainsFunc(entries, func(e store.Entry) bool { return e.AwaitsReview() })
		})
		if entries, _ := tu.Library.Entries(); (len(server.Requests()) > 0) != agreed || (len(entries) == 2) != agreed {
			t.Errorf("agreed %v: %d games", agreed, len(entries))
		}
		stop()
		d.Screen.status = jobs.Status{Working: true, Progress: jobs.Progress{Done: 12, Total: 80, Left: 3 * time.Minute}}
		d.WaitFor("12/80, 3 min left", "ctrl+y pause")
		d.Press("ctrl+y")
		d.WaitFor("reviews paused")
	}
}
