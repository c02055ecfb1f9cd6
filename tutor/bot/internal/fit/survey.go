package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"

	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/bot"
)

// The judge scores the mover's move, the engine's and a draw of the rest in one search, deeper than the
// bot's check.
const (
	judgeDepth, judgeNodes = 9, 100_000
	scoutDepth, scoutNodes = 8, 20_000 // the search that names the engine's move
	// alwaysDrawn is the raw probability from which a move is sure to be judged. Rarer moves are drawn in
	// proportion and weighted back, so that expectations cover every legal move without bias.
	alwaysDrawn = 0.06
)

type scores map[rules.Move]uci.Score

// record is a spot with all that the model and the engine say about it. It does not depend on the fit.
type record struct {
	spot
	Raw    human.Odds
	Check  scores
	Judged scores
	Drawn  map[rules.Move]float64 // the chance that each drawn move had of being drawn
}

// survey returns the record of each spot. The cache file holds those already made, in order, and gains the
// rest one by one, so a run can be stopped and continued.
func survey(ctx context.Context, command []string, spots []spot, cache string) ([]record, error) {
	file, err := os.OpenFile(cache, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	engine, err := uci.Start(ctx, command)
	if err != nil {
		return nil, err
	}
	defer engine.Close()

	records, cached := make([]record, len(spots)), json.NewDecoder(file)
	for i, s := range spots {
		switch err := cached.Decode(&records[i]); {
		case errors.Is(err, io.EOF):
			if records[i], err = examine(ctx, engine, s); err != nil {
				return nil, err
			}
			if err := json.NewEncoder(file).Encode(records[i]); err != nil {
				return nil, err
			}
		case err != nil || !slices.Equal(records[i].Moves, s.Moves):
			return nil, fmt.Errorf("record %d of %s is damaged or from other games", i+1, cache)
		}
	}
	return records, nil
}

func examine(ctx context.Context, engine *uci.Engine, s spot) (record, error) {
	p, err := s.position()
	if err != nil {
		return record{}, err
	}
	search := func(request uci.Request) scores {
		engine.Forget()
		result, failure := engine.Search(ctx, request)
		err = errors.Join(err, failure)
		found := scores{}
		for _, line := range result.Lines {
			found[line.First()] = line.Score
		}
		return found
	}
	r := record{spot: s, Drawn: map[rules.Move]float64{}}
	r.Raw = human.Embedded().Odds(p, human.Player{Rating: s.Rating, Pace: s.Pace})
	r.Check = search(bot.Check(p, r.Raw))

	var judged []rules.Move
	add := func(m rules.Move) {
		if !slices.Contains(judged, m) {
			judged = append(judged, m)
		}
	}
	due := rand.New(rand.NewPCG(uint64(s.Game), uint64(p.Ply()))).Float64()
	for _, c := range r.Raw {
		rate := min(1, c.Probability/alwaysDrawn)
		if due += rate; due >= 1 {
			due--
			r.Drawn[c.Move] = rate
			add(c.Move)
		}
	}
	for m := range search(uci.Request{Position: p, Depth: scoutDepth, Nodes: scoutNodes}) {
		add(m)
	}
	add(s.played())
	r.Judged = search(uci.Request{Position: p, Only: judged, Lines: len(judged), Depth: judgeDepth, Nodes: judgeNodes})
	return r, err
}
