package store

import (
	"cmp"
	"time"

	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Entries has a row for each game, so that lists need not read the games.
var Entries = NewDerivedTable[Entry]("entries")

// Entry is a game in a list. Pairs are by colour.
type Entry struct {
	ID          GameID
	Players     [2]string
	Ratings     [2]int // as the tags give them; 0 if unknown
	RatingScale pgn.RatingScale
	Site        pgn.Site
	Speed       pgn.Speed
	Time        time.Time // when it was played; zero if that is unknown
	Arrived     int64     // in Unix seconds, for a game that was played here or synced; else 0
	Result      rules.Result
	Opening     rules.OpeningName
	Moves       int // of both sides
	Origin      Origin
	Student     Seat
	Line        opening.Line // its first moves, with their losses once it is reviewed
	SetAside    string       // why it cannot be read or reviewed

	Ongoing  bool
	Partial  bool    // it was cut short or had no result, so a longer copy may come
	Assisted bool    // the student had verdicts, hints or take-backs
	Exercise bool    // it was played here from a position that was set up
	Surveyed [2]bool // the engine has looked at what that side's peers play

	Reviewed review.Effort // 0 until every move is settled, and then the rest is set
	Tallies  [2]review.Tally
	Graph    []byte // White's chance in percent at evenly spaced moves
}

// IsFinished reports whether this is a game that is over, and not a study.
func (e *Entry) IsFinished() bool { return !e.Ongoing && e.Origin != Study }

// IsOwn reports whether this is a game of the student's that is over.
func (e *Entry) IsOwn() bool { return e.Student != "" && !e.Ongoing }

// IsEvidence reports whether the game shows how the student plays. Exercises and games with help do not.
func (e *Entry) IsEvidence() bool { return e.IsOwn() && !e.Assisted && !e.Exercise }

// AwaitsReview reports whether the game is still to be reviewed as part of the student's history.
func (e *Entry) AwaitsReview() bool {
	return e.IsOwn() && e.Reviewed == 0 && e.Moves > 0 && e.SetAside == ""
}

// IsSurveyed reports whether the engine has looked at what the student's peers play in the game.
func (e *Entry) IsSurveyed() bool {
	side, plays := e.Student.Color()
	return plays && e.Surveyed[side]
}

// Before reports whether a game was played before another. Games with no date come first, as they arrived.
func (e *Entry) Before(other *Entry) bool {
	return cmp.Or(e.Time.Compare(other.Time), cmp.Compare(e.ID, other.ID)) < 0
}

// Opponent returns the name of the student's opponent.
func (e Entry) Opponent() string {
	side, _ := e.Student.Color()
	return cmp.Or(e.Players[side.Other()], "an unnamed opponent")
}

// Chances returns the graph from the student's side, or in other people's game from White's.
func (e *Entry) Chances() []float64 {
	chances := make([]float64, len(e.Graph))
	for i, white := range e.Graph {
		chances[i] = float64(white)
		if e.Student == SeatOf(rules.Black) {
			chances[i] = 100 - chances[i]
		}
	}
	return chances
}
