package puzzle

import (
	"context"

	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Searches, in nodes. A glance throws out most candidates for a twenty-fifth of the price of the proof.
const (
	glanceNodes = 3_000
	choiceNodes = 25_000
	proofNodes  = 80_000
)

// Margins, in points of win chance on Lichess's curve. The first two are Lichess's own.
const (
	onlyBy      = 35 // a puzzle's move beats the second best by this
	soundWithin = 4  // a sound move loses less than this
	glanceSlack = 8  // by how much a glance may fall short of onlyBy
	wellAhead   = 67 // two pawns up
	holding     = 33 // two pawns down
)

// longestSolution is in plies: four moves by the solver.
const longestSolution = 7

// solve returns the solution that starts with a move, or nil unless that is the only winning move and
// the engine's line cashes it in with forcing moves.
func solve(ctx context.Context, e *uci.Engine, p *rules.Position, first rules.Move) ([]rules.Move, error) {
	var best uci.Line
	for _, look := range [...]struct{ nodes, margin int }{{glanceNodes, onlyBy - glanceSlack}, {proofNodes, onlyBy}} {
		var only bool
		var err error
		if best, only, err = onlyWin(ctx, e, p, look.nodes, look.margin); err != nil || !only || best.First() != first {
			return nil, err
		}
	}
	line := motif.NewLine(p, best.Moves).Cut(longestSolution)
	for plies := 1; plies <= line.Len(); plies += 2 {
		if last := line.Step(plies - 1); plies > 1 && !forcing(last.Before, last.Move) {
			break
		}
		if cut := line.Cut(plies); cut.End().IsCheckmate() || best.Score.Mate == 0 && won(cut) {
			return cut.Moves(), nil
		}
	}
	return nil, nil
}

// onlyWin returns the best line, and whether it wins by a margin over a second that does not.
func onlyWin(ctx context.Context, e *uci.Engine, p *rules.Position, nodes, margin int) (uci.Line, bool, error) {
	found, err := e.Search(ctx, uci.Request{Position: p, Nodes: nodes, Lines: 2})
	if err != nil {
		return uci.Line{}, false, err
	}
	if len(found.Lines) < 2 {
		return found.Best(), false, nil
	}
	best, second := points(found.Best()), points(found.Lines[1])
	return found.Best(), best >= wellAhead && second < wellAhead && best-second >= float64(margin), nil
}

// listedMoves is how many moves a search for the sound ones scores. A drill asks the engine about others.
const listedMoves = 3

func soundMoves(lines []uci.Line) []rules.Move {
	var sound []rules.Move
	for _, line := range lines {
		if points(lines[0])-points(line) < soundWithin {
			sound = append(sound, line.First())
		}
	}
	return sound
}

func points(line uci.Line) float64 { return chance.LichessPoints(line.Score) }
