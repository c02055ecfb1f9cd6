// Package profile keeps the student's blindspots: what they are, how they compare with peers, how far each
// has been trained, and which is the most urgent.
//
// [Open] reads what is stored and is quick. The slow work is [Score], for one reviewed game, and [Refresh],
// which scores whatever is left and fits the patterns again. A blindspot's key spells out its pattern, so
// [Profile.Find] answers for any key that was ever given out.
package profile

import (
	"context"
	"errors"
	"slices"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor"
)

// MostGames is how many of the latest games a profile rests on. They hold about 2,000 mistakes.
const MostGames = 500

// Profile is the student's blindspots as the stored games show them.
type Profile struct {
	Blindspots []Blindspot // the most urgent first
	Games      []Game      // the oldest first

	Mistakes    int // the events in those games
	Unexplained int // those of them with no known cause, which are in no blindspot
	Scrambles   int // other mistakes, made in time trouble

	Early    bool // there are too few mistakes to cluster, so the blindspots are plain causes
	Stale    bool // Refresh has work to do
	Unscored int  // reviewed games whose chances and peers are not counted yet
	Waiting  int  // games that the profile will rest on once they are reviewed
	Bullet   int  // games left out as bullet

	patterns  []blindspot.Pattern
	fit       store.Fit
	masteries map[string]store.Mastery
	pending   []store.GameID // the games that Score has work on
}

// Game is a reviewed game of the student's, less the mistakes that they marked as mouse slips.
type Game struct {
	store.Entry
	store.Observation
	Assisted bool // the student had verdicts, hints or take-backs
}

// Open returns the profile from what is stored, with no search and no fit.
func Open(t *tutor.Tutor) (Profile, error) {
	p, err := load(t)
	return p.ranked(), err
}

// fewGames is as many as take a second or two to score.
const fewGames = 3

// CatchUp is [Refresh] if few games are waiting for it, as after one has been played, and otherwise [Open].
// An engine's failure is passed over.
func CatchUp(ctx context.Context, t *tutor.Tutor) (Profile, error) {
	p, err := load(t)
	if err != nil || !p.Stale || len(p.pending) > fewGames {
		return p.ranked(), err
	}
	if p, err = Refresh(ctx, t, nil); errors.As(err, &engineFailure{}) {
		return p, nil
	}
	return p, err
}

// Until returns the profile of the games played before a time, with today's patterns and masteries.
func (p Profile) Until(end time.Time) Profile {
	n, _ := slices.BinarySearchFunc(p.Games, end, func(g Game, end time.Time) int { return g.Time.Compare(end) })
	p.Games = p.Games[:n]
	return p.ranked()
}

// counts reports whether a game is one that blindspots are looked for in.
func counts(e store.Entry, s store.Settings) bool { return e.Reviewed > 0 && willCount(&e, s) }

// willCount reports whether a game counts once it is reviewed.
func willCount(e *store.Entry, s store.Settings) bool {
	return e.Student != "" && !e.Ongoing && e.Moves > 0 && (s.CountBullet || e.Speed != pgn.Bullet)
}

// load reads a profile's records.
func load(t *tutor.Tutor) (p Profile, err error) {
	entries, err := t.Entries()
	if err != nil {
		return p, err
	}
	settings := t.Settings()
	var latest []store.Entry
	for i := range entries {
		switch e := &entries[i]; {
		case !willCount(e, settings):
			if e.Student != "" && e.Speed == pgn.Bullet && !settings.CountBullet {
				p.Bullet++
			}
		case e.Reviewed > 0 && len(latest) < MostGames:
			latest = append(latest, *e)
		case e.Reviewed == 0 && len(latest)+p.Waiting < MostGames:
			p.Waiting++
		}
	}
	err = t.DB.View(func(tx *store.Tx) (err error) {
		for _, e := range slices.Backward(latest) {
			g, err := readGame(tx, e)
			if err != nil {
				return err
			}
			if g.Stamp != "" {
				p.Games = append(p.Games, g)
			}
			if !g.Surveyed {
				p.Unscored++
			}
			if !g.Surveyed || g.Stamp != stamp(t, e) {
				p.pending = append(p.pending, e.ID)
			}
		}
		if p.fit, _, err = store.Fits.Get(tx, store.FitKey); err != nil {
			return err
		}
		p.masteries, err = readMasteries(tx)
		return err
	})
	p.Stale = len(p.pending) > 0 || p.fit.Digest != p.digest()
	return p, err
}

func readGame(tx *store.Tx, e store.Entry) (Game, error) {
	record, _, err := store.Games.Get(tx, e.ID)
	if err != nil {
		return Game{}, err
	}
	o, _, err := store.Observations.Get(tx, e.ID)
	slipped := func(e blindspot.Event) bool { return record.Slips[e.Index] }
	o.Events, o.Scrambles = slices.DeleteFunc(o.Events, slipped), slices.DeleteFunc(o.Scrambles, slipped)
	if side, _ := e.Student.Color(); len(record.Slips) > 0 {
		use := &o.Clock.Sides[side]
		use.Rushed = slices.DeleteFunc(use.Rushed, func(i int) bool { return record.Slips[i] })
	}
	return Game{e, o, record.Assisted}, err
}

// ranked returns the profile with its counts and blindspots worked out from its games.
func (p Profile) ranked() Profile {
	p.Blindspots, p.Mistakes, p.Unexplained, p.Scrambles = nil, 0, 0, 0
	p.patterns, p.Early = patternsOf(p.fit), len(p.fit.Places) == 0
	for _, g := range p.Games {
		p.Mistakes += len(g.Events)
		p.Scrambles += len(g.Scrambles)
		for _, e := range g.Events {
			if e.Cause == "" {
				p.Unexplained++
			}
		}
	}
	for _, s := range p.subjects() {
		if b := p.measure(s); b.Misses > 0 && !b.ordinary {
			p.Blindspots = append(p.Blindspots, b)
		}
	}
	rank(p.Blindspots)
	return p
}

// Find returns the blindspot with a key, even if the last fit has divided or joined it, or if no game shows
// it. It is false only for a key that means nothing.
func (p Profile) Find(key string) (Blindspot, bool) {
	s, ok := subjectOf(key)
	if !ok {
		return Blindspot{}, false
	}
	return p.measure(s), true
}

// MarkSlip marks a move of a stored game as a mouse slip, which is no mistake event, or takes the mark away.
func MarkSlip(t *tutor.Tutor, game store.GameID, index int, slip bool) error {
	_, err := t.EditGame(game, func(g *store.Game) {
		if g.Slips == nil {
			g.Slips = map[int]bool{}
		}
		if g.Slips[index] = true; !slip {
			delete(g.Slips, index)
		}
	})
	return err
}
