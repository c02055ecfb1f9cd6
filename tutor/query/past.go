package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/analysis/retrieval"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// Moment is a mistake of the student's, with what they wrote about it.
type Moment struct {
	profile.Event
	Before *rules.Position
	Note   string
}

// Title names the move and its game: "23.Qd2 against Ann".
func (m Moment) Title() string {
	return m.Before.LineSAN(m.Played.First()) + " against " + pgn.Clean(m.Opponent)
}

// Summary says where the mistake was made, what it was and what was better.
func (m Moment) Summary() string {
	what := profile.InSentence(cmp.Or(coach.Name(m.Cause), string(m.Grade)))
	if m.Victim != rules.NoKind {
		what += ", with a " + m.Victim.String() + " at stake"
	}
	text := fmt.Sprintf("Game %d, %s, %s: %s. Better was %s.", m.Game, profile.Date(m.Time), m.Title(), what, m.Before.SAN(m.Best.First()))
	if m.Note != "" {
		text += ` You wrote: "` + pgn.Clean(m.Note) + `"`
	}
	return text
}

func (m Moment) document(opening string) retrieval.Document {
	d := retrieval.Document{
		Title: sentences(coach.Name(m.Cause), m.Note),
		Text:  sentences(m.Opponent, opening, m.Phase.String(), string(m.Grade), m.Before.SAN(m.Played.First())),
		Facts: slices.Concat(retrieval.CauseFacts(m.Cause), retrieval.MotifFacts(m.Motif), retrieval.BoardFacts(m.Before)),
	}
	if m.Motif != "" {
		d.Cues = m.Motif.Name()
	}
	if m.Motif != "" && !m.Missed {
		d.Cues = sentences(d.Cues, "allowed, walked into, fell for")
	}
	if m.Victim != rules.NoKind {
		d.Cues = sentences(d.Cues, m.Victim.String())
	}
	return d
}

// pastMistakes is the student's mistakes, ready to search. It is safe for concurrent use.
type pastMistakes struct {
	model     *human.Model
	moments   []Moment // the latest first
	documents []retrieval.Document
}

// pastMistakes reads the mistakes of the student's latest games, but for those of one game.
func (c *Catalogue) pastMistakes(except store.GameID) (pastMistakes, error) {
	p, err := c.Profiles.Open()
	if err != nil {
		return pastMistakes{}, err
	}
	past := pastMistakes{model: c.Engines.Model()}
	games, ids := slices.Concat(p.Games, p.Practice), []store.GameID{}
	slices.SortStableFunc(games, func(a, b profile.Game) int { return b.Time.Compare(a.Time) })
	for i := range games {
		ids = append(ids, games[i].ID)
	}
	notes, err := c.Library.Notes(ids)
	for _, g := range games {
		for _, e := range slices.Concat(g.Events, g.Scrambles) {
			if before, err := e.Position(); err == nil && g.ID != except {
				m := Moment{profile.Event{Event: e, Game: g.ID, Opponent: g.Opponent(), Time: g.Time}, before, notes[g.ID][e.Index]}
				past.moments, past.documents = append(past.moments, m), append(past.documents, m.document(g.Opening.Name))
			}
		}
	}
	return past, err
}

// likeness is what mistakes are to be like. Any field may be empty.
type likeness struct {
	Words    string
	Position *rules.Position
	Cause    cause.Key
	Motif    motif.Kind
}

// shortlist is how many moments go through the human model for one search, at about half a millisecond each.
const shortlist = 16

// search returns at most limit moments, best first. With no position, they are the latest of the nearest few,
// with a tactic either missed or allowed, as the nearest is. With one, words and facts make a shortlist, which is
// ranked again with the embeddings of its positions.
func (past pastMistakes) search(q likeness, limit int) []Moment {
	query := retrieval.Query{Words: q.Words, Facts: slices.Concat(retrieval.CauseFacts(q.Cause), retrieval.MotifFacts(q.Motif))}
	if q.Position == nil {
		all := past.best(query, 2*limit).moments
		nearest := slices.DeleteFunc(slices.Clone(all), func(m Moment) bool { return m.Motif == all[0].Motif && m.Missed != all[0].Missed })
		slices.SortStableFunc(nearest, func(a, b Moment) int { return b.Time.Compare(a.Time) })
		return nearest[:min(len(nearest), limit)]
	}
	query.Facts = append(query.Facts, retrieval.BoardFacts(q.Position)...)
	few, positions := past.best(query, shortlist), []*rules.Position{q.Position}
	for _, m := range few.moments {
		positions = append(positions, m.Before)
	}
	embeddings := retrieval.Embed(past.model, positions...)
	query.Embedding = embeddings[0]
	for i := range few.documents {
		few.documents[i].Embedding = embeddings[i+1]
	}
	return few.best(query, limit).moments
}

func (past pastMistakes) best(q retrieval.Query, limit int) pastMistakes {
	return past.only(retrieval.New(past.documents).Search(q, limit))
}

func (past pastMistakes) only(indices []int) pastMistakes {
	some := pastMistakes{model: past.model}
	for _, i := range indices {
		some.moments, some.documents = append(some.moments, past.moments[i]), append(some.documents, past.documents[i])
	}
	return some
}

func likenessOf(m review.Move) likeness {
	c := cause.Of(m)
	return likeness{Position: m.Position, Cause: c.Key, Motif: c.Main().Kind}
}

// listed is how many past mistakes an answer names.
const listed = 3

// onPast lists the student's own mistakes that fit the question's words, or the board.
func (q *inquiry) onPast(context.Context) (Answer, error) {
	past, err := q.pastMistakes(q.review.Game.ID)
	if err != nil {
		return Answer{}, err
	}
	query, lead := likeness{Words: q.Words}, "These mistakes of yours come nearest:"
	if q.Words == "" {
		if q.position == nil {
			return Answer{}, needsBoard
		} else if err := q.checkSeal(q.position); err != nil {
			return Answer{}, err
		}
		query, lead = likeness{Position: q.position}, "These mistakes of yours were in the positions most like this one:"
		if before := q.position.Previous(); before != nil {
			if i, judged := q.reviewed(before, q.position.LastMove()); judged && q.review.Moves[i].Verdict.IsError() {
				query, lead = likenessOf(q.review.Moves[i]), "These mistakes of yours are the most like this one:"
			}
		}
	}
	moments := past.search(query, listed)
	if len(moments) == 0 {
		return saying("I found no such mistake in your reviewed games."), nil
	}
	for _, m := range moments {
		lead = coach.Paragraphs(lead, m.Summary())
	}
	a, first := saying(lead), moments[0]
	a.Board, a.Game, a.Ply = first.Before, first.Game, first.Index+1
	played, best := first.Played.First(), first.Best.First()
	a.Marks.Arrows = []coach.Arrow{{From: played.From, To: played.To, Kind: coach.Attack}, {From: best.From, To: best.To, Kind: coach.Best}}
	return a, nil
}
