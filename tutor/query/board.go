package query

import (
	"cmp"
	"context"
	"fmt"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/study"
)

// setUp puts on the board the position that a call is about. It returns words that say which, unless it is the scene's.
func (q *inquiry) setUp(asked Query) (preface string, err error) {
	if q.Game != 0 || q.MoveNumber != 0 {
		if preface, err = q.goToMove(); err != nil {
			return "", err
		}
	}
	if q.position == nil && q.After == "" && asked.Name != "judge_move" {
		return "", needsBoard
	}
	if q.position == nil {
		if named := MovesIn(cmp.Or(q.After, q.Move)); len(named) == 0 || !named[0].isLegalIn(rules.Start()) {
			return "", needsBoard
		}
		q.position, preface = rules.Start(), "From the starting position:"
	}
	if side, known := q.Color.Color(); known {
		q.asker = coach.SeatOf(side)
	}
	if q.After != "" {
		if preface == "From the starting position:" {
			preface = ""
		} else {
			q.asker = coach.SeatOf(q.student())
		}
		line, err := q.playOn()
		if err != nil {
			return "", err
		}
		preface = sentences(preface, "After "+line+":")
	}
	return preface, q.checkSeal(q.position)
}

// goToMove goes to a turn of the student's in a stored game or, with no number, to its end.
func (q *inquiry) goToMove() (preface string, err error) {
	if q.Game != 0 {
		if err := q.sitAt(q.Game); err != nil {
			return "", err
		}
	}
	if q.review.Game.ID != 0 {
		q.position, preface = q.review.Game.Score.Final, fmt.Sprintf("In game %d, ", q.review.Game.ID)
	}
	if q.position == nil {
		return "", needsBoard
	} else if q.MoveNumber == 0 {
		return preface + "at the end:", nil
	}
	side := q.student()
	for _, p := range q.position.History() {
		if p.MoveNumber() == q.MoveNumber && p.Turn() == side {
			q.position = p
			return coach.Capital(fmt.Sprintf("%sat move %d:", preface, q.MoveNumber)), nil
		}
	}
	return "", refuse("%s has no move %d in that game.", side, q.MoveNumber)
}

// checkSeal refuses the position in which a Serious game stands, and any that was reached through it.
func (q *inquiry) checkSeal(p *rules.Position) error { return q.Library.CheckSeal(p.History()...) }

// student returns the side that "I" means: the student's in their own game, and else the side to move.
func (q *inquiry) student() rules.Color {
	if side, plays := q.review.Game.Student.Color(); plays {
		return side
	} else if side, known := q.asker.Color(); known {
		return side
	}
	return q.position.Turn()
}

// side returns the one that the call is about, which is the student's unless it says otherwise.
func (q *inquiry) side() rules.Color {
	switch q.Side {
	case "white":
		return rules.White
	case "black":
		return rules.Black
	case "theirs":
		return q.student().Other()
	}
	return q.student()
}

// whose returns "your", "White's" or "Black's".
func (q *inquiry) whose(side rules.Color) string {
	if q.audience.Student == coach.SeatOf(side) {
		return "your"
	}
	return side.String() + "'s"
}

// has returns "You have" or such as "White has".
func (q *inquiry) has(side rules.Color) string {
	if q.audience.Student == coach.SeatOf(side) {
		return "You have"
	}
	return side.String() + " has"
}

// study assesses the position as Analyse does, so that the two agree.
func (q *inquiry) study(ctx context.Context) (study.Study, error) { return q.studyOf(ctx, q.position) }

func (q *inquiry) studyOf(ctx context.Context, p *rules.Position) (study.Study, error) {
	s := study.Glance(q.Engines.Model(), p, q.Library.ReviewInput(q.review.Game).Ratings[p.Turn()], q.audience.RatingScale)
	s.Planner = q.planner
	return s.Searched(ctx, q.Engines)
}

// turnOf returns the position with a side to move, by a pass if need be, or nil if it cannot be that side's move.
func (q *inquiry) turnOf(side rules.Color) *rules.Position {
	if q.position.Turn() == side {
		return q.position
	} else if passed := q.position.Pass(); passed != nil && len(passed.Moves()) > 0 {
		return passed
	}
	return nil
}

// piecesOn names the pieces on some squares, or returns "".
func piecesOn(p *rules.Position, squares rules.Squares) string {
	var names []string
	for _, m := range motif.Pieces(p, squares) {
		names = append(names, fmt.Sprintf("the %s on %s", m.Kind(), m.Square))
	}
	return coach.Series(names, "and")
}

func (a *Answer) mark(squares rules.Squares, kind coach.MarkKind) {
	for s := range squares.All() {
		a.Marks.Squares = append(a.Marks.Squares, coach.Mark{Square: s, Kind: kind})
	}
}
