package queue

import (
	"slices"
	"testing"
	"time"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/history"
	"kibitz/tutor/source/sourcetest"
	"kibitz/tutor/tutortest"
)

func TestALaunchSyncsOnlyIfAgreedAndReviewsWhatArrives(t *testing.T) {
	for _, agreed := range []bool{false, true} {
		tu, game := tutortest.New(t), sourcetest.Games("ann", time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC), 1)[0]
		game.Final = tutortest.Store(t, tu, "1. e4 *", "white").Score.Final
		server := sourcetest.New(t, game)
		_ = tu.ChangeSettings(func(s *store.Settings) { s.LichessName, s.SyncAtLaunch = "ann", agreed })
		d := screentest.Open(t, screen.Games{}, func(f *screen.Frame, _ screen.Games) *Queue { return New(tu, f) })
		d.WaitUntil(func() bool {
			entries, _ := tu.Entries()
			return d.Screen.imports == 0 && d.Screen.status.Idle && !slices.ContainsFunc(entries, history.Waiting)
		})
		if entries, _ := tu.Entries(); (len(server.Requests()) > 0) != agreed || (len(entries) == 2) != agreed {
			t.Errorf("agreed %v: %d games", agreed, len(entries))
		}
		d.Send(history.Status{Progress: history.Progress{Done: 12, Total: 80, Left: 3 * time.Minute}})
		d.WaitFor("12/80, 3 min left", "ctrl+y pause")
		d.Press("ctrl+y")
		d.WaitFor("reviews paused")
	}
}
