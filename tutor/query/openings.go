package query

import (
	"context"
	"fmt"
	"slices"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
)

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
