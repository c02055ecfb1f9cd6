package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kibitz/engine/pgn"
	"kibitz/tutor/web"
)

const (
	// chessComSlack covers both how stale a page may be and the time zone of the site's months.
	chessComSlack = day
	// provisionalDeviation is the rating deviation above which Lichess calls a rating provisional.
	// Chess.com gives the deviation but draws no line.
	provisionalDeviation = 110
	archivesPage         = "games/archives"
	monthPage            = "games/2006/01" // as a time layout
)

type chessCom struct{ visit }

func openChessCom(v visit) site {
	v.base = strings.TrimSuffix(v.base, "/pub")
	v.web.Transient = isOwnFailure
	return chessCom{v}
}

// isOwnFailure reports whether a refusal is a failure of the site's, which it sends as 404. Every page asked
// for exists unless the user does not.
func isOwnFailure(refusal *web.StatusError) bool {
	return refusal.Code == http.StatusNotFound && !unknownUser.Match(refusal.Body)
}

var (
	errUnchanged  = errors.New("unchanged")
	errOwnFailure = errors.New("the trouble is on its side, so try again later")
	unknownUser   = regexp.MustCompile(`(?i)"message":\s*"user .* not found`)
	playerPath    = regexp.MustCompile(`/pub/player/([\w-]{1,50})/`)
)

// get reads one of the account's pages into v, and returns its ETag. It notes in the cursor a page
// that is gone, which is [ErrClosed], and an account that has moved.
func (c chessCom) get(ctx context.Context, page, etag string, cursor *Cursor, v any) (string, error) {
	if slices.Contains(cursor.Gone, page) {
		return "", ErrClosed
	}
	header := http.Header{"Accept": {"application/json"}}
	if etag != "" {
		header.Set("If-None-Match", etag)
	}
	resp, err := c.web.Get(ctx, c.base+"/pub/player/"+cmp.Or(cursor.Moved, c.name)+"/"+page, header)
	refusal, _ := errors.AsType[*web.StatusError](err)
	switch status, _ := refused(err); {
	case status == http.StatusGone:
		cursor.Gone = append(cursor.Gone, page)
		return "", ErrClosed
	case status == http.StatusNotFound && isOwnFailure(refusal):
		return "", fmt.Errorf("%w: %w", err, errOwnFailure)
	case status == http.StatusNotFound:
		return "", ErrNoAccount
	case status == http.StatusForbidden:
		return "", turnedAway(err)
	case err != nil:
		return "", err
	case resp.StatusCode == http.StatusNotModified:
		_ = resp.Body.Close()
		return "", errUnchanged
	}
	if redirect := resp.Request.Response; redirect != nil && redirect.StatusCode == http.StatusMovedPermanently {
		if match := playerPath.FindStringSubmatch(resp.Request.URL.Path); match != nil {
			cursor.Moved = strings.ToLower(match[1])
		}
	}
	return resp.Header.Get("ETag"), decode(resp, v)
}

func (c chessCom) entries(ctx context.Context, s span, _ int, cursor *Cursor) iter.Seq2[entry, error] {
	return func(yield func(entry, error) bool) {
		months, err := c.months(ctx, s, cursor)
		if err != nil {
			yield(entry{}, err)
			return
		}
		for _, month := range months {
			games, err := c.month(ctx, month, s, cursor)
			_, othersMayWork := errors.AsType[*pageError](err)
			if err != nil && (!yield(entry{}, err) || !othersMayWork) {
				return
			}
			since := s.Since
			if month.AddDate(0, 1, 0).UnixMilli() <= since {
				since -= chessComSlack.Milliseconds() // this page may have been staler than the next
			}
			for _, g := range games {
				if at := g.at(); (at == 0 || at >= since) && (s.Until == 0 || at <= s.Until) && !yield(g.entry(), nil) {
					return
				}
			}
		}
	}
}

