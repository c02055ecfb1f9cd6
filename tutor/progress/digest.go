package progress

import (
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/feature"
	"kibitz/analysis/pace"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
)

// bands are the buckets of a chart. A value falls in the first whose limit it is under, or else in the last.
type bands struct {
	names  []string
	limits []float64
}

func (b bands) of(value float64) int {
	i, equal := slices.BinarySearch(b.limits, value)
	if equal {
		return i + 1
	}
	return i
}

var (
	phaseNames  = []string{"Opening", "Middlegame", "Endgame"}
	numberBands = bands{[]string{"1-10", "11-20", "21-30", "31-40", "41 on"}, []float64{11, 21, 31, 41}}
	clockBands  = bands{[]string{"over 75%", "50-75%", "25-50%", "10-25%", "under 10%"}, []float64{0.25, 0.5, 0.75, 0.9}} // by the share used
	lossBands   = bands{[]string{"under 10", "10-20", "20-30", "30-50", "50 up"}, []float64{10, 20, 30, 50}}
)

// digests is what the dashboard needs of each game.
var digests = library.NewView(store.Digests, func(s library.Source) store.Digest {
	d := digest(s.Moves, s.Side, s.Library.ReviewInput(s.Game).Control)
	d.Endings, d.OnTime, d.Mate = endingsIn(s.Moves), pace.EndedOnTime(s.Game.Score, s.Moves), s.Game.Score.Final.IsCheckmate()
	return d
})

func digest(moves []review.Move, side rules.Color, control pgn.TimeControl) store.Digest {
	d := store.Digest{
		Phases: make(store.Spread, len(phaseNames)), Numbers: make(store.Spread, len(numberBands.names)),
		Clocks: make(store.Spread, len(clockBands.names)), Losses: make([]int, len(lossBands.names)),
	}
	for i, m := range moves {
		held := chance.IsWinning(m.Best.Score) && chance.IsWinning(m.Played.Score) // before the move and after it
		if m.Mover() != side {
			d.Losing = d.Losing || held
			continue
		}
		d.Winning = d.Winning || held
		if !m.Counts() {
			continue
		}
		serious := m.Verdict.IsSerious()
		count(&d.Phases[m.Position.Phase()], serious)
		count(&d.Numbers[numberBands.of(float64(m.Position.MoveNumber()))], serious)
		if m.HasClock && control.Base > 0 {
			left := m.TimeAvailable()
			count(&d.Clocks[clockBands.of(1-float64(left)/float64(control.Base))], serious)
		}
		if m.Verdict.IsError() {
			d.Losses[lossBands.of(m.Loss)]++
		}
		if m.Telling() {
			d.Causes = append(d.Causes, cause.Of(m).Key)
			if d.First == nil {
				board, _, _ := strings.Cut(m.Position.FEN(), " ")
				d.First = &store.FirstError{Number: m.Position.MoveNumber(), Move: m.Position.LineSAN(m.Move), Board: board}
			}
		}
		if i > 0 && moves[i-1].Verdict.IsSerious() {
			d.Gifts++
			if !m.Verdict.IsError() {
				d.Punished++
			}
		}
	}
	return d
}

// endingsIn returns the endings that lasted beyond a recapture, each as the one kind of piece that both sides had.
func endingsIn(moves []review.Move) (endings []rules.Kind) {
	const lasting = 4 // plies
	plies := map[rules.Kind]int{}
	for _, m := range moves {
		p := m.Position
		white, black := feature.NonPawns(p, rules.White), feature.NonPawns(p, rules.Black)
		kind := rules.Pawn
		if white != 0 {
			kind = p.At(white.First()).Kind()
		}
		if white|black == 0 || black != 0 && white == p.Pieces(rules.White, kind) && black == p.Pieces(rules.Black, kind) {
			plies[kind]++
			if plies[kind] == lasting {
				endings = append(endings, kind)
			}
		}
	}
	return endings
}

func count(bucket *[2]int, erred bool) {
	bucket[1]++
	if erred {
		bucket[0]++
	}
}

// game is a reviewed game of the student's.
type game struct {
	*store.Entry
	store.Digest
}

func (g game) side() rules.Color {
	side, _ := g.Student.Color()
	return side
}
