package query

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/profile"
)

// described words the call's selection, as "3 lost blitz games as Black". With a count of 0 it has no number.
// Names are given as the games spell them, so that no text of the caller's passes for the coach's; only where no
// game fits are they repeated.
func (q *inquiry) described(count int, games ...*store.Entry) string {
	kind, opponent, opening := gameKindNamed(q.Kind), q.Opponent, q.Opening
	if len(games) > 0 && opponent != "" {
		opponent = games[0].Opponent()
		if slices.ContainsFunc(games, func(e *store.Entry) bool { return e.Opponent() != opponent }) {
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

// title names a game: "Game 12, 3 Nov 2021: you lost as Black against Ann".
func title(e *store.Entry) string {
	outcome := map[history.Outcome]string{history.Won: "won", history.Drawn: "drew", history.Lost: "lost", "": "played"}[history.OutcomeOf(e)]
	return fmt.Sprintf("Game %d, %s: you %s as %s against %.40s", e.ID, profile.Date(e.Time), outcome, sideIn(e), pgn.Clean(e.Opponent()))
}
