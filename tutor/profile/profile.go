// Package profile gives the student's skills and the blindspots inside them: what each costs, how it compares
// with peers, and how far it has been trained.
//
// All of it is derived, from a view of each game and from the log of drill answers. [Profiles.Open] is quick and
// writes nothing; [Profiles.Refresh] does the slow work. A blindspot's key spells out its pattern, so
// [Profile.Find] answers for any key that was ever given out.
package profile

import (
	"cmp"
	"context"
	"reflect"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/blindspot"
	"kibitz/engine/cores"
	"kibitz/engine/crash"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

const (
	// MostGames is how many of the latest games a profile rests on. They hold about 2,000 mistakes.
	MostGames = 500
	// mostPractice is how many of the latest exercises and games with help are looked at.
	mostPractice = 50
)

// Profiles makes the student's profile. It is safe for concurrent use.
type Profiles struct {
	DB       *store.DB
	Library  *library.Library
	Settings *settings.Student
	Now      func() time.Time

	answers answerCache
	ranking lastRanking
}

// Profile is what the stored games show of the student. Its slices are shared, and must not be changed.
type Profile struct {
	Skills     []Skill     // the costliest first
	Blindspots []Blindspot // the most urgent first
	Games      []Game      // those that show how the student plays, the oldest first
	// Practice is their exercises and games with help, likewise. These are no evidence, and count in no figure
	// below, but their mistakes are worth drilling.
	Practice []Game

	Mistakes    int // the events in the Games
	Unexplained int // those of them with no known cause, which are in no blindspot
	Scrambles   int // other mistakes, made in time trouble

	Early    bool // there are too few mistakes to cluster, so the blindspots are plain causes
	Refitted bool // the patterns have just been fitted again
	Unscored int  // reviewed games whose chances and peers are not counted yet
	Waiting  int  // games that the profile will rest on once they are reviewed and read
	Bullet   int  // games left out as bullet
	Assisted int  // games left out as exercises, or for the help that they had

	rating   int
	haste    float64 // see [Profile.hasteFactor]
	patterns []blindspot.Pattern
	fit      store.Fit
	log      trainingLog
}

// Game is a reviewed game of the student's.
type Game struct {
	store.Entry
	store.Observation
}

// Open returns the profile, with no search and no fit.
func (ps *Profiles) Open() (Profile, error) {
	p, err := ps.load(func(ids []store.GameID) (map[store.GameID]store.Observation, error) {
		return observations.Glance(ps.Library, ids)
	})
	return ps.ranking.of(p), err
}

// Refresh returns the profile with nothing stale, having fitted the patterns again if the mistakes have changed.
// It searches nothing. Progress may be nil.
func (ps *Profiles) Refresh(ctx context.Context, progress func(done, total int)) (Profile, error) {
	p, err := ps.load(func(ids []store.GameID) (map[store.GameID]store.Observation, error) {
		return observations.Current(ctx, ps.Library, ids, progress)
	})
	if err == nil && p.fit.Basis != p.fitBasis() {
		p.fit, p.Refitted = p.refit(), true
		err = store.Fits.Save(ps.DB, store.FitKey, p.fit)
	}
	return ps.ranking.of(p), err
}

// lastRanking keeps the last profile that was ranked, as Home, the drills and the queue all ask for the same one.
type lastRanking struct {
	mu            sync.Mutex
	plain, ranked Profile
}

// of is [Profile.ranked]. Comparing is quick, since profiles that are alike share their slices.
func (last *lastRanking) of(p Profile) Profile {
	last.mu.Lock()
	defer last.mu.Unlock()
	if last.ranked.Skills == nil || !reflect.DeepEqual(p, last.plain) {
		last.plain, last.ranked = p, p.ranked()
	}
	return last.ranked
}

// Unsurveyed returns the games of the profile whose chances the engine has still to look at, the latest first.
func (ps *Profiles) Unsurveyed() (ids []store.GameID, err error) {
	p, err := ps.selectGames()
	for _, g := range slices.Backward(p.Games) {
		if !g.IsSurveyed() && g.SetAside == "" {
			ids = append(ids, g.ID)
		}
	}
	return ids, err
}

// read returns a profile with its fit, its log and its games, which have no observations yet.
func (ps *Profiles) read() (Profile, error) {
	var (
		fit     store.Fit
		log     trainingLog
		reading errgroup.Group // years of answers take as long to read as the list of games
	)
	reading.Go(func() error {
		defer crash.Guard()
		return ps.DB.View(func(tx *store.Tx) (err error) {
			fit, _, _ = store.Fits.Get(tx, store.FitKey) // a damaged one is made again
			log, err = ps.readLog(tx)
			return err
		})
	})
	p, err := ps.selectGames()
	err = cmp.Or(err, reading.Wait())
	p.fit, p.log, p.rating = fit, log, ps.Settings.Rating()
	return p, err
}

func (ps *Profiles) selectGames() (p Profile, err error) {
	entries, err := ps.Library.Entries()
	countsBullet := ps.Settings.Choices().CountBullet
	for i := range entries {
		switch e := &entries[i]; {
		case !e.IsOwn() || e.Moves == 0:
		case !e.IsEvidence():
			p.Assisted++
			if e.Reviewed > 0 && len(p.Practice) < mostPractice {
				p.Practice = append(p.Practice, Game{Entry: *e})
			}
		case e.Speed == pgn.Bullet && !countsBullet:
			p.Bullet++
		case e.Reviewed > 0 && len(p.Games) < MostGames:
			p.Games = append(p.Games, Game{Entry: *e})
		case e.AwaitsReview() && len(p.Games)+p.Waiting < MostGames:
			p.Waiting++
		}
	}
	slices.Reverse(p.Games)
	slices.Reverse(p.Practice)
	return p, err
}

// load reads a profile's records, with a function that is asked for the observations of some games, the latest first.
func (ps *Profiles) load(observe func([]store.GameID) (map[store.GameID]store.Observation, error)) (Profile, error) {
	p, err := ps.read()
	if err != nil {
		return Profile{}, err
	}
	var ids []store.GameID
	for _, games := range [][]Game{p.Practice, p.Games} {
		for i := range slices.Backward(games) {
			ids = append(ids, games[i].ID)
		}
	}
	seen, err := observe(ids)
	if err != nil {
		return Profile{}, err
	}
	selected := len(p.Games)
	p.Games, p.Practice = withObservations(p.Games, seen), withObservations(p.Practice, seen)
	p.Waiting += selected - len(p.Games)
	return p, nil
}

// withObservations returns those of some games that have an observation, each with it.
func withObservations(games []Game, seen map[store.GameID]store.Observation) []Game {
	observed := games[:0]
	for _, g := range games {
		if o, has := seen[g.ID]; has {
			observed = append(observed, Game{g.Entry, o})
		}
	}
	return observed
}

// Until returns the profile of the games played before a time, with today's patterns and answers.
func (p Profile) Until(end time.Time) Profile {
	n, _ := slices.BinarySearchFunc(p.Games, end, func(g Game, end time.Time) int { return g.Time.Compare(end) })
	p.Games = p.Games[:n]
	return p.ranked()
}

// ranked returns the profile with its counts and blindspots worked out from its games.
func (p Profile) ranked() Profile {
	p.Blindspots, p.Mistakes, p.Unexplained, p.Scrambles, p.Unscored = nil, 0, 0, 0, 0
	p.patterns, p.haste = patternsOf(p.fit), p.hasteFactor()
	for i := range p.Games {
		g := &p.Games[i]
		p.Mistakes += len(g.Events)
		p.Scrambles += len(g.Scrambles)
		if !g.IsSurveyed() {
			p.Unscored++
		}
		for _, e := range g.Events {
			if e.Cause == "" {
				p.Unexplained++
			}
		}
	}
	p.Early = p.Mistakes < blindspot.FewestEvents
	subjects := slices.Concat(skills, p.subjects())
	measured := make([]Blindspot, len(subjects))
	cores.Each(len(subjects), func(i int) { measured[i] = p.measure(subjects[i]) })
	p.Blindspots = slices.DeleteFunc(measured[len(skills):], func(b Blindspot) bool { return b.Misses == 0 || b.ordinary })
	rank(p.Blindspots)
	p.Skills = p.assessed(measured[:len(skills)])
	return p
}

// Find returns the skill or the blindspot with a key, even if the last fit has divided or joined it, or if no game shows
// it. It is false only for a key that means nothing.
func (p Profile) Find(key string) (Blindspot, bool) {
	s, ok := subjectOf(key)
	if !ok {
		return Blindspot{}, false
	}
	b := p.measure(s)
	if isSkill(key) {
		assessed, _ := p.Skill(key)
		b.WorseThanPeers = assessed.WorseThanPeers
	}
	return b, true
}

// KeyOf returns the key of the pattern that a mistake falls into, or "" if it has no known cause.
func (p Profile) KeyOf(mistake blindspot.Description) string {
	if i := slices.IndexFunc(p.patterns, func(pattern blindspot.Pattern) bool { return pattern.Matches(mistake) }); i >= 0 {
		return p.patterns[i].Key()
	}
	return ""
}
