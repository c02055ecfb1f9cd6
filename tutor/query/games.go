package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"kibitz/store"
	"kibitz/tutor/coach"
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
