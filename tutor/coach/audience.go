// Package coach puts facts into words. Every function is pure: it is given the engine's lines, searches
// nothing, and says the same thing each time. Where the lines prove nothing, it says less.
package coach

import (
	"fmt"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/analysis/rating"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Level is how much chess a student knows.
type Level uint8

// The levels.
const (
	Beginner Level = iota // short lines, no jargon, and a thinking habit
	Club                  // the whole line
	Advanced              // longer lines, and no habits
)

// The ratings, on Lichess's scale, at which the levels start.
const (
	clubRating     = 1300
	advancedRating = 1900
)

// LevelFor returns the level of a student with a rating on Lichess's scale.
func LevelFor(lichess int) Level {
	switch {
	case lichess >= advancedRating:
		return Advanced
	case lichess >= clubRating:
		return Club
	default:
		return Beginner
	}
}

func (l Level) String() string { return [...]string{"beginner", "club", "advanced"}[l] }

// plies returns the longest run of moves that a student is asked to follow in their head.
func (l Level) plies() int { return [...]int{3, 6, 9}[l] }

// proofPlies returns the longest line that is quoted to prove a point. Its moves are forced, and so easier to follow.
func (l Level) proofPlies() int { return [...]int{5, 7, 9}[l] }

// Seat is the side that the student plays. The zero Seat is a game of other people's.
type Seat uint8

// Nobody is the seat of a student who only watches.
const Nobody Seat = 0

// SeatOf returns the seat of a student who plays a colour.
func SeatOf(c rules.Color) Seat { return Seat(c) + 1 }

// Color returns the side that a seat plays, and false for Nobody.
func (s Seat) Color() (rules.Color, bool) { return rules.Color(max(s, 1) - 1), s != Nobody }

// Audience is who a remark is for. The student is "you"; anyone else is White or Black.
type Audience struct {
	Level       Level
	Student     Seat
	RatingScale pgn.RatingScale // on which ratings are named; Lichess's by default
	// Live is set while the game goes on. The opponent's move then gets no remark until the student has
	// replied, and the remark on a sound move does not tell how to go on.
	Live bool
}

func (a Audience) plays(c rules.Color) bool { return a.Student == SeatOf(c) }

// rated names the players of a rating, which is on Lichess's scale, as the student knows them.
func (a Audience) rated(lichess int) string {
	return fmt.Sprintf("players rated %d", rating.FromLichess(a.RatingScale, lichess))
}

// Remark is something that the coach says. The zero Remark is silence.
type Remark struct {
	Text  string
	Marks Marks // for the board as it stands: after the move, for a remark on a move

	From *rules.Position // where the Line starts; nil if there is no Line
	Line []rules.Move    // the moves that prove the remark

	Peers string // the sentence of an error's Text on what peers do

	Cause  cause.Key // set for an error that has one
	Motifs []string  // the Lichess themes that the remark rests on, sorted
}

// Add ends the remark with a sentence. If it is as long as a remark may be, the one on peers gives way.
func (r *Remark) Add(sentence string) {
	if r.Peers != "" && strings.Count(r.Text, ". ")+1 >= mostSentences {
		r.Text, r.Peers = strings.Replace(r.Text, " "+r.Peers, "", 1), ""
	}
	r.Text += " " + sentence
}

// prove attaches a fact's line and motif.
func (r *Remark) prove(f cause.Fact) {
	if f.IsZero() {
		return
	}
	r.show(f.Line)
	r.Motifs = f.Motifs()
}

func (r *Remark) show(l motif.Line) {
	if l.Len() > 0 {
		r.From, r.Line = l[0], l.Moves()
	}
}
