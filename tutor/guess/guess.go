// Package guess plays through a game as one side, and scores each guess at its next move.
package guess

import (
	"context"
	"math"
	"slices"

	"kibitz/analysis/peer"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// Services are those that a round uses.
type Services struct {
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
}

// Round is one game being guessed. It is a value: each step returns the next.
type Round struct {
	Review  library.Review // as far as there is one
	Side    rules.Color
	Ply     int // the number of the game's moves that have been played
	Guesses []Guess

	services  Services
	positions []*rules.Position
}

// Guess is a move of the student's beside the game's.
type Guess struct {
	Own, Game Scored
}

// Scored is a judged move with its points.
type Scored struct {
	review.Move
	Peers  float64 // the share of players at the student's rating who choose it
	Points int
}

// A move earns up to soundPoints, less one for each lossPerPoint of win chance that it gives away. The best move and a
// sound move of the game earn up to rarePoints more, by the share of peers who miss it.
const (
	soundPoints, rarePoints = 5, 5
	lossPerPoint            = 2.0
)

// Begin starts a round at a ply, or at the side's first choice after it.
func Begin(s Services, r library.Review, side rules.Color, ply int) Round {
	round := Round{Review: r, Side: side, services: s, positions: r.Game.Score.Final.History()}
	return round.from(min(ply, len(round.positions)-1))
}

// from moves on to the next position in which the side has a choice.
func (r Round) from(ply int) Round {
	for r.Ply = ply; !r.Over() && (r.Position().Turn() != r.Side || len(r.Position().Moves()) == 1); {
		r.Ply++
	}
	return r
}

// Position returns the position in which the student is to guess, or the last of the game.
func (r Round) Position() *rules.Position { return r.positions[r.Ply] }

// Over reports whether the game has no more moves.
func (r Round) Over() bool { return r.Ply == len(r.positions)-1 }

// JudgeGame scores the game's next move. Call it while the student thinks.
func (r Round) JudgeGame(ctx context.Context) (Scored, error) {
	return r.judge(ctx, r.positions[r.Ply+1].LastMove())
}

// Answer scores a legal guess against the game's move, and moves on.
func (r Round) Answer(ctx context.Context, m rules.Move, game Scored) (_ Round, err error) {
	g := Guess{Own: game, Game: game}
	if m != game.Move.Move {
		if g.Own, err = r.judge(ctx, m); err != nil {
			return r, err
		}
	}
	r.Guesses = append(slices.Clip(r.Guesses), g)
	return r.from(r.Ply + 1), nil
}

func (r Round) judge(ctx context.Context, m rules.Move) (Scored, error) {
	p, rating := r.Position(), r.services.Settings.Rating()
	judged, err := r.services.Library.Try(ctx, r.Review, p, m)
	if err != nil {
		return Scored{}, err
	}
	raw := r.services.Engines.Model().Odds(p, human.Player{Rating: rating})
	s := Scored{Move: judged, Peers: peer.CareAt(rating).Odds(raw, peer.LossesOf(judged.Lines()...)).Of(m)}
	s.Points = max(soundPoints-int(judged.Loss/lossPerPoint), 0)
	isFind := m == judged.Best.First() || m == r.positions[r.Ply+1].LastMove() && s.Points == soundPoints
	if isFind && judged.Verdict != review.Book { // a rare opening is a taste, and no find
		s.Points += int(math.Round(rarePoints * (1 - s.Peers)))
	}
	return s, nil
}

// Totals returns the student's points, the player's for the same moves, and how many guesses were the game's move.
func (r Round) Totals() (own, game, matched int) {
	for _, g := range r.Guesses {
		own, game = own+g.Own.Points, game+g.Game.Points
		if g.Own.Move.Move == g.Game.Move.Move {
			matched++
		}
	}
	return own, game, matched
}

// Misses returns the guesses that were mistakes or blunders in a game that was still alive.
func (r Round) Misses() (misses []review.Move) {
	for _, g := range r.Guesses {
		if g.Own.Telling() {
			misses = append(misses, g.Own.Move)
		}
	}
	return misses
}
