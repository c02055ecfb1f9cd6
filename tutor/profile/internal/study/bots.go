package main

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strconv"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor"
	"kibitz/tutor/bot"
	"kibitz/tutor/history"
	"kibitz/tutor/jobs"
)

// longestGame ends a game, in plies, that has little left to teach.
const longestGame = 100

// bots makes the control: a student who is exactly like their peers.
func bots(ctx context.Context, ratingText, gamesText, home string) error {
	rating, badRating := strconv.Atoi(ratingText)
	games, badGames := strconv.Atoi(gamesText)
	t, err := tutor.Open(ctx, tutor.Options{Home: home})
	if err = errors.Join(badRating, badGames, err); err != nil {
		return err
	}
	defer t.Close()
	pool, err := t.Engines.Pool()
	if err != nil {
		return err
	}
	tags := pgn.Tags{{Name: "Site", Value: "https://lichess.org/"}, {Name: "WhiteElo", Value: ratingText}, {Name: "BlackElo", Value: ratingText}}
	var text bytes.Buffer
	for seed := range games {
		end, result, err := bot.Bot{Rating: rating, Seed: uint64(seed + 1), Pool: pool}.PlayItself(ctx, longestGame)
		if err != nil {
			return err
		}
		for _, side := range []rules.Color{rules.White, rules.Black} {
			game := pgn.NewGame(slices.Clone(tags), end, result)
			game.Tags.Set(side.String(), "student")
			game.Tags.Set(side.Other().String(), "peer")
			text.WriteString(game.String())
		}
	}
	if _, err := t.Importer.Import(ctx, []history.File{history.Stream("the bot's games", &text)}, history.Options{Player: "student"}); err != nil {
		return err
	}
	_, err = t.Worker.ReviewAll(ctx, func(jobs.Progress) {})
	return err
}
