// Package ask is the coach's side of a conversation.
//
// [Coach.Reply] reads a question as a call of the catalogue, and answers it: that is the floor, and it needs no network.
// [Coach.Consult] then lets a language model, if one is on, make calls of its own and arrange their answers.
package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/query"
	"kibitz/tutor/question"
)

// LongestQuestion is the limit on a question, in characters.
const LongestQuestion = 500

// Coach answers questions. It is safe for concurrent use.
type Coach struct {
	*query.Catalogue
	DB *store.DB
}

// Answer is the coach's reply to a question.
type Answer struct {
	query.Answer
	question.Reading

	// Passages take the place of the Text once a language model has arranged them. Model names it.
	Passages []gate.Passage
	Model    string

	scene          query.Scene
	asked, earlier string // the question, and the one before it
}

// Prose returns the Passages, with the language model's own marked as such, or else the Text.
func (a Answer) Prose() (text string) {
	for _, passage := range a.Passages {
		if passage.Own {
			passage.Text = "The language model adds: " + passage.Text
		}
		text = coach.Paragraphs(text, passage.Text)
	}
	return cmp.Or(text, a.Text)
}

// Reply answers a question, which may follow up on an earlier answer, or says that it cannot. An error means that the
// question is empty or too long, or that the engine or the database failed.
func (c *Coach) Reply(ctx context.Context, scene query.Scene, before Answer, text string) (a Answer, err error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return a, errors.New(`ask a question, such as "what is a skewer?"`)
	} else if n := utf8.RuneCountInString(text); n > LongestQuestion {
		return a, fmt.Errorf("the question has %d characters, and the most is %d", n, LongestQuestion)
	}
	a = Answer{Reading: c.reader(scene, before).Read(text), scene: scene, asked: text, earlier: before.asked}
	switch a.Name {
	case "":
		a.Text, a.Declined = "I am not sure what you mean. Is it one of these?", true
	case question.Other:
		a.Text, a.Declined = "I cannot answer that. I know the position on the board, your games and your results, the rules and the ideas of chess, and how to use kibitz.", true
	case question.Why:
		a.Reading, a.Answer = before.Reading, elaborated(before.Answer)
	case question.Fix:
		a.Reading, a.Answer = before.Reading, remedy(before.Answer)
		if a.Text == "" {
			a.Answer, err = c.Run(ctx, scene, query.Call{Name: "weaknesses"})
		}
	default:
		a.Answer, err = c.Run(ctx, scene, a.Call)
	}
	return a, err
}

func (c *Coach) reader(scene query.Scene, before Answer) question.Reader {
	return question.Reader{
		Now: c.Now(), IsOpponent: c.IsOpponent, Board: scene.Position != nil, InGame: scene.Game != 0,
		Before: before.Reading, BeforeGame: before.Game,
	}
}

// elaborated returns what lies behind an answer: its line, and its lesson.
func elaborated(a query.Answer) query.Answer {
	var line, idea string
	if a.From != nil && len(a.Line) > 0 {
		line = "The line is " + a.From.LineSAN(a.Line...) + "."
	}
	if l := a.Lesson; l != nil && strings.Contains(a.Text, query.Gist(l)) {
		a.From, a.Line, a.Board = l.Example.Position, l.Example.Moves, l.Example.Position
		line = coach.Joined(" ", "For example:", a.From.LineSAN(a.Line...)+".", l.Example.Note)
	} else if l != nil {
		idea = `From the lesson "` + l.Title + `": ` + query.Gist(l)
	}
	a.Text = coach.Paragraphs(line, idea)
	if a.Text == "" {
		a.Text, a.Declined = "I have nothing to add to that.", true
	}
	return a
}

// remedy returns the lesson that goes with an answer, and how to train it. It has no text if there is no lesson.
func remedy(a query.Answer) query.Answer {
	a.Text = ""
	if a.Lesson != nil {
		practice := "Open the lesson to see its example, and to practise it."
		if a.Page.Name == query.DrillPage {
			practice = "Its drill has positions from your own games."
		}
		a.Text = coach.Paragraphs(`From the lesson "`+a.Lesson.Title+`": `+a.Lesson.Text, practice)
	}
	return a
}
