package source

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"kibitz/engine/pgn"
)

const (
	// lichessEpoch is the earliest time that the API accepts.
	lichessEpoch = 1356998400070
	// Lichess lists games by when they began, so one that ends late lies behind the cursor. For a game with
	// a clock this is how far behind: the longest is 3 hours a side, plus increments.
	longestLiveGame = 12 * time.Hour
	// longestTurn is how long after its last move a correspondence game is expected to end. The site's
	// longest limit for a move is 14 days.
	longestTurn = 30 * day
	// catchUpPeriod is how far back a cursor without [Cursor.HasLateGames] is searched for what it lacks.
	catchUpPeriod = 365 * day
	// lichessPage is the size of each request after the first, which asks for what is wanted.
	lichessPage = 200
)

type lichess struct{ visit }

func openLichess(v visit) site { return lichess{v} }

// get asks for a path. A 404 from the API is the error missing.
func (l lichess) get(ctx context.Context, path, accept string, missing error) (*http.Response, error) {
	header := http.Header{"Accept": {accept}}
	token := strings.TrimSpace(cmp.Or(os.Getenv("KIBITZ_LICHESS_TOKEN"), os.Getenv("LICHESS_TOKEN")))
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	l.web.RateLimitWait = cmp.Or(l.web.RateLimitWait, time.Minute)
	resp, err := l.web.Get(ctx, l.base+path, header)
	switch status, byAPI := refused(err); {
	case status == http.StatusNotFound && byAPI:
		return nil, missing
	case status == http.StatusUnauthorized && token != "":
		return nil, fmt.Errorf("%w: renew or unset the token in KIBITZ_LICHESS_TOKEN or LICHESS_TOKEN; none is needed", err)
	case !byAPI && (status == http.StatusNotFound || status == http.StatusForbidden):
		return nil, turnedAway(err)
	}
	return resp, err
}

func (l lichess) entries(ctx context.Context, s span, want int, cursor *Cursor) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		if cursor.Newest == 0 {
			cursor.HasLateGames = true
		}
		recent := span{Since: s.Since - longestLiveGame.Milliseconds(), Until: s.Until}
		more := true
		err := l.list(ctx, recent, want, func(g lichessGame) bool {
			if g.CreatedAt == 0 || g.CreatedAt >= s.Since || g.latestEnd() >= s.Since {
				more = yield(g.entry(), nil)
			}
			return more
		})
		switch {
		case err != nil:
			yield(entry{}, err)
		case more && recent.Since > lichessEpoch:
			l.lateGames(ctx, s.Since, cursor, yield)
		}
	}
}

// lateGames yields the correspondence games that began well before a time and may have ended after it.
func (l lichess) lateGames(ctx context.Context, since int64, cursor *Cursor, yield func(entry, error) bool) {
	begunBefore, endedAfter := since-longestLiveGame.Milliseconds(), since
	if !cursor.HasLateGames {
		endedAfter -= catchUpPeriod.Milliseconds()
	}
	// With a filter, "since" goes by a game's last move. The filter uses a search index that lags, so the
	// main list does without one.
	query := lichessQuery(endedAfter - longestTurn.Milliseconds())
	query.Set("perfType", "correspondence")
	for g, err := range l.stream(ctx, query) {
		if err != nil {
			yield(entry{}, err)
			return
		}
		if g.CreatedAt < begunBefore && g.latestEnd() >= endedAfter && !yield(g.entry(), nil) {
			return
		}
	}
	cursor.HasLateGames = true
}

func lichessQuery(since int64) url.Values {
	query := url.Values{"clocks": {"true"}, "evals": {"true"}, "opening": {"true"}}
	if since > lichessEpoch {
		query.Set("since", strconv.FormatInt(since, 10))
	}
	return query
}

// list passes on the games begun in a span, newest first, until pass returns false. It asks for no
// more than are wanted, because a stream that is dropped can block the next.
func (l lichess) list(ctx context.Context, s span, want int, pass func(lichessGame) bool) error {
	query := lichessQuery(s.Since)
	atEdge := map[string]bool{} // the games passed on that began at s.Until
	for {
		if s.Until != 0 {
			query.Set("until", strconv.FormatInt(s.Until+1, 10)) // whether or not the server includes it
		}
		if want > 0 {
			query.Set("max", strconv.Itoa(want))
		}
		listed, advanced := 0, false
		for g, err := range l.stream(ctx, query) {
			if err != nil {
				return err
			}
			listed++
			if g.CreatedAt != 0 {
				if g.CreatedAt < s.Since || s.Until != 0 && g.CreatedAt > s.Until || atEdge[g.ID] {
					continue
				}
				if g.CreatedAt != s.Until {
					clear(atEdge)
				}
				s.Until, atEdge[g.ID], advanced = g.CreatedAt, true, true
			}
			if !pass(g) {
				return nil
			}
		}
		if want == 0 || listed < want || !advanced && want == lichessPage {
			return nil
		}
		want = lichessPage
	}
}

