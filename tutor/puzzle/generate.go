package puzzle

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store/puzzles"
)

// Goal is what to generate.
type Goal struct {
	// Ratings is not empty. A puzzle gets the first at which it is hard, and findable 300 above.
	Ratings []int
	Motifs  []motif.Kind // it shows one of these; none means any
}

// wants reports whether a line shows a motif of the goal.
func (g Goal) wants(line motif.Line) bool {
	return slices.ContainsFunc(line.Motifs(), func(m motif.Motif) bool {
		return len(g.Motifs) == 0 || slices.Contains(g.Motifs, m.Kind)
	})
}

// Generator makes puzzles from the human model's play. It is not safe for concurrent use.
type Generator struct {
	Model  *human.Model
	Engine *uci.Engine
	Random *rand.Rand
}

const (
	// walkLength is the number of plies played from one start: enough to reach an ending.
	walkLength = 90
	// lopsided is the lead, in pawns, past which nearly every move wins and none is a puzzle.
	lopsided = 3
	// likelyMove is the share of players from which a move is tried as the error that allows a tactic.
	likelyMove = 0.005
	// erringRating caps the walk's players: above it their errors are too rare to wait for.
	erringRating = 1500
	// walkPuzzles keeps one game from filling the pool with look-alikes.
	walkPuzzles = 3
	// moveTries is how often a walk looks at one winning move, which may stay on the board for many plies.
	moveTries = 3
)

// Walk plays on from a position as people would, tries their likely moves for
// one that allows a wanted motif, and returns the puzzles that it meets, often none.
func (g Generator) Walk(ctx context.Context, from *rules.Position, goal Goal) ([]puzzles.Puzzle, error) {
	var found []puzzles.Puzzle
	tries := map[rules.Move]int{}
	for p, odds := range g.play(from, min(goal.Ratings[0], erringRating)) {
		for _, choice := range odds {
			if err := ctx.Err(); err != nil || len(found) == walkPuzzles {
				return found, err
			}
			after := p.Play(choice.Move)
			if choice.Probability < likelyMove || motif.Balance(after, after.Turn()) >= prize {
				continue
			}
			line := tactic(after)
			if line == nil || tries[line.Step(0).Move] >= moveTries || !goal.wants(line) {
				continue
			}
			tries[line.Step(0).Move]++
			made, ok, err := g.confirm(ctx, line, goal)
			if err != nil {
				return found, err
			}
			if ok {
				found, tries[line.Step(0).Move] = append(found, made), moveTries
				break
			}
		}
	}
	return found, nil
}

// confirm makes a puzzle of a seeming tactic if it suits the goal, and the engine's solution starts
// with the same move and suits it too.
func (g Generator) confirm(ctx context.Context, seeming motif.Line, goal Goal) (puzzles.Puzzle, bool, error) {
	p, first := seeming[0], seeming.Step(0).Move
	made := generated(p)
	made.Moves = append(made.Moves, first)
	shown, _, err := made.Open() // the solver will not know the moves before
	if err != nil {
		return made, false, err
	}
	var ok bool
	if made.Rating, ok = suited(g.Model, motif.NewLine(shown, seeming.Moves()), goal.Ratings); !ok {
		return made, false, nil
	}
	solution, err := solve(ctx, g.Engine, shown, first)
	line := motif.NewLine(shown, solution)
	if !goal.wants(line) {
		return made, false, err
	}
	if made.Rating, ok = suited(g.Model, line, goal.Ratings); !ok {
		return made, false, nil
	}
	defence, err := g.defend(ctx, p, first, made.Rating)
	made.Moves, made.Defence = append(made.Moves[:1], solution...), &defence
	return made, err == nil, err
}

// generated returns the puzzle of a position, with no solution yet.
func generated(p *rules.Position) puzzles.Puzzle {
	return puzzles.Puzzle{ID: fmt.Sprintf("k%016x", uint64(p.Key())), FEN: p.Previous().FEN(), Moves: []rules.Move{p.LastMove()}, Generated: true}
}

// play yields the positions of a game between peers, each with the odds there. When the game is decided
// it goes back to where it was level.
func (g Generator) play(from *rules.Position, rating int) iter.Seq2[*rules.Position, human.Odds] {
	return func(yield func(*rules.Position, human.Odds) bool) {
		p, level := from, from
		for range walkLength {
			odds := g.Model.Odds(p, human.Player{Rating: rating})
			if len(odds) == 0 || !yield(p, odds) {
				return
			}
			next, lead := p.Play(odds.Draw(g.Random)), motif.Balance(p, rules.White)
			switch settled := p.HalfMoveClock() > 0 && next.HalfMoveClock() > 0; {
			case next.Ending() != "" || settled && max(lead, -lead) > lopsided:
				next = level
			case settled && max(lead, -lead) < lopsided:
				level = p
			}
			p = next
		}
	}
}

// fruitlessWalks in a row, about a minute's work, show that a goal is out of reach.
const fruitlessWalks = 400

// ErrBarren means that the generator met no puzzle for its goal in a long while.
var ErrBarren = errors.New("no more such puzzles turned up; try another motif or rating")

// Generate adds new puzzles to the pool, each as it is found, and returns how many. It plays on from
// the given positions, and from opening lines. It tells progress, if not nil, the number after each walk.
func (pool Pool) Generate(ctx context.Context, g Generator, starts []*rules.Position, goal Goal, count int, progress func(made int)) (made int, err error) {
	for idle := 0; made < count; idle++ {
		if idle == fruitlessWalks {
			return made, ErrBarren
		}
		from := RandomOpening(g.Random)
		if i := g.Random.IntN(len(starts) + fewStarts); i < len(starts) {
			from = starts[i]
		}
		found, failure := g.Walk(ctx, from, goal)
		for _, p := range found[:min(len(found), count-made)] {
			position, solution, _ := p.Open() // the generator has played it through
			added, err := pool.file.Add([]puzzles.Described{{Puzzle: p, Facts: describe(motif.NewLine(position, solution))}})
			if err != nil {
				return made, err
			}
			if added > 0 {
				made, idle = made+1, 0
			}
		}
		if failure != nil {
			return made, failure
		}
		if progress != nil {
			progress(made)
		}
	}
	return made, nil
}

// fewStarts is the number of given positions at which half the walks start from opening lines instead.
const fewStarts = 20
