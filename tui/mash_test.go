package tui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

var (
	mashedKeys  = strings.Fields("up down left right pgup pgdown home end enter enter tab space a b c d e m n r s t w x 2 / ctrl+n ctrl+p ctrl+e ctrl+r ctrl+s ctrl+t")
	mashedSizes = [][2]int{{80, 24}, {80, 24}, {81, 60}, {200, 24}, {124, 32}, {10, 3}}
)

// mash presses keys, clicks and resizes at random. The screen must not panic, and must always fill the terminal.
func mash[D screen.Destination](t *testing.T, tu *tutortest.Tutor) {
	const steps = 40
	var to D
	t.Run(fmt.Sprintf("%T", to), func(t *testing.T) {
		d := screentest.Open(t, to, func(f *screen.Frame, to D) screen.Screen { return routes(tu.Tutor).Open(f, to) })
		random, size := rand.New(rand.NewPCG(1, 2)), mashedSizes[0]
		if _, thinksOn := any(to).(screen.Analyse); !thinksOn {
			d.Wait()
		}
		for range steps {
			switch random.IntN(8) {
			case 0:
				size = mashedSizes[random.IntN(len(mashedSizes))]
				d.Resize(size[0], size[1])
			case 1:
				d.Click(random.IntN(size[0]), 1+random.IntN(size[1]-2))
			default:
				d.Press(mashedKeys[random.IntN(len(mashedKeys))])
			}
			if d.Shows("Elsewhere") {
				d.Press("esc")
			}
			if rows := strings.Count(d.View(), "\n") + 1; rows != size[1] {
				t.Fatalf("%d rows at %v:\n%s", rows, size, d.Text())
			}
		}
	})
}

func TestScreensSurviveRandomInput(t *testing.T) {
	for _, games := range []int{0, 2} {
		tu := profiletest.New(t, games)
		mash[screen.Home](t, tu)
		mash[screen.Blindspots](t, tu)
		mash[screen.Progress](t, tu)
		mash[screen.Report](t, tu)
		mash[screen.Openings](t, tu)
		mash[screen.Basics](t, tu)
		mash[screen.Lesson](t, tu)
		mash[screen.Review](t, tu)
		mash[screen.Drill](t, tu)
		mash[screen.Analyse](t, tu)
		mash[screen.Ask](t, tu)
		mash[screen.Enter](t, tu)
		mash[screen.Scout](t, tu)
	}
}
