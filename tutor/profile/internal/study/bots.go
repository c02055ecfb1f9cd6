package main

import (
	"context"
	"errors"
	"strconv"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/bot"
	"kibitz/tutor/profile"
)

// longestGame ends a game, in plies, that has little left to teach.
const longestGame = 100

// bots makes the control: a student who is exactly like their peers.
func bots(ctx context.Context, ratingText, gamesText, home string) error {
	rating, badRating := strconv.Atoi(ratingText)
	games, badGames := strconv.Atoi(gamesText)
	t, err := tutor.Open(tutor.Options{Home: home, Jobs: 1})
	if err = errors.Join(badRating, badGames, err); err != nil {
		return err
	}
	defer t.Close()
	pool, err := t.Engines()
	if err != nil {
		return err
	}
	tags := pgn.Tags{{Name: "Site", Value: "https://lichess.org/"}, {Name: "WhiteElo", Value: ratingText}, {Name: "BlackElo", Value: ratingText}}
	for seed := range games {
		end, result, err := bot.Bot{Rating: rating, Seed: uint64(seed + 1), Pool: pool}.PlayItself(ctx, longestGame)
		if err != nil {
			return err
		}
		if err := storeBothSeats(ctx, t, pgn.NewGame(tags, end, result)); err != nil {
			return err
		}
	}
	return nil
}

func storeBothSeats(ctx context.Context, t *tutor.Tutor, score *pgn.Game) error {
	r, err := t.Review(ctx, tutor.Game{Score: score}, tutor.ReviewOptions{Effort: review.Quick})
	if err != nil {
		return err
	}
	for _, side := range []rules.Color{rules.White, rules.Black} {
		g := tutor.Game{Game: store.Game{PGN: score.String(), Origin: store.FromFile, Student: store.SeatOf(side)}, Score: score}
		if err := t.DB.Update(func(tx *store.Tx) error { return errors.Join(t.PutGame(tx, &g), t.PutAnalysis(tx, g, r.Analysis)) }); err != nil {
			return err
		}
		if err := profile.Score(ctx, t, g.ID); err != nil {
			return err
		}
	}
	return nil
}
