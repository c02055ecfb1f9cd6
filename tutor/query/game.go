package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"kibitz/analysis/cause"
	"kibitz/analysis/pace"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/retry"
)

// gameTopics answer on the reviewed game that the inquiry sits at, for one of its sides.
var gameTopics = map[string]func(*inquiry, rules.Color) Answer{
	"summary": (*inquiry).gameSummary, "turning_point": (*inquiry).turningPoint, "accuracy": (*inquiry).gameAccuracy,
	"opening": (*inquiry).gameOpening, "endgame": (*inquiry).gameEndgame, "best_move": (*inquiry).finestMove,
	"chances": (*inquiry).gameChances, "missed": (*inquiry).missedChances, "clock": (*inquiry).gameClock, "move": (*inquiry).numberedMove,
}

func (q *inquiry) onGame(ctx context.Context) (Answer, error) {
	name, err := q.goToGame(ctx)
	if err != nil {
		return Answer{}, err
	}
	r := q.review
	q.position = r.Game.Score.Final
	var a Answer
	switch first, moves := q.position.Played(); {
	case q.Topic == "moves":
		a = saying("The moves were " + cmp.Or(first.LineSAN(moves...), "none") + ".")
	case !r.Complete():
		a = saying("It has not been reviewed yet, so I can say no more. Opening it reviews it.")
	default:
		a = gameTopics[cmp.Or(q.Topic, "summary")](q, q.side())
	}
	a.Game = r.Game.ID
	if q.Topic == "summary" || q.Topic == "" || !r.Complete() {
		a.Text = coach.Paragraphs(name, a.Text)
	} else {
		a.Text = coach.Paragraphs(a.Text, name)
	}
	if a.Board == nil {
		a.Board = q.position
	}
	return a, nil
}

// goToGame sits at the game that the call means, and returns a sentence that names it.
func (q *inquiry) goToGame(ctx context.Context) (string, error) {
	described := q.Args
	described.Topic, described.MoveNumber, described.Side, described.Phase, described.Whether = "", 0, "", "", ""
	id := cmp.Or(q.Game, q.review.Game.ID)
	if q.Game == 0 && (id == 0 || described != Args{}) {
		if q.Last == 1 { // "my last loss" is the latest that fits
			q.Last = 0
		}
		games, err := q.selected(ctx)
		if err != nil {
			return "", err
		} else if q.Back >= len(games) {
			return "", refuse("I have only %s.", q.described(len(games), games...))
		}
		id = games[q.Back].ID
	}
	if err := q.sitAt(id); err != nil {
		return "", err
	}
	entries, err := q.Library.Entries()
	if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.ID == id }); i >= 0 && entries[i].Student != "" {
		e := &entries[i]
		var how string
		if ending := q.review.Game.Score.Final.Ending(); ending != "" {
			how = "by " + string(ending)
		} else if pace.EndedOnTime(q.review.Game.Score, q.review.Moves) {
			how = "on time"
		}
		return coach.Joined(", ", title(e), how, "in "+coach.Plural((e.Moves+1)/2, "move")) + ".", nil
	} else if i >= 0 {
		return fmt.Sprintf("Game %d: %.40s against %.40s, %s.", id, pgn.Clean(entries[i].Players[0]), pgn.Clean(entries[i].Players[1]), entries[i].Result), nil
	}
	return "", err
}

// at returns the verdict on a move of the game, which the answer then leads to.
func (q *inquiry) at(i int, lead ...string) Answer {
	q.Whether = ""
	a := q.onPlayed(q.review.Moves, i)
	a.Text, a.Ply = sentences(sentences(lead...), a.Text), i+1
	return a
}

func (q *inquiry) summary() coach.Summary {
	return q.audience.OnGame(q.review.Moves, q.review.Game.Score.Result)
}

func (q *inquiry) tally(t review.Tally, side rules.Color) string {
	return fmt.Sprintf("%s accuracy was %.0f%%, with %s, %s and %s", q.whose(side), t.Accuracy,
		coach.Plural(t.Blunders, "blunder"), coach.Plural(t.Mistakes, "mistake"), coach.Plural(t.Inaccuracies, "inaccuracy"))
}

