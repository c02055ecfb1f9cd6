package source_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/source"
	"kibitz/tutor/source/sourcetest"
	"kibitz/tutor/web"
)

var (
	client  = source.Client{Web: web.Client{RetryWait: time.Millisecond, RateLimitWait: time.Millisecond}}
	history = sourcetest.Games("Ann", time.Date(2025, 1, 10, 12, 0, 0, 0, time.UTC), 120)
)

// library stands for the store: it keeps each game once, and the cursor as JSON.
type library struct {
	site    pgn.Site
	games   []*pgn.Game
	ids     []string
	skipped []source.Skip
	player  string
	cursor  source.Cursor
}

func (l *library) keep(b source.Batch) error {
	for _, g := range b.Games {
		if url := g.Tags.URL(); !slices.Contains(l.ids, url[len(url)-8:]) {
			l.games, l.ids = append(l.games, g), append(l.ids, url[len(url)-8:])
		}
	}
	l.skipped, l.player, l.cursor = append(l.skipped, b.Skipped...), b.Player, source.Cursor{}
	text, err := json.Marshal(b.Cursor)
	return errors.Join(err, json.Unmarshal(text, &l.cursor))
}

func (l *library) account() source.Account { return source.Account{Site: l.site, Name: "Ann"} }

func (l *library) try(t *testing.T, limit int) error {
	return client.Fetch(t.Context(), l.account(), l.cursor, limit, l.keep)
}

func (l *library) fetch(t *testing.T, limit int) {
	t.Helper()
	if err := l.try(t, limit); err != nil {
		t.Fatal(err)
	}
}

func (l *library) mustHold(t *testing.T, games []sourcetest.Game) {
	t.Helper()
	if len(l.ids) != len(games) || slices.ContainsFunc(games, func(g sourcetest.Game) bool { return !slices.Contains(l.ids, g.ID) }) {
		t.Fatalf("holds %d games that are not the %d wanted; cursor %+v", len(l.ids), len(games), l.cursor)
	}
}

func onEachSite(t *testing.T, test func(t *testing.T, l *library)) {
	for _, site := range source.Sites() {
		t.Run(string(site), func(t *testing.T) { test(t, &library{site: site}) })
	}
}

func TestTheLatestGamesArriveNewestFirstWithTheirFacts(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		server := sourcetest.New(t, history...)
		l.fetch(t, 45)
		l.mustHold(t, history[75:])
		for i, g := range l.games {
			want := history[119-i]
			if g.Number != i+1 || g.Final.Key() != want.Final.Key() || g.Result != want.Result || !g.Tags.Time().Equal(want.Began) ||
				g.Tags.Site() != l.site || g.Speed() != pgn.Rapid || g.Tags.Rating(rules.Black) != sourcetest.Rating ||
				g.Tags.Player(rules.White) != want.White || g.Main.Moves[3].Clock != 597*time.Second || g.Source == "" {
				t.Fatalf("game %d is\n%s", i+1, g)
			}
		}
		for _, r := range server.Requests() {
			if !strings.Contains(r.UserAgent(), "username: Ann") || strings.Contains(r.URL.Path, "Ann") {
				t.Errorf("asked for %s as %s", r.URL, r.UserAgent())
			}
		}
	})
}

func TestASyncFetchesOnlyWhatIsNewAndLeavesNoGap(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		server := sourcetest.New(t, history[:70]...)
		l.fetch(t, 10)
		l.fetch(t, 10)
		l.mustHold(t, history[60:70])
		server.Add(history[70:]...)
		if l.fetch(t, 30); len(l.ids) != 40 || !l.cursor.Pending() {
			t.Fatalf("%d games, cursor %+v", len(l.ids), l.cursor)
		}
		if l.fetch(t, 20); l.cursor.Pending() {
			t.Errorf("left %+v", l.cursor)
		}
		l.mustHold(t, history[60:])
	})
}

