package query

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/openings"
	"kibitz/tutor/progress"
)

// mostGames is how many games an answer lists, and fewestGames how many it takes to rank a score.
const mostGames, fewestGames = 5, 5

func (q *inquiry) onGames(ctx context.Context) (Answer, error) {
	games, err := q.selected(ctx)
	if err != nil {
		return Answer{}, err
	}
	counted := len(q.countedAmong(games))
	others := when(counted < len(games), fmt.Sprintf(", and %d more of bullet or with help", len(games)-counted))
	a := saying(q.yesOrNo(truths{So: true}), "You have "+q.described(counted, games...)+others+".", when(len(games) > mostGames, "These are the latest."))
	if q.Topic == "most_accurate" || q.Topic == "least_accurate" {
		const fewestMoves = 15 // a short game's accuracy says little
		games = slices.DeleteFunc(games, func(e *store.Entry) bool { return tallyOf(e).Moves < fewestMoves })
		if len(games) == 0 {
			return Answer{}, refuse("None of those games has been reviewed and has %d moves or more.", fewestMoves)
		}
		slices.SortStableFunc(games, func(a, b *store.Entry) int { return cmp.Compare(tallyOf(b).Accuracy, tallyOf(a).Accuracy) })
		most := "most"
		if q.Topic == "least_accurate" {
			slices.Reverse(games)
			most = "least"
		}
		a = saying(fmt.Sprintf("Game %d is the %s accurate of your %s with %d moves or more.", games[0].ID, most, q.described(len(games), games...), fewestMoves))
	}
	for _, e := range games[:min(len(games), mostGames)] {
		accuracy := when(tallyOf(e).Moves > 0, fmt.Sprintf("%.0f%% accuracy", tallyOf(e).Accuracy))
		a.Text = coach.Paragraphs(a.Text, fmt.Sprintf("%s (%s).", title(e), coach.Joined(", ", e.Opening.Family(), coach.Plural((e.Moves+1)/2, "move"), accuracy)))
	}
	a.Game = games[0].ID
	return a, nil
}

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
	if a.Game = games[0].ID; q.Opening != "" {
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
	rest := progress.Record{Won: all.Won - r.Won, Drawn: all.Drawn - r.Drawn, Lost: all.Lost - r.Lost}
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
	spread := 0.5 * math.Sqrt(1/float64(a.Games())+1/float64(b.Games())) // a result's deviation is at most a half
	if math.Abs(a.Score()-b.Score()) > -distuv.UnitNormal.Quantile(0.025/float64(among))*spread {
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

func (q *inquiry) onOpenings(ctx context.Context) (Answer, error) {
	games, _, err := q.counted(ctx)
	if err != nil {
		return Answer{}, err
	}
	families := grouped(games, func(e *store.Entry) string {
		return when(e.Opening.Name != "", e.Opening.Family()+" as "+sideIn(e).String())
	})
	ranked, lead := byScore(families), "Your best opening"
	switch q.Topic {
	case "commonest":
		ranked, lead = families, "Your commonest opening"
	case "", "worst":
		if a, err := q.onWeakOpenings(); err != nil || a.Text != "" {
			return a, err
		}
		slices.Reverse(ranked)
		lead = "Your lowest-scoring opening"
	}
	if len(ranked) == 0 {
		return Answer{}, refuse("I cannot tell until you have %d games in one opening.", fewestGames)
	}
	a := saying(fmt.Sprintf("%s is the %s: you score %s.", lead, ranked[0].name, scoreIn(ranked[0].Record)))
	if rest := slices.DeleteFunc(slices.Clone(games), func(e *store.Entry) bool { return slices.Contains(ranked[0].games, e) }); q.Topic != "commonest" && len(rest) > 0 {
		a.Text = sentences(a.Text, fmt.Sprintf("In the others you score %.0f%%.", 100*recordOf(rest).Score()), sureness(ranked[0].Record, recordOf(rest), len(ranked)))
	}
	if q.Topic == "commonest" {
		a.Text = sentences(q.usualMove(games), a.Text)
	}
	var next []string
	for _, g := range ranked[1:min(len(ranked), 3)] {
		next = append(next, fmt.Sprintf("the %s (%s)", g.name, scoreIn(g.Record)))
	}
	a.Text = coach.Paragraphs(a.Text, when(next != nil, "Next: "+coach.Series(next, "and")+"."))
	return a.on(OpeningsPage, ""), nil
}

// usualMove names the student's commonest first move in some games, if the call gives their colour.
func (q *inquiry) usualMove(games []*store.Entry) string {
	side, named := q.Color.Color()
	starts := grouped(games, func(e *store.Entry) string { return rules.Start().LineSAN(e.Line.Cut(int(side) + 1).Moves()...) })
	if !named || len(starts) == 0 {
		return ""
	}
	return fmt.Sprintf("Most often you begin %s: in %d of %s.", starts[0].name, starts[0].Games(), coach.Plural(len(games), "game"))
}

// onWeakOpenings names those that Openings calls weak, if there are any and the call does not narrow the games.
func (q *inquiry) onWeakOpenings() (a Answer, err error) {
	if q.Speed != "" || q.Opening != "" {
		return a, nil
	}
	sides := []rules.Color{rules.White, rules.Black}
	if side, named := q.Color.Color(); named {
		sides = []rules.Color{side}
	}
	book, err := q.Books.Open()
	if err != nil {
		return a, err
	}
	weak := book.Weak(sides...)
	for i, s := range weak[:min(len(weak), 2)] {
		a.Text = coach.Paragraphs(a.Text, sentences([]string{"The opening that goes worst for you", "Next"}[i], "is the "+s.Family+".", openings.OnStanding(s)))
	}
	return a.on(OpeningsPage, ""), nil
}

// total sums up the reviewed ones of some games. All but the count are means.
type total struct {
	games                        int
	accuracy, blunders, mistakes float64
}

func totalOf(games []*store.Entry) (t total) {
	for _, e := range games {
		if tally := tallyOf(e); tally.Moves > 0 && t.games < progress.MostGames {
			t = total{t.games + 1, t.accuracy + tally.Accuracy, t.blunders + float64(tally.Blunders), t.mistakes + float64(tally.Mistakes)}
		}
	}
	n := float64(max(t.games, 1))
	return total{t.games, t.accuracy / n, t.blunders / n, t.mistakes / n}
}

const unreviewed refusal = "I cannot tell until some of those games have been reviewed. That goes on while kibitz is open."

func (q *inquiry) onErrors(ctx context.Context) (Answer, error) {
	games, leftOut, err := q.counted(ctx)
	t := totalOf(games)
	if err != nil || t.games == 0 {
		return Answer{}, cmp.Or[error](err, unreviewed)
	}
	facts := []string{fmt.Sprintf("You make %.1f blunders and %.1f mistakes a game.", t.blunders, t.mistakes), fmt.Sprintf("Your mean accuracy is %.0f%%.", t.accuracy)}
	if q.Topic == "accuracy" {
		slices.Reverse(facts)
	}
	return saying(facts[0], facts[1], "That is over "+q.described(t.games, games...)+".", leftOut).on(ProgressPage, ""), nil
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
