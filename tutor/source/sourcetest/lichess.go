package sourcetest

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"kibitz/engine/rules"
)

var lichessNotFound = Answer(http.StatusNotFound, `{"error":"Not found"}`)

func (s *Server) lichessGames(w http.ResponseWriter, r *http.Request) {
	games := s.gamesOf(r.PathValue("name"))
	if len(games) == 0 {
		lichessNotFound(w, r, nil)
		return
	}
	number := func(name string, otherwise int64) int64 {
		n, _ := strconv.ParseInt(r.FormValue(name), 10, 64)
		return cmp.Or(n, otherwise)
	}
	since, until, most := number("since", 0), number("until", math.MaxInt64), number("max", math.MaxInt64)
	// A filter sends the request to the site's search index, where times and order go by the last move.
	speed := r.FormValue("perfType")
	listedAt := func(g Game) int64 {
		if speed != "" {
			return g.Ended.UnixMilli()
		}
		return g.Began.UnixMilli()
	}
	games = slices.DeleteFunc(games, func(g Game) bool {
		outside := listedAt(g) < since || listedAt(g) >= until
		otherSpeed := speed != "" && !strings.Contains(speed, g.lichessSpeed())
		return outside || otherSpeed || g.Result == rules.Unfinished
	})
	slices.SortStableFunc(games, func(a, b Game) int { return cmp.Compare(listedAt(b), listedAt(a)) })
	for _, g := range games[:min(int64(len(games)), most)] {
		send(w, g.lichess(r.FormValue("clocks") == "true"))
	}
}

func (g Game) lichessSpeed() string {
	if g.Daily {
		return "correspondence"
	}
	return "rapid"
}

func (s *Server) lichessGame(w http.ResponseWriter, r *http.Request) {
	if games := s.find(func(g Game) bool { return g.ID == r.PathValue("id") }); len(games) > 0 {
		send(w, games[0].lichess(true))
		return
	}
	lichessNotFound(w, r, nil)
}

func (s *Server) lichessUser(w http.ResponseWriter, r *http.Request) {
	if games := s.gamesOf(r.PathValue("name")); len(games) > 0 {
		send(w, object{"perfs": object{"rapid": object{"games": len(games), "rating": Rating}, "blitz": object{"games": 0, "rating": 1500, "prov": true}}})
		return
	}
	lichessNotFound(w, r, nil)
}

func (g Game) lichess(withClocks bool) object {
	player := func(name string) object {
		return object{"user": object{"name": name, "id": strings.ToLower(name)}, "rating": Rating}
	}
	var (
		moves  []string
		clocks []int64
	)
	history := g.Final.History()
	for i, m := range g.played(nil).Main.Moves {
		moves, clocks = append(moves, history[i].SAN(m.Move)), append(clocks, m.Clock.Milliseconds()/10)
	}
	game := object{
		"id": g.ID, "rated": true, "variant": cmp.Or(g.Variant, "standard"), "speed": g.lichessSpeed(), "status": "resign",
		"createdAt": g.Began.UnixMilli(), "lastMoveAt": g.Ended.UnixMilli(), "moves": strings.Join(moves, " "),
		"players": object{"white": player(g.White), "black": player(g.Black)},
	}
	switch g.Result {
	case rules.WhiteWins:
		game["winner"] = "white"
	case rules.BlackWins:
		game["winner"] = "black"
	case rules.Draw:
		game["status"] = "draw"
	default:
		game["status"] = "started"
	}
	if !history[0].IsStart() {
		game["variant"], game["initialFen"] = cmp.Or(g.Variant, "fromPosition"), history[0].FEN()
	}
	if g.Daily {
		game["daysPerTurn"] = 3
	} else if game["clock"] = (object{"initial": 600, "increment": 5}); withClocks {
		game["clocks"] = append(clocks, 100) // as in any game that no move ended
	}
	return game
}