func TestAnInterruptedImportContinuesToItsLimit(t *testing.T) {
	for _, fault := range []sourcetest.Fault{sourcetest.Cut, sourcetest.Stall} {
		onEachSite(t, func(t *testing.T, l *library) {
			server := sourcetest.New(t, history[:100]...)
			if server.Fail(fault); l.site == pgn.ChessCom {
				server.Fail(nil, nil, fault)
			}
			impatient := source.Client{Web: web.Client{Idle: 400 * time.Millisecond}}
			err := impatient.Fetch(t.Context(), l.account(), l.cursor, 60, l.keep)
			if failure, ok := errors.AsType[*web.NetworkError](err); !ok || !failure.Cut || len(l.ids) == 0 || l.skipped != nil {
				t.Fatalf("%d games, %v, %v", len(l.ids), l.skipped, err)
			}
			server.Add(history[100:]...)
			l.fetch(t, 200)
			l.mustHold(t, history[40:])
		})
	}
}

func TestNoMixOfFailuresAndLimitsLosesAGame(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		games := slices.Clone(history)
		for i := 1; i < len(games); i += 3 {
			games[i].Began, games[i].Ended = games[i-1].Began, games[i-1].Ended // as in a simultaneous display
		}
		server, random := sourcetest.New(t, games[0]), rand.New(rand.NewPCG(1, 2))
		l.fetch(t, 0)
		for more := range slices.Chunk(games[1:], 11) {
			server.Add(more...)
			server.Fail(append(make([]sourcetest.Fault, random.IntN(4)), sourcetest.Cut)...)
			_ = l.try(t, 1+random.IntN(12))
		}
		server.Fail()
		for range games {
			if l.fetch(t, 3); !l.cursor.Pending() {
				break
			}
		}
		l.mustHold(t, games)
	})
}

func TestCancellingOrAFailedStoreEndsTheFetch(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		sourcetest.New(t, history...)
		full, calls := errors.New("disk full"), 0
		if err := client.Fetch(t.Context(), l.account(), l.cursor, 0, func(source.Batch) error { calls++; return full }); !errors.Is(err, full) || calls != 1 {
			t.Errorf("%v after %d batches", err, calls)
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if err := client.Fetch(ctx, l.account(), l.cursor, 0, func(b source.Batch) error { cancel(); return l.keep(b) }); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		l.mustHold(t, history[100:])
		l.fetch(t, 0)
		l.mustHold(t, history)
	})
}

func TestAGameBegunEarlierAndFinishedLaterArrives(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		daily, longDaily, slow, passedOver := history[0], history[1], history[2], history[3]
		daily.Daily, daily.Ended = true, history[50].Ended
		longDaily.Daily, longDaily.Began, longDaily.Ended = true, daily.Began.AddDate(-2, 0, 0), history[51].Ended
		slow.Began, slow.Ended = history[49].Began.Add(-time.Hour), history[49].Ended.Add(time.Hour)
		passedOver.Daily, passedOver.Ended = true, history[30].Ended // older than the first import reaches
		server := sourcetest.New(t, append([]sourcetest.Game{passedOver}, history[40:50]...)...)
		l.fetch(t, 10)
		server.Add(daily, longDaily, slow)
		server.Add(history[50:55]...)
		l.fetch(t, 0)
		l.mustHold(t, append([]sourcetest.Game{daily, longDaily, slow}, history[40:55]...))
	})
}

func TestACursorOfTheFirstReleaseGoesOnAndGetsTheCorrespondenceGamesThatItMissed(t *testing.T) {
	missed := history[0]
	missed.Daily, missed.Ended = true, history[20].Ended
	server := sourcetest.New(t, append([]sourcetest.Game{missed}, history[1:100]...)...)
	at := func(i int) int64 { return history[i].Began.UnixMilli() }
	stored := fmt.Sprintf(`{"newest":%d,"gaps":[{"since":%d,"until":%d}]}`, at(95), at(80), at(85))
	l := &library{site: pgn.Lichess}
	if err := json.Unmarshal([]byte(stored), &l.cursor); err != nil {
		t.Fatal(err)
	}
	server.Fail(nil, sourcetest.Cut)
	if err := l.try(t, 0); err == nil {
		t.Fatal("a cut answer went unnoticed")
	}
	l.fetch(t, 0)
	l.mustHold(t, slices.Concat([]sourcetest.Game{missed}, history[80:86], history[95:100]))

	again := &library{site: pgn.Lichess, cursor: l.cursor}
	again.fetch(t, 0)
	again.mustHold(t, history[99:100])
}

