package play

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/chance"
	"kibitz/analysis/pace"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/library"
)

// When the engine calls a game to win or to hold settled. These are chosen, not fitted: far enough apart that
// a search's noise decides nothing.
const (
	settledMoves = 3   // of the student's in a row, on all of which the engine must agree
	crushingLead = 900 // centipawns, at which a game counts as won if an overwhelming lead of it has been gained
	heldMoves    = 15  // that the student must last before a level game counts as held
)

// Attempts returns the finished games whose goals' keys start with a prefix, oldest first.
func Attempts(games *library.Library, prefix string) ([]store.Match, error) {
	matches, err := games.Matches()
	return slices.DeleteFunc(matches, func(m store.Match) bool {
		return m.Ending == "" || m.Goal.Key == "" || !strings.HasPrefix(m.Goal.Key, prefix)
	}), err
}

// Task returns a game's aim as a sentence for the student, or nothing.
func Task(terms store.Terms) string {
	switch terms.Goal.Aim {
	case store.Win:
		return "Win this position."
	case store.Hold:
		return "Hold this position: a draw will do."
	case store.KeepTime:
		return fmt.Sprintf("Keep over %.0f seconds on your clock to the end.", pace.Reserve(terms.Control).Seconds())
	case store.TakeTime:
		return fmt.Sprintf("Make no mistake or blunder in under %.0f seconds.", pace.Haste(terms.Control).Seconds())
	}
	return ""
}

// drawWillDo reports whether the goal is to save the game, and not to win it.
func (s *sheet) drawWillDo() bool { return s.Goal.Aim == store.Hold }

// outcome judges the goal of a game that is over. Haste is judged only when the reviewed moves are given.
func (s *sheet) outcome(reviewed []review.Move) store.Outcome {
	switch aim := s.Goal.Aim; {
	case s.adjudicable():
		return store.OutcomeOf(s.Points == 1 || s.Points > 0 && s.drawWillDo())
	case !s.timed() || s.lastOwn() < 0:
	case aim == store.KeepTime:
		least := s.Left[s.side]
		for i := s.lastOwn(); i >= 0; i -= 2 {
			least = min(least, s.played[i].Clock-s.Control.Increment)
		}
		return s.paced(least > pace.Reserve(s.Control))
	case aim == store.TakeTime && reviewed != nil:
		return s.paced(!slices.ContainsFunc(reviewed, func(m review.Move) bool {
			return m.Mover() == s.side && m.Verdict.IsSerious() && pace.Hasty(s.Control, m)
		}))
	}
	return ""
}

// paced returns the outcome of a pacing goal. Keeping to it for a few moves and resigning shows nothing.
func (s *sheet) paced(kept bool) store.Outcome {
	if kept && s.Ending == ByResignation && s.Points == 0 && len(s.played) < 2*pace.FewestMoves {
		return ""
	}
	return store.OutcomeOf(kept)
}

// adjudicated returns the result that a game is given when its outcome ends it.
func (s *sheet) adjudicated() rules.Result {
	switch reached := s.Outcome == store.Reached; {
	case reached && !s.drawWillDo():
		return rules.WinFor(s.side)
	case !reached && s.drawWillDo():
		return rules.WinFor(s.side.Other())
	}
	return rules.Draw
}

func (s *sheet) adjudicable() bool { return s.Goal.Aim == store.Win || s.Goal.Aim == store.Hold }

// adjudicate ends a game to win or to hold once the engine says that the matter is settled.
func (g *Game) adjudicate() {
	if !g.adjudicable() {
		return
	}
	scores := g.tables.Library.RefereeScores(g.game(), g.analysis, g.side)
	next := g.sheet
	next.Outcome = settle(g.Goal.Aim, scores)
	if next.Outcome == "" {
		return
	}
	result := next.adjudicated()
	if scores[len(scores)-1].Worth() <= -chance.OverwhelmingLead {
		result = rules.WinFor(g.side.Other())
	}
	next.Left = g.clock().stopped(g.tables.Now())
	next.conclude(result, ByAdjudication, g.tables.Now())
	g.retrySave(g.save(next))
}

// settle returns the outcome, if any, that the student's scores show: at the start, and after each of their moves.
func settle(aim store.Aim, scores []uci.Score) store.Outcome {
	if len(scores) <= settledMoves {
		return ""
	}
	byWorth := func(a, b uci.Score) int { return a.Worth() - b.Worth() }
	recent := scores[len(scores)-settledMoves:]
	start := scores[0].Worth()
	least, most := slices.MinFunc(recent, byWorth).Worth(), slices.MaxFunc(recent, byWorth).Worth()
	const rook = chance.OverwhelmingLead
	var isReached, isMissed bool
	switch aim {
	case store.Win:
		isReached = least >= max(crushingLead, start+rook)
		isMissed = most <= chance.DrawnLead
	case store.Hold:
		hasLasted := len(scores) > heldMoves && least >= -chance.DrawnLead
		isReached = hasLasted || least >= rook
		isMissed = most <= min(-rook, start-rook/2)
	}
	if !isReached && !isMissed {
		return ""
	}
	return store.OutcomeOf(isReached)
}