func (q *inquiry) gameSummary(side rules.Color) Answer {
	sum := q.summary()
	a := saying(coach.Capital(q.tally(review.TallyOf(q.review.Moves, side), side))+".", sum.TurningPoint.Text, sum.BestMove.Text, sum.WorkOn)
	if sum.TurningPoint.Text != "" {
		a.Ply = sum.TurningPoint.Index + 1
	}
	return a
}

func (q *inquiry) turningPoint(side rules.Color) Answer {
	moves, turn, sides := q.review.Moves, q.summary().TurningPoint, retry.Sides(q.review.Game)
	if q.Side != "" {
		sides = []rules.Color{side}
	}
	i, lead := turn.Index, "The game turned here."
	if turn.Text == "" || !slices.Contains(sides, moves[i].Mover()) {
		moments := review.CriticalMoments(moves, sides...)
		if len(moments) == 0 {
			return saying("I found no mistake or blunder to learn from.", turn.Text)
		}
		i, lead = moments[0], "The move to learn from is this."
	}
	a := q.at(i, lead)
	others, _ := q.listMoves(moves[i].Mover(), func(m review.Move) bool { return m.Verdict.IsSerious() && m.Position != moves[i].Position })
	a.Text = coach.Paragraphs(a.Text, when(others != "", "Other mistakes and blunders: "+others+"."))
	return a
}

// listMoves names the moves of a side that pass a test, and returns the index of the costliest, or -1.
func (q *inquiry) listMoves(side rules.Color, wanted func(review.Move) bool) (list string, worst int) {
	var names []string
	worst = -1
	for i, m := range q.review.Moves {
		if m.Mover() == side && wanted(m) {
			names = append(names, m.Position.LineSAN(m.Move))
			if worst < 0 || m.Loss > q.review.Moves[worst].Loss {
				worst = i
			}
		}
	}
	return coach.Series(names, "and"), worst
}

func (q *inquiry) gameAccuracy(side rules.Color) Answer {
	moves := q.review.Moves
	blunders, worst := q.listMoves(side, func(m review.Move) bool { return m.Verdict == review.Blunder })
	a := saying(coach.Capital(q.tally(review.TallyOf(moves, side), side))+".", when(worst >= 0, "The blunders: "+blunders+"."),
		coach.Capital(q.tally(review.TallyOf(moves, side.Other()), side.Other()))+".")
	a.Ply = worst + 1
	return a
}

// phase says how a side played one phase, and gives its worst error.
func (q *inquiry) phase(side rules.Color, phase rules.Phase) Answer {
	t := review.TallyIn(q.review.Moves, side, phase)
	if t.Moves == 0 {
		return saying("The game did not reach the " + phase.String() + ".")
	}
	text := fmt.Sprintf("In the %s %s.", phase, q.tally(t, side))
	if _, worst := q.listMoves(side, func(m review.Move) bool { return m.Position.Phase() == phase && m.Verdict.IsError() }); worst >= 0 {
		return q.at(worst, text)
	}
	return saying(text)
}

func (q *inquiry) gameOpening(side rules.Color) Answer {
	a := q.phase(side, rules.Opening)
	a.Text = sentences("The opening "+cmp.Or(when(q.position.Opening().Name != "", "was the "+q.position.Opening().Name), "has no name that I know")+".", bookOf(q.position), a.Text)
	return a
}

func (q *inquiry) gameEndgame(side rules.Color) Answer {
	if q.Phase == rules.Middlegame.String() {
		return q.phase(side, rules.Middlegame)
	}
	return q.phase(side, rules.Endgame)
}

func (q *inquiry) finestMove(side rules.Color) Answer {
	if best := q.summary().BestMove; best.Text != "" {
		m := q.review.Moves[best.Index]
		return Answer{Remark: coach.Remark{Text: best.Text}, Ply: best.Index + 1, Board: m.Position.Play(m.Move)}
	}
	return saying("No move stands out as hard to find.", coach.Capital(q.tally(review.TallyOf(q.review.Moves, side), side))+".")
}

