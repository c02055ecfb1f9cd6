package screen_test

import (
	"testing"

	"charm.land/bubbles/v2/key"

	"kibitz/tui/screen"
)

func TestTheMenuFindsAnActionAndPressesItsKey(t *testing.T) {
	d, p := open(t)
	p.chrome.Keys, p.chrome.More = []key.Binding{screen.Key("hint", "ctrl+t")}, []key.Binding{screen.Key("flip the board", "ctrl+f")}
	d.Type(":")
	d.WaitFor("Hint", "ctrl+t", "Flip the board", "Go to: Drill")
	if d.Type("BOA fl"); d.Shows("Hint") {
		t.Errorf("the search left:\n%s", d.Text())
	}
	d.Press("enter", ":")
	d.ClickOn("Hint")
	d.Enter(":nothing like this")
	d.WaitFor("Nothing here matches")
	d.Press("esc")
	p.expect(t, "ctrl+f", "ctrl+t")
}

func TestTheMenuLeadsToAPlaceByWhatIsSaidOfIt(t *testing.T) {
	d, _ := open(t)
	if d.Enter(":scoresheet"); d.Went() != (screen.Enter{}) {
		t.Errorf("went to %v", d.Went())
	}
}

func TestAColonWithinAMoveIsTyped(t *testing.T) {
	d, p := open(t)
	p.chrome.Input = screen.Text
	d.Type(":")
	p.chrome.Blank = true
	d.Type(":")
	d.WaitFor("Menu")
	p.expect(t, ":")
}
