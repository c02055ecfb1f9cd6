package coach

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/analysis/cause"
	"kibitz/analysis/feature"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// recently is the number of plies for which a reminder is not repeated.
const recently = 8

// lately reports whether something holds of one of the mover's recent errors.
func (s scene) lately(holds func(i int) bool) bool {
	now := len(s.game) - 1
	for i := now - 2; i >= max(now-recently, 0); i -= 2 {
		if s.game[i].Verdict.IsError() && holds(i) {
			return true
		}
	}
	return false
}

// pace notes time trouble or haste.
func (s scene) pace() string {
	pace := cause.TimePressureOf(s.game, len(s.game)-1)
	if pace == "" || !s.Verdict.IsSerious() || s.lately(func(i int) bool { return cause.TimePressureOf(s.game, i) == pace && s.game[i].Verdict.IsSerious() }) {
		return ""
	}
	if pace == cause.TimeTrouble {
		return s.does(s.mover, "were", "was") + " short of time, with " + duration(s.TimeLeft()) + " left"
	}
	return fmt.Sprintf("%s played this in %s, with %s on the clock", s.who(s.mover), duration(s.Spent), duration(s.TimeLeft()))
}

func duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return "under a second"
	case d < 2*time.Minute:
		return counted(int(d/time.Second), "second")
	default:
		return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
	}
}

// reminder gives a beginner the thinking habit the first time that a cause comes up in a game, and a club
// player the second time.
func (s scene) reminder(c cause.Cause) string {
	key := c.Key
	if key == "" || c.Main().MateIn > cause.ShortMate || !s.plays(s.mover) || s.Level == Advanced || !s.Verdict.IsSerious() {
		return ""
	}
	if key == cause.KingSafety && s.Position.Phase() == rules.Endgame {
		return "" // it is too late to castle
	}
	before := 0
	for i := len(s.game) - 3; i >= 0 && before < 2; i -= 2 {
		if s.game[i].Verdict.IsSerious() && cause.Of(s.game[i]).Key == key {
			before++
		}
	}
	habit := lessons[key].habit
	switch {
	case s.Level == Beginner && before == 0:
		return habit
	case s.Level == Club && before == 1:
		return "that is twice this game, so remember: " + lower(habit)
	default:
		return ""
	}
}

// insight gives an advanced student the squares that a pawn move weakens, or else the plan in a quiet best line.
func (s scene) insight(c cause.Cause) string {
	if s.Level != Advanced || c.Main().Theme == cause.Mate || c.Main().Material.Net > 1 || c.Missed.Material.Net > 0 || s.Best.Score.Mate != 0 {
		return ""
	}
	if holes := feature.Holes(s.step) &^ feature.Holes(stepOf(s.Position, s.Best.Moves[0])); holes != 0 && c.Slip.Flaw != cause.LeftHole && s.Position.Phase() != rules.Endgame && !s.step.Captures() {
		var names []string
		for square := range holes.All() {
			names = append(names, square.String())
		}
		return "the move also leaves " + series(names, "and") + " weak, with no pawn left that can guard " + map[bool]string{true: "it", false: "them"}[len(names) == 1]
	}
	return s.plan(motif.NewLine(s.Position, s.Best.Moves))
}

// planPlies is how far into a line its moves are taken for a plan; further on they are the engine's guesses.
const planPlies = 5

// plan words the quiet moves with which the mover follows up a line's first.
func (s scene) plan(l motif.Line) string {
	var steps []string
	for ply := 2; ply < min(l.Len(), planPlies); ply += 2 {
		step := l.Step(ply)
		if l.Step(ply-2).Captures() || l.Step(ply-2).Checks() || l.Step(ply-1).Captures() || step.Captures() || step.Checks() || step.Before.InCheck() || motif.EnPrise(step.Before, step.From) {
			return "" // forced moves are no plan
		}
		if step.To == l.Step(0).From && step.From == l.Step(0).To {
			return "" // nor is going back
		}
		words := fmt.Sprintf("the %s to %s", step.Mover().Kind(), step.To)
		if len(steps) > 0 && step.From == l.Step(ply-2).To {
			words = "on to " + step.To.String()
		}
		if step.Before.IsCastling(step.Move) {
			words = "castling"
		}
		if !slices.Contains(steps, words) {
			steps = append(steps, words)
		}
	}
	if steps == nil {
		return ""
	}
	return fmt.Sprintf("the plan behind %s is %s (%s)", s.best(), strings.Join(steps, ", then "), notation(l, 1, min(l.Len(), planPlies)))
}
