package home

import (
	"slices"
	"strings"
	"testing"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/tutortest"
)

func openHome(t *testing.T, tu *tutortest.Tutor) *screentest.Driver[*Screen] {
	d := screentest.Open(t, screen.Home{}, func(f *screen.Frame, to screen.Home) *Screen { return New(servicesOf(tu), f, to) })
	d.Wait()
	return d
}

func TestEachPlaceOpensByItsKeyAndThroughItsDoor(t *testing.T) {
	d := openHome(t, tutortest.New(t))
	if d.Press("tab"); len(screen.Doors()) > 7 {
		t.Errorf("there are %d doors", len(screen.Doors()))
	}
	for _, door := range screen.Doors() {
		for _, place := range door.Places {
			for way, choose := range []func(){func() { d.Press(place.Key) }, func() { d.Press("enter") }, func() { d.ClickOn("▸ " + door.Name) }} {
				if choose(); way > 0 && len(door.Places) > 1 {
					d.Press(place.Key)
				}
				if !d.Shows("Elsewhere") || d.Went() != place.To {
					t.Errorf("%s, way %d: went to %v", place.Name, way, d.Went())
				}
				d.Press("esc")
			}
		}
		d.Press("j")
	}
}

func TestTheReleasedKeysOpenWhatTheyDid(t *testing.T) {
	d := openHome(t, tutortest.New(t))
	for letter, want := range map[string]screen.Destination{
		"p": screen.Play{Choose: true}, "d": screen.Drill{}, "r": screen.Review{}, "g": screen.Games{}, "t": screen.Progress{},
		"b": screen.Blindspots{}, "w": screen.Report{}, "o": screen.Openings{}, "a": screen.Analyse{}, "e": screen.Lesson{},
		"c": screen.Ask{}, "s": screen.Settings{},
	} {
		if d.Press(letter, "esc"); d.Went() != want {
			t.Errorf("%s led to %v", letter, d.Went())
		}
	}
}

func TestComingBackShowsTheNewGames(t *testing.T) {
	tu := tutortest.New(t)
	d := openHome(t, tu)
	d.WaitFor("Now")
	d.Press("p")
	lost := tutortest.Store(t, tu, `[Date "`+tu.Now().Format("2006.01.02")+`"] [Black "Bob"] 1. f3 e6 2. g4 Qh4# 0-1`, store.SeatOf(rules.White))
	tutortest.Store(t, tu, `1. e4 c5 *`, store.SeatOf(rules.White), func(g *store.Game) { g.Ongoing = true })
	d.Press("esc")
	d.Wait()
	d.Resize(140, 50)
	d.WaitFor("Sicilian Defense, move 2", "Lost Bob", "today")
	if d.Press("enter"); d.Went() != (screen.Play{Resume: true}) {
		t.Errorf("the first card led to %v", d.Went())
	}
	d.Press("esc")
	if d.ClickOn("Lost Bob"); d.Went() != (screen.Review{Game: uint64(lost.ID)}) {
		t.Errorf("the game led to %v", d.Went())
	}
}

func TestCardsShareTheHeight(t *testing.T) {
	sized := func(rows int) card { return card{title: strings.Repeat("x", rows), rows: make([]row, rows)} }
	all := []card{sized(1), sized(0), sized(9), sized(4)}
	for height, want := range map[int][]int{5: {1}, 11: {1, 3, 1}, 15: {1, 5, 3}, 40: {1, 9, 4}} {
		var got []int
		shown, used := fitCards(all, height)
		for _, c := range shown {
			got = append(got, len(c.rows))
		}
		if !slices.Equal(got, want) || used > height {
			t.Errorf("in %d rows the cards have %v and use %d, want %v", height, got, used, want)
		}
	}
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Library: tu.Library, Settings: tu.Settings, Profiles: tu.Profiles, Focuses: tu.Focuses, Drills: tu.Drills, Sheets: tu.Sheets, Now: tu.Tutor.Now}
}
