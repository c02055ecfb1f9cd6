package calibrate

import (
	"context"
	"math/rand/v2"
	"strconv"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"kibitz/engine/crash"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/bot"
	"kibitz/tutor/library"
)

// longestGame is the number of plies after which a game of self-play is called a draw.
const longestGame = 300

// SelfPlay returns the evidence of games between equal bots, at ratings spread over the bot's whole range.
func (c *Calibrator) SelfPlay(ctx context.Context, s Search, count int) (Evidence, error) {
	engines, err := c.Engines.Pool()
	if err != nil {
		return Evidence{}, err
	}
	games, dice := make([]*pgn.Game, count), rand.New(rand.NewPCG(s.Seed, 1))
	var done atomic.Int64
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(engines.Size())
	for i := range games {
		rating := bot.MinRating + (bot.MaxRating-bot.MinRating)*(2*i+1)/(2*count)
		player := bot.Bot{Rating: rating, Seed: dice.Uint64(), Model: c.Engines.Model(), Pool: engines}
		group.Go(func() (err error) {
			defer crash.Guard()
			games[i], err = playItself(playing, player)
			s.report("playing games", int(done.Add(1)), count)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return Evidence{}, err
	}
	return c.Games(ctx, s, "the bot's games against itself", func(yield func(library.Game, error) bool) {
		for _, g := range games {
			if !yield(library.Game{Score: g}, nil) {
				return
			}
		}
	})
}

func playItself(ctx context.Context, player bot.Bot) (*pgn.Game, error) {
	end, result, err := player.PlayItself(ctx, longestGame)
	if result == rules.Unfinished {
		result = rules.Draw
	}
	rating := strconv.Itoa(player.Rating)
	return pgn.NewGame(pgn.Tags{{Name: "WhiteElo", Value: rating}, {Name: "BlackElo", Value: rating}}, end, result), err
}
