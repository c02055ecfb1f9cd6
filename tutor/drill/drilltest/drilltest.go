// Package drilltest sets up students and cards for tests, with no engine work.
package drilltest

import (
	"errors"
	"testing"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/tutortest"
)

// Student is a tutor with a clock that stands still until it is moved.
type Student struct {
	*tutortest.Tutor
	Time time.Time
	t    testing.TB
}

// New returns a student with no games, late in the evening of a day that is already over in UTC.
func New(t testing.TB) *Student {
	s := &Student{tutortest.New(t), time.Date(2030, 5, 6, 22, 0, 0, 0, time.FixedZone("west", -8*3600)), t}
	s.Now = func() time.Time { return s.Time }
	return s
}

// Mistake describes an error made after the opponent's last move from a FEN. Moves are as people write them.
func Mistake(t testing.TB, why cause.Key, missed bool, fen, last, best, played string) blindspot.Event {
	t.Helper()
	p := rulestest.Position(t, fen, last)
	e := blindspot.Event{
		Description: blindspot.Description{Cause: why, Missed: missed, Phase: p.Phase()},
		From:        fen, LeadIn: p.LastMove(), Grade: review.Blunder, Loss: 30, Findability: 0.4,
		Best:   uci.Line{Score: uci.Score{Centipawns: 500}, Moves: rulestest.Line(t, p, best)},
		Played: uci.Line{Moves: rulestest.Line(t, p, played)},
	}
	e.Sound = []rules.Move{e.Best.First()}
	return e
}

// Lose stores a reviewed game against "Rival", played 18 days ago, with some mistakes in it.
func (s *Student) Lose(mistakes ...blindspot.Event) store.GameID {
	s.t.Helper()
	return s.LoseAt(s.Time.AddDate(0, 0, -18), mistakes...)
}

// LoseAt is Lose for a game of 30 moves that was played at a time, at a rating of 1500.
func (s *Student) LoseAt(when time.Time, mistakes ...blindspot.Event) store.GameID {
	s.t.Helper()
	played := when.UTC().Format(`[UTCDate "2006.01.02"] [UTCTime "15:04:05"]`)
	g := tutortest.Store(s.t, s.Tutor, played+` [Black "Rival"] 1. e4 e5 0-1`, "white")
	for i := range mistakes {
		mistakes[i].Index = i
	}
	// Its review says nothing, and what is cached of it stands in for the mistakes.
	settled := review.Evaluation{Effort: review.Quick}
	err := s.Library.SaveAnalysis(g, review.Analysis{Positions: []review.Evaluation{settled, settled}})
	err = errors.Join(err, s.Library.SaveSurvey(g, store.Survey{Side: g.Student, Done: true}))
	_, _, stamp, unread := s.Library.Choices(g.ID)
	seen := store.Observation{Observation: blindspot.Observation{Events: mistakes, Choices: 30, Rating: 1500}}
	if err := errors.Join(err, unread, store.Observations.Save(s.DB, g.ID, store.Derived[store.Observation]{Stamp: stamp, Value: seen})); err != nil {
		s.t.Fatal(err)
	}
	return g.ID
}

// Owe stores a card that has been answered before and is due.
func (s *Student) Owe(c store.Card) {
	s.t.Helper()
	c.Memory = store.Memory{Stability: 1, Difficulty: 5, Lapses: 1, Last: "2030-01-01", Due: "2030-01-02"}
	if _, err := store.Cards.Change(s.DB, c.ID, func(stored *store.Card) { *stored = c }); err != nil {
		s.t.Fatal(err)
	}
}

// Puzzle returns a card whose moves, from a FEN, are the opponent's error and then the solution.
func Puzzle(t testing.TB, fen, moves string) store.Card {
	t.Helper()
	line := rulestest.Line(t, rulestest.Position(t, fen, ""), moves)
	return store.Card{
		ID: "puzzle:" + moves, Kind: "tactic", Source: "lichess", FEN: fen,
		Lead: line[:1], Best: uci.Line{Moves: line[1:]}, Plies: len(line) - 1, Accepted: line[1:2],
	}
}

// Positions in which Black errs, with the moves for [Puzzle].
const (
	ForkFEN       = "8/6k1/2r5/8/3N4/8/P7/4K3 b - - 0 31"
	ForkMoves     = "Rc5 Ne6+ Kf6 Nxc5"
	TwoMatesFEN   = "7k/5ppp/8/8/8/8/5PPP/R2R2K1 b - - 0 1"
	TwoMatesMoves = "Kg8 Ra8#"
)
