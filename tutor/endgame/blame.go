package endgame

import (
	"context"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

// farthestBlame is how many of the student's moves are looked at again, when a search finds late that the result is gone.
const farthestBlame = 4

// blame looks for the move, up to a position, before which the result was there and after which it was not. Both must
// be clear to a deep search.
func (a Attempt) blame(ctx context.Context, after *rules.Position) (_ Attempt, found bool, err error) {
	for range min(farthestBlame, a.movesTo(after)) {
		played, _, err := a.referee.score(ctx, after, 1, DeepNodes)
		if err != nil || !a.isLostBy(played) {
			return a, false, err
		}
		before := after.Previous()
		lines, err := a.referee.Lines(ctx, before, replies, DeepNodes)
		if err != nil {
			return a, false, err
		}
		wasThere := ending.ResultOf(lines[0].Score) >= a.Goal
		wasSet := a.movesTo(after) == 1 && !a.isLostBy(lines[0]) // the exercise vouches for its own position
		if wasThere || wasSet || after.Ending() != "" {
			a.Now, a.Helped, a.isInDoubt = before, true, false
			a.Refuse(played.First(), a.explain(ctx, a.referee.vouched(ctx, before, played), Keeping(lines)))
			return a, true, nil
		}
		after = before.Previous()
	}
	return a, false, nil
}

// explain says why a move from Now gives the result away.
func (a Attempt) explain(ctx context.Context, played uci.Line, sound []uci.Line) coach.Remark {
	after := a.Now.Play(played.First())
	drawn := after
	if len(played.Moves) > 1 {
		drawn = after.Play(played.Moves[1])
	}
	switch {
	case after.Ending() == rules.Stalemate:
		return coach.Remark{Text: "That is stalemate. " + coach.Principle(ending.LeaveAMove)}
	case drawn.Repetitions() >= 2:
		return coach.Remark{Text: "That allows a third repetition, which draws. Make progress instead."}
	case a.Goal == ending.Win && after.HalfMoveClock() > 2*quietMoves && sound[0].Score.Exact && a.referee.isTooSlow(ctx, after):
		return coach.Remark{Text: "That is too slow: the fifty-move rule would now draw the game."}
	}
	r, _ := a.audience.OnThrow(a.Now, played, sound...)
	if r.Text == "" {
		r = a.audience.OnTry(a.Now, sound[0], played, nil)
		r.Text += " " + a.audience.OnResult(a.Now, played.Score)
	}
	return r
}
