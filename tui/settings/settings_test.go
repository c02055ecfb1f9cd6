package settings

import (
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tui/theme"
	"kibitz/tutor/tutortest"
)

func open(t *testing.T) (*screentest.Driver[*Screen], *tutortest.Tutor) {
	tu := tutortest.New(t)
	return screentest.Open(t, screen.Settings{}, func(f *screen.Frame, to screen.Settings) *Screen { return New(servicesOf(tu), f, to) }), tu
}

func TestAChoiceIsStoredAndShownAtOnce(t *testing.T) {
	d, tu := open(t)
	for d.Screen.rows[d.Screen.current].name != "Theme" {
		d.Press("j")
	}
	d.Press("right", "right", "left")
	d.ClickOn("Theme")
	d.Wait()
	if err := tu.Settings.Reload(); err != nil {
		t.Fatal(err)
	}
	if want := theme.Names()[2]; tu.Settings.Choices().Theme != want || d.Screen.frame.Theme.Name != want {
		t.Errorf("stored %q and showing %q, want %q", tu.Settings.Choices().Theme, d.Screen.frame.Theme.Name, want)
	}
}

func TestABadRatingIsRefusedAndCanBeCorrected(t *testing.T) {
	d, tu := open(t)
	d.Press("enter")
	d.Enter("15000")
	d.WaitFor("A rating is a number from")
	d.Press("backspace", "enter")
	if d.Wait(); tu.Settings.Choices().Rating != 1500 {
		t.Errorf("the rating is %d", tu.Settings.Choices().Rating)
	}
}

func TestEveryRowFitsAt80x24(t *testing.T) {
	d, _ := open(t)
	for _, r := range d.Screen.rows {
		if !d.Shows("▸ "+r.name) || d.Shows("… │") {
			t.Errorf("%s is cut short:\n%s", r.name, d.Text())
		}
		d.Press("down")
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Settings: tu.Settings}
}
