package drill

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/puzzle"
)

// Order is a request for generated puzzles.
type Order struct {
	Count  int
	Rating int      // on Lichess's scale; else the student's
	Motifs []string // Lichess theme names; none means any
	Seed   uint64
}

// Generate adds puzzles to the student's pool by playing on from their games, and returns how many.
// Progress may be nil.
func (ds *Drills) Generate(ctx context.Context, o Order, progress func(made int)) (made int, err error) {
	if o.Rating != 0 && o.Rating != puzzle.Level(o.Rating) {
		return 0, fmt.Errorf("puzzles are made for ratings from %d to %d", puzzle.Level(0), puzzle.Level(math.MaxInt))
	}
	goal := puzzle.Goal{Ratings: []int{puzzle.Level(cmp.Or(o.Rating, ds.Settings.Rating()))}}
	for _, name := range o.Motifs {
		if !slices.Contains(puzzle.Trained(), motif.Kind(name)) {
			return 0, fmt.Errorf("%q is not one of the motifs %v", name, puzzle.Trained())
		}
		goal.Motifs = append(goal.Motifs, motif.Kind(name))
	}
	starts, err := ds.ownOpenings()
	if err != nil {
		return 0, err
	}
	err = ds.withGenerator(ctx, o.Seed, func(ctx context.Context, g puzzle.Generator) error {
		more, err := ds.Puzzles.Generate(ctx, g, starts, goal, o.Count-made, progress)
		made += more
		return err
	})
	return made, err
}

func (ds *Drills) withGenerator(ctx context.Context, seed uint64, work func(context.Context, puzzle.Generator) error) error {
	pool, err := ds.Engines.Pool()
	if err != nil {
		return err
	}
	return pool.With(ctx, uci.Background, func(ctx context.Context, e *uci.Engine) error {
		e.Forget()
		return work(ctx, puzzle.Generator{Model: ds.Engines.Model(), Engine: e, Random: rand.New(rand.NewPCG(seed, 0))})
	})
}

// The generator starts where the student's latest games left the opening, so that its puzzles arise
// from structures that they play.
const (
	startGames = 100
	startPly   = 16
)

func (ds *Drills) ownOpenings() ([]*rules.Position, error) {
	entries, err := ds.Library.Entries()
	if err != nil {
		return nil, err
	}
	var starts []*rules.Position
	for _, entry := range entries[:min(len(entries), startGames)] {
		if entry.Moves <= startPly || !entry.IsOwn() {
			continue
		}
		game, err := ds.Library.Game(entry.ID)
		if err != nil {
			return nil, err
		}
		starts = append(starts, game.Score.Final.History()[startPly])
	}
	return starts, nil
}
