package scout

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/tutortest"
)

func TestAFileIsScoutedAndLeadsToSparring(t *testing.T) {
	tu, path := tutortest.New(t), filepath.Join(t.TempDir(), "match.pgn")
	if err := os.WriteFile(path, []byte(strings.Repeat(`[White "Ann"] [Black "Bob"] [BlackElo "1700"] 1. e4 e5 2. Nf3 f6 1-0 `, 3)), 0o600); err != nil {
		t.Fatal(err)
	}
	d := screentest.Open(t, screen.Scout{}, func(f *screen.Frame, to screen.Scout) *Screen { return New(Services{tu.Books}, f, to) })
	d.Enter(path)
	d.WaitFor("player>")
	d.Enter("bob")
	d.WaitFor("Bob, 3 games", "their error")
	d.Press("tab", "tab")
	d.WaitFor("1.e4 e5 2.Nf3 f6", "lost 3")
	d.Press("p")
	if to, _ := d.Went().(screen.Play); to.Rating != 1700 || to.Color != "white" || to.Sparring.Name != "Bob" {
		t.Errorf("went to %+v", d.Went())
	}
}
