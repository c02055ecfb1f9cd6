package tui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"kibitz/tui/ask"
	"kibitz/tui/blindspots"
	"kibitz/tui/drill"
	"kibitz/tui/home"
	"kibitz/tui/lesson"
	"kibitz/tui/openings"
	"kibitz/tui/position"
	"kibitz/tui/progress"
	"kibitz/tui/report"
	"kibitz/tui/review"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor"
	"kibitz/tutor/profile/profiletest"
)

var (
	mashedKeys  = strings.Fields("up down left right pgup pgdown home end enter enter tab space a b c d e m n r s t w x 2 / ctrl+n ctrl+p ctrl+e ctrl+r ctrl+s ctrl+t")
	mashedSizes = [][2]int{{80, 24}, {80, 24}, {81, 60}, {200, 24}, {124, 32}, {10, 3}}
)

// mash presses keys, clicks and resizes at random. The screen must not panic, and must always fill the terminal.
func mash[D screen.Destination, S screen.Screen](t *testing.T, tu *tutor.Tutor, build func(*tutor.Tutor, *screen.Frame, D) S) {
	const steps = 40
	var to D
	t.Run(fmt.Sprintf("%T", to), func(t *testing.T) {
		d := screentest.Open(t, to, func(f *screen.Frame, to D) S { return build(tu, f, to) })
		random, size := rand.New(rand.NewPCG(1, 2)), mashedSizes[0]
		d.Wait()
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
		mash(t, tu, home.New)
		mash(t, tu, blindspots.New)
		mash(t, tu, progress.New)
		mash(t, tu, report.New)
		mash(t, tu, openings.New)
		mash(t, tu, lesson.New)
		mash(t, tu, review.New)
		mash(t, tu, drill.New)
		mash(t, tu, position.New)
		mash(t, tu, ask.New)
	}
}