// months returns the months that may hold games of a span, newest first. It takes only the dates
// from the archives' addresses, so that every request goes to the configured host.
func (c chessCom) months(ctx context.Context, s span, cursor *Cursor) ([]time.Time, error) {
	var list struct{ Archives []string }
	if _, err := c.get(ctx, archivesPage, "", cursor, &list); err != nil {
		return nil, err
	}
	var months []time.Time
	for _, address := range list.Archives {
		month, err := time.Parse(monthPage, address[max(0, len(address)-len(monthPage)):])
		if err != nil {
			return nil, errNotJSON
		}
		first, last := month.Add(-chessComSlack), month.AddDate(0, 1, 0).Add(chessComSlack)
		overlaps := last.UnixMilli() >= s.Since && (s.Until == 0 || first.UnixMilli() <= s.Until)
		if overlaps && (s.Page == "" || s.Page == month.Format(monthPage)) {
			months = append(months, month)
		}
	}
	slices.SortFunc(months, func(a, b time.Time) int { return b.Compare(a) })
	return months, nil
}

// month returns a month's games, newest first. When looking for news, an unchanged month has none.
func (c chessCom) month(ctx context.Context, month time.Time, s span, cursor *Cursor) ([]chessComGame, error) {
	page, etag, news := month.Format(monthPage), "", s.Until == 0
	if news {
		etag = cursor.ETags[page]
	}
	var body struct{ Games []chessComGame }
	etag, err := c.get(ctx, page, etag, cursor, &body)
	switch {
	case errors.Is(err, errUnchanged), errors.Is(err, ErrClosed):
		return nil, nil
	case errors.Is(err, errOwnFailure), errors.Is(err, ErrNoAccount): // the site has just listed this month
		return nil, &pageError{page: page, what: "the games of " + month.Format("January 2006")}
	case err != nil:
		return nil, err
	}
	if news && etag != "" {
		cursor.rememberETag(page, etag)
	}
	slices.Reverse(body.Games)
	slices.SortStableFunc(body.Games, func(a, b chessComGame) int { return cmp.Compare(b.EndTime, a.EndTime) })
	return body.Games, nil
}

// rememberETag keeps the tags of the last two months, which are all that a sync asks for twice.
func (c *Cursor) rememberETag(page, etag string) {
	if c.ETags == nil {
		c.ETags = map[string]string{}
	}
	c.ETags[page] = etag
	if len(c.ETags) > 2 {
		delete(c.ETags, slices.Min(slices.Collect(maps.Keys(c.ETags))))
	}
}

type chessComGame struct {
	URL, PGN, Rules string
	TimeControl     string `json:"time_control"`
	EndTime         int64  `json:"end_time"` // Unix seconds
	White, Black    struct {
		Username string
		Rating   int
	}
}

func (g chessComGame) at() int64 { return g.EndTime * 1000 }

func (g chessComGame) entry() entry {
	if g.Rules != "chess" {
		return variantEntry(g.at(), g.URL, g.Rules)
	}
	e := readEntry(g.at(), g.URL, g.PGN)
	if e.game == nil {
		return e
	}
	completed := false
	for _, tag := range [...][2]string{
		{"Link", g.URL}, {"TimeControl", g.TimeControl}, {"White", g.White.Username}, {"Black", g.Black.Username},
		{"WhiteElo", strconv.Itoa(g.White.Rating)}, {"BlackElo", strconv.Itoa(g.Black.Rating)},
	} {
		if name, value := tag[0], tag[1]; e.game.Tags.Get(name) == "" && value != "" && value != "0" {
			e.game.Tags.Set(name, value)
			completed = true
		}
	}
	if completed {
		return readEntry(g.at(), g.URL, e.game.String())
	}
	return e
}

func (c chessCom) ratings(ctx context.Context) ([]Rating, error) {
	type standing struct {
		Last   struct{ Rating, RD int }
		Record struct{ Win, Loss, Draw int }
	}
	var stats struct {
		Bullet standing `json:"chess_bullet"`
		Blitz  standing `json:"chess_blitz"`
		Rapid  standing `json:"chess_rapid"`
		Daily  standing `json:"chess_daily"`
	}
	if _, err := c.get(ctx, "stats", "", new(Cursor), &stats); err != nil {
		return nil, err
	}
	var ratings []Rating
	for speed, s := range map[pgn.Speed]standing{pgn.Bullet: stats.Bullet, pgn.Blitz: stats.Blitz, pgn.Rapid: stats.Rapid, pgn.Correspondence: stats.Daily} {
		games := s.Record.Win + s.Record.Loss + s.Record.Draw
		ratings = append(ratings, Rating{pgn.ChessCom, speed, s.Last.Rating, games, s.Last.RD > provisionalDeviation})
	}
	return ratings, nil
}
