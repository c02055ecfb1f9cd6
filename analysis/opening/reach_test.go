package opening

import (
	"math"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
)

func TestGapsAddUpThroughTranspositions(t *testing.T) {
	g, _ := pgn.Parse("1. d4 Nf6 (1... e6 2. c4) 2. c4 *")
	r := Repertoire{}
	r.Add(g.Start, g.Main, rules.White)
	// The opponent plays the first two of these that they can, evenly.
	reach := r.Reach(rules.White, func(p *rules.Position) (odds human.Odds) {
		for _, text := range strings.Fields("Nf6 e6 a6 h6") {
			if m, err := p.ParseMove(text); err == nil && len(odds) < 2 {
				odds = append(odds, human.Choice{Move: m, Probability: 0.5})
			}
		}
		return odds
	})
	if top := reach.Gaps[0]; len(reach.Gaps) != 3 || top.Position.Key() != rulestest.Position(t, "", "d4 e6 c4 Nf6").Key() || top.OneIn() != 2 {
		t.Errorf("%+v", reach.Gaps)
	}
	if math.Abs(reach.Coverage-1.0/CoveredMoves) > 1e-9 || len(reach.Answered) != 3 {
		t.Errorf("%+v", reach)
	}
}

func TestARepertoireThatRepeatsItselfEnds(t *testing.T) {
	g, _ := pgn.Parse("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 *")
	r := Repertoire{}
	r.Add(g.Start, g.Main, rules.White)
	reach := r.Reach(rules.White, func(p *rules.Position) human.Odds { return human.Odds{{Move: r.Moves(p)[0], Probability: 1}} })
	if line := r.Line(); len(reach.Gaps) != 0 || len(line.Moves) != 4 {
		t.Errorf("%+v, %+v", reach, line)
	}
}

// played returns some of White's games, in each of which the last move lost so many centipawns.
func played(t *testing.T, moves string, centipawns, wins, losses int) (games []Game) {
	p := rulestest.Position(t, "", moves)
	judged := make([]review.Move, p.Ply())
	for i := range judged {
		judged[i] = review.Move{Verdict: review.Good, Grader: review.Grader{Curve: chance.Lichess}}
	}
	last := &judged[p.Ply()-1]
	last.Best.Score.Centipawns, last.Loss = centipawns, float64(centipawns)/11
	for i := range wins + losses {
		result := map[bool]rules.Result{true: rules.WhiteWins, false: rules.BlackWins}[i < wins]
		games = append(games, Game{Result: result, Line: LineOf(p, judged), Family: p.Opening().Family()})
	}
	return games
}

func TestAGambitThatScoresIsNoLeakAndABadOpeningIsNamed(t *testing.T) {
	const evans, philidor = "e4 e5 Nf3 Nc6 Bc4 Bc5 b4", "e4 e5 Nf3 d6 d4"
	usual := played(t, "e4 c5 Nf3", 0, 25, 25)
	tree := Tree{Games: slices.Concat(usual, played(t, evans, 60, 6, 2), played(t, philidor, 0, 1, 6))}
	if leaks := tree.Leaks(); len(leaks) != 0 {
		t.Errorf("%+v", leaks)
	}
	if worst := tree.Standings()[0]; worst.Family != "Philidor Defense" || worst.Cost() > 10 || worst.Position().Ply() != 4 {
		t.Errorf("%+v", worst)
	}
	if leaks := (Tree{Games: slices.Concat(usual, played(t, evans, 60, 2, 6))}).Leaks(); len(leaks) != 1 {
		t.Errorf("the gambit that loses: %+v", leaks)
	}
}