func TestVariantsAreSkippedByNameAndDoNotCount(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		games := slices.Clone(history[:6])
		games[5].Variant, games[4].Variant, games[3].Final = "bughouse", "chess960", rules.Start()
		sourcetest.New(t, games...)
		l.fetch(t, 2)
		l.mustHold(t, games[1:3])
		for i, want := range []string{"bughouse", "chess960", "no moves"} {
			if s := l.skipped[i]; s.Number != i+1 || !strings.Contains(s.Reason, want) || !strings.HasSuffix(s.URL, games[5-i].ID) {
				t.Errorf("skipped %+v", s)
			}
		}
	})
}

func TestRefusalsNameTheirCause(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		server := sourcetest.New(t)
		if err := l.try(t, 0); !errors.Is(err, source.ErrNoAccount) {
			t.Errorf("an unknown user gave %v", err)
		}
		for want, fault := range map[string]sourcetest.Fault{
			"KIBITZ_CONTACT":    sourcetest.Blocked,
			"sign-in page":      sourcetest.Answer(200, "<html>Welcome to the hotel"),
			"limiting requests": sourcetest.Answer(429, `{"error":"Please only run 1 request(s) at a time"}`),
			"try again later":   sourcetest.Answer(502, ""),
		} {
			server.Fail(fault, fault, fault, fault)
			if err := l.try(t, 0); err == nil || errors.Is(err, source.ErrNoAccount) || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		server.Add(history[0])
		server.Fail(sourcetest.Answer(429, ""), sourcetest.Answer(503, ""))
		l.fetch(t, 0)
		l.mustHold(t, history[:1])
	})
}

func TestLichessGetsAMinuteAfterA429(t *testing.T) {
	sourcetest.New(t).Fail(sourcetest.Answer(429, ""))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var pause time.Duration
	c := source.Client{Web: web.Client{OnRateLimit: func(_ string, d time.Duration) { pause = d; cancel() }}}
	if _, err := c.Rating(ctx, source.Account{Site: pgn.Lichess, Name: "ann"}); pause < time.Minute || !errors.Is(err, context.Canceled) {
		t.Errorf("paused %v, then %v", pause, err)
	}
}

func TestRequestsToASiteNeverOverlap(t *testing.T) {
	var open atomic.Int32
	count := sourcetest.Fault(func(w http.ResponseWriter, r *http.Request, sites http.Handler) {
		if open.Add(1) > 1 {
			t.Error("two requests at once")
		}
		time.Sleep(5 * time.Millisecond)
		open.Add(-1)
		sites.ServeHTTP(w, r)
	})
	onEachSite(t, func(t *testing.T, l *library) {
		sourcetest.New(t, history[0]).Fail(count, count, count)
		var group sync.WaitGroup
		for range 3 {
			group.Go(func() {
				want := source.Rating{Site: l.site, Speed: pgn.Rapid, Value: sourcetest.Rating, Games: 1}
				if got, err := client.Rating(t.Context(), l.account()); got != want {
					t.Errorf("got %v, %v", got, err)
				}
			})
		}
		group.Wait()
	})
}

