// Package progress sums up the student's reviewed games for the dashboard.
//
// Each chart says how much it rests on, and makes a claim only where the figures could hardly be chance.
// Errors are mistakes and blunders, as in the blindspots. A game is read once, into a cached digest.
package progress

import (
	"context"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/history"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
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

// Include reports whether a speed is among the choice.
func (s Speeds) Include(speed pgn.Speed) bool {
	return s == AllSpeeds || s == Speeds(speed) || s == NoBullet && speed != pgn.Bullet
}

// Dashboard is the student's progress.
type Dashboard struct {
	Speeds   Speeds `json:"speed"`
	Games    int    `json:"games"`    // the student's finished ones at those speeds, without help
	Reviewed int    `json:"reviewed"` // those that the charts of moves rest on
	LeftOut  int    `json:"left_out"` // games at other speeds
	Assisted int    `json:"assisted"` // exercises and games with help, which are left out too

	Rating   history.Trend `json:"rating"`
	Estimate *Estimate     `json:"estimated_rating"` // nil with no game to go by
	Accuracy Series        `json:"accuracy"`
	Blunders Series        `json:"blunders_per_100_moves"`

	// Skills are the profile's, which rests on its own choice of games, whatever the Speeds.
	Skills     []profile.Skill `json:"-"`
	SkillGames int             `json:"-"`
	Diagnosis  string          `json:"diagnosis"`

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

// Drills is the last weeks of drills.
type Drills struct {
	Days   []drill.Day `json:"days"`
	Tried  int         `json:"tried"`
	Solved int         `json:"solved"`
	Streak int         `json:"streak"`
}

// Dashboards makes the student's dashboard. It is safe for concurrent use.
type Dashboards struct {
	Library  *library.Library
	Settings *settings.Student
	Drills   *drill.Drills
	Profiles *profile.Profiles
}

// Read returns the dashboard. It searches and writes nothing. While it digests games that it has not met, it calls
// report, which may be nil.
func (ds *Dashboards) Read(ctx context.Context, speeds Speeds, report func(done, total int)) (Dashboard, error) {
	all, err := ds.Library.CurrentEntries(ctx)
	if err != nil {
		return Dashboard{}, err
	}
	d := Dashboard{Speeds: speeds}
	var entries []*store.Entry
	for i := range all {
		switch e := &all[i]; {
		case !e.IsOwn():
		case !e.IsEvidence():
			d.Assisted++
		case !speeds.Include(e.Speed):
			d.LeftOut++
		default:
			entries = append(entries, e)
		}
	}
	games, err := ds.digested(ctx, entries, report)
	if err != nil {
		return d, err
	}
	p, err := ds.Profiles.Open()
	if err != nil {
		return d, err
	}
	takeCauses(games, p)
	d.Games, d.Reviewed, d.Rating = len(entries), len(games), history.TrendAmong(all, speeds.Include)
	d.Accuracy, d.Blunders = accuracySeries(games), blunderSeries(games)
	d.Causes, d.Losses, d.Turns = causeChart(games), lossChart(games), turnChart(games)
	d.Phases, d.Numbers, d.Clocks = rateCharts(games)
	d.Colors, d.Openings = records(entries, games)
	d.OpeningClaim = openingClaim(d.Openings, d.Colors)
	if d.Estimate, err = ds.estimate(ctx, games); err != nil {
		return d, err
	}
	d.Skills, d.SkillGames, d.Diagnosis = p.Skills, len(p.Games), p.Diagnosis()
	d.Drills, err = ds.drills()
	return d, err
}

// takeCauses gives the games that the diagnosis rests on its own list of mistakes, so that the two count alike. It
// leaves out those that nobody could avoid, and lays those in time trouble to the clock.
func takeCauses(games []game, p profile.Profile) {
	causes := map[store.GameID][]cause.Key{}
	for _, g := range p.Games {
		causes[g.ID] = nil
		for _, e := range g.Events {
			causes[g.ID] = append(causes[g.ID], e.Cause)
		}
	}
	for i := range games {
		if keys, isDiagnosed := causes[games[i].ID]; isDiagnosed {
			games[i].Causes = keys
		}
	}
}

// Digests returns the latest reviewed games among some of the student's, with the digest of each.
func (ds *Dashboards) Digests(ctx context.Context, entries []*store.Entry, report func(done, total int)) ([]*store.Entry, map[store.GameID]store.Digest, error) {
	var (
		reviewed []*store.Entry
		ids      []store.GameID
	)
	for _, e := range entries {
		if len(ids) < MostGames && e.Tallies[game{Entry: e}.side()].Moves > 0 {
			reviewed, ids = append(reviewed, e), append(ids, e.ID)
		}
	}
	byGame, err := digests.Current(ctx, ds.Library, ids, report)
	return reviewed, byGame, err
}

// digested is [Dashboards.Digests] with the oldest first.
func (ds *Dashboards) digested(ctx context.Context, entries []*store.Entry, report func(done, total int)) (games []game, err error) {
	reviewed, byGame, err := ds.Digests(ctx, entries, report)
	for _, e := range slices.Backward(reviewed) {
		games = append(games, game{e, byGame[e.ID]})
	}
	return games, err
}

func (ds *Dashboards) drills() (Drills, error) {
	h, err := ds.Drills.History()
	d := Drills{Days: h.Recent(drillDays), Streak: h.Streak}
	for _, day := range d.Days {
		d.Tried, d.Solved = d.Tried+day.Tried, d.Solved+day.Solved
	}
	return d, err
}
