package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// When to give up and when to share the point. These are manners, chosen and not fitted.
const (
	lost        = -300 // centipawns: the engine sees no compensation
	lostMen     = 5    // pawns' worth: the loss is plain on the board, not only in the engine's lines
	lostPlies   = 6    // for which it has been plain
	beginner    = 1200 // below it people play on, since their opponents still hang queens...
	beginnerMen = 12   // ...until this far behind
	mateInSight = 2    // moves: a mate this near is left for the student to play

	worse     = -150 // centipawns at which a draw is welcome at any time
	level     = 40   // centipawns up to which it is welcome in a game that has been played out
	playedOut = 30   // moves
)

// hopeless reports whether a mover with this score would resign.
func hopeless(p *rules.Position, score uci.Score, rating int) bool {
	side, deficit := p.Turn(), lostMen
	if rating < beginner {
		deficit = beginnerMen
	}
	if score.Worth() > lost || score.Mate < 0 && -score.Mate <= mateInSight {
		return false
	}
	for range lostPlies + 1 {
		if p == nil || -motif.Balance(p, side) < deficit {
			return false
		}
		p = p.Previous()
	}
	return true
}

// AcceptsDraw answers an offer made to the bot, which plays side, whoever is to move. It accepts when it
// stands worse, or level in a game that has been played out. Without an engine it counts material.
func (b Bot) AcceptsDraw(ctx context.Context, p *rules.Position, side rules.Color) bool {
	var seen sight
	if b.Pool != nil {
		// An engine that fails leaves nothing seen, which is the same as having none.
		_ = b.Pool.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) error {
			e.Forget()
			result, err := e.Search(ctx, uci.Request{Position: p, Nodes: finishNodes})
			seen = result.Lines
			return err
		})
	}
	score := seen.score(p)
	if side != p.Turn() {
		score = score.Negated()
	}
	late := p.MoveNumber() > playedOut || p.Phase() == rules.Endgame
	return ctx.Err() == nil && (!p.CanMate(side) || score.Worth() <= worse || late && score.Worth() <= level)
}

// The pause is a person's rhythm at a fraction of their length, since nobody wants to wait for a program.
const (
	reflex        = 350 * time.Millisecond // for an obvious move
	pausePerDoubt = 700 * time.Millisecond // for each nat of entropy in the odds
	pauseSpread   = 0.35                   // the standard deviation of its logarithm
	longestPause  = 4 * time.Second
	movesAhead    = 40 // over which a clock is spread
)

// pause returns how long to seem to think: longer the more moves compete, shorter in the book and when
// the clock is low.
func pause(turn Turn, odds human.Odds, dice *rand.Rand) time.Duration {
	doubt, sum := 0.0, odds.Total()
	for _, c := range odds {
		if share := c.Probability / sum; share > 0 {
			doubt -= share * math.Log(share)
		}
	}
	if inTheory(turn.Position) {
		doubt /= 3
	}
	thought := (float64(reflex) + doubt*float64(pausePerDoubt)) * math.Exp(pauseSpread*dice.NormFloat64())
	return turn.afford(min(time.Duration(thought), longestPause))
}

// afford returns as much of a wanted time as the clock allows for one move.
func (t Turn) afford(wanted time.Duration) time.Duration {
	if t.Left <= 0 {
		return wanted
	}
	return min(wanted, t.Left/movesAhead+t.Increment/2, t.Left/4)
}
