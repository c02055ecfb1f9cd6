package review

import (
	"math/rand/v2"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tui/screen"
	"kibitz/tui/screen/screentest"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

// BenchmarkKeyPress steps through a game of 300 moves a side, and draws each step at 170x48.
func BenchmarkKeyPress(b *testing.B) {
	const plies = 600
	tu, r := tutortest.New(b), longReview(plies)
	d := screentest.Open(b, screen.Review{}, func(f *screen.Frame, to screen.Review) *Screen { return New(servicesOf(tu), f, to) })
	d.Wait()
	d.Resize(170, 48)
	s := d.Screen
	s.analysis.failure, s.game = nil, newGame(servicesOf(tu), r)
	page := &walk{Screen: s, ply: plies / 2}
	s.page = page
	d.WaitFor("Moves", "win chance")
	for b.Loop() {
		page.ply %= plies
		d.Press("right")
		d.View()
	}
}

// longReview returns a game of random moves with made-up verdicts.
func longReview(plies int) (r library.Review) {
	random, p := rand.New(rand.NewPCG(1, 2)), rules.Start()
	verdicts := []review.Verdict{review.Best, review.Good, review.Good, review.Inaccuracy, review.Mistake, review.Blunder}
	for len(r.Moves) < plies {
		moves := p.Moves()
		move := moves[random.IntN(len(moves))]
		if len(p.Play(move).Moves()) == 0 {
			continue
		}
		r.Moves = append(r.Moves, review.Move{})
		m := &r.Moves[len(r.Moves)-1]
		m.Position, m.Move, m.Verdict, m.Chance, m.After = p, move, verdicts[random.IntN(len(verdicts))], random.Float64(), random.Float64()
		m.Best, m.Played = uci.Line{Moves: moves[:1]}, uci.Line{Moves: []rules.Move{move}}
		p = p.Play(move)
	}
	r.Game.Score = &pgn.Game{Final: p, Result: rules.Unfinished}
	return r
}

func servicesOf(tu *tutortest.Tutor) Services {
	return Services{Library: tu.Library, Settings: tu.Settings, Engines: tu.Engines, Profiles: tu.Profiles, Coach: tu.Coach}
}
