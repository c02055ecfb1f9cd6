package study

import (
	"context"
	"slices"
	"time"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/engines"
)

// MostLines is how many of the engine's lines can be followed at once.
const MostLines = 5

// The engine thinks in turns, each twice as long as the last, so that other searches get in between. It rests after
// the longest, when half a minute has gone on one position.
const firstTurn, longestTurn = 250 * time.Millisecond, 16 * time.Second

// deepestLine ends the search of a simple position early.
const deepestLine = 50

// Deepen reports the engine's best few lines in a position that has a legal move, each time that they get deeper,
// until it rests or the context ends.
func Deepen(ctx context.Context, judges *engines.Engines, p *rules.Position, lines int, report func([]uci.Line)) error {
	pool, err := judges.Pool()
	depth := 0
	until := func(r uci.Result) bool {
		if r.Best().Depth > depth {
			legal := slices.Clone(r.Lines)
			for i, l := range legal {
				end, _ := p.PlayLine(l.Moves)
				legal[i].Moves = l.Moves[:end.Ply()-p.Ply()]
			}
			depth = r.Best().Depth
			report(legal)
		}
		return false
	}
	for turn := firstTurn; turn <= longestTurn && err == nil && depth < deepestLine; turn *= 2 {
		_, err = pool.Search(ctx, uci.Live, uci.Request{Position: p, Lines: lines, Time: turn, Depth: deepestLine, Until: until})
	}
	return err
}
