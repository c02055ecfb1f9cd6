package play

import (
	"context"
	"time"

	"kibitz/engine/rules"
)

// What a game can end by, besides a [rules.Ending].
const (
	ByResignation  = "resignation"
	ByTime         = "time"
	ByAgreement    = "agreement"
	ByAdjudication = "adjudication" // its goal was reached or missed
)

// end finishes the game where it stands.
func (g *Game) end(result rules.Result, by string) error {
	if g.over() {
		return ErrOver
	}
	next := g.sheet
	next.Left = g.clock().stopped(g.tables.Now())
	next.conclude(result, by, g.tables.Now())
	return g.save(next)
}

// conclude makes a sheet the last of its game.
func (s *sheet) conclude(result rules.Result, by string, now time.Time) {
	s.result, s.Ending, s.Ended = result, by, now
	s.Points, _ = result.Points(s.side)
	s.Rated = s.rated()
	if s.Outcome == "" {
		s.Outcome = s.outcome(nil)
	}
}

// Resign gives the game up.
func (g *Game) Resign() error {
	return g.act(func() error { return g.end(rules.WinFor(g.side.Other()), ByResignation) })
}

// OfferDraw asks the opponent, and ends the game if it agrees before the position changes.
func (g *Game) OfferDraw(ctx context.Context) (accepted bool, err error) {
	g.mu.Lock()
	opponent, p, side := g.opponent(), g.position, g.side
	g.mu.Unlock()
	accepted = opponent.AcceptsDraw(ctx, p, side.Other())
	err = g.act(func() error {
		accepted = accepted && p == g.position
		switch {
		case g.over():
			return ErrOver
		case accepted:
			return g.end(rules.Draw, ByAgreement)
		}
		return nil
	})
	return accepted && err == nil, err
}
