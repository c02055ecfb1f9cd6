package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/engine/rules"
)

// nodesSlack allows for engines that look at their count of nodes only now and then.
const nodesSlack = 100_000

// Request is one search. It ends at the first of its limits, and must have one.
type Request struct {
	Position *rules.Position // with a legal move
	Nodes    int
	Depth    int
	Time     time.Duration
	// Until is asked after each completed depth, and ends the search by returning true.
	Until func(Result) bool

	Lines int          // how many of the best moves to score; 0 means 1
	Only  []rules.Move // if not empty, the legal moves to choose among
}

// Result is what a search found.
type Result struct {
	Lines []Line     // best first, all from the last completed depth; never empty
	Trace []Line     // the best line of each completed depth in turn; only its first move is checked
	Move  rules.Move // the engine's own choice, which a weakened engine makes worse than Lines[0]
	Nodes int

	limit *Score // that the depth after the last completed one had shown the best score to be beyond
}

// Bounded returns the best line with its score moved to the limit that the next, unfinished depth had already
// shown it to have passed. A search that ends on its nodes then agrees with a deep one more often.
func (r Result) Bounded() Line {
	best := r.Best()
	if r.limit != nil && r.limit.Mate == 0 && !best.Score.IsProven() {
		best.Score = *r.limit
	}
	return best
}

// Best returns the best line.
func (r Result) Best() Line { return r.Lines[0] }

func (r Request) commands() string {
	var b strings.Builder
	first, moves := r.Position.Played()
	b.WriteString("position fen " + first.FEN())
	list := func(word string, moves []rules.Move) {
		if len(moves) > 0 {
			b.WriteString(word)
		}
		for _, m := range moves {
			b.WriteString(" " + m.String())
		}
	}
	list(" moves", moves)
	b.WriteString("\ngo")
	limit := func(word string, n int) {
		if n > 0 {
			fmt.Fprintf(&b, " %s %d", word, n)
		}
	}
	limit("nodes", r.Nodes)
	limit("depth", r.Depth)
	limit("movetime", int(r.Time.Milliseconds()))
	list(" searchmoves", r.Only) // Stockfish reads nothing after it
	return b.String()
}

// Search runs one search. Cancelling the context stops it and leaves the engine ready for another; after
// [ErrFailed] the engine is closed.
func (e *Engine) Search(ctx context.Context, r Request) (Result, error) {
	s := search{Request: r, choices: r.Only, isCovered: e.Covers(r.Position)}
	if len(r.Only) == 0 {
		s.choices = r.Position.Moves()
	}
	switch {
	case ctx.Err() != nil:
		return Result{}, context.Cause(ctx)
	case len(s.choices) == 0:
		return Result{}, errors.New("there is no move to search")
	case slices.ContainsFunc(r.Only, func(m rules.Move) bool { return !r.Position.Legal(m) }):
		return Result{}, fmt.Errorf("not all of %v are legal", r.Only)
	}
	s.Lines = min(max(r.Lines, 1), len(s.choices))
	if !e.Set("MultiPV", s.Lines) {
		s.Lines = 1
	}
	if err := e.awaitReady(ctx); err != nil {
		return Result{}, err
	}
	e.send(r.commands())
	if err := e.follow(ctx, &s); err != nil {
		e.Close()
		return Result{}, err
	}
	if ctx.Err() != nil {
		return Result{}, context.Cause(ctx)
	}
	result, ok := s.finish()
	if !ok {
		e.Close()
		return Result{}, e.fault("answered without a legal, scored move")
	}
	return result, nil
}

// follow reads the engine's reports up to its best move. One that reports nothing new is asked whether it is
// alive, and is given up if it does not say so, or has said nothing else too often.
func (e *Engine) follow(ctx context.Context, s *search) error {
	silence, cancelled := time.NewTimer(e.patience+s.Time), ctx.Done()
	defer silence.Stop()
	var (
		latest          string
		asked, answered int
	)
	stop := func() {
		e.send("stop")
		s.stopped = true
	}
	for {
		select {
		case <-cancelled:
			stop()
			cancelled = nil
			silence.Reset(stopPatience)
		case <-silence.C:
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			if asked > answered || asked == mostProbes {
				return e.fault("has stopped answering")
			}
			asked++
			e.send("isready")
			silence.Reset(e.patience)
		case text, ok := <-e.output:
			if !ok {
				return e.died()
			}
			if rest, ok := strings.CutPrefix(text, "bestmove"); ok {
				s.result.Move = Line{Moves: parseMoves(strings.Fields(rest))}.First()
				return nil
			}
			if strings.HasPrefix(text, "readyok") {
				answered = asked
			}
			if s.stopped || text == latest || !strings.HasPrefix(text, "info") || strings.HasPrefix(text, "info string") {
				continue
			}
			latest, asked, answered = text, 0, 0
			silence.Reset(e.patience + s.Time)
			report, ok := parseInfo(text)
			report.Score = e.scoreOf(report, s.isCovered)
			if ok && s.add(report) && s.enough() {
				stop()
			}
		}
	}
}

// search gathers an engine's reports into completed depths.
type search struct {
	Request
	choices []rules.Move
	pending []Line // of the depth being reported
	result  Result
	stopped bool

	isCovered bool // by the engine's tables
}

// add takes a report, and returns whether it completes a depth.
func (s *search) add(report info) bool {
	s.result.Nodes = max(s.result.Nodes, report.nodes)
	if report.bound {
		if s.Lines == 1 {
			s.result.limit = &report.Score
		}
		return false
	}
	if report.rank == 1 {
		s.pending, s.result.limit = nil, nil
	}
	if report.rank != len(s.pending)+1 || !slices.Contains(s.choices, report.First()) ||
		report.rank > 1 && report.Depth != s.pending[0].Depth {
		return false
	}
	if s.pending = append(s.pending, report.Line); len(s.pending) != s.Lines {
		return false
	}
	if n := len(s.result.Trace); n > 0 && s.result.Trace[n-1].Depth == report.Depth {
		s.result.Trace = s.result.Trace[:n-1] // an engine repeats itself when it stops
	}
	s.result.Lines, s.result.Trace = s.pending, append(s.result.Trace, s.pending[0])
	return true
}

// enough reports whether the search should stop, having completed a depth.
func (s *search) enough() bool { return s.overran() || s.Until != nil && s.Until(s.result) }

// overran reports whether the engine has gone on well past a limit, as one does that does not know of it.
func (s *search) overran() bool {
	return s.Nodes > 0 && s.result.Nodes > 2*s.Nodes+nodesSlack || s.Depth > 0 && s.result.Best().Depth > s.Depth
}

func (s *search) finish() (Result, bool) {
	r := s.result
	if len(r.Lines) == 0 {
		r.Lines = s.pending // too few nodes for one whole depth
	}
	for i, l := range r.Lines {
		r.Lines[i] = l.legalIn(s.Position)
	}
	return r, len(r.Lines) > 0 && slices.Contains(s.choices, r.Move)
}
