// Package probe asks the engine the small questions by which a reason is tested, and keeps its raw answers.
//
// Code that tests a reason is written once, against a [Prober]. One that is [Searching] asks the engine and
// records the [Answers]. One that is a [Replay] of them gives the same results later, with no engine.
package probe

import (
	"context"
	"fmt"

	"kibitz/analysis/chance"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Answers are the engine's lines, by the question that they answer.
type Answers map[string][]uci.Line

// nodes is the size of a probe, for each line that it asks for. It reaches about depth 10.
const nodes = 6_000

// What is kept of a search: no probe is trusted further, and a simple position would never use up its nodes.
const (
	keptPlies = 10
	deepest   = 24
)

// Prober answers questions about positions. It is for one goroutine.
type Prober struct {
	known, used Answers
	search      func(uci.Request) ([]uci.Line, error) // nil for a replay
	likeliest   func(*rules.Position) rules.Move
	incomplete  bool
	err         error
}

// Replay returns a prober that has the given answers and no others.
func Replay(known Answers) *Prober { return &Prober{known: known} }

// Searching returns a prober that asks an engine whatever is not known. It is told the move that people
// are likeliest to play in a position.
func Searching(ctx context.Context, e *uci.Engine, likeliest func(*rules.Position) rules.Move, known Answers) *Prober {
	search := func(r uci.Request) ([]uci.Line, error) {
		r.Depth = deepest
		result, err := e.Search(ctx, r)
		for i, l := range result.Lines {
			result.Lines[i].Moves = l.Moves[:min(len(l.Moves), keptPlies)]
		}
		return result.Lines, err
	}
	return &Prober{known: known, used: Answers{}, search: search, likeliest: likeliest}
}

// Complete reports whether every question so far was answered.
func (pr *Prober) Complete() bool { return !pr.incomplete }

// Answers returns those that a searching prober has given, and the failure that stopped its engine, if any.
func (pr *Prober) Answers() (Answers, error) { return pr.used, pr.err }

// Best returns the best line in a position, scored for the side to move. It has no moves if the game is over.
// The result is false if it is not known, and for a nil position.
func (pr *Prober) Best(p *rules.Position) (uci.Line, bool) {
	return first(pr.Top(p, 1))
}

// Top returns up to so many of the best lines in a position, best first, or nil.
func (pr *Prober) Top(p *rules.Position, count int) []uci.Line {
	switch {
	case p == nil:
		return nil
	case p.IsCheckmate():
		return []uci.Line{{Score: uci.Score{Mate: -1}}}
	case len(p.Moves()) == 0:
		return []uci.Line{{}}
	}
	return pr.ask(fmt.Sprint("top", count), p, func() ([]uci.Line, error) {
		return pr.search(uci.Request{Position: p, Nodes: nodes * (count + 1) / 2, Lines: count})
	})
}

// Move returns the best line that starts with a legal move.
func (pr *Prober) Move(p *rules.Position, m rules.Move) (uci.Line, bool) {
	return first(pr.ask(m.String(), p, func() ([]uci.Line, error) {
		return pr.search(uci.Request{Position: p, Nodes: nodes, Only: []rules.Move{m}})
	}))
}

// Natural returns the best line that starts with the move that people are likeliest to play, in a position that has
// a legal move. The result is false if that is the expected move, whose line the caller has.
func (pr *Prober) Natural(p *rules.Position, expected rules.Move) (uci.Line, bool) {
	choice := pr.ask("natural", p, func() ([]uci.Line, error) {
		return []uci.Line{{Moves: []rules.Move{pr.likeliest(p)}}}, nil
	})
	if choice == nil || choice[0].First() == expected {
		return uci.Line{}, false
	}
	return pr.Move(p, choice[0].First())
}

func first(lines []uci.Line) (uci.Line, bool) {
	if lines == nil {
		return uci.Line{}, false
	}
	return lines[0], true
}

// ask returns the answer to a question about a position, with its scores on the scale of a review's, or nil.
func (pr *Prober) ask(question string, p *rules.Position, find func() ([]uci.Line, error)) []uci.Line {
	key := fmt.Sprintf("%08x %s", uint32(p.Key()), question)
	raw := pr.used[key]
	if raw == nil {
		raw = pr.known[key]
	}
	if len(raw) == 0 || !p.Legal(raw[0].First()) {
		raw = nil
		if pr.search != nil && pr.err == nil {
			raw, pr.err = find()
		}
	}
	if raw == nil {
		pr.incomplete = true
		return nil
	}
	if pr.used != nil {
		pr.used[key] = raw
	}
	lines := make([]uci.Line, len(raw))
	for i, l := range raw {
		l.Score = chance.Deepened(l.Score, nodes)
		lines[i] = l
	}
	return lines
}
