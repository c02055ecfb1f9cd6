// Package query is the catalogue of what can be asked of kibitz, and answers it in the coach's words.
//
// A [Call] names a [Query] and its arguments. The question box, a language model and an MCP client all make such
// calls, so each answer is written once. A query only reads, and says nothing of a Serious game that is still going on.
package query

import (
	"context"
	"errors"
	"fmt"
	"time"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/endgame"
	"kibitz/tutor/engines"
	"kibitz/tutor/focus"
	"kibitz/tutor/library"
	"kibitz/tutor/openings"
	"kibitz/tutor/profile"
	"kibitz/tutor/progress"
	"kibitz/tutor/settings"
)

// Catalogue answers calls. It is safe for concurrent use.
type Catalogue struct {
	Library    *library.Library
	Settings   *settings.Student
	Engines    *engines.Engines
	Profiles   *profile.Profiles
	Focuses    *focus.Focuses
	Books      *openings.Books
	Course     *endgame.Course
	Drills     *drill.Drills
	Dashboards *progress.Dashboards
	Now        func() time.Time
}

// Call is a query's name with its arguments.
type Call struct {
	Name string `json:"name"`
	Args `json:"arguments"`
}

// Scene is what the student is looking at. The zero Scene is no board at all.
type Scene struct {
	Position *rules.Position // with the moves that led to it
	Game     store.GameID    // the stored game that it is from, whose verdicts then stand; or 0
	Asker    coach.Seat      // outside a game of the student's; with Nobody, "I" is the side to move
}

// inquiry is one call on its way to an answer.
type inquiry struct {
	*Catalogue
	Args
	position *rules.Position // nil if there is no board
	asker    coach.Seat
	review   library.Review // zero outside a stored game
	audience coach.Audience
	planner  coach.Seat // for whom a study is to find a plan
}

// Run answers a call. An error means that the call is malformed, or that the engine or the database failed.
func (c *Catalogue) Run(ctx context.Context, scene Scene, call Call) (Answer, error) {
	asked, found := Named(call.Name)
	if !found {
		return Answer{}, fmt.Errorf("there is no query %q", call.Name)
	}
	if err := asked.check(call.Args); err != nil {
		return Answer{}, err
	}
	q := inquiry{Catalogue: c, Args: call.Args, position: scene.Position, asker: scene.Asker}
	a, err := q.answer(ctx, asked, scene.Game)
	if errors.Is(err, library.ErrSealed) {
		err = sealed
	}
	if why, refused := errors.AsType[refusal](err); refused {
		return Answer{Remark: coach.Remark{Text: string(why)}, Declined: true}, nil
	}
	return a, err
}

func (q *inquiry) answer(ctx context.Context, asked Query, game store.GameID) (Answer, error) {
	if err := q.sitAt(game); err != nil {
		return Answer{}, err
	}
	if !asked.OnBoard {
		return asked.answer(q, ctx)
	}
	preface, err := q.setUp(asked)
	if err != nil {
		return Answer{}, err
	}
	var a Answer
	if q.position.Ending() != "" && !asked.looksBack {
		a, err = q.onOver()
	} else {
		a, err = asked.answer(q, ctx)
	}
	a.Text = sentences(preface, a.Text)
	if preface != "" && a.Board == nil {
		a.Board = q.position
	}
	return a, err
}

// sitAt finds out who is asking, and what is already known of their game.
func (q *inquiry) sitAt(game store.GameID) (err error) {
	q.audience = q.Settings.Onlooker()
	if game != 0 {
		if q.review, err = q.Library.Open(game); errors.Is(err, library.ErrNoGame) {
			return refuse("There is no game %d.", game)
		} else if err == nil {
			q.audience = q.Library.Audience(q.review.Game)
		}
	}
	return err
}

func sentences(parts ...string) string { return coach.Joined(" ", parts...) }
