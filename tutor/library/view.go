package library

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"

	"kibitz/engine/cores"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/signature"
)

// basis is all that a view is derived with, besides the game.
type basis struct {
	judges uint64 // the code's signature, the curve and the model
	rating int    // the student's
}

func (l *Library) basis() basis {
	hash := fnv.New64a()
	fmt.Fprintln(hash, signature.Version(), l.settings.Curve().ID(), l.engines.ModelID())
	return basis{hash.Sum64(), l.settings.Rating()}
}

// stamp returns the stamp of whatever is derived from a game on this basis.
func (b basis) stamp(revision store.Revision, g Game) store.Stamp {
	stamp := store.Stamp{Revision: revision, Basis: b.judges}
	if g.Score != nil && g.Score.Tags.Rating(rules.White)+g.Score.Tags.Rating(rules.Black) == 0 {
		stamp.Rating = b.rating
	}
	return stamp
}

// isCurrent is the one rule for staleness: it reports whether what has a stamp would be derived the same now.
func (b basis) isCurrent(stamp store.Stamp, revision store.Revision) bool {
	return stamp.Revision == revision && stamp.Basis == b.judges && (stamp.Rating == 0 || stamp.Rating == b.rating)
}

// Unchanged reports, for each of some games, whether what was derived from it under a stamp still holds. A game
// that has been deleted changes no more.
func (l *Library) Unchanged(games []store.CardGame) ([]bool, error) {
	now, unchanged := l.basis(), make([]bool, len(games))
	return unchanged, l.db.View(func(tx *store.Tx) error {
		for i, g := range games {
			revision := store.RevisionOf(tx, g.ID)
			unchanged[i] = revision == 0 || now.isCurrent(g.Stamp, revision)
		}
		return nil
	})
}

// Source is what a view is derived from: a stored game with its [Library.Verdicts].
type Source struct {
	Review
	Library *Library
	Side    rules.Color  // the student's
	Survey  store.Survey // of that side
}

// View is something that is derived from one game at a time, and cached. Values are shared, and must not be
// changed. A game that is gone has none, and one that is damaged has the zero value.
type View[V any] struct {
	table  store.Table[store.GameID, store.Derived[V]]
	derive func(*Library, stored, Game) V
}

// NewView returns the view that a function derives into a table. Call it at package level. The function must
// depend on nothing but its Source. The signature's test then covers it, so it needs no version.
func NewView[V any](table store.Table[store.GameID, store.Derived[V]], derive func(Source) V) View[V] {
	return register(View[V]{table, func(l *Library, s stored, g Game) (none V) {
		if g.Score == nil {
			return none
		}
		side, _ := g.Student.Color()
		return derive(Source{l.Verdicts(g, s.analysis), l, side, s.surveyOfStudent()})
	}})
}

// views derives each view of a game, by the view's name.
var views = map[string]func(*Library, stored, Game) any{}

func register[V any](v View[V]) View[V] {
	views[v.table.Name()] = func(l *Library, s stored, g Game) any { return v.derive(l, s, g) }
	return v
}

// DeriveAll returns every view of a stored game by its name, with no cache.
func (l *Library) DeriveAll(id store.GameID) (map[string]any, error) {
	s, g, err := l.load(id)
	if err != nil {
		return nil, err
	}
	all := map[string]any{}
	for name, derive := range views {
		all[name] = derive(l, s, g)
	}
	return all, nil
}

// gamesAtOnce is how many games are read in one transaction to be derived, which holds the database for some 20 ms.
const gamesAtOnce = 32

// Current returns the view of some games, deriving all that is stale. Progress may be nil.
func (v View[V]) Current(ctx context.Context, l *Library, ids []store.GameID, progress func(done, total int)) (map[store.GameID]V, error) {
	values, stale, err := v.cached(l, ids)
	if err != nil {
		return nil, err
	}
	done := 0
	for some := range slices.Chunk(stale, gamesAtOnce) {
		if progress != nil {
			progress(done, len(stale))
		}
		if err := cmp.Or(ctx.Err(), v.deriveInto(values, l, some)); err != nil {
			return nil, err
		}
		done += len(some)
	}
	return values, nil
}

// fewGames is as many as a glance derives, which takes up to a tenth of a second.
const fewGames = 6

// Glance is Current for somebody who must not wait. If more than a few games are stale, each keeps its old
// value if the game itself has not changed. Of those that have, it derives the first few, and the rest have none.
func (v View[V]) Glance(l *Library, ids []store.GameID) (map[store.GameID]V, error) {
	values, stale, err := v.cached(l, ids)
	if err != nil {
		return nil, err
	}
	var missing []store.GameID
	for _, id := range stale {
		if _, has := values[id]; !has || len(stale) <= fewGames {
			missing = append(missing, id)
		}
	}
	return values, v.deriveInto(values, l, missing[:min(len(missing), fewGames)])
}

// cached returns the values that are of the games as they stand, and the games that are stale.
func (v View[V]) cached(l *Library, ids []store.GameID) (values map[store.GameID]V, stale []store.GameID, err error) {
	now, m := l.basis(), v.memo(l)
	values = make(map[store.GameID]V, len(ids))
	m.mu.Lock()
	defer m.mu.Unlock()
	err = l.db.View(func(tx *store.Tx) error {
		revisions := make(map[store.GameID]store.Revision, len(ids))
		var unread []store.GameID
		for _, id := range ids {
			revisions[id] = store.RevisionOf(tx, id)
			if !now.isCurrent(m.records[id].Stamp, revisions[id]) {
				unread = append(unread, id)
			}
		}
		maps.Copy(m.records, v.table.GetMany(tx, unread))
		for _, id := range ids {
			record, revision := m.records[id], revisions[id]
			if revision == 0 {
				continue
			}
			if record.Stamp.Revision == revision {
				values[id] = record.Value
			}
			if !now.isCurrent(record.Stamp, revision) {
				stale = append(stale, id)
			}
		}
		return nil
	})
	return values, stale, err
}

// deriveInto derives the view of some games on every core, and keeps it in memory.
func (v View[V]) deriveInto(values map[store.GameID]V, l *Library, ids []store.GameID) error {
	if len(ids) == 0 {
		return nil
	}
	var games []stored
	err := l.db.View(func(tx *store.Tx) error {
		games = readStored(tx, ids...)
		return nil
	})
	games = slices.DeleteFunc(games, func(s stored) bool { return s.revision == 0 })
	records := make([]store.Derived[V], len(games))
	cores.Each(len(games), func(i int) { records[i] = v.of(l, games[i]) })
	m := v.memo(l)
	m.mu.Lock()
	defer m.mu.Unlock()
	for i, s := range games {
		values[s.id], m.records[s.id], m.unsaved[s.id] = records[i].Value, records[i], true
	}
	return err
}

// of derives the view of one game. The Score of one that is damaged is nil.
func (v View[V]) of(l *Library, s stored) store.Derived[V] {
	now, g := l.basis(), Game{}
	if s.err == nil {
		g, s.err = parseBy(pgn.ParseMainLine, s.record)
	}
	return store.Derived[V]{Stamp: now.stamp(s.revision, g), Value: v.derive(l, s, g)}
}
