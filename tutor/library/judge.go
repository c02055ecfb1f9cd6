package library

import (
	"cmp"
	"context"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/analysis/rating"
	"kibitz/analysis/review"
	"kibitz/analysis/strength"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/coach"
)

// Review is a game with its moves judged, as far as the engine has got.
type Review struct {
	Game     Game
	Analysis review.Analysis
	Moves    []review.Move
}

// Complete reports whether every verdict is settled.
func (r Review) Complete() bool { return r.Analysis.Effort(len(r.Moves)) > 0 }

// Open returns what is stored of a game's review, with no search. A sealed game is refused.
func (l *Library) Open(id store.GameID) (Review, error) { return l.open(pgn.Parse, id) }

// OpenMainLine is Open for a review that is only shown: its game's Score may lack the variations.
func (l *Library) OpenMainLine(id store.GameID) (Review, error) { return l.open(pgn.ParseMainLine, id) }

func (l *Library) open(read func(string) (*pgn.Game, error), id store.GameID) (Review, error) {
	s, g, err := l.loadBy(read, id)
	if err == nil {
		err = checkSeal(g)
	}
	if err != nil {
		return Review{}, err
	}
	return l.Judge(g, s.analysis), nil
}

// Judge returns the review that an analysis of a game amounts to.
func (l *Library) Judge(g Game, a review.Analysis) Review { return l.judgeBy(l.judge(), g, a) }

// Verdicts is Judge without the odds of the players' peers, which is some fifty times faster.
func (l *Library) Verdicts(g Game, a review.Analysis) Review {
	return l.judgeBy(review.Judge{Curve: l.settings.Curve()}, g, a)
}

// StoredVerdicts returns the Verdicts of a stored game on a curve.
func (l *Library) StoredVerdicts(id store.GameID, curve chance.Curve) (Review, error) {
	s, g, err := l.load(id)
	if err != nil {
		return Review{}, err
	}
	return l.judgeBy(review.Judge{Curve: curve}, g, s.analysis), nil
}

// JudgeMove is Judge for the move at one index.
func (l *Library) JudgeMove(g Game, a review.Analysis, index int) review.Move {
	return l.judge().At(l.ReviewInput(g), unlessSealed(g, a), index)
}

func (l *Library) judge() review.Judge {
	return review.Judge{Curve: l.settings.Curve(), Model: l.engines.Model()}
}

func (l *Library) judgeBy(judge review.Judge, g Game, a review.Analysis) Review {
	a = unlessSealed(g, a)
	return Review{Analysis: a, Moves: judge.Game(l.ReviewInput(g), a)}.WithGame(g)
}

// WithGame returns the review with a later record of the same game, whose notes and mouse slips may differ.
func (r Review) WithGame(g Game) Review {
	r.Game, r.Moves = g, slices.Clone(r.Moves)
	for i := range r.Moves {
		r.Moves[i].MouseSlip = g.MouseSlips[i]
	}
	return r
}

// Try judges a legal move in a position of a review, or in any other. A move that the review has judged keeps
// that verdict, and needs no engine. With the zero Review, both players have the student's rating.
func (l *Library) Try(ctx context.Context, r Review, p *rules.Position, move rules.Move) (review.Move, error) {
	if err := checkSeal(r.Game); err != nil {
		return review.Move{}, err
	}
	if i := slices.IndexFunc(r.Moves, func(m review.Move) bool { return m.Verdict != "" && sameMoment(m.Position, p) }); i >= 0 {
		played := r.Moves[i]
		if move == played.Move {
			return played, nil
		}
		if line, known := uci.Starting(played.Lines(), move); known {
			return l.JudgeFinding(r.Game, p, review.Finding{Best: played.Best, Played: line}), nil
		}
	}
	analyst, err := l.engines.Analyst(ctx, uci.Live)
	if err != nil {
		return review.Move{}, err
	}
	finding, err := analyst.Compare(ctx, p, move)
	if err != nil {
		return review.Move{}, err
	}
	return l.Explained(ctx, l.JudgeFinding(r.Game, p, finding))
}

// sameMoment reports whether two positions were reached by the same moves.
func sameMoment(p, q *rules.Position) bool {
	for ; p != q; p, q = p.Previous(), q.Previous() {
		if p == nil || q == nil || p.Ply() != q.Ply() || p.Key() != q.Key() {
			return false
		}
	}
	return true
}

// JudgeFinding judges a move that is no part of a game, from a finding in one of its positions or any other.
func (l *Library) JudgeFinding(g Game, p *rules.Position, f review.Finding) review.Move {
	return l.judge().Try(l.ReviewInput(g), p, f)
}

// Grader returns how scores are measured in a position of a game.
func (l *Library) Grader(g Game, p *rules.Position) review.Grader {
	return review.Judge{Curve: l.settings.Curve()}.Grader(l.ReviewInput(g), p)
}

// ReviewInput returns what a review needs of a game. The zero Game is one between the student's equals.
func (l *Library) ReviewInput(g Game) review.Game {
	if g.Score == nil {
		return review.Game{Ratings: [2]int{l.settings.Rating(), l.settings.Rating()}}
	}
	tags := g.Score.Tags
	control, _ := g.Score.TimeControl()
	input := review.Game{Final: g.Score.Final, Control: control, Moves: g.Score.Main.Moves}
	// A side with no rating is taken for the other's equal, or else for the student's.
	for _, side := range rules.Colors {
		input.Ratings[side] = l.settings.Rating()
		if known := cmp.Or(tags.Rating(side), tags.Rating(side.Other())); known != 0 {
			input.Ratings[side] = rating.ToLichess(g.Score.RatingScale(), known)
		}
	}
	return input
}

// Audience returns who the remarks on a game are for: the student, or in other people's game, its players.
func (l *Library) Audience(g Game) coach.Audience {
	if side, plays := g.Student.Color(); plays {
		return l.settings.Audience(side)
	}
	return coach.Audience{Level: l.settings.Level(l.ReviewInput(g).Rating()), RatingScale: l.settings.Choices().RatingScale()}
}

// Remarks returns what the coach says about each move of a complete review.
func (l *Library) Remarks(r Review) []coach.Remark {
	audience, remarks := l.Audience(r.Game), make([]coach.Remark, len(r.Moves))
	for i := range remarks {
		remarks[i] = audience.OnMove(r.Moves, i)
	}
	return remarks
}

// StrengthEvidence returns what a side's moves in a review say of its rating. It takes about 20 ms.
func (l *Library) StrengthEvidence(r Review, side rules.Color) strength.Evidence {
	return strength.Fitted().Weigh(strength.Observe(r.Moves, side, l.ReviewInput(r.Game).Player(side).ExpectedDuration))
}

// Strength estimates a side's rating from one review. Show it only as a range.
func (l *Library) Strength(r Review, side rules.Color) strength.Estimate {
	return strength.Fitted().Pool(l.StrengthEvidence(r, side))
}
