package query

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/progress"
)

func scoreIn(r progress.Record) string {
	return fmt.Sprintf("%.0f%% in %s", 100*r.Score(), coach.Plural(r.Games(), "game"))
}

func (q *inquiry) onResults(ctx context.Context) (Answer, error) {
	outcome := q.Result
	q.Result = ""
	games, leftOut, err := q.counted(ctx)
	if err != nil {
		return Answer{}, err
	}
	r, among := recordOf(games), q.described(len(games), games...)
	count := map[history.Outcome]int{history.Won: r.Won, history.Drawn: r.Drawn, history.Lost: r.Lost}[outcome]
	a := saying(fmt.Sprintf("In %s you score %.0f%%: %d won, %d drawn and %d lost.", among, 100*r.Score(), r.Won, r.Drawn, r.Lost))
	if outcome != "" {
		a = saying(fmt.Sprintf("You have %s %d of %s, or %.0f%%.", outcome, count, among, 100*float64(count)/float64(len(games))),
			fmt.Sprintf("In all you score %.0f%% there: %d won, %d drawn and %d lost.", 100*r.Score(), r.Won, r.Drawn, r.Lost))
	}
	a.Text = sentences(a.Text, q.againstTheRest(ctx, r), leftOut)
	a.Game = games[0].ID
	if q.Opening != "" {
		return a.on(OpeningsPage, ""), nil
	}
	return a.on(ProgressPage, ""), nil
}

// againstTheRest sets the record in an opening or a kind of game beside that in the student's others.
func (q *inquiry) againstTheRest(ctx context.Context, r progress.Record) string {
	wider := *q
	wider.Opening, wider.Kind, wider.Within = "", "", 0
	games, _, _ := wider.counted(ctx) // the narrower selection has succeeded
	all := recordOf(games)
	rest := all.Without(r)
	switch {
	case r.Games() < fewestGames:
		return "That is too few to judge by."
	case rest.Games() < fewestGames || min(rest.Won, rest.Drawn, rest.Lost) < 0:
		return ""
	}
	return sentences(fmt.Sprintf("In the others you score %.0f%%.", 100*rest.Score()), sureness(r, rest, 1))
}

// group is the games that have something in common.
type group struct {
	name string
	progress.Record
	games []*store.Entry
}

// grouped sorts games into groups, the largest first. A game with no name is in none.
func grouped(games []*store.Entry, name func(*store.Entry) string) (groups []group) {
	byName := map[string][]*store.Entry{}
	for _, e := range games {
		if key := name(e); key != "" {
			byName[key] = append(byName[key], e)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byName)) {
		groups = append(groups, group{key, recordOf(byName[key]), byName[key]})
	}
	slices.SortStableFunc(groups, func(a, b group) int { return b.Games() - a.Games() })
	return groups
}

// byScore returns the groups that have enough games, the best first. Each is drawn toward an even score, so that
// a few lucky games do not lead.
func byScore(groups []group) []group {
	const priorGames = 10
	shrunk := func(g group) float64 { return (g.Score() - 0.5) * float64(g.Games()) / float64(g.Games()+priorGames) }
	groups = slices.DeleteFunc(slices.Clone(groups), func(g group) bool { return g.Games() < fewestGames })
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(shrunk(b), shrunk(a)) })
	return groups
}

// sureness says whether the gap between two scores, the widest of so many, is more than chance gives one time in twenty.
func sureness(a, b progress.Record, among int) string {
	if math.Abs(a.DeviationsAbove(b)) > -distuv.UnitNormal.Quantile(0.025/float64(among)) {
		return "The gap is too large to be chance."
	}
	return "In so few games, that gap could be chance."
}

func (q *inquiry) onColours(ctx context.Context) (Answer, error) {
	games, leftOut, err := q.counted(ctx)
	if err != nil {
		return Answer{}, err
	}
	colours := grouped(games, func(e *store.Entry) string { return sideIn(e).String() })
	if len(colours) < 2 {
		return Answer{}, refuse("I cannot tell, because all of those games are as %s.", sideIn(games[0]))
	}
	slices.SortFunc(colours, func(a, b group) int { return cmp.Compare(b.Score(), a.Score()) })
	better, worse := colours[0], colours[1]
	lead := "You score more with " + better.name
	if math.Round(100*better.Score()) == math.Round(100*worse.Score()) {
		lead = "You score the same with " + better.name
	}
	return saying(fmt.Sprintf("%s: %s, against %s with %s.", lead, scoreIn(better.Record), scoreIn(worse.Record), worse.name),
		sureness(better.Record, worse.Record, 1), leftOut).on(ProgressPage, ""), nil
}

func (q *inquiry) onSpeeds(ctx context.Context) (Answer, error) {
	games, err := q.selected(ctx)
	speeds := grouped(games, func(e *store.Entry) string { return when(e.IsEvidence(), string(e.Speed)) })
	if err != nil || len(speeds) == 0 {
		return Answer{}, cmp.Or(err, refuse("I cannot tell, because none of your games without help had a clock."))
	}
	a := saying("Only " + speeds[0].name + " has enough of your games to judge by.")
	if ranked := byScore(speeds); len(ranked) > 1 {
		a = saying("You score best in "+ranked[0].name+".", sureness(ranked[0].Record, ranked[len(ranked)-1].Record, len(ranked)-1),
			"Opponents are matched to your rating at each speed, so accuracy may say more.")
	} else if len(ranked) == 0 {
		a = saying("No speed has enough of your games to judge by.")
	}
	for _, g := range speeds {
		t := totalOf(g.games)
		a.Text = coach.Paragraphs(a.Text, fmt.Sprintf("%s: %s%s.", coach.Capital(g.name), scoreIn(g.Record), when(t.games > 0, fmt.Sprintf(", with %.0f%% accuracy", t.accuracy))))
	}
	return a.on(ProgressPage, ""), nil
}
