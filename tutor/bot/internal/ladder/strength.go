package main

import (
	"cmp"
	"context"
	"fmt"
	"log"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/bot"
)

// entrant is the bot at a rating, or Stockfish at a UCI_Elo.
type entrant struct {
	rating int
	// depth is 0 for the bot. A weakened Stockfish 15.1 picks its move at a depth set by its level and
	// wastes any further time, so it is stopped one ply later.
	depth int
}

func (e entrant) String() string {
	if e.depth > 0 {
		return fmt.Sprintf("Stockfish %d", e.rating)
	}
	return fmt.Sprintf("kibitz %d", e.rating)
}

var (
	entrants = []entrant{{600, 0}, {1000, 0}, {1400, 0}, {1800, 0}, {2200, 0}, {2600, 0}, {1350, 2}, {1700, 5}, {2000, 8}}
	// pairings holds indexes of entrants: each rung against the next, and each mark against a rung near it.
	pairings = [][2]int{{1, 0}, {2, 1}, {3, 2}, {4, 3}, {5, 4}, {2, 6}, {3, 7}, {4, 8}}
)

// match is the points that the first of two entrants scored in each of their games.
type match struct {
	pair   [2]int
	points []float64
}

func strength(ctx context.Context, pool *uci.Pool, games int) error {
	guests := map[entrant]bot.Player{}
	for _, e := range entrants {
		if e.depth > 0 {
			guest, err := bot.Invite(ctx, pool.Command(), e.rating)
			if err != nil {
				return err
			}
			defer guest.Close()
			guest.Depth, guests[e] = e.depth, guest
		}
	}
	matches, endings, seed := make([]match, len(pairings)), map[string]int{}, uint64(0)
rounds:
	for round := range games {
		for i, pair := range pairings {
			var players [2]bot.Player
			for k, index := range pair {
				seed++
				e := entrants[index]
				players[(k+round)%2] = cmp.Or[bot.Player](guests[e], bot.Bot{Rating: e.rating, Seed: seed, Pool: pool})
			}
			end, err := bot.Duel(ctx, rules.Start(), players, func(_ *rules.Position, r bot.Reply) bool { return r.Resigns })
			if err != nil && round == 0 {
				return err
			} else if err != nil {
				log.Println("stopped early:", err)
				break rounds
			}
			result, how := outcome(end)
			points, _ := result.Points(rules.Color(round % 2))
			matches[i] = match{pair, append(matches[i].points, points)}
			endings[how]++
			log.Printf("%v against %v: %v by %s; %s", entrants[pair[0]], entrants[pair[1]], points, how, end.FEN())
		}
	}
	printLadder(matches)
	fmt.Println("\nEndings:", endings)
	return nil
}

// outcome returns the result of a game that the rules ended or the mover resigned, and how it came about.
func outcome(end *rules.Position) (rules.Result, string) {
	const rook = 5
	switch lead := motif.Balance(end, rules.White); {
	case end.Ending() == "":
		return rules.WinFor(end.Turn().Other()), "resignation"
	case end.Result() == rules.Draw && max(lead, -lead) >= rook:
		return rules.Draw, string(end.Ending()) + " with a rook's lead"
	}
	return end.Result(), string(end.Ending())
}

func printLadder(matches []match) {
	fmt.Println("| Pairing | Games | Score |\n|---|---|---|")
	for _, m := range matches {
		fmt.Printf("| %v against %v | %d | %.0f%% |\n", entrants[m.pair[0]], entrants[m.pair[1]], len(m.points), 100*m.total()/float64(len(m.points)))
	}
	fmt.Println("\n| Player | Among the bots | On Stockfish's scale |\n|---|---|---|")
	amongBots := estimate(entrants, matches, func(e entrant) bool { return e.depth == 0 })
	byStockfish := estimate(entrants, matches, func(e entrant) bool { return e.depth > 0 })
	for i, e := range entrants {
		fmt.Printf("| %v | %v | %v |\n", e, amongBots[i], byStockfish[i])
	}
}
