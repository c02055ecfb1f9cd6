package basics

import (
	"slices"
	"strings"
	"testing"

	"kibitz/engine/rules"
)

func begin(t *testing.T, title string) Attempt {
	t.Helper()
	i := slices.IndexFunc(Steps(), func(s Step) bool { return s.Title == title })
	if i < 0 {
		t.Fatalf("no step is called %q", title)
	}
	return Steps()[i].Begin()
}

func try(t *testing.T, a Attempt, text string) (Attempt, *Refusal) {
	t.Helper()
	m, err := a.Position.ParseMove(text)
	if err != nil {
		t.Fatal(err)
	}
	return a.Try(m)
}

// solve follows the hints to the end, and returns how many moves that took.
func solve(t *testing.T, a Attempt) (moves int) {
	t.Helper()
	for ; !a.Done; moves++ {
		hint := a.Hint()
		if hint.IsZero() || moves > 10 {
			t.Fatalf("%s: no way on from %s", a.Step.Title, a.Position)
		}
		var refusal *Refusal
		if a, refusal = a.Try(hint); refusal != nil {
			t.Fatalf("%s: the hint %s is refused: %s", a.Step.Title, hint, refusal.Reason)
		}
	}
	return moves
}

func TestEveryStepCanBeSolvedAndTheCourseIsShort(t *testing.T) {
	var moves, words int
	for _, s := range Steps() {
		moves += solve(t, s.Begin())
		words += len(strings.Fields(strings.Join([]string{s.Title, s.Text, s.Task, s.After}, " ")))
	}
	if t.Logf("%d steps, %d moves, %d words", len(Steps()), moves, words); moves > 45 || words > 650 {
		t.Error("that is too much for ten minutes")
	}
}

func TestNoMoveLeadsToADeadEnd(t *testing.T) {
	for _, s := range Steps() {
		a := s.Begin()
		for _, m := range a.Position.Moves() {
			next, refusal := a.Try(m)
			if refusal != nil && (refusal.Reason == "" || next.Position != a.Position || next.Done) {
				t.Errorf("%s: %s is refused with %q, and leaves %s", s.Title, m, refusal.Reason, next.Position)
			}
			solve(t, next)
		}
	}
}

func TestOnlyTheRightMovesSolveAStepOfOneMove(t *testing.T) {
	answers := map[string]string{
		"What pieces are worth": "Nxb6", "A safe capture": "Qxa4", "Check": "Ra8+ Re2+",
		"Out of check: move": "Kd1 Kd2 Kf1 Kf2", "Out of check: block": "Bb1 Bf1", "Out of check: capture": "Bxf2",
		"Checkmate": "Rd8#", "Mate with two rooks": "Rh8#", "Mate with the queen": "Qe7#",
		"Stalemate": "Qb6", "Castling": "O-O", "En passant": "exd6",
	}
	for _, s := range Steps() {
		if s.Goal == starsGoal {
			continue
		}
		a := s.Begin()
		var taken []string
		for _, m := range a.Position.Moves() {
			if next, _ := a.Try(m); next.Done {
				taken = append(taken, a.Position.SAN(m))
			}
		}
		if slices.Sort(taken); strings.Join(taken, " ") != answers[s.Title] {
			t.Errorf("%s is solved by %v", s.Title, taken)
		}
	}
	if a, _ := try(t, begin(t, "Stalemate"), "Qb6"); a.Position.Ending() != rules.Stalemate {
		t.Errorf("%s is no stalemate", a.Position)
	}
}

func TestAWrongMoveGetsItsReason(t *testing.T) {
	for _, c := range []struct{ step, move, reason string }{
		{"The rook", "Kg1", "move the rook on b2"},
		{"What pieces are worth", "Nxf4", "A bishop is worth 3"},
		{"A safe capture", "Qxd5", "pawn captures back: you win 5 and lose 9"},
		{"A safe capture", "Qd2", "captures nothing"},
		{"Check", "Ra3", "does not attack"},
		{"Mate with two rooks", "Re1", "king can go to"},
		{"Mate with the queen", "Qf8", "king captures the attacker"},
		{"Mate with the queen", "Qd6", "stalemate"},
		{"Castling", "Kf1", "from e1 to g1"},
	} {
		if _, refusal := try(t, begin(t, c.step), c.move); refusal == nil || !strings.Contains(refusal.Reason, c.reason) {
			t.Errorf("%s, %s: %+v", c.step, c.move, refusal)
		}
	}
}

func TestAPawnMayNotPassAStar(t *testing.T) {
	a, _ := try(t, begin(t, "Pawns capture diagonally"), "dxe5")
	if _, refusal := try(t, a, "e6"); refusal == nil {
		t.Error("the pawn has gone past d6")
	}
}

func TestBlacksKingStepsOutOfACheckOnTheWayToTheStars(t *testing.T) {
	a, refusal := try(t, begin(t, "The rook"), "Rb8")
	if refusal != nil || a.Note == "" || a.Position.Turn() != rules.White {
		t.Fatalf("%+v leaves %s", refusal, a.Position)
	}
	solve(t, a)
}
