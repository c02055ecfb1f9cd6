package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/profile"
	"kibitz/tutor/progress"
)

func sideIn(e *store.Entry) rules.Color {
	side, _ := e.Student.Color()
	return side
}

func tallyOf(e *store.Entry) review.Tally { return e.Tallies[sideIn(e)] }

// ratingGap returns how far the opponent was rated above the student, or 0 if that is unknown.
func ratingGap(e *store.Entry) int {
	if min(e.Ratings[0], e.Ratings[1]) == 0 {
		return 0
	}
	return e.Ratings[sideIn(e).Other()] - e.Ratings[sideIn(e)]
}

// selected returns the student's finished games that fit the call, the latest first.
func (q *inquiry) selected(ctx context.Context) ([]*store.Entry, error) {
	entries, err := q.Library.Entries()
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(entries, func(e store.Entry) bool { return e.IsOwn() }) {
		if slices.ContainsFunc(entries, func(e store.Entry) bool { return e.Ongoing && !e.Assisted }) {
			return nil, sealed
		}
		return nil, refusal("I cannot tell, because I have no game of yours yet. Play one, or import some.")
	}
	since, _ := time.Parse(time.DateOnly, q.Since) // the call has been checked
	until, _ := time.Parse(time.DateOnly, q.Until)
	names, isOpening := strings.Fields(strings.ToLower(q.Opponent)), openingTest(q.Opening)
	games := slices.DeleteFunc(history.Query{Color: q.Color, Speed: q.Speed}.Select(entries), func(e *store.Entry) bool {
		year, month, date := e.Time.Date()
		day := time.Date(year, month, date, 0, 0, 0, 0, time.UTC)
		isTooLate := q.Until != "" && (day.After(until) || e.Time.IsZero())
		if !e.IsOwn() || day.Before(since) || isTooLate || !isOpening(e) {
			return true
		}
		return slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(strings.ToLower(e.Opponent()), name) })
	})
	// A whole name is not also a part of other people's.
	isExact := func(e *store.Entry) bool { return strings.EqualFold(e.Opponent(), q.Opponent) }
	if q.Opponent != "" && slices.ContainsFunc(games, isExact) {
		games = slices.DeleteFunc(games, func(e *store.Entry) bool { return !isExact(e) })
	}
	if q.Kind == "after-loss" {
		games = afterLosses(games)
	}
	if q.Last > 0 {
		games = games[:min(q.Last, len(games))]
	}
	games = slices.DeleteFunc(games, func(e *store.Entry) bool {
		return q.Result != "" && history.OutcomeOf(e) != q.Result || q.Within > 0 && e.Moves > 2*q.Within
	})
	if games, err = q.ofKind(ctx, games); err == nil && len(games) == 0 {
		latest := entries[slices.IndexFunc(entries, func(e store.Entry) bool { return e.IsOwn() })].Time
		err = refuse("I have no %s.%s", q.described(0), when(latest.Before(since) && !latest.IsZero(), " Your latest is from "+profile.Date(latest)+"; `kibitz sync` fetches new ones."))
	}
	return games, err
}

// afterLosses returns the games that began within an hour of one that was lost.
func afterLosses(games []*store.Entry) (after []*store.Entry) {
	for i := 1; i < len(games); i++ {
		if history.OutcomeOf(games[i]) == history.Lost && !games[i].Time.IsZero() && games[i-1].Time.Sub(games[i].Time) < time.Hour {
			after = append(after, games[i-1])
		}
	}
	return after
}

// openingTest reads an opening's name, or a first move.
func openingTest(opening string) func(*store.Entry) bool {
	if first, err := rules.Start().ParseMove(opening); err == nil {
		return func(e *store.Entry) bool { return slices.Equal(e.Line.Cut(1).Moves(), []rules.Move{first}) }
	}
	part, known := foldName(opening), map[string]bool{}
	return func(e *store.Entry) bool {
		fits, seen := known[e.Opening.Name]
		if !seen {
			fits = strings.Contains(foldName(e.Opening.Name), part)
			known[e.Opening.Name] = fits
		}
		return fits
	}
}

var nameFolding = strings.NewReplacer("'", "", "-", " ", "ü", "u", "é", "e", "defence", "defense")

func foldName(name string) string { return nameFolding.Replace(strings.ToLower(name)) }

// counted returns the selected games that Progress counts too, and a sentence on any others. If it counts none of
// them, or if they are those against one opponent, it returns them all.
func (q *inquiry) counted(ctx context.Context) (games []*store.Entry, leftOut string, err error) {
	all, err := q.selected(ctx)
	games = q.countedAmong(all)
	return games, when(len(games) < len(all), fmt.Sprintf("That leaves out %s of bullet or with help.", coach.Plural(len(all)-len(games), "game"))), err
}

func (q *inquiry) countedAmong(all []*store.Entry) []*store.Entry {
	speeds := cmp.Or(progress.Speeds(q.Speed), progress.NoBullet)
	games := slices.DeleteFunc(slices.Clone(all), func(e *store.Entry) bool { return !e.IsEvidence() || !speeds.Include(e.Speed) })
	if len(games) == 0 || q.Opponent != "" || q.Last > 0 {
		return all
	}
	return games
}

func recordOf(games []*store.Entry) (r progress.Record) {
	for _, e := range games {
		r.Add(e)
	}
	return r
}

// IsOpponent reports whether a word is the name of someone whom the student has played, or a word of one.
func (c *Catalogue) IsOpponent(word string) bool {
	entries, _ := c.Library.Entries() // the query that follows reports a failure
	word = strings.ToLower(word)
	return slices.ContainsFunc(entries, func(e store.Entry) bool {
		name := strings.ToLower(pgn.Clean(e.Opponent()))
		return strings.Contains(name, word) && e.IsOwn() && slices.Contains(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || r == ',' }), word)
	})
}
