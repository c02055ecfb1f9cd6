package store

import (
	"cmp"
	"slices"
	"time"

	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Entries has a row for each game, so that lists need not read the games. All of it is derived.
var Entries = NewGameTable[Entry]("entries").sharedIn(sortLatestFirst)

// Entry is a game in a list. Pairs are by colour.
type Entry struct {
	ID      GameID
	Players [2]string
	Ratings [2]int // on the scale of the Site; 0 if unknown
	Site    pgn.Site
	Speed   pgn.Speed
	Time    time.Time // when it was played, or else when it arrived
	Result  rules.Result
	Opening rules.OpeningName
	Moves   int // of both sides
	Origin  Origin
	Student Seat
	Ongoing bool
	Line    opening.Line // its first moves, with their losses once it is reviewed

	Reviewed review.Effort // 0 until every move is settled, and then the rest is set
	Tallies  [2]review.Tally
	Graph    []byte // White's chance in percent at evenly spaced moves
	Basis    string // the curve and ratings that the counts and the graph were derived with
}

// Opponent returns the name of the student's opponent.
func (e Entry) Opponent() string {
	side, _ := e.Student.Color()
	return cmp.Or(e.Players[side.Other()], "an unnamed opponent")
}

// Chances returns the graph from the student's side, or in other people's game from White's.
func (e *Entry) Chances() []float64 {
	chances := make([]float64, len(e.Graph))
	for i, white := range e.Graph {
		if chances[i] = float64(white); e.Student == SeatOf(rules.Black) {
			chances[i] = 100 - chances[i]
		}
	}
	return chances
}

// sortLatestFirst sorts small keys and then moves each entry once, as entries are too large to swap quickly.
func sortLatestFirst(entries []Entry) {
	type key struct {
		second int64
		from   int
	}
	keys := make([]key, len(entries))
	for i := range entries {
		keys[i] = key{entries[i].Time.Unix(), i}
	}
	slices.SortFunc(keys, func(a, b key) int { return cmp.Or(cmp.Compare(b.second, a.second), cmp.Compare(b.from, a.from)) })
	for start := range keys {
		for to := start; keys[to].from != to; {
			from := keys[to].from
			if keys[to].from = to; from != start {
				entries[to], entries[from] = entries[from], entries[to]
				to = from
			}
		}
	}
}
