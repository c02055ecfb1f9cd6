// Package progress sums up the student's reviewed games for the dashboard.
//
// Each chart says how much it rests on, and makes a claim only where the figures could hardly be chance.
// Errors are mistakes and blunders, as in the blindspots. A game is read once, into a stored digest.
package progress

import (
	"context"
	"slices"

	"kibitz/analysis/strength"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/drill"
)

// MostGames is how many of the latest reviewed games are summed up. Older play says little about today's.
const MostGames = 1000

// drillDays is how far back the drills are shown.
const drillDays = 28

// Speeds picks the games to sum up: a [pgn.Speed], or one of the constants.
type Speeds string

// The choices besides a single speed.
const (
	NoBullet  Speeds = "no-bullet"
	AllSpeeds Speeds = "all"
)

// Choices lists the choices of speed, the default first.
var Choices = []Speeds{
	NoBullet, Speeds(pgn.Blitz), Speeds(pgn.Rapid), Speeds(pgn.Classical), Speeds(pgn.Correspondence), Speeds(pgn.Bullet), AllSpeeds,
}

func (s Speeds) include(speed pgn.Speed) bool {
	return s == AllSpeeds || s == Speeds(speed) || s == NoBullet && speed != pgn.Bullet
}

// Dashboard is the student's progress.
type Dashboard struct {
	Speeds   Speeds `json:"speed"`
	Games    int    `json:"games"`    // the student's finished ones at those speeds
	Reviewed int    `json:"reviewed"` // those that the charts of moves rest on
	LeftOut  int    `json:"left_out"` // games at other speeds

	Rating   Trend     `json:"rating"`
	Estimate *Estimate `json:"estimated_rating"` // nil with no game to go by
	Accuracy Series    `json:"accuracy"`
	Blunders Series    `json:"blunders_per_100_moves"`

	Causes  Chart `json:"errors_by_cause"`
	Phases  Chart `json:"errors_by_phase"`
	Numbers Chart `json:"errors_by_move_number"`
	Clocks  Chart `json:"errors_by_time_left"`
	Losses  Chart `json:"losses_by_size"`
	Turns   Chart `json:"turning_points"`

	Colors       []Record `json:"colors"`
	Openings     []Record `json:"openings"`
	OpeningClaim string   `json:"openings_claim"`

	Drills Drills `json:"drills"`
}

// Estimate is the rating that the student's latest moves suggest, on the scale that they know.
type Estimate struct {
	strength.Estimate
	Games int `json:"games"`
}

// Drills is the last weeks of drills.
type Drills struct {
	Days   []drill.Day `json:"days"`
	Tried  int         `json:"tried"`
	Solved int         `json:"solved"`
	Streak int         `json:"streak"`
}

// Read returns the dashboard. It searches nothing. While it digests games that it has not met, it calls
// report, which may be nil.
func Read(ctx context.Context, t *tutor.Tutor, speeds Speeds, report func(done, total int)) (Dashboard, error) {
	entries, err := t.CurrentEntries(ctx)
	if err != nil {
		return Dashboard{}, err
	}
	d := Dashboard{Speeds: speeds}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e store.Entry) bool {
		own := e.Student != "" && !e.Ongoing
		if own && !speeds.include(e.Speed) {
			d.LeftOut++
		}
		return !own || !speeds.include(e.Speed)
	})
	var games []game
	for i := 0; i < len(entries) && len(games) < MostGames; i++ {
		if g := (game{Entry: &entries[i]}); g.Reviewed > 0 && g.Tallies[g.side()].Moves > 0 {
			games = append(games, g)
		}
	}
	slices.Reverse(games)
	if err := fill(ctx, t, games, report); err != nil {
		return d, err
	}
	d.Games, d.Reviewed, d.Rating = len(entries), len(games), TrendOf(entries)
	d.Accuracy, d.Blunders = accuracySeries(games), blunderSeries(games)
	d.Causes, d.Losses, d.Turns = causeChart(games), lossChart(games), turnChart(games)
	d.Phases, d.Numbers, d.Clocks = rateCharts(games)
	d.Colors, d.Openings = records(entries, games)
	d.OpeningClaim = openingClaim(d.Openings, d.Colors)
	if d.Estimate, err = estimate(t, entries); err != nil {
		return d, err
	}
	d.Drills, err = drills(t)
	return d, err
}

func estimate(t *tutor.Tutor, entries []store.Entry) (*Estimate, error) {
	s, err := t.Strength(entries)
	if s.Games == 0 {
		return nil, err
	}
	return &Estimate{strength.Estimate{Rating: t.Shown(s.Rating), Low: t.Shown(s.Low), High: t.Shown(s.High)}, s.Games}, err
}

func drills(t *tutor.Tutor) (Drills, error) {
	h, err := drill.ReadHistory(t)
	d := Drills{Days: h.Recent(drillDays), Streak: h.Streak}
	for _, day := range d.Days {
		d.Tried, d.Solved = d.Tried+day.Tried, d.Solved+day.Solved
	}
	return d, err
}