func (q *inquiry) gameChances(side rules.Color) Answer {
	own := slices.DeleteFunc(slices.Clone(q.review.Moves), func(m review.Move) bool { return m.Mover() != side })
	if len(own) == 0 {
		return saying(q.has(side) + " no move in it.")
	}
	byScore := func(a, b review.Move) int { return cmp.Compare(a.Best.Score.Worth(), b.Best.Score.Worth()) }
	high, low := slices.MaxFunc(own, byScore), slices.MinFunc(own, byScore)
	top, bottom := standings(high.Best.Score), standings(low.Best.Score)
	a := saying(q.yesOrNo(truths{Winning: top[Winning], Better: top[Better], Worse: bottom[Worse], Losing: bottom[Losing]}),
		fmt.Sprintf("%s win chance was highest at move %d, with %s, and lowest at move %d, with %s.", coach.Capital(q.whose(side)),
			high.Position.MoveNumber(), coach.Percent(high.Chance), low.Position.MoveNumber(), coach.Percent(low.Chance)),
		when(top[Winning], "At its best the position was winning."), when(bottom[Losing], "At its worst it was lost."), fmt.Sprintf("After %s last move it was %s.", q.whose(side), coach.Percent(own[len(own)-1].After)), q.summary().TurningPoint.Text)
	a.Board, a.Ply = high.Position, high.Position.Ply()-q.review.Game.Score.Start.Ply()
	return a
}

func (q *inquiry) missedChances(side rules.Color) Answer {
	missed, worst := q.listMoves(side, func(m review.Move) bool { return m.Verdict.IsError() && cause.Of(m).Key.IsMissed() })
	if worst < 0 {
		return saying(q.yesOrNo(truths{So: false}), "None of "+q.whose(side)+" errors was a missed tactic or mate.")
	}
	return q.at(worst, q.yesOrNo(truths{So: true}), "A chance went by at "+missed+".")
}

func (q *inquiry) gameClock(side rules.Color) Answer {
	timed := slices.DeleteFunc(slices.Clone(q.review.Moves), func(m review.Move) bool { return m.Mover() != side || !m.HasClock })
	control, known := q.review.Game.Score.TimeControl()
	if len(timed) == 0 || !known {
		return saying("The game has no clock times.")
	}
	longest := slices.MaxFunc(timed, func(a, b review.Move) int { return cmp.Compare(a.Spent, b.Spent) })
	hasty, _ := q.listMoves(side, func(m review.Move) bool { return m.Verdict.IsSerious() && pace.Hasty(control, m) })
	short, _ := q.listMoves(side, func(m review.Move) bool { return m.Verdict.IsSerious() && pace.Short(control, m) })
	return saying(fmt.Sprintf("%s clock ended on %v, of %v at the start.", coach.Capital(q.whose(side)), timed[len(timed)-1].Clock.Round(time.Second), control.Base),
		fmt.Sprintf("The longest think was %v, on %s.", longest.Spent.Round(time.Second), longest.Position.LineSAN(longest.Move)),
		when(hasty != "", "Mistakes made at once: "+hasty+"."), when(short != "", "Mistakes in time trouble: "+short+"."),
		when(hasty+short == "", "No mistake came from haste or time trouble."))
}

func (q *inquiry) numberedMove(side rules.Color) Answer {
	i := slices.IndexFunc(q.review.Moves, func(m review.Move) bool { return m.Mover() == side && m.Position.MoveNumber() == q.MoveNumber })
	if q.MoveNumber == 0 {
		return q.turningPoint(side)
	} else if i < 0 {
		return saying(fmt.Sprintf("%s no move %d in that game.", q.has(side), q.MoveNumber))
	}
	a := q.onPlayed(q.review.Moves, i)
	a.Ply = i + 1
	return a
}
