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

// The most moves of a short game, and the fewest of a long one.
const shortGame, longGame = 20, 50

// gameKind is a value of the argument "kind".
type gameKind struct {
	words    string
	reviewed bool // only a review shows it
	fits     func(*store.Entry, store.Digest) bool
}

var gameKinds = map[string]gameKind{
	"short":      {fmt.Sprint("of up to ", shortGame, " moves"), false, func(e *store.Entry, _ store.Digest) bool { return e.Moves <= 2*shortGame }},
	"long":       {fmt.Sprint("of over ", longGame, " moves"), false, func(e *store.Entry, _ store.Digest) bool { return e.Moves > 2*longGame }},
	"after-loss": {"straight after a loss", false, nil},
	"stronger":   {"against higher-rated players", false, func(e *store.Entry, _ store.Digest) bool { return ratingGap(e) > 0 }},
	"weaker":     {"against lower-rated players", false, func(e *store.Entry, _ store.Digest) bool { return ratingGap(e) < 0 }},
	"blunder":    {"with a blunder of yours", true, func(e *store.Entry, _ store.Digest) bool { return tallyOf(e).Blunders > 0 }},
	"clean":      {"with no blunder of yours", true, func(e *store.Entry, _ store.Digest) bool { return tallyOf(e).Blunders == 0 }},
	"on-time":    {"that ended on time", true, func(_ *store.Entry, d store.Digest) bool { return d.OnTime }},
	"mate":       {"that ended in checkmate", true, func(_ *store.Entry, d store.Digest) bool { return d.Mate }},
	"ending":     {"that reached an endgame", true, func(_ *store.Entry, d store.Digest) bool { return len(d.Phases) > 0 && d.Phases[rules.Endgame][1] > 0 }},
	"thrown": {"in which you let a won position go", true, func(e *store.Entry, d store.Digest) bool {
		return d.Winning && history.OutcomeOf(e) != history.Won
	}},
	"comeback": {"in which you saved a lost position", true, func(e *store.Entry, d store.Digest) bool {
		return d.Losing && history.OutcomeOf(e) != history.Lost
	}},
}

func gameKindNamed(name string) gameKind {
	if piece, isEnding := strings.CutSuffix(name, "-ending"); isEnding {
		return gameKind{"that reached a " + piece + " ending", true, func(_ *store.Entry, d store.Digest) bool { return slices.Contains(d.Endings, kindNamed(piece)) }}
	}
	return gameKinds[name]
}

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
		return !e.IsOwn() || day.Before(since) || q.Until != "" && (day.After(until) || e.Time.IsZero()) || !isOpening(e) ||
			slices.ContainsFunc(names, func(name string) bool { return !strings.Contains(strings.ToLower(e.Opponent()), name) })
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

func (q *inquiry) ofKind(ctx context.Context, games []*store.Entry) ([]*store.Entry, error) {
	kind := gameKindNamed(q.Kind)
	if kind.fits == nil {
		return games, nil
	}
	var digests map[store.GameID]store.Digest
	if kind.reviewed {
		var err error
		if games, digests, err = q.Dashboards.Digests(ctx, games, nil); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(games, func(e *store.Entry) bool { return !kind.fits(e, digests[e.ID]) }), nil
}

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

// described words the call's selection, as "3 lost blitz games as Black". With a count of 0 it has no number.
// Names are given as the games spell them, so that no text of the caller's passes for the coach's; only where no
// game fits are they repeated.
func (q *inquiry) described(count int, games ...*store.Entry) string {
	kind, opponent, opening := gameKindNamed(q.Kind), q.Opponent, q.Opening
	if len(games) > 0 && opponent != "" {
		if opponent = games[0].Opponent(); slices.ContainsFunc(games, func(e *store.Entry) bool { return e.Opponent() != opponent }) {
			opponent += " and others of that name"
		}
	}
	if first, err := rules.Start().ParseMove(opening); err == nil {
		opening = "that began " + rules.Start().LineSAN(first)
	} else if opening != "" {
		if len(games) > 0 {
			opening = spelling(games[0].Opening.Name, opening)
		}
		opening = "in the " + opening
	}
	noun := sentences(when(kind.reviewed, "reviewed"), string(q.Result), string(q.Speed), "game")
	if count > 0 {
		noun = coach.Plural(count, noun)
	}
	side, hasColor := q.Color.Color()
	return pgn.Clean(sentences(noun, when(hasColor, "as "+side.String()), when(opponent != "", "against "+opponent), opening, kind.words, when(q.Within > 0, fmt.Sprint("of up to ", q.Within, " moves")), q.period(),
		when(q.Last > 0 && count != q.Last, fmt.Sprint("among your last ", q.Last))))
}

// spelling returns the part of an opening's name, between its colon and commas, that has some words.
func spelling(name, words string) string {
	for _, part := range strings.FieldsFunc(name, func(r rune) bool { return r == ':' || r == ',' }) {
		if strings.Contains(foldName(part), foldName(words)) {
			return strings.TrimSuffix(strings.TrimSuffix(strings.TrimSpace(part), " Accepted"), " Declined")
		}
	}
	return name
}

func when(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

func (q *inquiry) period() string {
	since, _ := time.Parse(time.DateOnly, q.Since)
	until, _ := time.Parse(time.DateOnly, q.Until)
	if q.Since != "" && q.Since == q.Until {
		return "on " + profile.Date(since)
	}
	return sentences(when(q.Since != "", "from "+profile.Date(since)), when(q.Until != "", "up to "+profile.Date(until)))
}

func recordOf(games []*store.Entry) (r progress.Record) {
	for _, e := range games {
		r.Add(e)
	}
	return r
}

// title names a game: "Game 12, 3 Nov 2021: you lost as Black against Ann".
func title(e *store.Entry) string {
	outcome := map[history.Outcome]string{history.Won: "won", history.Drawn: "drew", history.Lost: "lost", "": "played"}[history.OutcomeOf(e)]
	return fmt.Sprintf("Game %d, %s: you %s as %s against %.40s", e.ID, profile.Date(e.Time), outcome, sideIn(e), pgn.Clean(e.Opponent()))
}
