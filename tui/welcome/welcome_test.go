package welcome

import (
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/source/sourcetest"
	"kibitz/tutor/tutortest"
)

func firstRun(t *testing.T) (*screentest.Driver[*Screen], *tutortest.Tutor) {
	tu := tutortest.New(t)
	return screentest.Open(t, screen.Welcome{}, func(f *screen.Frame, to screen.Welcome) *Screen { return New(servicesOf(tu), f, to) }), tu
}

func TestARatingIsStoredWithItsSite(t *testing.T) {
	d, tu := firstRun(t)
	d.Enter("9")
	d.WaitFor("A rating is a number from")
	d.Press("right")
	d.Enter("50")
	if d.Wait(); tu.Settings.Choices().Rating != 950 || tu.Settings.Choices().Site != pgn.ChessCom {
		t.Errorf("stored %+v", tu.Settings.Choices())
	}
}

func TestSkippingEveryStepLeadsHomeForGood(t *testing.T) {
	d, tu := firstRun(t)
	for range steps {
		d.Press("esc")
		d.Wait()
	}
	if d.Went() != (screen.Home{}) || !tu.Settings.Choices().Welcomed || tu.Settings.Rating() != 1200 {
		t.Errorf("went to %v with %+v", d.Went(), tu.Settings.Choices())
	}
}

func TestAUsernameGivesTheRatingAndTheAccount(t *testing.T) {
	sourcetest.New(t, sourcetest.Games("ann", time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC), 1)...)
	d, tu := firstRun(t)
	d.Enter("an")
	d.WaitFor("no such user")
	d.Enter("n")
	d.WaitFor("Found ann on Lichess")
	d.Enter("ann")
	if d.Wait(); tu.Settings.Choices().Rating != sourcetest.Rating || tu.Settings.Choices().ChessComName != "ann" || !tu.Settings.Choices().SyncAtLaunch {
		t.Errorf("stored %+v", tu.Settings.Choices())
	}
}

func TestARatingThatAnImportGaveIsNotAskedFor(t *testing.T) {
	tu := tutortest.New(t)
	if err := tu.Settings.Change(func(s *store.Settings) { s.Rating, s.Site = 1827, pgn.ChessCom }); err != nil {
		t.Fatal(err)
	}
	d := screentest.Open(t, screen.Welcome{}, func(f *screen.Frame, to screen.Welcome) *Screen { return New(servicesOf(tu), f, to) })
	d.WaitFor("Endgame tables", "4 MB")
	d.Press("esc")
	if d.Wait(); d.Went() != (screen.Home{}) || tu.Settings.DisplayRating(tu.Settings.Rating()) != 1827 {
		t.Errorf("went to %v, rated %d", d.Went(), tu.Settings.DisplayRating(tu.Settings.Rating()))
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Home: tu.Home, Settings: tu.Settings, Engines: tu.Engines, Importer: tu.Importer}
}

func TestSomeoneWhoHasNeverPlayedGoesToTheCourse(t *testing.T) {
	d, tu := firstRun(t)
	d.ClickOn("I have never played")
	if d.Wait(); d.Went() != (screen.Basics{}) || !tu.Settings.Choices().Welcomed || tu.Settings.Rating() != 600 {
		t.Errorf("went to %v with %+v", d.Went(), tu.Settings.Choices())
	}
}
