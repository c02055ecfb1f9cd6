package history

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/source"
)

// How many games to take.
const (
	DefaultDepth = 200 // from an account, the first time
	All          = math.MaxInt
)

// ErrNoAccounts means that there is nothing to sync.
var ErrNoAccounts = errors.New("no account is saved: `kibitz import lichess NAME` or `kibitz import chesscom NAME` saves one")

// Accounts returns the student's accounts, of which each site has at most one.
func Accounts(t *tutor.Tutor) ([]store.Account, error) { return store.Accounts.LoadAll(t.DB) }

// SaveAccount makes an account the student's on its site, without asking the site. The next sync fetches it.
func SaveAccount(t *tutor.Tutor, a source.Account) error {
	_, err := store.Accounts.Change(t.DB, a.Site, func(saved *store.Account) { *saved = recordOf(a, *saved) })
	return err
}

// RemoveAccount stops syncing with a site. Its games stay.
func RemoveAccount(t *tutor.Tutor, site pgn.Site) error {
	return t.DB.Update(func(tx *store.Tx) error { return store.Accounts.Delete(tx, site) })
}

func recordOf(a source.Account, saved store.Account) store.Account {
	if strings.EqualFold(saved.Name, a.Name) {
		return saved
	}
	return store.Account{Site: a.Site, Name: a.Name}
}

// Fetch imports an account's latest games and saves it as the student's, unless the options name another
// player. For an account fetched before, it gets what is new or was left over, and goes further back only if
// it is asked for more games than ever before.
func Fetch(ctx context.Context, t *tutor.Tutor, a source.Account, o Options) (Report, error) {
	in, err := newIntake(t, o)
	if err != nil {
		return Report{}, err
	}
	saved, err := store.Accounts.Load(t.DB, a.Site)
	if err != nil {
		return Report{}, err
	}
	record, depth := recordOf(a, saved), cmp.Or(o.Max, DefaultDepth)
	if record.Cursor != nil {
		if err := in.fetch(ctx, &record, depth); err != nil || depth <= record.Depth || in.report.Imported >= depth {
			return in.finish(err)
		}
		// Nothing new is left to miss, so the cursor can start afresh. The games just stored will come again.
		in.report.Duplicates, in.report.Skipped = -in.report.Imported, nil
	}
	record.Cursor, record.Depth = nil, depth
	err = in.fetch(ctx, &record, depth)
	in.report.Duplicates = max(in.report.Duplicates, 0)
	return in.finish(err)
}

// Sync fetches what is new in every saved account. One site's failure does not stop the other.
func Sync(ctx context.Context, t *tutor.Tutor, progress func(Report)) (Report, error) {
	accounts, err := Accounts(t)
	if err != nil || len(accounts) == 0 {
		return Report{}, cmp.Or(err, ErrNoAccounts)
	}
	in, err := newIntake(t, Options{Progress: progress})
	if err != nil {
		return Report{}, err
	}
	in.syncing = true
	for _, record := range accounts {
		limit := All
		if record.Cursor == nil {
			limit, record.Depth = DefaultDepth, DefaultDepth
		}
		err = errors.Join(err, in.fetch(ctx, &record, limit))
	}
	return in.finish(err)
}

// fetch stores each batch of an account in one transaction with its cursor.
func (in *intake) fetch(ctx context.Context, record *store.Account, limit int) error {
	var cursor source.Cursor
	bulk := !in.syncing || record.Cursor == nil
	if record.Cursor != nil {
		if err := json.Unmarshal(record.Cursor, &cursor); err != nil {
			return err
		}
	}
	if limit == All {
		limit = 0
	}
	own := in.options.Player == "" || strings.EqualFold(in.options.Player, record.Name)
	return source.Client{}.Fetch(ctx, source.Account{Site: record.Site, Name: record.Name}, cursor, limit, func(b source.Batch) (err error) {
		games, skipped := make([]tutor.Filing, len(b.Games)), make([]Skip, len(b.Skipped))
		for i, score := range b.Games {
			games[i] = filing(score, store.Origin(record.Site))
			if later := games[i].Entry.Time.After(record.Bulk); later && bulk {
				record.Bulk = games[i].Entry.Time
			} else {
				games[i].Game.Fresh = later
			}
		}
		for i, s := range b.Skipped {
			skipped[i] = Skip{From: cmp.Or(s.URL, source.Title(record.Site)), Game: s.Number, Reason: s.Reason}
		}
		if own {
			in.learn(b.Player)
		}
		if record.Cursor, err = json.Marshal(b.Cursor); err != nil {
			return err
		}
		return in.put(games, skipped, func(tx *store.Tx) error {
			// An account that was changed or removed during a sync stays so.
			if saved, _, err := store.Accounts.Get(tx, record.Site); err != nil || !own || in.syncing && saved.Name != record.Name {
				return err
			}
			return store.Accounts.Put(tx, record.Site, *record)
		})
	})
}
