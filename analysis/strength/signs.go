package strength

import (
	"math"
	"time"

	"gonum.org/v1/gonum/floats"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// The two players whose odds are compared. Log odds are nearly straight in the rating, so two are enough.
const weak, strong = 1000, 2200

const (
	// mostMoves bounds the work on a long game; most games end sooner.
	mostMoves = 40
	// openingPlies are weighed apart from the rest, since they show what a player has learnt by heart.
	openingPlies = 12
	// strongestHint caps one move's log odds ratio; a network's rarest moves have its least certain odds.
	strongestHint = 1.5
	// unseenMoves are added to the divisor of every mean, so that a short game says little. Held-out error
	// was flat from 8 to 20, and short games' guesses were best calibrated at 20.
	unseenMoves = 20
)

// Signs are what one move shows of its player.
type Signs struct {
	opening  bool
	move     [moveSigns]float64
	position []float32 // the network's own description of it
}

const moveSigns = 8

// Observe returns the signs of a side's first judged moves in a game. ExpectedDuration is as in [human.Player]. It runs the
// embedded network twice for each move, and reads nothing that depends on the rating the moves were judged at.
func Observe(moves []review.Move, side rules.Color, pace time.Duration) []Signs {
	var own []review.Move
	var queries []human.Query
	for _, m := range moves {
		if m.Mover() == side && m.Counts() && len(own) < mostMoves {
			own = append(own, m)
			for _, rating := range []int{weak, strong} {
				queries = append(queries, human.Query{Position: m.Position, Player: human.Player{Rating: rating, ExpectedDuration: pace}})
			}
		}
	}
	predictions := make([]human.Prediction, len(queries))
	human.Embedded().Predict(queries, predictions)
	signs := make([]Signs, len(own))
	for i, m := range own {
		signs[i] = signsOf(m, predictions[2*i], predictions[2*i+1])
	}
	return signs
}

func signsOf(m review.Move, weaker, stronger human.Prediction) Signs {
	// compare returns the log of a move's odds midway between the two players, and of the ratio of theirs.
	compare := func(move rules.Move) (midway, ratio float64) {
		const least = 1e-12 // keeps the logarithms finite
		low, high := math.Log(max(weaker.Odds.Of(move), least)), math.Log(max(stronger.Odds.Of(move), least))
		return (low + high) / 2, high - low
	}
	var total, usualRatio, entropy float64
	for _, choice := range weaker.Odds {
		midway, ratio := compare(choice.Move)
		share := math.Exp(midway)
		total, usualRatio, entropy = total+share, usualRatio+share*ratio, entropy-share*midway
	}
	midway, ratio := compare(m.Move)
	grader := review.Grader{Curve: chance.Lichess}
	standing, book := grader.Chance(m.Best.Score), 0.0
	if m.Position.Play(m.Move).InBook() {
		book = 1
	}
	return Signs{
		opening: m.Position.Ply() < openingPlies, position: stronger.Embedding,
		move: [moveSigns]float64{
			1,
			min(max(ratio, -strongestHint), strongestHint), // how much likelier the stronger player is to play it
			usualRatio / total, // and what that would be for any move here
			midway,             // how natural the move is
			entropy / total,    // how hard the choice was
			math.Log1p(grader.Fall(m.Best.Score, m.Played.Score) / 2),
			4 * standing * (1 - standing), // how much there was to lose
			book,
		},
	}
}

// summary returns the means of at least one move's signs: in the opening, after it, and of the positions.
func summary(moves []Signs) []float64 {
	sums := make([]float64, 2*moveSigns+len(moves[0].position))
	for _, m := range moves {
		part := sums[moveSigns : 2*moveSigns]
		if m.opening {
			part = sums[:moveSigns]
		}
		floats.Add(part, m.move[:])
		for i, v := range m.position {
			sums[2*moveSigns+i] += float64(v)
		}
	}
	floats.Scale(1/float64(len(moves)+unseenMoves), sums)
	return sums
}
