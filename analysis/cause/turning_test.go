package cause_test

import (
	"slices"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

func TestTheTurningPointOfALossIsTheMoveThatLostIt(t *testing.T) {
	// White's scores after each move: won, thrown away, and then errors by both sides in a lost game.
	scores := []int{0, 600, -300, -300, -350, -260, -900, -900}
	history := rulestest.Position(t, "", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6").History()
	var moves []review.Move
	for i, before := range append([]int{0}, scores[:len(scores)-1]...) {
		sign, p := 1-2*(i%2), history[i]
		other := slices.DeleteFunc(slices.Clone(p.Moves()), func(m rules.Move) bool { return m == history[i+1].LastMove() })
		moves = append(moves, review.Judge{Curve: chance.Lichess}.Try(review.Game{}, p, review.Finding{
			Best:   uci.Line{Score: cp(sign * before), Moves: other[:1]},
			Played: uci.Line{Score: cp(sign * scores[i]), Moves: []rules.Move{history[i+1].LastMove()}},
		}))
	}
	moves[1].Loss = 99 // the opponent's error is the costliest
	if at := cause.TurningPoint(moves, rules.BlackWins); at != 2 {
		t.Errorf("the turning point is the move at %d", at)
	}
	if at := cause.TurningPoint(moves[:2], rules.BlackWins); at != 1 {
		t.Errorf("in a win on time, the turning point is the move at %d", at)
	}
}
