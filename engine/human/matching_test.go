package human

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// playedMove is a move that a person made.
type playedMove struct {
	Query
	move rules.Move
}

// unseenMoves returns the moves of players kept out of training, without bullet or the first ten
// plies, as in the Maia paper.
func unseenMoves(b *testing.B) (moves []playedMove) {
	const openingPlies, slowestBullet = 10, 179 * time.Second
	for g, err := range pgn.Games(bytes.NewReader(readFile(b, enginetest.Shared(b, "data/games/unseen.pgn.zst")))) {
		if err != nil {
			b.Fatal(err)
		}
		control, timed := g.TimeControl()
		if timed && control.Expected() <= slowestBullet {
			continue
		}
		for i, p := range g.Final.History()[:len(g.Main.Moves)] {
			if i >= openingPlies && strings.HasPrefix(g.Tags.Player(p.Turn()), "unseen") {
				by := Player{g.Tags.Rating(p.Turn()), control.Expected()}
				moves = append(moves, playedMove{Query{p, by}, g.Main.Moves[i].Move})
			}
		}
	}
	return moves
}

// BenchmarkMoveMatching reports, by rating band, how often the likeliest move is the one played and
// the log loss, for the embedded network and for the Maia that was trained nearest the mover's rating.
func BenchmarkMoveMatching(b *testing.B) {
	moves, maias := unseenMoves(b), map[int]*Model{}
	for rating := 1100; rating <= 1900; rating += 100 {
		maias[rating] = load(b, enginetest.Shared(b, fmt.Sprintf("data/maia/maia-%d.pb.gz", rating)))
	}
	measure := func(low, high int) {
		band := slices.DeleteFunc(slices.Clone(moves), func(m playedMove) bool { return m.Player.Rating < low || m.Player.Rating >= high })
		b.Run(fmt.Sprint(low, "-", high-1), func(b *testing.B) {
			var sums map[string]float64
			for b.Loop() {
				sums = map[string]float64{}
				for _, m := range band {
					nearest := maias[min(max(m.Player.Rating/100*100, 1100), 1900)]
					for name, model := range map[string]*Model{"ours": Embedded(), "raw": Embedded().Raw(), "maia": nearest} {
						odds := model.Odds(m.Position, m.Player)
						if odds[0].Move == m.move {
							sums[name+"-match-%"] += 100
						}
						sums[name+"-log-loss"] -= math.Log(odds.Of(m.move))
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(band)), "moves")
			for unit, sum := range sums {
				b.ReportMetric(sum/float64(len(band)), unit)
			}
		})
	}
	edges := []int{0, 1100, 1300, 1500, 1700, 2000, 2300, 4000}
	for i := 1; i < len(edges); i++ {
		measure(edges[i-1], edges[i])
	}
}