func TestTheRatingIsTheMostTelling(t *testing.T) {
	server, ann := sourcetest.New(t), source.Account{Site: pgn.Lichess, Name: "ann"}
	server.Fail(sourcetest.Answer(200, `{"perfs":{"bullet":{"games":900,"rating":1},"blitz":{"games":50,"rating":2},
		"rapid":{"games":80,"rating":3,"prov":true},"classical":{"games":20,"rating":4},"puzzle":{"games":999,"rating":5}}}`),
		sourcetest.Answer(200, `{"perfs":{"blitz":{"games":0,"rating":1500}}}`), sourcetest.Answer(200, `{"disabled":true}`))
	if got, err := client.Rating(t.Context(), ann); got.Speed != pgn.Blitz || got.Value != 2 {
		t.Errorf("got %v, %v", got, err)
	}
	for _, want := range []error{source.ErrNoRating, source.ErrClosed} {
		if _, err := client.Rating(t.Context(), ann); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestTheTokenGoesToLichessAloneAndIsNeverShown(t *testing.T) {
	onEachSite(t, func(t *testing.T, l *library) {
		elsewhere, server := sourcetest.New(t, history[0]), sourcetest.New(t, history[0])
		t.Setenv("LICHESS_TOKEN", "lip_secret\n")
		server.Fail(sourcetest.Answer(401, `{"error":"lip_secret"}`), func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			http.Redirect(w, r, elsewhere.URL+r.URL.RequestURI(), http.StatusFound)
		})
		if err := l.try(t, 0); err == nil || strings.Contains(err.Error(), "lip_secret") {
			t.Errorf("got %v", err)
		}
		l.fetch(t, 0)
		if sent := server.Requests()[0].Header.Get("Authorization"); (sent == "Bearer lip_secret") != (l.site == pgn.Lichess) {
			t.Errorf("sent %q", sent)
		}
		if leaked := elsewhere.Requests()[0].Header.Get("Authorization"); leaked != "" {
			t.Errorf("another host got %q", leaked)
		}
	})
}

func TestChessComIsSparedWhatItHasAnswered(t *testing.T) {
	server, l := sourcetest.New(t, history[:10]...), &library{site: pgn.ChessCom}
	l.fetch(t, 5)
	server.Requests()
	l.fetch(t, 5)
	if r := server.Requests(); len(r) != 2 || r[1].Header.Get("If-None-Match") != `W/"games/2025/01-10"` {
		t.Errorf("an idle sync asked %v", r)
	}

	server.Add(sourcetest.Games("Anna", history[20].Began, 1)...)
	server.Fail(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		http.Redirect(w, r, "/pub/player/anna/games/archives", http.StatusMovedPermanently)
	})
	l.fetch(t, 5)
	server.Requests()
	server.Fail(sourcetest.Answer(http.StatusGone, ""))
	for range 2 {
		if err := l.try(t, 5); !errors.Is(err, source.ErrClosed) {
			t.Errorf("got %v", err)
		}
	}
	if r := server.Requests(); len(r) != 1 || r[0].URL.Path != "/pub/player/anna/games/archives" || l.player != "anna" || len(l.ids) != 6 {
		t.Errorf("after a renaming and a 410, %s has %d games and asked %v", l.player, len(l.ids), r)
	}
}

func TestOddLichessRecords(t *testing.T) {
	record := func(id, rest string) string {
		return fmt.Sprintf(`{"id":"game000%s","createdAt":170000000000%[1]s,"variant":"standard","speed":"blitz",%s}`+"\n", id, rest)
	}
	sourcetest.New(t).Fail(sourcetest.Answer(200,
		record("9", `"status":"mate","winner":"black","moves":"f3 e6 g4 Qh4#","clocks":[30003,30003,29950,29011],`+
			`"analysis":[{"eval":-70},{"eval":0},{"mate":-1}],"players":{"white":{},"black":{"aiLevel":3}}`)+
			"\n{damaged\n"+
			record("8", `"status":"started","moves":"e4"`)+
			record("7", `"status":"outoftime","moves":"e4","players":{"white":{"name":"\u001b[2JEve\"]"}}`)+
			record("6", `"status":"timeout","winner":"white","moves":"d4"`)+
			record("5", `"status":"resign","moves":"e5"`)+
			`{"id":"game0004","cre`))
	l := &library{site: pgn.Lichess}
	if err := l.try(t, 0); err == nil || !strings.Contains(err.Error(), "broke off") || len(l.games) != 3 || len(l.skipped) != 3 {
		t.Fatalf("%v, %v, %v", l.games, l.skipped, err)
	}
	got := strings.Join(strings.Fields(fmt.Sprint(l.games, l.skipped)), " ")
	for _, want := range []string{
		`[White "Anonymous"] [Black "lichess AI level 3"] [Result "0-1"]`, `e6 { [%eval 0.00] [%clk 0:05:00.03] }`,
		`g4 { [%eval #-1] [%clk 0:04:59.5] } 2... Qh4# { [%clk 0:04:50.11] }`, `[White "Eve\"]"]`, `"Time forfeit"] 1. e4 1/2-1/2`,
		`"Abandoned"] 1. d4 1-0`, "damaged", "still being played", "no pawn can go to e5",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestOneGameByItsAddress(t *testing.T) {
	live := history[1]
	live.Result = rules.Unfinished
	server := sourcetest.New(t, history[0], live)
	for _, form := range []string{"https://lichess.org/%s", "lichess.org/%sAb12", " https://lichess.org/%s/black#12\n"} {
		if g, err := client.Game(t.Context(), fmt.Sprintf(form, history[0].ID)); err != nil || g.Final.Key() != history[0].Final.Key() {
			t.Errorf("%s: got %v, %v", form, g, err)
		}
	}
	for address, want := range map[string]string{"lichess.org/" + live.ID: "still being played", "lichess.org/00000000": "no such game"} {
		if _, err := client.Game(t.Context(), address); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", address, err)
		}
	}
	server.Requests()
	if _, err := client.Game(t.Context(), server.URL+"/abcdefgh"); err == nil || source.IsGameURL("game.pgn") || server.Requests() != nil {
		t.Errorf("another site's address gave %v", err)
	}
}

func TestAccountsAreReadAsTyped(t *testing.T) {
	for name, want := range map[string]string{
		"@Ann_1": "Ann_1", "https://lichess.org/@/Ann": "Ann", "https://www.chess.com/member/ann/": "ann", "../x": "", "a?b": "", "": "",
	} {
		if got, err := source.ParseAccount("Chess.com", " "+name+" "); got.Name != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %v, %v", name, got, err)
		}
	}
}

