package history

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"

	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/source"
	"kibitz/tutor/web"
)

// How many games to take.
const (
	DefaultDepth = 200 // from an account, the first time
	All          = math.MaxInt
)

// ErrNoAccounts means that there is nothing to sync.
var ErrNoAccounts = errors.New("no account is saved: `kibitz import lichess NAME` or `kibitz import chesscom NAME` saves one")

// Accounts returns the student's accounts, of which each site has at most one.
func Accounts(s store.Settings) (accounts []source.Account) {
	for _, site := range source.Sites() {
		if name := *s.Account(site); name != "" {
			accounts = append(accounts, source.Account{Site: site, Name: name})
		}
	}
	return accounts
}

// Adopt asks a site whether an account exists, and saves it as the student's. If they have no rating yet,
// they get the account's. The next sync fetches its games.
func Adopt(ctx context.Context, t *tutor.Tutor, a source.Account) error {
	rating, err := source.Client{}.Rating(ctx, a)
	if err != nil && !errors.Is(err, source.ErrNoRating) {
		return err
	}
	return t.ChangeSettings(func(s *store.Settings) {
		if *s.Account(a.Site) = a.Name; s.Rating == 0 {
			s.Rating, s.Followed, s.Site = rating.Value, rating.Value, a.Site
		}
	})
}

// feed is an account with its bookmark.
type feed struct {
	source.Account
	store.Bookmark
}

func (f *feed) key() string { return string(f.Site) + "/" + strings.ToLower(f.Name) }

func openFeed(t *tutor.Tutor, a source.Account) (f *feed, err error) {
	f = &feed{Account: a}
	f.Bookmark, err = store.Bookmarks.Load(t.DB, f.key())
	return f, err
}

// Fetch imports an account's latest games and saves it as the student's, unless the options name another
// player. For an account fetched before, it gets what is new or was left over, and goes further back only if
// it is asked for more games than ever before.
func Fetch(ctx context.Context, t *tutor.Tutor, a source.Account, o Options) (Report, error) {
	in, err := newIntake(t, o)
	if err != nil {
		return Report{}, err
	}
	record, err := openFeed(t, a)
	if err != nil {
		return Report{}, err
	}
	depth := cmp.Or(o.Max, DefaultDepth)
	if record.Cursor != nil {
		if err := in.fetch(ctx, record, depth); err != nil || depth <= record.Depth || in.report.Imported >= depth {
			return in.finish(err)
		}
		// Nothing new is left to miss, so the cursor can start afresh. The games just stored will come again.
		in.report.Duplicates, in.report.Skipped = -in.report.Imported, nil
	}
	record.Cursor, record.Depth = nil, depth
	err = in.fetch(ctx, record, depth)
	in.report.Duplicates = max(in.report.Duplicates, 0)
	return in.finish(err)
}

// Sync fetches what is new in every saved account. One site's failure does not stop the other.
func Sync(ctx context.Context, t *tutor.Tutor, o Options) (Report, error) {
	accounts := Accounts(t.Settings())
	if len(accounts) == 0 {
		return Report{}, ErrNoAccounts
	}
	in, err := newIntake(t, o)
	if err != nil {
		return Report{}, err
	}
	in.syncing = true
	for _, a := range accounts {
		record, unread := openFeed(t, a)
		if unread != nil {
			return in.finish(unread)
		}
		limit := All
		if record.Cursor == nil {
			limit, record.Depth = DefaultDepth, DefaultDepth
		}
		err = errors.Join(err, in.fetch(ctx, record, limit))
	}
	return in.finish(err)
}

// fetch stores each batch of an account in one transaction with its cursor.
func (in *intake) fetch(ctx context.Context, record *feed, limit int) error {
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
	client := source.Client{Web: web.Client{OnRateLimit: in.options.Throttled}}
	return client.Fetch(ctx, record.Account, cursor, limit, func(b source.Batch) (err error) {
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
		if settings := in.tutor.Settings(); own && !in.syncing && *settings.Account(record.Site) != record.Name {
			if err := in.tutor.ChangeSettings(func(s *store.Settings) { *s.Account(record.Site) = record.Name }); err != nil {
				return err
			}
		}
		if record.Cursor, err = json.Marshal(b.Cursor); err != nil {
			return err
		}
		return in.put(games, skipped, func(tx *store.Tx) error { return store.Bookmarks.Put(tx, record.key(), record.Bookmark) })
	})
}
