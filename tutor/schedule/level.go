package schedule

import "math"

// Level is how hard a card of one skill the student can solve: the rating of the puzzles of which they would
// solve half. It is never stored, but replayed from their answers to new positions.
type Level struct {
	Rating  float64
	Answers int
}

const (
	// pitchBelow is the lead, in rating points, with which a solver gets three puzzles in four.
	pitchBelow = 190
	// An answer moves the level by up to the first of these at first, and by the second in the end. The step halves
	// over the first so many answers, so that a poor guess at the start is soon put right.
	firstStep, lastStep, halvingAnswers = 160.0, 32.0, 8.0
)

// FirstLevel returns the level of a student who has answered nothing, whose cards are those of their own rating.
func FirstLevel(rating int) Level { return Level{Rating: float64(rating + pitchBelow)} }

// Answer takes in an answer to a card of some rating, as Elo's system does a game.
func (l *Level) Answer(card int, solved bool) {
	surprise := -1 / (1 + math.Pow(10, (float64(card)-l.Rating)/400))
	if solved {
		surprise++
	}
	l.Rating += surprise * max(firstStep/(1+float64(l.Answers)/halvingAnswers), lastStep)
	l.Answers++
}

// Pitch returns the rating of the cards of which the student would solve three in four.
func (l Level) Pitch() int { return int(math.Round(l.Rating)) - pitchBelow }

// DisplayRating returns the level to the nearest 50 points, or 0 while it is mostly the first guess.
func (l Level) DisplayRating() int {
	if l.Answers < halvingAnswers {
		return 0
	}
	return 50 * int(math.Round(l.Rating/50))
}
