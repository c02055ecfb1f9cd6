// Package sourcetest is a fake of Lichess and Chess.com on the loopback interface.
package sourcetest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Rating is every player's rapid rating, on both sites.
const Rating = 1400

// Game is a game on both sites. It is rated, at 10+5 unless it is daily.
type Game struct {
	ID           string // eight letters or digits
	White, Black string
	Began, Ended time.Time
	Final        *rules.Position
	Result       rules.Result
	Variant      string // as the sites' APIs name it; "" is standard chess
	Daily        bool
}

// Games returns n different games of a player, oldest first. One begins each day from first, the
// colours alternate and White wins. The same arguments give the same games.
func Games(player string, first time.Time, n int) []Game {
	games := make([]Game, n)
	for i := range games {
		began := first.AddDate(0, 0, i)
		random, final := rand.New(rand.NewPCG(uint64(began.Unix()), 0)), rules.Start()
		for range 12 {
			if next := final.Play(final.Moves()[random.IntN(len(final.Moves()))]); next.Ending() == "" {
				final = next
			}
		}
		g := Game{
			ID: fmt.Sprintf("%08x", began.Unix()), White: player, Black: fmt.Sprintf("rival%d", i),
			Began: began, Ended: began.Add(10 * time.Minute), Final: final, Result: rules.WhiteWins,
		}
		if i%2 == 1 {
			g.White, g.Black = g.Black, g.White
		}
		games[i] = g
	}
	return games
}

// Server answers as both sites. It knows the players of its games, and no others.
type Server struct {
	URL string

	mu       sync.Mutex
	games    []Game
	faults   []Fault
	broken   []string // Chess.com's pages
	requests []*http.Request
}

// New starts a server that lasts as long as the test, and points the environment at it with no token.
func New(t testing.TB, games ...Game) *Server {
	t.Helper()
	s := &Server{games: slices.Clone(games)}
	sites := http.NewServeMux()
	sites.HandleFunc("GET /api/games/user/{name}", s.lichessGames)
	sites.HandleFunc("GET /api/user/{name}", s.lichessUser)
	sites.HandleFunc("GET /game/export/{id}", s.lichessGame)
	sites.HandleFunc("GET /pub/player/{name}/{page...}", s.chessCom)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch fault := s.record(r); {
		case fault != nil:
			fault(w, r, sites)
		case !strings.HasPrefix(r.UserAgent(), "kibitz/"):
			Blocked(w, r, sites)
		default:
			sites.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	s.URL = server.URL
	t.Setenv("KIBITZ_LICHESS_URL", s.URL)
	t.Setenv("KIBITZ_CHESSCOM_URL", s.URL)
	for _, name := range []string{"KIBITZ_LICHESS_TOKEN", "LICHESS_TOKEN", "KIBITZ_CONTACT"} {
		t.Setenv(name, "")
	}
	return s
}

// Add makes more games appear.
func (s *Server) Add(games ...Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.games = append(s.games, games...)
}

// Fail gives the next requests one fault each, in order. A nil Fault lets its request through.
func (s *Server) Fail(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = faults
}

// Break makes Chess.com fail on some pages, such as "games/2025/01", and on no others, until the next call.
func (s *Server) Break(pages ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.broken = pages
}

func (s *Server) isBroken(page string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Contains(s.broken, page)
}

// Requests returns the requests since the last call.
func (s *Server) Requests() []*http.Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests := s.requests
	s.requests = nil
	return requests
}

func (s *Server) record(r *http.Request) (fault Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, r.Clone(r.Context()))
	if len(s.faults) > 0 {
		fault, s.faults = s.faults[0], s.faults[1:]
	}
	return fault
}

func (s *Server) find(match func(Game) bool) []Game {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.games), func(g Game) bool { return !match(g) })
}

func (s *Server) gamesOf(name string) []Game {
	return s.find(func(g Game) bool { return strings.EqualFold(g.White, name) || strings.EqualFold(g.Black, name) })
}

// played returns the game with clocks that lose a second a ply.
func (g Game) played(tags pgn.Tags) *pgn.Game {
	game := pgn.NewGame(tags, g.Final, g.Result)
	for i := range game.Main.Moves {
		game.Main.Moves[i].Clock, game.Main.Moves[i].HasClock = 10*time.Minute-time.Duration(i)*time.Second, true
	}
	return game
}

type object = map[string]any

func send(w http.ResponseWriter, v object) {
	_ = json.NewEncoder(w).Encode(v) // a client may hang up
}
