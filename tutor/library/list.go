package library

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"kibitz/engine/rules"
	"kibitz/store"
)

// list is the entries of all the games, kept in memory until any program changes them.
type list struct {
	mu      sync.Mutex
	version listVersion
	entries []store.Entry  // nil until they are read
	stale   []store.GameID // those that were derived on another basis
}

// listVersion changes whenever the list could.
type listVersion struct {
	revisions, rows uint64
	basis           basis
}

// Entries lists the stored games, the latest played first. The list is shared, and must not be changed. After a
// new curve or a new release, its counts may be the old ones until [Library.CurrentEntries] is called.
func (l *Library) Entries() ([]store.Entry, error) {
	entries, _, err := l.readList()
	return entries, err
}

// CurrentEntries is Entries with nothing stale. It searches nothing.
func (l *Library) CurrentEntries(ctx context.Context) ([]store.Entry, error) {
	entries, stale, err := l.readList()
	if err != nil || len(stale) == 0 {
		return entries, err
	}
	if _, err := entryView.Current(ctx, l, stale, nil); err != nil {
		return nil, err
	}
	l.list.mu.Lock()
	l.list.entries = nil
	l.list.mu.Unlock()
	return l.Entries()
}

func (l *Library) readList() ([]store.Entry, []store.GameID, error) {
	list, m := &l.list, entryView.memo(l)
	list.mu.Lock()
	defer list.mu.Unlock()
	var (
		version listVersion
		rows    *rowReader
	)
	m.mu.Lock()
	err := l.db.View(func(tx *store.Tx) error {
		version = listVersion{store.RevisionsSum(tx), store.Entries.Sum(tx), l.basis()}
		if list.entries != nil && version == list.version {
			return nil
		}
		list.entries = nil // so that it can be freed meanwhile
		rows = &rowReader{basis: version.basis, derived: m.records}
		return rows.read(tx)
	})
	m.mu.Unlock()
	if err != nil || rows == nil {
		return list.entries, list.stale, err
	}
	missing, err := entryView.Current(context.Background(), l, rows.missing, nil)
	if err != nil {
		return nil, nil, err
	}
	entries := slices.AppendSeq(rows.entries, maps.Values(missing))
	sortLatestFirst(entries)
	list.version, list.entries, list.stale = version, slices.Clip(entries), rows.stale
	return list.entries, list.stale, nil
}

// rowReader sets the stored rows against the games, both in the order of their numbers.
type rowReader struct {
	basis   basis
	derived map[store.GameID]store.Derived[store.Entry] // in memory, and so perhaps newer

	entries        []store.Entry
	stale, missing []store.GameID
}

func (r *rowReader) read(tx *store.Tx) error {
	games := store.Revisions(tx)
	r.entries = make([]store.Entry, 0, len(games))
	err := store.Entries.Each(tx, func(id store.GameID, row store.Derived[store.Entry]) error {
		for ; len(games) > 0 && games[0].Game <= id; games = games[1:] {
			r.take(games[0], &row, games[0].Game == id)
		}
		return nil
	})
	for _, game := range games {
		r.take(game, nil, false)
	}
	return err
}

func (r *rowReader) take(game store.GameRevision, row *store.Derived[store.Entry], isStored bool) {
	if isStored && r.basis.isCurrent(row.Stamp, game.Revision) {
		r.entries = append(r.entries, row.Value)
		return
	}
	switch newer := r.derived[game.Game]; {
	case r.basis.isCurrent(newer.Stamp, game.Revision):
		r.entries = append(r.entries, newer.Value)
	case isStored && row.Stamp.Revision == game.Revision:
		r.entries, r.stale = append(r.entries, row.Value), append(r.stale, game.Game)
	default:
		r.missing = append(r.missing, game.Game)
	}
}

// sortLatestFirst sorts small keys and then moves each entry once, as entries are too large to swap quickly.
func sortLatestFirst(entries []store.Entry) {
	type key struct {
		second int64
		id     store.GameID
		from   int
	}
	keys := make([]key, len(entries))
	for i := range entries {
		keys[i] = key{entries[i].Time.Unix(), entries[i].ID, i}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(cmp.Compare(b.second, a.second), cmp.Compare(b.id, a.id)) })
	for start := range keys {
		for to := start; keys[to].from != to; {
			from := keys[to].from
			keys[to].from = to
			if from != start {
				entries[to], entries[from] = entries[from], entries[to]
				to = from
			}
		}
	}
}

// Latest returns the first n of the Entries that pass a test, in memory that does not grow with the history. The
// test should look only at what a game's record says of it.
func (l *Library) Latest(n int, test func(*store.Entry) bool) (latest []store.Entry, err error) {
	trim := func() {
		sortLatestFirst(latest)
		latest = latest[:min(len(latest), n)]
	}
	take := func(e store.Entry) {
		latest = append(latest, e)
		if !test(&latest[len(latest)-1]) {
			latest = latest[:len(latest)-1]
		} else if len(latest) == 10*n {
			trim()
		}
	}
	l.list.mu.Lock()
	fromList := l.list.entries != nil // as it is at hand, or if some rows are not stored
	l.list.mu.Unlock()
	err = l.db.View(func(tx *store.Tx) error {
		fromList = fromList || !store.EveryGameHasEntry(tx)
		if fromList {
			return nil
		}
		return store.Entries.Each(tx, func(_ store.GameID, row store.Derived[store.Entry]) error {
			take(row.Value)
			return nil
		})
	})
	if err == nil && fromList {
		var all []store.Entry
		all, err = l.Entries()
		for _, e := range all {
			take(e)
		}
	}
	trim()
	return latest, err
}

// ErrNoGames is the error of a command that needs a stored game, if there is none.
var ErrNoGames = errors.New("there are no games yet: `kibitz play` one, `kibitz import` some, or name a PGN file")

// LastGame returns the game played last, passing over studies and any still going on if there are others.
func (l *Library) LastGame() (Game, error) {
	entries, err := l.Entries()
	if err != nil {
		return Game{}, err
	}
	if len(entries) == 0 {
		return Game{}, ErrNoGames
	}
	last := max(slices.IndexFunc(entries, func(e store.Entry) bool { return e.IsFinished() }), 0)
	return l.Game(entries[last].ID)
}

// recentGames is how far back a loss is still worth leading with.
const recentGames = 20

// LatestLoss returns the latest of the student's recent losses whose review they have not opened, and false
// if there is none. An exercise is no loss.
func (l *Library) LatestLoss() (loss store.Entry, found bool, err error) {
	entries, err := l.Entries()
	if err != nil {
		return loss, false, err
	}
	err = l.db.View(func(tx *store.Tx) error {
		for i, seen := 0, 0; i < len(entries) && seen < recentGames && !found; i++ {
			loss = entries[i]
			if !loss.IsOwn() || loss.Exercise {
				continue
			}
			seen++
			side, _ := loss.Student.Color()
			lost := loss.Result == rules.WinFor(side.Other())
			found = lost && loss.Moves > 0 && !store.Looked.Has(tx, loss.ID)
		}
		return nil
	})
	return loss, found, err
}
