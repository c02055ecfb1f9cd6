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
	"time"
	"unicode/utf8"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/engines"
	"kibitz/tutor/lesson"
	"kibitz/tutor/library"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
)

// LongestQuestion is the limit on a question, in characters.
const LongestQuestion = 500

// Coach answers questions. It is safe for concurrent use.
type Coach struct {
	DB       *store.DB
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
	Profiles *profile.Profiles
	Drills   *drill.Drills
	Now      func() time.Time

	makeFinder sync.Once
	finder     *lesson.Finder
}

func (c *Coach) lessons() *lesson.Finder {
	c.makeFinder.Do(func() { c.finder = lesson.NewFinder(c.Engines.Model()) })
	return c.finder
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
	review      library.Review  // zero outside a stored game
	audience    coach.Audience
	planner     coach.Seat // for whom a study is to find a plan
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
	a, err := q.answerAt(ctx, scene)
	if errors.Is(err, library.ErrSealed) {
		return saying("This is from a Serious game that is still going on, so I will say nothing until it ends."), nil
	}
	if err == nil && a.facts.Task != "" {
		a.facts.Task, a.facts.Text, a.facts.Question = gate.Answer, a.Text, q.text
	}
	return a, err
}

func (q *inquiry) answerAt(ctx context.Context, scene Scene) (Answer, error) {
	err := q.sitAt(scene.Game)
	if err == nil && q.position != nil {
		err = q.Library.CheckSeal(q.position)
	}
	if err != nil {
		return Answer{}, err
	}
	return q.answer(ctx)
}

// sitAt finds out who is asking, and what is already known of their game.
func (q *inquiry) sitAt(game store.GameID) (err error) {
	q.audience = coach.Audience{Level: q.Settings.Level(q.Settings.Rating()), Site: q.Settings.Choices().Site}
	if game != 0 {
		if q.review, err = q.Library.Open(game); err == nil {
			q.audience = q.Library.Audience(q.review.Game)
		}
	}
	return err
}

// student returns the side that "I" means: the student's in their own game, and else the side to move.
func (q *inquiry) student() rules.Color {
	if side, plays := q.review.Game.Student.Color(); plays {
		return side
	}
	return q.position.Turn()
}

func sentences(parts ...string) string { return coach.Joined(" ", parts...) }
