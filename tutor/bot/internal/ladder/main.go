// Command ladder measures the bot by playing it, and prints Markdown tables.
//
//	go run ./tutor/bot/internal/ladder -games 40 strength
//	go run ./tutor/bot/internal/ladder -games 100 learner
//	go run ./tutor/bot/internal/ladder -games 20 mates rated.pgn.zst
//	go run ./tutor/bot/internal/ladder -games 200 openings rated.pgn.zst
//
// The file holds the rated games of the people with whom the bot is compared. An interrupted run of
// strength reports on the games played so far.
package main

import (
	"context"
	"errors"
	"flag"
	"iter"
	"log"
	"os"
	"os/signal"
	"syscall"

	"kibitz/engine/pgn"
	"kibitz/engine/uci"
)

func main() {
	games := flag.Int("games", 40, "games for each pairing, ending or rating")
	flag.Parse()
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *games, flag.Arg(0), flag.Arg(1))
	if stop(); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, games int, trial, path string) error {
	command, err := uci.FindStockfish()
	if err != nil {
		return err
	}
	pool := uci.NewPool(command, 1)
	defer pool.Close()
	switch trial {
	case "strength":
		return strength(ctx, pool, games)
	case "learner":
		return firstGames(ctx, pool, games)
	}
	compare := map[string]func(context.Context, *uci.Pool, int, iter.Seq2[*pgn.Game, error]) error{
		"mates": mates, "openings": openings,
	}[trial]
	if compare == nil {
		return errors.New("say strength, learner, mates FILE or openings FILE")
	}
	return compare(ctx, pool, games, pgn.GamesIn(path))
}

// class is the people whom a bot of some rating is compared with.
type class struct{ rating, lowest, highest int }

var classes = []class{{900, 1, 1199}, {1500, 1200, 1799}, {2200, 1800, 4000}}

func (c class) holds(rating int) bool { return rating >= c.lowest && rating <= c.highest }
