package plan_test

import (
	"context"
	"slices"
	"testing"

	"kibitz/analysis/motif"
	"kibitz/analysis/plan"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

func TestStructuresAndEndingsAreNamed(t *testing.T) {
	for _, c := range []struct {
		fen, moves string
		want       plan.Setting
	}{
		{"", "e4 c6 d4 d5 exd5 cxd5 c4 Nf6 Nc3 e6 Nf3 Be7 cxd5 Nxd5", plan.Setting{Type: plan.IsolatedQueenPawn}},
		{"", "d4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nf3 Nc6 g3 Nf6 Bg2 Be7 dxc5 Bxc5", plan.Setting{Type: plan.IsolatedQueenPawn, Owner: rules.Black}},
		{"r2q1rk1/pb1nbppp/5n2/2pp4/8/1P2PN2/PB1NBPPP/R2Q1RK1 w", "", plan.Setting{Type: plan.HangingPawns, Owner: rules.Black}},
		{"", "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 c6 e3", plan.Setting{Type: plan.Carlsbad}},
		{"", "d4 f5 g3 Nf6 Bg2 e6 Nf3 d5", plan.Setting{Type: plan.Stonewall, Owner: rules.Black}},
		{"", "e4 e6 d4 d5 e5", plan.Setting{Type: plan.FrenchChain}},
		{"", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 d5", plan.Setting{Type: plan.ClosedCentre}},
		{"", "e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6 c4 d6", plan.Setting{Type: plan.MaroczyBind}},
		{"", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be2 e5", plan.Setting{Type: plan.BackwardQueenPawn, Owner: rules.Black}},
		{"", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 e6", plan.Setting{Type: plan.OpenSicilian, Owner: rules.Black}},
		{"", "e4 e5 Nf3 Nc6", plan.Setting{}},
		{"8/5pk1/8/8/8/8/4PP2/6K1 w", "", plan.Setting{Type: plan.PawnEnding}},
		{"r7/5pk1/8/8/8/8/4PP2/1R4K1 w", "", plan.Setting{Type: plan.RookEnding}},
		{"b7/5pk1/8/8/8/8/4PP2/2B3K1 w", "", plan.Setting{Type: plan.OppositeBishops}},
		{"b7/5pk1/8/8/8/8/4PP2/2N3K1 w", "", plan.Setting{Type: plan.BishopVersusKnight, Owner: rules.Black}},
	} {
		if got := plan.SettingOf(rulestest.Position(t, c.fen, c.moves)); got != c.want {
			t.Errorf("%s%s is %v, want %v", c.fen, c.moves, got, c.want)
		}
	}
}

func TestAPlanIsWhatRecursInTheGoodContinuationsAndNotInTheBad(t *testing.T) {
	p := rulestest.Position(t, "", "e4 e6 d4 d5 e5")
	lines := func(texts ...string) (all []motif.Line) {
		for _, text := range texts {
			all = append(all, motif.NewLine(p, rulestest.Line(t, p, text)))
		}
		return all
	}
	steps := plan.Survey{
		Side: rules.Black,
		Best: lines("c5 c3 Be7", "c5 Nf3 a6"),
		Good: lines("c5 c3 Nc6", "Bd7 Nf3 c5", "b6 c3 c5 Nf3 Be7"),
		Bad:  lines("Be7 Nf3 h6", "a6 Nf3 Be7"),
	}.Steps()
	if len(steps) != 1 || steps[0].Kind != plan.Break || steps[0].To.String() != "c5" || steps[0].Target.Square.String() != "d4" {
		t.Errorf("the plan is %+v", steps)
	}
}

func TestThePlanIsForTheSideThatIsAskedAboutWhoeverIsToMove(t *testing.T) {
	p := rulestest.Position(t, "", "e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7")
	var survey plan.Survey
	err := enginetest.Pool(t).With(t.Context(), uci.Live, func(ctx context.Context, e *uci.Engine) (err error) {
		survey, err = plan.Explore(ctx, e, human.Embedded(), p, rules.Black, 1400)
		return err
	})
	isBreak := func(s plan.Step) bool { return s.Kind == plan.Break && s.To.String() == "c5" }
	if err != nil || !slices.ContainsFunc(survey.Steps(), isBreak) {
		t.Errorf("the plan is %+v: %v", survey.Steps(), err)
	}
}
