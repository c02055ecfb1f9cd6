package sourcetest

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"kibitz/engine/pgn"
)

func (s *Server) chessCom(w http.ResponseWriter, r *http.Request) {
	name, page := r.PathValue("name"), r.PathValue("page")
	games := s.gamesOf(name)
	slices.SortStableFunc(games, func(a, b Game) int { return a.Ended.Compare(b.Ended) })
	archives, month := []string{}, []object{}
	for _, g := range games {
		path := g.Ended.UTC().Format("games/2006/01")
		archives = append(archives, s.URL+"/pub/player/"+name+"/"+path)
		if path == page {
			month = append(month, g.chessCom())
		}
	}
	switch etag := fmt.Sprintf(`W/"%s-%d"`, page, len(month)); {
	case name != strings.ToLower(name):
		http.Redirect(w, r, strings.ToLower(r.URL.Path), http.StatusMovedPermanently)
	case len(games) == 0:
		w.WriteHeader(http.StatusNotFound)
		send(w, object{"code": 0, "message": fmt.Sprintf("User %q not found.", name)})
	case s.isBroken(page):
		InternalError(w, r, nil)
	case page == "stats":
		send(w, object{"chess_rapid": object{"last": object{"rating": Rating, "rd": 50}, "record": object{"win": len(games)}}, "fide": 0})
	case page == "games/archives":
		send(w, object{"archives": slices.Compact(archives)})
	case r.Header.Get("If-None-Match") == etag:
		w.WriteHeader(http.StatusNotModified)
	default:
		w.Header().Set("ETag", etag)
		send(w, object{"games": month})
	}
}

func (g Game) chessCom() object {
	url, control, date := "https://www.chess.com/game/live/"+g.ID, "600+5", g.Began.UTC().Format("2006.01.02")
	if g.Daily {
		control = "1/259200"
	}
	var tags pgn.Tags
	for _, tag := range [][2]string{
		{"Event", "Live Chess"}, {"Site", "Chess.com"}, {"Date", date}, {"White", g.White}, {"Black", g.Black},
		{"UTCDate", date}, {"UTCTime", g.Began.UTC().Format(time.TimeOnly)}, {"TimeControl", control},
		{"WhiteElo", strconv.Itoa(Rating)}, {"BlackElo", strconv.Itoa(Rating)}, {"Link", url},
	} {
		tags.Set(tag[0], tag[1])
	}
	game := object{
		"url": url, "rules": cmp.Or(g.Variant, "chess"), "time_control": control, "end_time": g.Ended.Unix(), "rated": true,
		"white": object{"username": g.White, "rating": Rating}, "black": object{"username": g.Black, "rating": Rating},
	}
	if g.Variant != "bughouse" {
		game["pgn"] = g.played(tags).String()
	}
	return game
}
