// Command fit finds the curves of package peer from rated games, and reports how the bot then errs.
//
//	go run ./tutor/bot/internal/fit -cache survey.jsonl rated.pgn.zst
//
// The games need ratings and an [%eval] on every move. It fits on the odd-numbered games and reports on the
// even ones, and then prints the fit to all of them, for analysis/peer/fitted.go.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"

	"kibitz/engine/pgn"
	"kibitz/engine/uci"
)

func main() {
	positions := flag.Int("positions", 2100, "positions in each rating band; each takes some 70 ms to search")
	cache := flag.String("cache", "survey.jsonl", "file of the searches made so far; delete it if the model or the check changes")
	check := flag.Bool("check", false, "fit nothing, and report on all the games with the curves that package peer has")
	flag.Parse()
	log.SetFlags(0)
	if err := run(flag.Args(), *positions, *cache, *check); err != nil {
		log.Fatal(err)
	}
}

func run(args []string, positions int, cache string, check bool) error {
	if len(args) != 1 {
		return errors.New("name one file of rated games")
	}
	samples, err := load(args[0], positions, cache)
	if err != nil {
		return err
	}
	if check {
		report(shipped(), samples)
		return nil
	}
	var halves [2][]sample
	for _, s := range samples {
		halves[s.Game%2] = append(halves[s.Game%2], s)
	}
	half, err := fitTo(halves[1])
	if err != nil {
		return err
	}
	fmt.Printf("Fitted on %d positions of odd-numbered games:\n%v\n", len(halves[1]), half)
	report(half, halves[0])

	whole, err := fitTo(samples)
	if err != nil {
		return err
	}
	fmt.Printf("\nFitted on all %d positions:\n%v", len(samples), whole)
	return nil
}

func load(path string, positions int, cache string) ([]sample, error) {
	command, err := uci.FindStockfish()
	if err != nil {
		return nil, err
	}
	spots, err := pickSpots(pgn.GamesIn(path), positions)
	if err != nil {
		return nil, err
	}
	records, err := survey(context.Background(), command, spots, cache)
	if err != nil {
		return nil, err
	}
	samples := make([]sample, len(records))
	for i, r := range records {
		if samples[i], err = prepare(r); err != nil {
			return nil, err
		}
	}
	return samples, nil
}
