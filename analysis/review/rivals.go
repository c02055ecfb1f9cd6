package review

import (
	"context"
	"slices"

	"kibitz/analysis/chance"
	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// How many moves are compared to find the alternatives to an error, and to tell an only move.
const (
	errorRivals  = 4
	endingRivals = 16 // where many moves have one result, and the one that shows the method may be any
	praiseRivals = 2
	praiseCheck  = 8 // times the nodes, to make sure of an only move
)

// findRivals scores the best few moves where they matter: at an error, and at a move that may earn praise.
func (s stretch) findRivals(ctx context.Context, e *uci.Engine, i int) error {
	m, lines := s.move(i), errorRivals
	if ending.Of(m.Position).Topic != "" {
		lines = endingRivals
	}
	if !m.Verdict.IsError() {
		if lines = praiseRivals; !m.mayEarnPraise() || s.Judge.Model == nil {
			return nil
		}
		if s.Judge.consultPeers(&m, nil); !m.mayEarnPraise() {
			return nil
		}
	}
	request := uci.Request{Position: s.searched[i], Nodes: lines * plans[s.effort].rivalNodes, Depth: deepest, Lines: lines}
	r, err := e.Search(ctx, request)
	if err == nil && m.praiseAmong(r.Lines) != "" { // a short search often overlooks the second way
		request.Nodes *= praiseCheck
		r, err = e.Search(ctx, request)
	}
	if err == nil && m.Verdict.IsError() {
		r.Lines, err = s.withoutRefuted(ctx, e, i, r.Lines)
	}
	if err == nil {
		s.found[i].Rivals = r.Lines
	}
	return err
}

// withoutRefuted returns the rivals of an error, less those that look sound and fail a search of their own.
func (s stretch) withoutRefuted(ctx context.Context, e *uci.Engine, i int, rivals []uci.Line) ([]uci.Line, error) {
	m, nodes := s.move(i), plans[s.effort].alternativeNodes
	tested := map[rules.Move]bool{m.Best.First(): true}
	for { // when the first rival goes, the rest are measured against the next, and more may look sound
		sound := m.soundAmong(deepened(rivals, s.found[i].nodes()))
		next := slices.IndexFunc(sound, func(a Alternative) bool { return !tested[a.Line.First()] && !a.Line.Score.IsProven() })
		if next < 0 {
			return rivals, nil
		}
		move := sound[next].Line.First()
		r, err := e.Search(ctx, uci.Request{Position: s.searched[i], Only: []rules.Move{move}, Nodes: nodes, Depth: deepest})
		if err != nil {
			return nil, err
		}
		if tested[move] = true; !m.Grader.Sound(m.Best, deepened([]uci.Line{r.Bounded()}, nodes)[0]) {
			rivals = slices.DeleteFunc(rivals, func(l uci.Line) bool { return l.First() == move })
		}
	}
}

// deepened returns lines with the scores that a deep search is expected to give them.
func deepened(lines []uci.Line, nodes int) []uci.Line {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i].Score = chance.Deepened(lines[i].Score, nodes)
	}
	return lines
}
