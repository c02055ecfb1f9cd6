// Package source fetches a player's games and rating from the sites where they play.
//
// A [Client] gives games as [pgn.Game], like a file, in batches. Each [Batch] has a [Cursor]; stored
// with the batch, it lets a later fetch go on without gaps. A game may arrive twice, so the caller
// de-duplicates.
//
// To add a site, write a file with a type that implements site, and give it a line in sites.
package source

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"os"
	"regexp"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/tutor/web"
)

// sites is the table of sources.
var sites = []listing{
	{pgn.Lichess, "Lichess", "KIBITZ_LICHESS_URL", "https://lichess.org", openLichess, make(chan struct{}, 1)},
	{pgn.ChessCom, "Chess.com", "KIBITZ_CHESSCOM_URL", "https://api.chess.com", openChessCom, make(chan struct{}, 1)},
}

type listing struct {
	key         pgn.Site
	title       string
	urlVariable string
	url         string
	open        func(visit) site
	turn        chan struct{} // held during a visit, since sites want one request at a time
}

// site is one account on one site.
type site interface {
	// entries yields the games of a span, newest first, and after them any that may have been
	// missed just before it. The caller expects to stop after want games, or if that is 0 at the
	// end. The site may keep notes in the cursor. Any error but a [*pageError] is the last thing yielded.
	entries(ctx context.Context, s span, want int, cursor *Cursor) iter.Seq2[entry, error]
	ratings(ctx context.Context) ([]Rating, error)
}

// entry is a game on a site, or the reason why it is of no use.
type entry struct {
	at     int64 // what the site sorts by, in Unix milliseconds; 0 if unknown
	url    string
	game   *pgn.Game
	reason string
}

// Sites returns the sites that can be fetched from.
func Sites() []pgn.Site {
	keys := make([]pgn.Site, len(sites))
	for i, l := range sites {
		keys[i] = l.key
	}
	return keys
}

// Title returns a site's name as its users write it, or "" if it is not a source.
func Title(key pgn.Site) string { return find(key).title }

func find(key pgn.Site) listing {
	for _, l := range sites {
		if l.key == key {
			return l
		}
	}
	return listing{}
}

// The errors that say that asking again will not help. They come wrapped, with the name and the site.
var (
	ErrNoAccount = errors.New("no such user")
	ErrClosed    = errors.New("the account is closed")
	ErrNoRating  = errors.New("no rated games of standard chess")
	ErrNoGame    = errors.New("no such game")
)

// ErrIncomplete means that a fetch ran to its end without some games that the site failed to give. The cursor
// has them as a gap.
var ErrIncomplete = errors.New("the next sync will ask for them again")

// pageError is a site's failure to give one page of games, which does not hinder the other pages.
type pageError struct {
	page string
	what string // the page's games, in words
}

func (e *pageError) Error() string {
	return fmt.Sprintf("the site failed to give %s; %v", e.what, ErrIncomplete)
}

func (e *pageError) Unwrap() error { return ErrIncomplete }

// Account is a player on a site.
type Account struct {
	Site pgn.Site `json:"site"`
	Name string   `json:"name"`
}

var accountName = regexp.MustCompile(`^(?:@|\S*lichess\.org/@/|\S*chess\.com/(?:\w+/)?member/)?([\w-]{1,50})/?$`)

// ParseAccount checks a site and a name as a user types them. The name may be a profile's address.
func ParseAccount(site, name string) (Account, error) {
	key := pgn.Site(strings.ReplaceAll(strings.ToLower(site), ".", ""))
	if Title(key) == "" {
		return Account{}, fmt.Errorf("%q is not one of the sites %v", site, Sites())
	}
	match := accountName.FindStringSubmatch(strings.TrimSpace(name))
	if match == nil {
		return Account{}, fmt.Errorf("%.60q is not a %s username, which has only letters, digits, - and _", name, Title(key))
	}
	return Account{key, match[1]}, nil
}

// Client talks to the sites. The zero Client is ready to use. Calls to one site wait for each other,
// across all Clients.
type Client struct {
	// Web is the HTTP client. Left at zero, its Contact is the account being fetched and its
	// RateLimitWait what the site asks for.
	Web web.Client
}

// visit is what a site needs for its requests.
type visit struct {
	web  web.Client
	base string // without a final slash
	name string // the account, in lower case
}

// visit waits for its turn at a site, and runs do.
func (c Client) visit(ctx context.Context, key pgn.Site, name string, do func(visit) error) error {
	l := find(key)
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if name != "" {
		c.Web.Contact = cmp.Or(c.Web.Contact, "username: "+name)
	}
	return do(visit{c.Web, strings.TrimRight(cmp.Or(os.Getenv(l.urlVariable), l.url), "/"), strings.ToLower(name)})
}

// visitAccount is visit for an account, which its errors name.
func (c Client) visitAccount(ctx context.Context, account Account, do func(site) error) error {
	account, err := ParseAccount(string(account.Site), account.Name)
	if err != nil {
		return err
	}
	l := find(account.Site)
	if err := c.visit(ctx, l.key, account.Name, func(v visit) error { return do(l.open(v)) }); err != nil {
		return fmt.Errorf("%s on %s: %w", account.Name, l.title, err)
	}
	return nil
}

// maxAnswerBytes bounds one JSON answer. It is 64,000 Chess.com games in a month.
const maxAnswerBytes = 256 << 20

var errNotJSON = errors.New("the answer is not the site's data: a proxy or a network's sign-in page may be in the way")

// decode reads a response into v, and closes it.
func decode(resp *http.Response, v any) error {
	defer func() { _ = resp.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxAnswerBytes))
	if err != nil {
		return err
	}
	if json.Unmarshal(body, v) != nil {
		return errNotJSON
	}
	return nil
}

// refused returns the status of a server's refusal, or 0, and whether the site's API gave it. One
// that is not JSON comes from a filter in front of the API, and says nothing about the account.
func refused(err error) (status int, byAPI bool) {
	if refusal, ok := errors.AsType[*web.StatusError](err); ok {
		return refusal.Code, json.Valid(refusal.Body)
	}
	return 0, false
}

// turnedAway explains a refusal that came from a site's filter.
func turnedAway(err error) error {
	return fmt.Errorf("%w: the site turned this program away; set KIBITZ_CONTACT to your e-mail address and try again, or download your games as PGN", err)
}

// readEntry makes an entry of a game's PGN.
func readEntry(at int64, url, text string) entry {
	e := entry{at: at, url: url}
	game, err := pgn.Parse(text)
	switch skip, skipped := errors.AsType[*pgn.GameError](err); {
	case skipped:
		e.reason = skip.Reason
	case err != nil:
		e.reason = "the site has no PGN of the game"
	case len(game.Main.Moves) == 0:
		e.reason = "no moves were played"
	default:
		e.game = game
	}
	return e
}

// variantEntry is the entry of a game of a variant, named as the site's API names it.
func variantEntry(at int64, url, variant string) entry {
	return entry{at: at, url: url, reason: fmt.Sprintf("%.40s is not standard chess", variant)}
}
