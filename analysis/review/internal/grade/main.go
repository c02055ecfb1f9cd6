// Grade counts the wrong verdicts of two efforts, and of searching to depth 18, against far deeper searches, for
// docs/benchmarks.md.
//
//	go run ./analysis/review/internal/grade GAMES.pgn.zst COUNT SEARCHES.json
//
// It takes the first COUNT games of 30 to 110 plies that Lichess has analysed since 2021. Its own searches take
// about three minutes of processor time a game, and are kept in SEARCHES.json for the next run.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/uci"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) != 3 {
		return errors.New("usage: grade GAMES.pgn.zst COUNT SEARCHES.json")
	}
	count, err := strconv.Atoi(args[1])
	if err != nil {
		return err
	}
	games, err := readGames(args[0], count)
	if err != nil {
		return err
	}
	command, err := uci.FindStockfish()
	if err != nil {
		return err
	}
	engines := uci.NewPool(command, runtime.GOMAXPROCS(0))
	defer engines.Close()
	deep, err := openReference(args[2], engines)
	if err != nil {
		return err
	}
	t := tally{analyst: review.Analyst{Engines: engines, Judge: review.Judge{Curve: chance.Lichess}}, deep: deep}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(engines.Size())
	for _, g := range games {
		group.Go(func() error { return t.add(ctx, g) })
	}
	return group.Wait()
}

func readGames(path string, count int) (games []*pgn.Game, err error) {
	for g, err := range pgn.GamesIn(path) {
		if err != nil || len(games) == count {
			return games, err
		}
		if n := len(g.Main.Moves); n >= 30 && n <= 110 && g.Main.Moves[n-2].Eval != nil && g.Tags.Time().Year() >= 2021 {
			games = append(games, g)
		}
	}
	return games, nil
}

// tally is the count so far.
type tally struct {
	analyst review.Analyst
	deep    *reference

	mu                                   sync.Mutex
	games, moves, quick, standard, fixed int
}

// add grades a game, and prints the count.
func (t *tally) add(ctx context.Context, g *pgn.Game) error {
	quick, err := t.review(ctx, g, review.Quick)
	if err != nil {
		return err
	}
	standard, err := t.review(ctx, g, review.Standard)
	if err != nil {
		return err
	}
	losses, fixed, err := t.deep.losses(ctx, g, standard)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.games, t.moves = t.games+1, t.moves+len(losses)
	t.quick += wrong(lossesOf(quick), losses)
	t.standard += wrong(lossesOf(standard), losses)
	t.fixed += wrong(fixed, losses)
	fmt.Printf("%d games, %d moves: quick has %d wrong, standard %d, depth 18 %d\n", t.games, t.moves, t.quick, t.standard, t.fixed)
	return nil
}

func (t *tally) review(ctx context.Context, g *pgn.Game, effort review.Effort) ([]review.Move, error) {
	subject := review.Game{Final: g.Final}
	a, err := t.analyst.Review(ctx, subject, review.Analysis{}, effort, nil)
	return t.analyst.Judge.Game(subject, a), err
}

func lossesOf(moves []review.Move) (losses []float64) {
	for _, m := range moves {
		losses = append(losses, m.Loss)
	}
	return losses
}

// wrong counts the losses whose grade the true loss would not give, allowing two points either way.
func wrong(losses, truth []float64) (n int) {
	grade := func(loss float64) int { return min(int(loss/5), len(review.Errors)) }
	for i, loss := range losses {
		if grade(loss) < grade(truth[i]-2) || grade(loss) > grade(truth[i]+2) {
			n++
		}
	}
	return n
}
