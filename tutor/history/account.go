package history

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"

	"kibitz/store"
	"kibitz/tutor/library"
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
func (im *Importer) Adopt(ctx context.Context, a source.Account) error {
	rating, err := source.Client{}.Rating(ctx, a)
	if err != nil && !errors.Is(err, source.ErrNoRating) {
		return err
	}
	return im.Settings.Change(func(s *store.Settings) {
		*s.Account(a.Site) = a.Name
		if s.Rating == 0 {
			s.Rating, s.Followed, s.Site, s.Speed = rating.Value, rating.Value, a.Site, rating.Speed
		}
	})
}

func (im *Importer) saveAccount(a source.Account) error {
	return im.Settings.Change(func(s *store.Settings) { *s.Account(a.Site) = a.Name })
}

// feed is an account with its bookmark.
type feed struct {
	source.Account
	store.Bookmark
	syncing bool
	settled bool // whose it is
	isOwn   bool
}

func (f *feed) key() string { return string(f.Site) + "/" + strings.ToLower(f.Name) }

func (im *Importer) openFeed(a source.Account) (f *feed, err error) {
	f = &feed{Account: a}
	f.Bookmark, err = store.Bookmarks.Load(im.DB, f.key())
	return f, err
}

// Fetch imports an account's latest games and saves it if it is the student's.
// For an account fetched before, it gets what is new or was left over, and goes further back only if
// it is asked for more games than ever before.
func (im *Importer) Fetch(ctx context.Context, a source.Account, o Options) (Report, error) {
	in, err := im.newIntake(o)
	if err != nil {
		return Report{}, err
	}
	record, err := im.openFeed(a)
	if err != nil {
		return Report{}, err
	}
	depth := cmp.Or(o.Max, DefaultDepth)
	if record.Cursor != nil {
		err := in.fetch(ctx, record, depth)
		failed := err != nil && !errors.Is(err, source.ErrIncomplete) // a month that is missing must not bar older ones
		if failed || depth <= record.Depth || in.report.Imported >= depth {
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
func (im *Importer) Sync(ctx context.Context, o Options) (Report, error) {
	accounts := Accounts(im.Settings.Choices())
	if len(accounts) == 0 {
		return Report{}, ErrNoAccounts
	}
	in, err := im.newIntake(o)
	if err != nil {
		return Report{}, err
	}
	in.adder.KeepDeleted = true
	for _, a := range accounts {
		record, unread := im.openFeed(a)
		if unread != nil {
			return in.finish(unread)
		}
		record.syncing, record.settled, record.isOwn = true, true, true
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
	bulk := !record.syncing || record.Cursor == nil
	if record.Cursor != nil {
		if err := json.Unmarshal(record.Cursor, &cursor); err != nil {
			return err
		}
	}
	if limit == All {
		limit = 0
	}
	client := source.Client{Web: web.Client{OnRateLimit: in.options.Throttled}}
	return client.Fetch(ctx, record.Account, cursor, limit, func(b source.Batch) (err error) {
		games, skipped := in.prepare(record, b, bulk)
		if !record.settled {
			if err := in.settle(record, b.Player, games); err != nil {
				return err
			}
		}
		if record.isOwn {
			in.learn(b.Player)
		}
		if record.Cursor, err = json.Marshal(b.Cursor); err != nil {
			return err
		}
		return in.put(games, skipped, func(tx *store.Tx) error { return store.Bookmarks.Put(tx, record.key(), record.Bookmark) })
	})
}

// prepare readies a batch. Its games count as just played if they are later than all that came in bulk.
func (in *intake) prepare(record *feed, b source.Batch, bulk bool) (games []library.Incoming, skipped []Remark) {
	site := source.Title(record.Site)
	for _, score := range b.Games {
		g := in.Library.Prepare(score, store.Origin(record.Site), cmp.Or(score.Tags.URL(), site))
		isLater := g.Entry.Time.After(record.Bulk)
		if isLater && bulk {
			record.Bulk = g.Entry.Time
		}
		g.Record.Fresh, g.Line = isLater && !bulk, 0
		games = append(games, g)
	}
	for _, s := range b.Skipped {
		skipped = append(skipped, Remark{From: cmp.Or(s.URL, site), Game: s.Number, Reason: s.Reason})
	}
	return games, skipped
}

// settle finds out whether an account is the student's, given its first games, and saves it if so. One that is
// saved for the site already is replaced only if they have said that it should be.
func (in *intake) settle(record *feed, player string, games []library.Incoming) error {
	choices, confirmed := in.Settings.Choices(), in.options.Me
	_, ratingDiffers := in.fitsRating(portraitOf(player, games))
	switch {
	case confirmed, in.own.has(record.Name), in.own.has(player):
		record.isOwn = true
	case in.options.Player != "", in.others.has(record.Name):
	case len(Accounts(choices)) == 0 && !ratingDiffers:
		record.isOwn = true
	default:
		confirmed = in.ask([]Candidate{{Name: player, Games: len(games), Account: record.Account}})
		record.isOwn = confirmed
	}
	record.settled = true
	if saved := *choices.Account(record.Site); confirmed || record.isOwn && saved == "" {
		return in.saveAccount(record.Account)
	}
	return nil
}
