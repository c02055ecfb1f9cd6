// Refit fits the embedded estimator of strength to one file of Lichess's analysed games, and reports how it does
// on the players of another whose names start with "unseen".
//
//	go run ./analysis/strength/internal/refit RATED.pgn.zst UNSEEN.pgn.zst > assets/strength.json
package main

import (
	"encoding/json"
	"hash/crc32"
	"log"
	"os"
	"strings"

	"kibitz/analysis/review"
	"kibitz/analysis/strength"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// share is one in how many players are fitted to, each with all their games.
const share = 8

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: refit RATED.pgn UNSEEN.pgn > strength.json")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(ratedPath, unseenPath string) error {
	rated, err := readExamples(ratedPath, func(player string) bool { return crc32.ChecksumIEEE([]byte(player))%share == 0 })
	if err != nil {
		return err
	}
	unseen, err := readExamples(unseenPath, func(player string) bool { return strings.HasPrefix(player, "unseen") })
	if err != nil {
		return err
	}
	estimator, err := strength.Fit(rated)
	if err != nil {
		return err
	}
	log.Printf("fitted to %d sides of games", len(rated))
	report(os.Stderr, estimator, unseen)
	return json.NewEncoder(os.Stdout).Encode(estimator)
}

func readExamples(path string, wanted func(player string) bool) (examples []strength.Example, err error) {
	for g, err := range pgn.GamesIn(path) {
		if err != nil {
			return nil, err
		}
		control, _ := g.TimeControl()
		for _, side := range []rules.Color{rules.White, rules.Black} {
			if player := g.Tags.Player(side); wanted(player) && g.Tags.Rating(side) != 0 {
				if signs := strength.Observe(review.FromEvals(g), side, control.Expected()); len(signs) > 0 {
					examples = append(examples, strength.Example{Player: player, Rating: g.Tags.Rating(side), Moves: signs})
				}
			}
		}
	}
	return examples, nil
}
