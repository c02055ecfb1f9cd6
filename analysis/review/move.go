package review

import (
	"math"
	"time"

	"kibitz/analysis/chance"
	"kibitz/analysis/probe"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Move is a move with all that is known about it. Until it is judged, only its place and clock are set.
type Move struct {
	Position *rules.Position // before the move
	Move     rules.Move

	HasClock   bool
	Clock      time.Duration // what the mover's clock showed after the move
	NextPeriod time.Duration // the part of Clock that came with the move, if it ended a period
	Spent      time.Duration // on the move; 0 only if unknown

	Verdict Verdict
	Live    Verdict // the one given during the game, if any
	Basis   Basis   // of the verdict
	Praise  Find    // if the move is one
	// MouseSlip is set if the student says that they did not mean the move. It keeps its verdict, and counts nowhere.
	MouseSlip bool

	Best   uci.Line // from Position and scored for the mover; it starts with Move if nothing was better
	Played uci.Line // the same, starting with Move
	Grader Grader   // which measured the scores
	Chance float64  // the mover's expected points before the move, from 0 to 1
	After  float64  // and after it
	Loss   float64  // as [Grader.Loss] gives it, in points of win chance from 0 to 100

	Sound  []Alternative // for an error: the moves that would have done, best first
	Probes probe.Answers // the searches that have tested the reasons for it

	human.Player            // the mover's rating, on Lichess's scale, and the game's pace
	Peers        human.Odds // what such players play here, likeliest first
	Likeliest    rules.Move // by the model alone, which knows nothing of the move played
	Findability  float64    // the share of them that play the best move
	Temptation   float64    // the share that play this one
}

// Alternative is a move that could have been played instead.
type Alternative struct {
	Line uci.Line
	Loss float64 // in points of win chance
}

// LeastFindable is the share of peers below which a move is an engine's: it is shown, but never drilled.
const LeastFindable = 0.04

// Counts reports whether the move is judged, and says something of its player.
func (m Move) Counts() bool { return m.Verdict != "" && !m.MouseSlip }

// IsExact reports whether the endgame tables give the result before the move and after it.
func (m Move) IsExact() bool {
	isOver := len(m.Played.Moves) == 1 && m.Position.Play(m.Move).Ending() != ""
	return m.Best.Score.Exact && (m.Played.Score.IsProven() || isOver) || m.Played.Score.Exact && m.Best.Score.IsProven()
}

// Mover returns the side that made the move.
func (m Move) Mover() rules.Color { return m.Position.Turn() }

// SAN returns the move in standard notation.
func (m Move) SAN() string { return m.Position.SAN(m.Move) }

// Refutation returns the opponent's best answer and what follows, from the position after the move.
func (m Move) Refutation() []rules.Move { return m.Played.Moves[min(1, len(m.Played.Moves)):] }

// Lines returns the lines that a judged move rests on: the best, the one played, and any sound alternatives.
func (m Move) Lines() []uci.Line {
	lines := []uci.Line{m.Best, m.Played}
	for _, a := range m.Sound {
		lines = append(lines, a.Line)
	}
	return lines
}

// EngineMove reports whether almost nobody at the mover's rating finds the best move.
func (m Move) EngineMove() bool { return len(m.Peers) > 0 && m.Findability < LeastFindable }

// Instructiveness is how much there is to learn: a large loss that peers would have avoided.
func (m Move) Instructiveness() float64 { return m.Loss * m.Findability }

// Surprise is the log of how much likelier peers are to play the best move than this one.
func (m Move) Surprise() float64 {
	const least = 1e-4 // keeps the logarithm finite
	return math.Log(max(m.Findability, least) / max(m.Temptation, least))
}

// WhiteChance returns White's expected points after the move.
func (m Move) WhiteChance() float64 {
	if m.Mover() == rules.Black {
		return 1 - m.After
	}
	return m.After
}

// hopelessChance is the win chance under which a position teaches nothing.
const hopelessChance = 0.1

// Hopeless reports whether the game was as good as lost before a judged move. A weak player who is a rook down
// still has a chance of a fifth, so the score counts too.
func (m Move) Hopeless() bool {
	return m.Chance < hopelessChance || m.Best.Score.Worth() <= -chance.OverwhelmingLead
}

// Telling reports whether the move was a mistake or a blunder in a game that was still alive.
func (m Move) Telling() bool { return m.Counts() && m.Verdict.IsSerious() && !m.Hopeless() }