func recording(t *testing.T, name string) string {
	text, err := os.ReadFile(enginetest.Shared(t, "data/api/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestRecordedLichessGamesAgreeWithTheSitesOwnPGN(t *testing.T) {
	for name, want := range map[string][2]int{"clocks_evals": {393, 0}, "few": {3, 0}, "pgnInJson_mixed": {74, 30}, "small": {10, 0}} {
		text, l := recording(t, "lichess/user_games_"+name+".ndjson"), &library{site: pgn.Lichess}
		sourcetest.New(t).Fail(sourcetest.Answer(200, text))
		if l.fetch(t, 0); len(l.games) != want[0] || len(l.skipped) != want[1] {
			t.Errorf("%s: %d games, and skipped %v", name, len(l.games), l.skipped)
		}
		for line := range strings.Lines(text) {
			var record struct{ ID, PGN, Speed, Status string }
			_ = json.Unmarshal([]byte(line), &record)
			i := slices.Index(l.ids, record.ID)
			if i >= 0 && !strings.HasSuffix(strings.ToLower(record.Speed), string(l.games[i].Speed())) {
				t.Errorf("%s is %s, not %s", record.ID, record.Speed, l.games[i].Speed())
			}
			if theirs, err := pgn.Parse(record.PGN); err == nil && i >= 0 {
				if record.Status == "timeout" {
					theirs.Tags.Set("Termination", "Abandoned") // their PGN calls leaving a game a loss on time
				}
				for _, tag := range []string{"White", "Black", "WhiteElo", "Result", "UTCDate", "UTCTime", "Termination", "Site"} {
					if got := l.games[i].Tags.Get(tag); got != theirs.Tags.Get(tag) {
						t.Errorf("%s: %s is %q, not %q", record.ID, tag, got, theirs.Tags.Get(tag))
					}
				}
			}
		}
	}
	sourcetest.New(t).Fail(sourcetest.Answer(200, recording(t, "lichess/game_export_imported_unfinished.json")))
	if g, err := client.Game(t.Context(), "lichess.org/4pSpQGR7"); err != nil || g.Result != rules.Unfinished || len(g.Main.Moves) != 39 {
		t.Errorf("an imported game gave %v, %v", g, err)
	}
}

func TestRecordedChessComMonthsArrive(t *testing.T) {
	for name, unusable := range map[string]int{"member12_2025_03": 2, "member222_2024_01": 0, "member3_2020_05": 0, "old_format": 1} {
		text, l := recording(t, "chesscom/month_"+name+".json"), &library{site: pgn.ChessCom}
		faults := []sourcetest.Fault{sourcetest.Answer(200, recording(t, "chesscom/archives_member1.json")), sourcetest.Answer(200, text)}
		sourcetest.New(t, history[0]).Fail(faults...) // the other months are empty
		if l.fetch(t, 0); len(l.skipped) != unusable || len(l.games)+unusable != strings.Count(text, `"end_time"`) {
			t.Errorf("%s: %d games, and skipped %v", name, len(l.games), l.skipped)
		}
	}
}
