package history

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"kibitz/engine/pgn"
	"kibitz/store"
)

// Outcome is how a game ended for the student. It is "" if it is unfinished or other people's.
type Outcome string

// The outcomes.
const (
	Won   Outcome = "won"
	Drawn Outcome = "drawn"
	Lost  Outcome = "lost"
)

// OutcomeOf returns how a game ended for the student.
func OutcomeOf(e *store.Entry) Outcome {
	side, plays := e.Student.Color()
	points, finished := e.Result.Points(side)
	if !plays || !finished {
		return ""
	}
	return [...]Outcome{Lost, Drawn, Won}[int(2*points)]
}

// SourceOf returns where a game was played, as far as that is known: a Lichess game is one even in a file.
func SourceOf(e *store.Entry) store.Origin {
	if e.Origin == store.FromFile && e.Site != pgn.OtherSite {
		return store.Origin(e.Site)
	}
	return e.Origin
}

// Date returns the day on which a game was played, as "2025-03-31" or "undated".
func Date(e *store.Entry) string {
	if e.Time.IsZero() {
		return "undated"
	}
	return e.Time.Format(time.DateOnly)
}

// Query picks and orders games. Its zero fields ask for nothing.
type Query struct {
	Search  string // words, each of which is in a player's name, the opening, its code or the date
	Color   store.Seat
	Outcome Outcome
	Opening string // part of its name
	Source  store.Origin
	Speed   pgn.Speed
	Since   time.Time

	Order    Order
	Reversed bool
}

// Order is a column to sort by.
type Order string

// The orders. Games that tie stay the latest first.
const (
	ByDate     Order = "date"
	ByAccuracy Order = "accuracy"
	ByErrors   Order = "errors"
	ByOpponent Order = "opponent"
	ByRating   Order = "rating"
	ByOpening  Order = "opening"
	ByLength   Order = "length"
)

// What a query can ask for.
var (
	Orders  = []Order{ByDate, ByAccuracy, ByErrors, ByOpponent, ByRating, ByOpening, ByLength}
	Sources = []store.Origin{store.Played, store.FromLichess, store.FromChessCom, store.FromFile, store.Entered, store.Study}
	Speeds  = []pgn.Speed{pgn.Bullet, pgn.Blitz, pgn.Rapid, pgn.Classical, pgn.Correspondence}
)

// Select returns the entries that match, in order. It is given them the latest first.
func (q Query) Select(entries []store.Entry) []*store.Entry {
	words, opening := strings.Fields(strings.ToLower(q.Search)), strings.ToLower(q.Opening)
	picked := make([]*store.Entry, 0, len(entries))
	passes := func(e *store.Entry) bool {
		isOfKind := allows(q.Color, e.Student) && allows(q.Speed, e.Speed) && allows(q.Source, SourceOf(e)) && allows(q.Outcome, OutcomeOf(e))
		isInOpening := opening == "" || strings.Contains(strings.ToLower(e.Opening.Name), opening)
		return isOfKind && isInOpening && !e.Time.Before(q.Since) && mentions(e, words)
	}
	takesAll := q == Query{Order: q.Order, Reversed: q.Reversed}
	for i := range entries {
		if takesAll || passes(&entries[i]) {
			picked = append(picked, &entries[i])
		}
	}
	q.sort(picked)
	return picked
}

func allows[T ~string](wanted, actual T) bool { return wanted == "" || wanted == actual }

func mentions(e *store.Entry, words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := strings.ToLower(e.Players[0] + " " + e.Players[1] + " " + e.Opening.ECO + " " + e.Opening.Name + " " + Date(e))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// rank is a game's place in an order: by number, highest first, and then by text.
type rank struct {
	entry   *store.Entry
	unknown int // 1 for a game that has no value, which comes last either way
	number  float64
	text    string
	place   int
}

func (q Query) sort(entries []*store.Entry) {
	if q.Order == "" || q.Order == ByDate {
		if q.Reversed {
			slices.Reverse(entries)
		}
		return
	}
	ranks, sign := make([]rank, len(entries)), 1
	if q.Reversed {
		sign = -1
	}
	for i, e := range entries {
		ranks[i] = q.Order.rank(e)
		ranks[i].place = i
	}
	slices.SortFunc(ranks, func(a, b rank) int {
		return cmp.Or(a.unknown-b.unknown, sign*cmp.Or(cmp.Compare(b.number, a.number), strings.Compare(a.text, b.text)), a.place-b.place)
	})
	for i, r := range ranks {
		entries[i] = r.entry
	}
}

func (o Order) rank(e *store.Entry) rank {
	side, _ := e.Student.Color()
	r, known, tally := rank{entry: e}, true, e.Tallies[side]
	switch o {
	case ByAccuracy:
		r.number, known = tally.Accuracy, e.Reviewed > 0
	case ByErrors: // by blunders, then mistakes, then inaccuracies
		r.number, known = 1e6*float64(tally.Blunders)+1e3*float64(tally.Mistakes)+float64(tally.Inaccuracies), e.Reviewed > 0
	case ByOpponent:
		r.text = strings.ToLower(e.Players[1-side])
	case ByRating:
		r.number, known = float64(e.Ratings[1-side]), e.Ratings[1-side] > 0
	case ByOpening:
		r.text, known = e.Opening.Name, e.Opening.Name != ""
	default:
		r.number = float64(e.Moves)
	}
	if !known {
		r.unknown = 1
	}
	return r
}
