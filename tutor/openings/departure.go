package openings

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/store"
)

// Leaver is who left a repertoire first.
type Leaver string

// The leavers.
const (
	Student  Leaver = "student"
	Opponent Leaver = "opponent"
	Nobody   Leaver = "nobody" // the line or the game ended first
)

// Departure is where one of the student's games left their repertoire.
type Departure struct {
	opening.Departure
	By       Leaver
	Prepared []rules.Move // what the repertoire has there

	Game     store.GameID
	Side     rules.Color // the student's
	Opponent string
	Time     time.Time
}

// Departures returns one for each game with a colour that has a repertoire, the latest first.
func (b Book) Departures() ([]Departure, error) { return b.DeparturesSince(time.Time{}) }

// DeparturesSince is Departures for the games from a time on.
func (b Book) DeparturesSince(since time.Time) ([]Departure, error) {
	entries := b.entries
	if old := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Time.Before(since) }); old >= 0 {
		entries = entries[:old]
	}
	var all []Departure
	followers := [2]opening.Follower{b.Repertoires[rules.White].Moves.Follower(), b.Repertoires[rules.Black].Moves.Follower()}
	for i := range entries {
		e := &entries[i]
		side, counts := sideOf(e)
		r := b.Repertoires[side].Moves
		if !counts || len(r) == 0 {
			continue
		}
		left := followers[side].Follow(e.Line.Moves())
		if left.Position.Ply() == opening.Depth { // only the game itself goes further
			g, err := b.books.Library.Game(e.ID)
			if err != nil {
				return nil, err
			}
			_, moves := g.Score.Final.Played()
			left = followers[side].Follow(moves)
		}
		d := Departure{left, Opponent, r.Moves(left.Position), e.ID, side, e.Opponent(), e.Time}
		if left.Move.IsZero() {
			d.By = Nobody
		} else if left.Position.Turn() == side {
			d.By = Student
		}
		all = append(slices.Grow(all, len(entries)-i), d)
	}
	return all, nil
}

// String says who left the repertoire, and how.
func (d Departure) String() string {
	if d.By == Nobody {
		return fmt.Sprintf("The game stayed in your repertoire for as long as both lasted, to move %d.", (d.Position.Ply()+1)/2)
	}
	who := map[Leaver]string{Student: "You", Opponent: "Your opponent"}[d.By]
	return fmt.Sprintf("%s left the repertoire with %s; it has %s.", who, d.Position.LineSAN(d.Move), MoveNames(d.Position, d.Prepared))
}

// MoveNames writes some moves of one position as "Nf3 or Bc4".
func MoveNames(p *rules.Position, moves []rules.Move) string {
	var names []string
	for _, m := range moves {
		if p.Legal(m) {
			names = append(names, p.SAN(m))
		}
	}
	return strings.Join(names, " or ")
}

// Leavers counts who left first.
func Leavers(all []Departure) map[Leaver]int {
	counts := map[Leaver]int{Student: 0, Opponent: 0, Nobody: 0}
	for _, d := range all {
		counts[d.By]++
	}
	return counts
}
