package endgame

import (
	"context"

	"golang.org/x/sync/errgroup"

	"kibitz/analysis/ending"
	"kibitz/engine/crash"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

const (
	// replies is how many of the opponent's best moves are weighed.
	replies = 4
	// riskNodes is what the student's natural moves get after each.
	riskNodes = 15_000
	// What counts beside the share of people who go wrong next. They are chosen, not fitted.
	forStubbornness = 0.15 // of the engine's first choice over its last
	forProgress     = 0.2  // of a pawn's move, when the attacker has been marking time
	forRepeating    = -0.3 // of an attacker
	forGivingUp     = -2   // by ending the game, or by leaving a piece to be taken
	markingTime     = 6    // plies
)

// reply returns the opponent's move that tests the student hardest, among those of some lines that keep the result.
func (r Referee) reply(ctx context.Context, e Exercise, p *rules.Position, lines []uci.Line) (rules.Move, error) {
	lines = Keeping(lines)
	if len(lines) == 1 {
		return lines[0].First(), nil
	}
	worth := make([]float64, len(lines))
	group, ctx := errgroup.WithContext(ctx)
	for i, l := range lines {
		worth[i] = e.manners(p, l, lines[0]) - forStubbornness*float64(i)/replies
		if after := p.Play(l.First()); after.Ending() == "" {
			group.Go(func() error {
				defer crash.Guard()
				risk, _, err := r.Risk(ctx, after, e.Goal, riskNodes)
				worth[i] += risk
				return err
			})
		}
	}
	err, best := group.Wait(), 0
	for i := range worth {
		if worth[i] > worth[best] {
			best = i
		}
	}
	return lines[best].First(), err
}

// manners returns what speaks for a reply, or against it, besides the errors that it invites.
func (e Exercise) manners(p *rules.Position, l, best uci.Line) (worth float64) {
	m := l.First()
	after := p.Play(m)
	if e.isReached(after) || p.Exchange(m) < 0 || l.Score.Mate < 0 && l.Score.Mate != best.Score.Mate {
		worth += forGivingUp
	}
	if e.Goal == ending.Draw && after.Repetitions() > 0 {
		worth += forRepeating
	}
	if e.Goal == ending.Draw && p.HalfMoveClock() >= markingTime && after.HalfMoveClock() == 0 {
		worth += forProgress
	}
	return worth
}
