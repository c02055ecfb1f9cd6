package endgame

import (
	"context"
	"slices"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

const (
	// hintMoves is how many of the best moves a hint chooses among.
	hintMoves = 6
	hintNodes = 150_000
	// wandering is the plies with no capture or pawn move after which the quickest win comes before the method.
	wandering = 10
)

// Teach returns the move that shows the method in a position, with the step that it takes, if any. Where many moves
// keep the result an engine picks any of them.
func (r Referee) Teach(ctx context.Context, p *rules.Position) (uci.Line, ending.Step, error) {
	lines, err := r.Lines(ctx, p, hintMoves, hintNodes)
	if err != nil {
		return uci.Line{}, "", err
	}
	lines = Keeping(lines)
	e, best := ending.Of(p), lines[0]
	switch {
	case best.Score.Mate > 0 || p.Captured(best.First()) != rules.NoKind || best.First().Promotion != rules.NoKind:
		lines = lines[:1]
	case best.Score.Worth() > 0 && (e.IsMate() || e.Topic == "" || p.HalfMoveClock() >= wandering || hasRepeated(p)):
		if lines, err = r.quickest(ctx, p, best); err != nil {
			return uci.Line{}, "", err
		}
	}
	var moves []rules.Move
	for _, l := range lines {
		if e.Topic != "" && (best.Score.Worth() <= 0 || p.Play(l.First()).Repetitions() == 0) {
			moves = append(moves, l.First())
		}
	}
	step, m := e.Method(moves...)
	return lines[max(0, slices.IndexFunc(lines, func(l uci.Line) bool { return l.First() == m }))], step, nil
}

// hasRepeated reports whether any position has come twice since the last capture or pawn move.
func hasRepeated(p *rules.Position) bool {
	history := p.History()
	return slices.ContainsFunc(history[max(len(history)-1-p.HalfMoveClock(), 0):], func(p *rules.Position) bool { return p.Repetitions() > 0 })
}

// quickest returns the winning move that soonest leads to a capture, a pawn's move or mate. Stockfish ranks the moves
// by that distance only when the fifty-move rule is near, so it is asked as if it were.
func (r Referee) quickest(ctx context.Context, p *rules.Position, best uci.Line) ([]uci.Line, error) {
	if !r.Engines.Tables().Covers(p) {
		return []uci.Line{best}, nil
	}
	setup := p.Setup()
	setup.HalfMoveClock = 98
	hurried, err := setup.Position()
	if err != nil {
		return nil, err
	}
	lines, err := r.Lines(ctx, hurried, 1, QuickNodes)
	if err != nil {
		return nil, err
	}
	return []uci.Line{{Score: best.Score, Moves: lines[0].Moves[:1]}}, nil
}