var errCutShort = errors.New("the list of games broke off in the middle of one")

// stream yields the games of one request. A damaged one among them is the zero lichessGame.
func (l lichess) stream(ctx context.Context, query url.Values) iter.Seq2[lichessGame, error] {
	return func(yield func(lichessGame, error) bool) {
		resp, err := l.get(ctx, "/api/games/user/"+l.name+"?"+query.Encode(), "application/x-ndjson", ErrNoAccount)
		if err != nil {
			yield(lichessGame{}, err)
			return
		}
		defer func() { _ = resp.Body.Close() }()
		lines := bufio.NewScanner(resp.Body)
		lines.Buffer(nil, pgn.MaxGameBytes)
		unfinished := false // the last line was not JSON: damaged if more follow, and otherwise cut
		for lines.Scan() {
			line := bytes.TrimSpace(lines.Bytes())
			if len(line) == 0 {
				continue
			}
			if line[0] != '{' {
				yield(lichessGame{}, errNotJSON)
				return
			}
			if unfinished && !yield(lichessGame{}, nil) {
				return
			}
			var g lichessGame
			_, unfinished = errors.AsType[*json.SyntaxError](json.Unmarshal(line, &g))
			if !unfinished && !yield(g, nil) {
				return
			}
		}
		if err := lines.Err(); err != nil || unfinished {
			yield(lichessGame{}, cmp.Or(err, errCutShort))
		}
	}
}

func (l lichess) ratings(ctx context.Context) ([]Rating, error) {
	resp, err := l.get(ctx, "/api/user/"+l.name, "application/json", ErrNoAccount) //nolint:bodyclose // decode closes it
	if err != nil {
		return nil, err
	}
	var user struct {
		Disabled bool
		Perfs    map[pgn.Speed]struct {
			Games, Rating int
			Prov          bool
		}
	}
	if err := decode(resp, &user); err != nil {
		return nil, err
	}
	if user.Disabled {
		return nil, ErrClosed
	}
	var ratings []Rating
	for _, speed := range []pgn.Speed{pgn.Bullet, pgn.Blitz, pgn.Rapid, pgn.Classical, pgn.Correspondence} {
		perf := user.Perfs[speed]
		ratings = append(ratings, Rating{pgn.Lichess, speed, perf.Rating, perf.Games, perf.Prov})
	}
	return ratings, nil
}

// lichessGameURL matches a game's address. A player's own has four more characters, which are private.
var lichessGameURL = regexp.MustCompile(`^(?i:https?://)?(?i:(?:\w+\.)?lichess\.org)/(?:game/export/|embed/(?:game/)?)?([A-Za-z0-9]{8})(?:[\w-]{4})?(?:/(?:white|black))?/?(?:[?#].*)?$`)

// IsGameURL reports whether text has the form of the address of a game that [Client.Game] can fetch.
func IsGameURL(text string) bool { return lichessGameURL.MatchString(strings.TrimSpace(text)) }

// Game fetches one Lichess game by its address. It refuses a game that is still being played.
func (c Client) Game(ctx context.Context, address string) (*pgn.Game, error) {
	match := lichessGameURL.FindStringSubmatch(strings.TrimSpace(address))
	if match == nil {
		return nil, fmt.Errorf("%.80q is not the address of a Lichess game, such as https://lichess.org/q7ZvsdUF; from other sites, download the PGN", address)
	}
	var g lichessGame
	err := c.visit(ctx, pgn.Lichess, "", func(v visit) error {
		resp, err := lichess{v}.get(ctx, "/game/export/"+match[1], "application/json", ErrNoGame) //nolint:bodyclose // decode closes it
		if err != nil {
			return err
		}
		return decode(resp, &g)
	})
	if status, _ := refused(err); status == http.StatusNotFound {
		err = fmt.Errorf("check the address; otherwise %w", err) // this page's 404 can be HTML either way
	}
	if err != nil {
		return nil, fmt.Errorf("game %s on Lichess: %w", match[1], err)
	}
	e := g.entry()
	if e.game == nil {
		return nil, fmt.Errorf("game %s on Lichess: %s", match[1], printable(e.reason))
	}
	return e.game, nil
}
