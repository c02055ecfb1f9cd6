package query

import (
	"fmt"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
)

// Answer is the coach's reply.
type Answer struct {
	coach.Remark                 // its Text may have several paragraphs
	Board        *rules.Position // the one that the Marks suit; nil for the Scene's
	Lesson       *lesson.Lesson  // to read next, or nil
	Game         store.GameID    // the stored game that the Text names first, or 0
	Ply          int             // which move of it, from 1; or 0
	Page         Page            // the screen behind the answer, if it has one
	// Declined is set if the Text only says why there is no answer. It may then repeat an argument.
	Declined bool
}

// Page is a screen, with the key of what to open it on.
type Page struct{ Name, Key string }

// The screens that the answers lead to. The help in the assets names more.
const (
	DrillPage      = "drill"
	BlindspotsPage = "blindspots"
	ProgressPage   = "progress"
	GamesPage      = "games"
	OpeningsPage   = "openings"
	EndgamesPage   = "endgames"
)

func saying(parts ...string) Answer { return Answer{Remark: coach.Remark{Text: sentences(parts...)}} }

func (a Answer) on(page, key string) Answer {
	a.Page = Page{page, key}
	return a
}

func (a Answer) teaching(key string) Answer {
	a.Lesson, _ = lesson.ByKey(key)
	return a
}

// refusal is why a query has no answer, as the student is told it.
type refusal string

func (r refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return refusal(fmt.Sprintf(format, args...)) }

const (
	needsBoard refusal = "I cannot answer that without a position. Ask from Play, Review or Analyse, or give `kibitz ask` one with --fen."
	sealed     refusal = "This is from a Serious game that is still going on, so I will say nothing until it ends."
)
