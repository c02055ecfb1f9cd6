package main

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/bot"
)

// defenceDepth is how deep Stockfish looks for the bare king.
const defenceDepth = 6

// chase is a game in which someone had one piece against a bare king.
type chase struct {
	start  *rules.Position // with the piece's side to move
	piece  rules.Kind
	rating int
	won    bool // by mate, resignation or the clock
}

// mates compares how often people and the bot win with a queen or a rook, from positions that people reached.
func mates(ctx context.Context, pool *uci.Pool, games int, file iter.Seq2[*pgn.Game, error]) error {
	chases, err := findChases(file)
	if err != nil {
		return err
	}
	defender, err := bot.Invite(ctx, pool.Command(), 0)
	if err != nil {
		return err
	}
	defer defender.Close()
	defender.Depth = defenceDepth

	fmt.Println("| Piece | Rating | People won | The bot mated | With no engine |\n|---|---|---|---|---|")
	for _, piece := range []rules.Kind{rules.Queen, rules.Rook} {
		withPiece := slices.DeleteFunc(slices.Clone(chases), func(c chase) bool { return c.piece != piece })
		for _, class := range classes {
			won, had := 0, 0
			for _, c := range withPiece {
				if class.holds(c.rating) {
					if had++; c.won {
						won++
					}
				}
			}
			fmt.Printf("| %v | %d | %d of %d |", piece, class.rating, won, had)
			for _, engines := range []*uci.Pool{pool, nil} {
				summary, err := hunt(ctx, bot.Bot{Rating: class.rating, Pool: engines}, defender, withPiece[:min(games, len(withPiece))])
				if err != nil {
					return err
				}
				fmt.Printf(" %s |", summary)
			}
			fmt.Println()
		}
	}
	return nil
}

// hunt plays out each chase, and says how many ended in mate and how long they took.
func hunt(ctx context.Context, hunter bot.Bot, defender bot.Player, chases []chase) (string, error) {
	mated, moves := 0, 0
	for _, c := range chases {
		hunter.Seed++
		players := [2]bot.Player{defender, defender}
		players[c.start.Turn()] = hunter
		end, err := bot.Duel(ctx, c.start, players, func(*rules.Position, bot.Reply) bool { return false })
		if err != nil {
			return "", err
		}
		if end.IsCheckmate() {
			mated++
			moves += (end.Ply() - c.start.Ply() + 1) / 2
		}
	}
	return fmt.Sprintf("%d of %d, in %.0f moves", mated, len(chases), float64(moves)/float64(mated)), nil
}

func findChases(file iter.Seq2[*pgn.Game, error]) (chases []chase, err error) {
	for game, err := range file {
		if err != nil {
			return nil, err
		}
		for _, p := range game.Final.History() {
			side := p.Turn()
			if heavy := p.Pieces(side, rules.Queen) | p.Pieces(side, rules.Rook); heavy != 0 && p.Occupied().Count() == 3 {
				start, err := p.Setup().Position() // without the game before it
				if err != nil {
					return nil, err
				}
				chases = append(chases, chase{start, p.At(heavy.First()).Kind(), game.Tags.Rating(side), game.Result == rules.WinFor(side)})
				break
			}
		}
	}
	return chases, nil
}
