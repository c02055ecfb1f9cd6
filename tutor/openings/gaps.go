package openings

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/opening"
	"kibitz/engine/crash"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

// Forecast returns what somebody will play in a position. It is safe for concurrent use.
type Forecast func(*rules.Position) human.Odds

// Opponents returns the forecast of those whom the student meets with a colour: the human model at the student's
// rating, drawn toward what their own opponents have played.
func (b Book) Opponents(side rules.Color) Forecast {
	habits := b.Trees[side].Habits(side.Other(), opening.OfOpponents)
	return func(p *rules.Position) human.Odds { return habits.Odds(p, b.peers(p), opening.OfOpponents) }
}

// Reach returns how a colour's repertoire meets the student's opponents.
func (b Book) Reach(side rules.Color) opening.Reach {
	return b.Repertoires[side].Moves.Reach(side, b.Opponents(side))
}

// WorthFilling is the share of games from which a gap is.
const WorthFilling = 1.0 / 50

// Coverage says how much a repertoire covers, and how many gaps are worth filling.
func Coverage(r opening.Reach) string {
	common := len(r.Gaps)
	if i := slices.IndexFunc(r.Gaps, func(s opening.Spot) bool { return s.Share < WorthFilling }); i >= 0 {
		common = i
	}
	return fmt.Sprintf("it answers %.0f%% of your opponents' first %d moves. Gaps that come up at least once in %.0f games: %d.",
		100*r.Coverage, opening.CoveredMoves, 1/WorthFilling, common)
}

// LastMove names the move that led to a position.
func LastMove(p *rules.Position) string {
	if p.Previous() == nil {
		return "The start"
	}
	return p.Previous().LineSAN(p.LastMove())
}

// Moves writes all the moves that led to a position.
func Moves(p *rules.Position) string {
	start, moves := p.Played()
	return cmp.Or(start.LineSAN(moves...), "The start")
}

// Frequency says how often a spot arises: "1 game in 2".
func Frequency(s opening.Spot) string {
	switch {
	case s.OneIn() == 1 && s.Position.IsStart():
		return "every game"
	case s.OneIn() == 1:
		return "most games"
	}
	return fmt.Sprint("1 game in ", s.OneIn())
}

// Answer is a sound move for a gap, with how it does in practice.
type Answer struct {
	Move  rules.Move
	Games int     // in which the student has played it
	Peers float64 // the share of them who do

	// The rest is set once it is Measured. The shares are of peers who go wrong within two moves of the usual line.
	Measured        bool
	TheyErr, YouErr float64
	ToLearn         int // the new positions that follow it in at least one of its games in ten
}

// Summary gives the answer's figures as a sentence.
func (a Answer) Summary() string {
	return fmt.Sprintf("within two moves %s of opponents go wrong, and %s of peers on your side; %s to learn",
		coach.Percent(a.TheyErr), coach.Percent(a.YouErr), coach.Plural(a.ToLearn, "position"))
}

const (
	mostAnswers = 3
	// practicePlies is how far the usual line after an answer is followed.
	practicePlies = 4
	// learnShare is the share of an answer's games from which a position counts as one to learn.
	learnShare = 0.1
)

// Answers returns a few sound moves in a position that has one: the student's own first, and then those that peers
// prefer. It first reports them unmeasured, unless report is nil.
func (b Book) Answers(ctx context.Context, p *rules.Position, report func([]Answer)) ([]Answer, error) {
	played := b.step(p.Turn(), p, nil).Options
	played = slices.DeleteFunc(played[:min(len(played), mostAnswers)], func(o Option) bool { return o.Leak || o.Games == 0 })
	var own []rules.Move
	for _, o := range played {
		own = append(own, o.Move)
	}
	w, err := b.books.weigh(ctx, uci.Live, p, b.peers(p), own...)
	if err != nil {
		return nil, err
	}
	var answers []Answer
	for _, l := range w.lines {
		a := Answer{Move: l.First(), Peers: w.odds.Of(l.First())}
		if i := slices.Index(own, a.Move); i >= 0 {
			a.Games = played[i].Games
		}
		if severity := w.severity(l); severity < plainlySound || (a.Games > 0 || len(answers) < 2) && !opening.CouldLeak(severity) {
			answers = append(answers, a)
		}
	}
	slices.SortStableFunc(answers, func(x, y Answer) int { return cmp.Or(y.Games-x.Games, cmp.Compare(y.Peers, x.Peers)) })
	answers = answers[:min(len(answers), mostAnswers)]
	if report != nil {
		report(slices.Clone(answers))
	}
	group, ctx := errgroup.WithContext(ctx)
	for i := range answers {
		group.Go(func() error {
			defer crash.Guard()
			return b.measure(ctx, p, &answers[i])
		})
	}
	return answers, group.Wait()
}

func (b Book) measure(ctx context.Context, from *rules.Position, a *Answer) error {
	p, erred := from.Play(a.Move), [2]*float64{&a.TheyErr, &a.YouErr}
	a.ToLearn = 1 + b.toLearn(from.Turn(), p, 1)
	for ply := 0; ply < practicePlies && p.Ending() == ""; ply++ {
		w, err := b.books.weigh(ctx, uci.Live, p, b.peers(p))
		if err != nil {
			return err
		}
		*erred[ply%2] += (1 - *erred[ply%2]) * w.errorShare()
		p = p.Play(w.usual())
	}
	a.Measured = true
	return nil
}

// toLearn counts the common positions after one with the opponent to move, if the student plays as most peers do.
func (b Book) toLearn(side rules.Color, p *rules.Position, share float64) (positions int) {
	for _, reply := range b.peers(p) {
		after := p.Play(reply.Move)
		if share*reply.Probability < learnShare || after.Ply() >= opening.Depth {
			break
		}
		if len(b.Repertoires[side].Moves.Moves(after)) == 0 && after.Ending() == "" {
			positions += 1 + b.toLearn(side, after.Play(b.peers(after)[0].Move), share*reply.Probability)
		}
	}
	return positions
}
