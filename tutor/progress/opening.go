package progress

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/engine/rules"
	"kibitz/store"
)

// Below so many games a record shows no score, and no usual place of going wrong.
const fewestGames = 5

// Record is the student's results with a colour, or with a colour in an opening.
type Record struct {
	Color   store.Seat `json:"color"`
	Opening string     `json:"opening,omitempty"`
	Won     int        `json:"won"`
	Drawn   int        `json:"drawn"`
	Lost    int        `json:"lost"`
	Thin    bool       `json:"thin"`

	WrongAt int    `json:"wrong_at,omitempty"` // the median number of the first error, in games that had one
	Repeat  string `json:"repeat,omitempty"`   // a first error made more than once in one position
	Repeats int    `json:"repeats,omitempty"`

	firsts []store.FirstError
}

// Add counts a game of the student's, if it has a result.
func (r *Record) Add(e *store.Entry) {
	side, _ := e.Student.Color()
	if points, finished := e.Result.Points(side); finished {
		*[...]*int{&r.Lost, &r.Drawn, &r.Won}[int(2*points)]++
	}
}

// Games returns how many games there were.
func (r Record) Games() int { return r.Won + r.Drawn + r.Lost }

// Score returns the share of the points.
func (r Record) Score() float64 {
	return (float64(r.Won) + float64(r.Drawn)/2) / float64(max(r.Games(), 1))
}

// Without returns the results that are left when a part of them is taken out.
func (r Record) Without(part Record) Record {
	return Record{Won: r.Won - part.Won, Drawn: r.Drawn - part.Drawn, Lost: r.Lost - part.Lost}
}

// DeviationsAbove returns by how many standard errors, at the least, the score is above that of some other games.
func (r Record) DeviationsAbove(other Record) float64 {
	const deviation = 0.5 // of one result, at the most
	return (r.Score() - other.Score()) / (deviation * math.Sqrt(1/float64(r.Games())+1/float64(other.Games())))
}

// records takes results from all the entries, and errors from the reviewed games. The most played come first.
func records(entries []*store.Entry, games []game) (colors, openings []Record) {
	colors = []Record{{Color: store.SeatOf(rules.White)}, {Color: store.SeatOf(rules.Black)}}
	type line struct {
		seat   store.Seat
		family string
	}
	byLine := map[line]*Record{}
	both := func(e *store.Entry) [2]*Record {
		side, _ := e.Student.Color()
		key := line{e.Student, cmp.Or(e.Opening.Family(), "Unnamed")}
		if byLine[key] == nil {
			byLine[key] = &Record{Color: key.seat, Opening: key.family}
		}
		return [2]*Record{&colors[side], byLine[key]}
	}
	for _, e := range entries {
		for _, r := range both(e) {
			r.Add(e)
		}
	}
	for _, g := range games {
		if g.First != nil {
			for _, r := range both(g.Entry) {
				r.firsts = append(r.firsts, *g.First)
			}
		}
	}
	openings = []Record{}
	for _, r := range byLine {
		if r.Games() > 0 {
			openings = append(openings, r.settled())
		}
	}
	slices.SortFunc(openings, func(a, b Record) int {
		return cmp.Or(b.Games()-a.Games(), strings.Compare(a.Opening, b.Opening), cmp.Compare(b.Color, a.Color))
	})
	return []Record{colors[0].settled(), colors[1].settled()}, openings
}

func (r Record) settled() Record {
	r.Thin = r.Games() < fewestGames
	slices.SortStableFunc(r.firsts, func(a, b store.FirstError) int { return a.Number - b.Number })
	if len(r.firsts) >= fewestGames {
		r.WrongAt = r.firsts[(len(r.firsts)-1)/2].Number
	}
	times := map[store.FirstError]int{}
	for _, first := range r.firsts {
		times[first]++
		if times[first] > max(r.Repeats, 1) {
			r.Repeat, r.Repeats = first.Move, times[first]
		}
	}
	r.firsts = nil
	return r
}

// openingClaim names the opening whose score falls furthest below the student's other games with its colour.
// The more openings there are to look at, the further it must fall.
func openingClaim(openings, colors []Record) string {
	const fewest = 10 // games in the opening, and outside it
	looked := slices.DeleteFunc(slices.Clone(openings), func(r Record) bool { return r.Games() < fewest })
	if len(looked) == 0 {
		return ""
	}
	claim, furthest := "No opening scores clearly below your others.", -distuv.UnitNormal.Quantile(0.05/float64(len(looked)))
	for _, r := range looked {
		side, _ := r.Color.Color()
		rest := colors[side].Without(r)
		if fall := rest.DeviationsAbove(r); rest.Games() >= fewest && fall > furthest {
			furthest = fall
			claim = fmt.Sprintf("As %v, the %s costs you: %.0f%%, against %.0f%% in your other games.", side, r.Opening, 100*r.Score(), 100*rest.Score())
		}
	}
	return claim
}
