package blindspot

import (
	"context"
	"math/rand/v2"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Survey is the engine's lines for the moves that peers play in a student's positions, by the index of
// the student's move. It is raw, so it outlasts any change of calibration, rating or network.
type Survey map[int][]Option

// Option is a move that peers play.
type Option struct {
	// Line starts with the move. A sound move may stand alone.
	Line uci.Line `json:"line"`
	// Raw means that the score is as the survey's search gave it. Any other is on the review's scale.
	Raw bool `json:"raw,omitempty"`
	// Drawn is how likely the move was to be surveyed: 1 for a tempting one, less for a rare one.
	Drawn float64 `json:"drawn"`
}

// scored returns the line with its score on the review's scale.
func (o Option) scored() uci.Line {
	if o.Raw {
		o.Line.Score = chance.Deepened(o.Line.Score, confirmNodes)
	}
	return o.Line
}

// Tempting is the share of peers from which a move makes its position a chance to go wrong.
const Tempting = 0.05

// Rare moves are too many to search, but together they hold much of what peers get wrong, so a sample of
// them stands for the rest. One quick search screens all the moves, and each that looks unsound gets one
// of its own, long enough to show why. So does each tempting one where the student erred, since it may be taught instead.
const (
	sampleShare  = 0.1 // of peers, for whom one sampled move stands
	screenDepth  = 6
	screenNodes  = 20_000 // only ends the odd search that explodes
	confirmNodes = 6_000
	confirmDepth = 30
)

// Extend surveys a side's moves from [Judge], but for those that it has, on one engine.
// On failure it keeps what it has found.
func (s Survey) Extend(ctx context.Context, e *uci.Engine, moves []review.Move, side rules.Color) error {
	for i, m := range moves {
		if _, done := s[i]; done || m.Mover() != side || !contested(m) || inScramble(moves, i) {
			continue
		}
		options, err := surveyor{e, m}.options(ctx)
		if err != nil {
			return err
		}
		s[i] = options
	}
	return nil
}

type surveyor struct {
	engine *uci.Engine
	move   review.Move
}

func (s surveyor) options(ctx context.Context) ([]Option, error) {
	drawn := draw(s.move)
	options := make([]Option, 0, len(drawn))
	var unknown []rules.Move
	for _, choice := range s.move.Peers {
		switch line, known := uci.Starting(s.move.Lines(), choice.Move); {
		case drawn[choice.Move] == 0:
		case known:
			options = append(options, Option{Line: line, Drawn: drawn[choice.Move]})
		default:
			unknown = append(unknown, choice.Move)
		}
	}
	if len(unknown) == 0 {
		return options, nil
	}
	lines, err := s.search(ctx, uci.Request{Only: unknown, Lines: len(unknown), Depth: screenDepth, Nodes: screenNodes})
	if err != nil {
		return nil, err
	}
	for _, line := range lines {
		o := Option{Line: line, Raw: true, Drawn: drawn[line.First()]}
		if mayBeTaught := o.Drawn == 1 && s.move.Verdict.IsError(); mayBeTaught || s.isError(o) {
			confirmed, err := s.search(ctx, uci.Request{Only: line.Moves[:1], Depth: confirmDepth, Nodes: confirmNodes})
			if err != nil {
				return nil, err
			}
			o.Line = confirmed[0]
		}
		if !s.isError(o) {
			o.Line.Moves = o.Line.Moves[:1]
		}
		options = append(options, o)
	}
	return options, nil
}

func (s surveyor) isError(o Option) bool {
	return s.move.Grader.Grade(s.move.Best, o.scored()).IsError()
}

func (s surveyor) search(ctx context.Context, r uci.Request) ([]uci.Line, error) {
	r.Position = s.move.Position
	result, err := s.engine.Search(ctx, r)
	return result.Lines, err
}

// draw returns the moves to survey, with how likely each was to be drawn. It never looks at the move played,
// or the sample would lean towards the student's own mistakes.
func draw(m review.Move) map[rules.Move]float64 {
	drawn := map[rules.Move]float64{}
	level := rand.New(rand.NewPCG(uint64(m.Position.Key()), 0)).Float64()
	for _, choice := range m.Peers {
		if choice.Probability >= Tempting {
			drawn[choice.Move] = 1
			continue
		}
		likelihood := choice.Probability / sampleShare
		level += likelihood
		if level >= 1 {
			drawn[choice.Move] = likelihood
			level--
		}
	}
	return drawn
}

// TemptingLines returns a line for each move that tempts peers in place of the one at an index, that one included.
func (s Survey) TemptingLines(index int, m review.Move) (lines []uci.Line) {
	for _, o := range s[index] {
		if o.Drawn == 1 {
			deepest, _ := uci.Starting([]uci.Line{m.Best, m.Played, o.scored()}, o.Line.First())
			lines = append(lines, deepest)
		}
	}
	return lines
}
