package ask

import (
	"context"
	"fmt"
	"math"

	"kibitz/analysis/review"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/profile"
	"kibitz/tutor/retry"
)

// listed is how many past mistakes an answer names.
const listed = 3

// onWork names the costliest skills, or while it is too early for those, the most urgent blindspots.
func (q *inquiry) onWork(context.Context) (Answer, error) {
	p, err := q.Profiles.Open()
	if err != nil {
		return Answer{}, err
	}
	if len(p.Blindspots) == 0 && p.Waiting > 0 {
		return saying("I cannot tell until the mistakes in your games are counted. That goes on while kibitz is open, and `kibitz import` does it too."), nil
	}
	if len(p.Blindspots) == 0 {
		a := saying("I cannot tell yet, because I have counted no mistakes in games of yours. Play a few Serious games or import some, and look at Blindspots. " +
			"Until then, before each move, check what your opponent could take or threaten after it.")
		a.Lesson, _ = lesson.ByKey("blunder-check")
		return a, nil
	}
	top := p.Blindspots[0]
	a := saying(sentences("It is early to tell. So far, work on this first: "+profile.InSentence(top.Name)+".", top.Claim(), top.Advice))
	if skills := p.TopSkills(); len(skills) > 0 {
		top = skills[0].Blindspot
		a = saying(coach.Paragraphs(p.Diagnosis(), sentences(top.Name+":", top.Claim(), skills[0].Price(), top.Advice)))
	}
	a.Text = coach.Paragraphs(a.Text, "Today's drill is drawn from these.")
	a.Lesson, _ = LessonFor(top)
	a.facts = blindspotFacts(top)
	a.facts.Rating, a.facts.Lessons = q.Settings.Rating(), passages(a.Lesson)
	return a, nil
}

func blindspotFacts(b profile.Blindspot) gate.Facts {
	description := sentences(b.Name+".", b.Advice)
	if !b.Compared {
		return gate.Facts{Task: gate.Name, Text: description}
	}
	return gate.OfBlindspot(description, b.Misses, 0, int(math.Round(b.Peers)))
}

// onGame names the most instructive mistake of the game on the board, or else of the last one.
func (q *inquiry) onGame(context.Context) (Answer, error) {
	if q.review.Game.ID == 0 {
		if entries, err := q.Library.Entries(); len(entries) == 0 {
			return saying("I cannot tell, because I have no game of yours yet."), err
		}
		last, err := q.Library.LastGame()
		if err == nil {
			err = q.sitAt(last.ID)
		}
		if err != nil {
			return Answer{}, err
		}
	}
	r := q.review
	moments := review.CriticalMoments(r.Moves, retry.Sides(r.Game)...)
	switch {
	case r.Game.Sealed():
		return saying("That Serious game is still going on, so I will say nothing until it ends."), nil
	case len(moments) > 0:
		a := q.onPlayed(r.Moves, moments[0])
		a.Text = fmt.Sprintf("In game %d, the move to learn from is this. %s", r.Game.ID, a.Text)
		a.Game, a.Ply = r.Game.ID, moments[0]+1
		return a, nil
	case !r.Complete():
		return saying(fmt.Sprintf("I cannot tell until game %d has been reviewed.", r.Game.ID)), nil
	}
	return saying(fmt.Sprintf("I found no mistake or blunder to learn from in game %d.", r.Game.ID)), nil
}

var aboutThis = anyOf(`here|this|that|similar`)

// onPast lists the student's own mistakes that fit the question's words, or the board.
func (q *inquiry) onPast(context.Context) (Answer, error) {
	past, err := q.Recall(q.review.Game.ID)
	if err != nil {
		return Answer{}, err
	}
	query, lead := lesson.Query{Words: q.text}, "These mistakes of yours come nearest:"
	if q.position != nil && aboutThis.MatchString(q.words) {
		query, lead = lesson.Query{Position: q.position}, "These mistakes of yours were in the positions most like this one:"
		if before := q.position.Previous(); before != nil {
			if i, judged := q.reviewed(before, q.position.LastMove()); judged && q.review.Moves[i].Verdict.IsError() {
				query, lead = queryOf(q.review.Moves[i]), "These mistakes of yours are the most like this one:"
			}
		}
	}
	moments := past.Search(query, listed)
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
