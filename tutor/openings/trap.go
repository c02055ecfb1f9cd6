package openings

import (
	"cmp"
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/opening"
	"kibitz/engine/crash"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
)

// Trap is an error that opponents make in one of the student's lines.
type Trap struct {
	opening.Spot          // after the error
	Temptation   float64  // the share of them who make it there
	Played       uci.Line // the error, and its punishment
}

const (
	// trapSpots is how many of the commonest positions of a colour are searched for traps.
	trapSpots = 40
	// rarestTrap is the share of games under which a trap is not worth learning.
	rarestTrap = 0.001
)

// Bar is how bad an error must be: its severity, and the centipawns by which it leaves the student ahead.
type Bar struct {
	Severity  float64
	Advantage int
}

// An error that is a named opening must reach the bar of a trap, whatever the hunt's.
var (
	TrapBar       = Bar{Severity: 6, Advantage: 100}
	InaccuracyBar = Bar{Severity: 4, Advantage: 40}
)

// Hunt is where traps are looked for.
type Hunt struct {
	Spots    []opening.Spot // with the opponent to move
	Forecast Forecast
	Bar      Bar
}

// Hunt returns the commonest positions of the student's lines with a colour, against an opponent.
func (b Book) Hunt(side rules.Color, opponent Forecast) Hunt {
	spots := slices.DeleteFunc(b.Played(side).Reach(side, opponent).Waiting, func(s opening.Spot) bool { return s.Position.Ending() != "" })
	return Hunt{spots[:min(len(spots), trapSpots)], opponent, TrapBar}
}

// SearchTraps has the engine weigh each position of some hunts that it has not weighed yet.
func (bs *Books) SearchTraps(ctx context.Context, priority uci.Priority, hunts ...Hunt) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(bs.Engines.Jobs())
	for _, h := range hunts {
		for _, s := range h.Spots {
			group.Go(func() error {
				defer crash.Guard()
				_, err := bs.weigh(ctx, priority, s.Position, h.Forecast(s.Position))
				return err
			})
		}
	}
	return group.Wait()
}

// HasSearched reports whether the engine has weighed any position, without which there are no traps.
func (bs *Books) HasSearched() (has bool) {
	_ = bs.DB.View(func(tx *store.Tx) error { // a database that cannot be read has none
		has = store.OpeningLines.Sum(tx) != 0
		return nil
	})
	return has
}

// Traps returns those that the engine has found so far in some hunts, the commonest first. It searches nothing.
func (bs *Books) Traps(hunts ...Hunt) (traps []Trap, err error) {
	for _, h := range hunts {
		keys := make([]rules.Key, len(h.Spots))
		for i, s := range h.Spots {
			keys[i] = s.Position.Key()
		}
		var known map[rules.Key][]uci.Line
		err = cmp.Or(err, bs.DB.View(func(tx *store.Tx) error {
			known = store.OpeningLines.GetMany(tx, keys)
			return nil
		}))
		for i, s := range h.Spots {
			if lines := known[keys[i]]; len(lines) > 0 {
				traps = append(traps, bs.weighed(s.Position, lines, h.Forecast(s.Position)).traps(s.Share, h.Bar)...)
			}
		}
	}
	slices.SortStableFunc(traps, func(a, b Trap) int { return cmp.Compare(b.Share, a.Share) })
	return traps, err
}

func (w weighed) traps(share float64, least Bar) (traps []Trap) {
	for _, l := range w.lines {
		if !w.position.Legal(l.First()) || len(l.Moves) < 2 {
			continue
		}
		temptation, bar := w.odds.Of(l.First()), least
		after := opening.Spot{Position: w.position.Play(l.First()), Share: share * temptation}
		if after.Position.InBook() {
			bar = TrapBar
		}
		if after.Share >= rarestTrap && w.severity(l) >= bar.Severity && l.Score.Worth() <= -bar.Advantage {
			traps = append(traps, Trap{after, temptation, l})
		}
	}
	return traps
}

// OwnHunts returns the hunts of both colours against the student's usual opponents.
func (b Book) OwnHunts() []Hunt {
	return []Hunt{b.Hunt(rules.White, b.Opponents(rules.White)), b.Hunt(rules.Black, b.Opponents(rules.Black))}
}

// Punishment says how to meet a trap's error.
func (bs *Books) Punishment(t Trap) string {
	answer := t.Played.Rest()
	return cmp.Or(bs.Settings.Audience(t.Position.Turn()).OnLine(t.Position, answer).Text, t.Position.LineSAN(answer.First())+" punishes it.")
}
