// Package ask answers the student's questions, and finds the lessons and past mistakes that bear on a position.
//
// [Coach.Reply] answers from the engine's facts and the lessons: that is the floor, and it needs no network.
// [Coach.Reword] then lets a language model, if one is on, say the same in its own words. A kind of question
// is one line in the table in topic.go; a way to name a move is one line in the table in mention.go.
package ask

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/llm/gate"
)

// LongestQuestion is the limit on a question, in characters.
const LongestQuestion = 500

// Coach answers questions. It is safe for concurrent use.
type Coach struct {
	tutor   *tutor.Tutor
	lessons func() *lesson.Finder
}

// New returns a coach. It does no work until it is asked.
func New(t *tutor.Tutor) *Coach {
	return &Coach{t, sync.OnceValue(func() *lesson.Finder { return lesson.NewFinder(t.Model()) })}
}

// Scene is what the student is looking at. The zero Scene is no board at all.
type Scene struct {
	Position *rules.Position // with the moves that led to it
	Game     store.GameID    // the stored game that it is from, whose verdicts then stand; or 0
}

// Answer is the coach's reply.
type Answer struct {
	coach.Remark                 // its Text may have several paragraphs
	Board        *rules.Position // the one that the Marks suit; nil for the Scene's
	Lesson       *lesson.Lesson  // to read next, or nil
	Game         store.GameID    // the stored game that the Text names first, or 0
	Ply          int             // which move of it, from 1
	Model        string          // the language model that wrote the Text; "" for the rules

	facts gate.Facts // for a language model; they have no Task if it is not to be asked
}

func saying(text string) Answer { return Answer{Remark: coach.Remark{Text: text}} }

// inquiry is one question on its way to an answer.
type inquiry struct {
	*Coach
	text, words string          // as typed, and as [plain] spells it
	position    *rules.Position // nil if there is no board
	review      tutor.Review    // zero outside a stored game
	audience    coach.Audience
}

// Reply answers a question from the facts, or says that it cannot. An error means that the question is
// empty or too long, or that the engine or the database failed.
func (c *Coach) Reply(ctx context.Context, scene Scene, question string) (Answer, error) {
	q := inquiry{Coach: c, text: strings.TrimSpace(question), position: scene.Position}
	if q.text == "" {
		return Answer{}, errors.New(`ask a question, such as "what is a skewer?"`)
	}
	if n := utf8.RuneCountInString(q.text); n > LongestQuestion {
		return Answer{}, fmt.Errorf("the question has %d characters, and the most is %d", n, LongestQuestion)
	}
	q.words = plain(q.text)
	if err := q.sitAt(scene.Game); err != nil {
		return Answer{}, err
	}
	if barred, err := q.inSeriousGame(); barred || err != nil {
		return saying("This position is from a Serious game that is still going on, so I will say nothing until it ends."), err
	}
	a, err := q.answer(ctx)
	if err == nil && a.facts.Task != "" {
		a.facts.Task, a.facts.Text, a.facts.Question = gate.Answer, a.Text, q.text
	}
	return a, err
}

// sitAt finds out who is asking, and what is already known of their game.
func (q *inquiry) sitAt(game store.GameID) (err error) {
	t := q.tutor
	q.audience = coach.Audience{Level: t.Level(t.Rating()), Site: t.Settings().Site}
	if game != 0 {
		if q.review, err = t.OpenReview(game); err == nil {
			q.audience = t.Audience(q.review.Game)
		}
	}
	return err
}

// inSeriousGame reports whether the position is the one in which an unfinished game without help now stands.
// Anyone may ask about a position in the book.
func (q *inquiry) inSeriousGame() (bool, error) {
	if q.position == nil || q.position.IsStart() || q.position.InBook() {
		return false, nil
	}
	entries, err := q.tutor.Entries()
	for _, e := range entries {
		if e.Ongoing && e.Origin == store.Played {
			if g, err := q.tutor.Game(e.ID); err != nil || !g.Assisted && g.Score.Final.Key() == q.position.Key() {
				return true, err
			}
		}
	}
	return false, err
}

// student returns the side that "I" means: the student's in their own game, and else the side to move.
func (q *inquiry) student() rules.Color {
	if side, plays := q.review.Game.Student.Color(); plays {
		return side
	}
	return q.position.Turn()
}

// subject returns the game that moves are judged as part of.
func (q *inquiry) subject() review.Game {
	if q.review.Game.ID != 0 {
		return q.tutor.Subject(q.review.Game)
	}
	return review.Game{Final: q.position, Ratings: [2]int{q.tutor.Rating(), q.tutor.Rating()}}
}

func sentences(parts ...string) string { return coach.Joined(" ", parts...) }
