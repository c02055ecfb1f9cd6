package play

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Why the student cannot do what they asked.
var (
	ErrOver        = errors.New("the game is over")
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrSerious     = errors.New("a Serious game allows no help")
	ErrNothingBack = errors.New("there is no move of yours to take back")
)

// Move plays the student's move in the position that they chose it in. When it returns nil the move is stored,
// unless their time had run out.
//
// The engine has been looking at their likely moves while they thought, so its finding is usually at hand, and is
// stored with the move. For any other move searchVerdict, below, stores it a moment later.
func (g *Game) Move(in *rules.Position, m rules.Move) error {
	return g.act(func() error {
		switch {
		case g.over():
			return ErrOver
		case in != g.position || !g.studentToMove():
			return ErrNotYourTurn
		case !in.Legal(m):
			return fmt.Errorf("%s is not a legal move", m)
		case g.flagged():
			return g.flag()
		}
		next := g.sheetAfter(m)
		finding, foreseen := g.forecast.known(m)
		if foreseen {
			next.analysis = next.analysis.WithLive(len(g.played), finding)
		}
		if err := g.save(next); err != nil {
			return err
		}
		if !foreseen && !g.Serious {
			g.unjudged = g.position
		}
		g.showVerdicts()
		return nil
	})
}

// sheetAfter returns the sheet with a legal move of the side to move, which may end the game.
func (g *Game) sheetAfter(m rules.Move) sheet {
	next, mover := g.sheet, g.position.Turn()
	next.position, next.Left[mover] = g.position.Play(m), g.timeLeft()+g.Control.Increment
	next.played = append(slices.Clip(g.played), pgn.Move{Move: m, HasClock: g.timed(), Clock: next.Left[mover]})
	if ending := next.position.Ending(); ending != "" {
		next.conclude(next.position.Result(), string(ending), g.tables.Now())
	}
	return next
}

// save stores the next sheet and makes it the game's. If that fails, nothing changes and the clocks stop.
func (g *Game) save(next sheet) error {
	if next.Game == 0 && len(next.played) == 0 { // a game that ends before any move is not worth storing
		g.adopt(next)
		return nil
	}
	g.holdClock(saving, true)
	saved, err := g.tables.Library.SaveMatch(next.match())
	if err != nil {
		return fmt.Errorf("the game could not be saved, and stands as it was: %w", err)
	}
	g.forked = g.forked || g.Game != 0 && saved.Game.ID != g.Game
	next.Match, next.written = saved.Match, saved.Game.PGN
	g.adopt(next)
	if !g.Rated {
		return nil
	}
	if standing, err := g.tables.Standing(); err == nil { // the game is safe, and the next form reports the failure
		g.standing = &standing
	}
	return nil
}

// searchVerdict has the engine judge the student's last move, if the forecast had not come to it.
func (g *Game) searchVerdict() {
	if g.unjudged == nil {
		return
	}
	p, m, index := g.unjudged.Previous(), g.unjudged.LastMove(), len(g.unjudged.History())-2
	analyst, forecast, patience := g.analyst, g.forecast, g.patience()
	g.unjudged = nil
	g.start(&g.judging, func(ctx context.Context) func() {
		ctx, stop := context.WithTimeoutCause(ctx, patience, errSlow)
		defer stop()
		finding, err := forecast.finding(ctx, analyst, p, m)
		return func() {
			g.trouble = err
			if err == nil {
				g.analysis = g.analysis.WithLive(index, finding)
				_ = g.tables.Library.SaveProgress(g.match()) // the next move stores it too, and reports a failure
			}
			g.showVerdicts()
		}
	})
}

// showVerdicts words the verdicts that have become known, up to the student's last move: one on the opponent's
// reply would betray it. A verdict once shown stays until the game is over.
func (g *Game) showVerdicts() {
	if g.Serious {
		return
	}
	last := g.lastOwn()
	if g.unjudged != nil || g.judging.running() {
		last -= 2 // the live verdict comes first
	}
	game, audience := g.game(), g.audience()
	for i := range max(last+1, 0) {
		if g.moves[i].Verdict != "" {
			continue
		}
		known := g.analysis
		if i < len(known.Live) && !known.Live[i].IsZero() {
			known.Positions = nil
		} else if !g.settled(i) {
			continue
		}
		g.moves[i] = g.tables.Library.JudgeMove(game, known, i)
		// A remark that will be read at once waits for its reason to be tested.
		isAwaited := i >= last-1 && g.analyst != nil && !cause.IsTested(g.moves[i])
		if g.moves[i].Verdict != "" && isAwaited {
			g.unexplained = append(g.unexplained, g.moves[i])
		} else if g.moves[i].Verdict != "" {
			g.remarks[i] = audience.OnMove(g.moves[:last+1], i)
		}
	}
}

// testReason has the engine test the reason for the latest verdict that lacks its remark, and then words it. If the
// engine fails or is slow, the remark says what the lines alone prove.
func (g *Game) testReason() {
	if len(g.unexplained) == 0 || g.explaining.running() {
		return
	}
	m, patience := g.unexplained[len(g.unexplained)-1], g.patience()
	g.unexplained = g.unexplained[:len(g.unexplained)-1]
	g.start(&g.explaining, func(ctx context.Context) func() {
		ctx, stop := context.WithTimeout(ctx, patience)
		defer stop()
		tested, _ := g.tables.Library.Explained(ctx, m)
		return func() {
			i := slices.IndexFunc(g.moves, func(shown review.Move) bool { return shown.Position == m.Position && shown.Move == m.Move })
			if i >= 0 && g.moves[i].Verdict != "" && g.summary == nil {
				g.moves[i].Probes = tested.Probes
				g.remarks[i] = g.audience().OnMove(g.moves[:max(g.lastOwn(), i)+1], i)
			}
		}
	})
}

func (g *Game) isExplaining() bool { return len(g.unexplained) > 0 || g.explaining.running() }
