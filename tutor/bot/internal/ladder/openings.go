package main

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/bot"
)

// openingPlies is how far into the game variety is counted.
const openingPlies = 6

// opening is the position after each of a game's first plies.
type opening [openingPlies]rules.Key

func openingOf(final *rules.Position) (o opening) {
	for i, p := range final.History()[1 : min(final.Ply(), openingPlies)+1] {
		o[i] = p.Key()
	}
	return o
}

// openings compares how many different positions people and the bot reach in the same number of games.
// Each person counts once, since one player repeats their own openings.
func openings(ctx context.Context, pool *uci.Pool, games int, file iter.Seq2[*pgn.Game, error]) error {
	people, met := map[class][]opening{}, map[string]bool{}
	for game, err := range file {
		if err != nil {
			return err
		}
		white, black := game.Tags.Player(rules.White), game.Tags.Player(rules.Black)
		for _, class := range classes {
			if class.holds(game.Tags.Rating(rules.White)) && game.Start.IsStart() && !met[white] && !met[black] {
				people[class] = append(people[class], openingOf(game.Final))
				met[white], met[black] = true, true
			}
		}
	}
	fmt.Println("| Rating | Games | People, after 1, 2 and 3 moves | The bot |\n|---|---|---|---|")
	dice := rand.New(rand.NewPCG(1, 1))
	for _, class := range classes {
		var theirs, ours []opening
		for _, i := range dice.Perm(len(people[class]))[:min(games, len(people[class]))] {
			b := bot.Bot{Rating: class.rating, Seed: dice.Uint64(), Pool: pool}
			end, _, err := b.PlayItself(ctx, openingPlies)
			if err != nil {
				return err
			}
			theirs, ours = append(theirs, people[class][i]), append(ours, openingOf(end))
		}
		fmt.Printf("| %d | %d | %s | %s |\n", class.rating, len(ours), variety(theirs), variety(ours))
	}
	return nil
}

// variety returns the number of different positions after one, two and three moves by each side.
func variety(games []opening) string {
	different := func(plies int) int {
		keys := map[rules.Key]bool{}
		for _, o := range games {
			keys[o[plies-1]] = true
		}
		return len(keys)
	}
	return fmt.Sprintf("%d, %d, %d", different(2), different(4), different(openingPlies))
}
