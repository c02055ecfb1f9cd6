// Package opening sets the starts of a player's games side by side.
//
// A [Line] is the start of one game, packed small. A [Tree] is many of them, read by position, so that
// transpositions merge; it is never built, as a position is found by scanning the lines. A [Leak] is an
// unsound move that the player repeats, and a [Repertoire] is what they mean to play.
package opening

import (
	"encoding/binary"
	"math"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
)

// Depth is how many plies of a game count as its opening.
const Depth = 24

// Line is the first moves of a game, each with the position that it reaches and what it lost.
type Line string

// The form of a ply, in bytes. Numbers are little-endian.
const (
	keyAt      = 0 // the low 32 bits of the key of the position reached
	moveAt     = 4 // six bits for each square, and then the promotion
	lossAt     = 6 // in hundredths of a point, or unjudged
	severityAt = 8 // in tenths of a point, up to 25.5, less any bookAllowance
	plySize    = 9

	unjudged = math.MaxUint16
)

// none is the line of a game with no opening: it has no moves, or starts from another position.
const none Line = "-"

// LineOf returns the line of the game that led to a position. Its moves may be judged, in part or not at all.
func LineOf(final *rules.Position, judged []review.Move) Line {
	history := final.History()
	if len(history) == 1 || !history[0].IsStart() {
		return none
	}
	packed := make([]byte, 0, Depth*plySize)
	for i, p := range history[1:min(len(history), Depth+1)] {
		m, loss, severity := p.LastMove(), uint16(unjudged), 0.0
		if i < len(judged) && judged[i].Counts() {
			j := judged[i]
			loss = uint16(math.Round(100 * j.Loss))
			if j.Loss > 0 {
				severity = j.Grader.Severity(j.Best, j.Played)
			}
			if j.Verdict == review.Book {
				severity = max(severity-bookAllowance, 0)
			}
		}
		packed = binary.LittleEndian.AppendUint32(packed, uint32(p.Key()))
		packed = binary.LittleEndian.AppendUint16(packed, uint16(m.From)|uint16(m.To)<<6|uint16(m.Promotion)<<12)
		packed = binary.LittleEndian.AppendUint16(packed, loss)
		packed = append(packed, byte(min(math.Round(10*severity), math.MaxUint8)))
	}
	return Line(packed)
}

// Len returns the number of plies.
func (l Line) Len() int { return len(l) / plySize }

// Cut returns the first so many plies, which it must have.
func (l Line) Cut(plies int) Line { return l[:plies*plySize] }

// Moves returns the moves from the starting position.
func (l Line) Moves() []rules.Move {
	moves := make([]rules.Move, l.Len())
	for i := range moves {
		moves[i] = l.move(i)
	}
	return moves
}

func (l Line) short(at int) uint16 { return uint16(l[at]) | uint16(l[at+1])<<8 }

func (l Line) move(ply int) rules.Move {
	bits := l.short(ply*plySize + moveAt)
	return rules.Move{From: rules.Square(bits & 63), To: rules.Square(bits >> 6 & 63), Promotion: rules.Kind(bits >> 12)}
}

var startKey = uint32(rules.Start().Key())

// key identifies the position before a ply.
func (l Line) key(ply int) uint32 {
	if ply == 0 {
		return startKey
	}
	b := l[(ply-1)*plySize+keyAt:][:4]
	return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 | uint32(b[3])<<24
}

// find returns the ply before which a position first stands with a side to move.
func (l Line) find(key uint32, turn rules.Color) (int, bool) {
	if key == startKey {
		return 0, true
	}
	for at := int(turn.Other()) * plySize; at+plySize <= len(l); at += 2 * plySize {
		if l[at] == byte(key) && l.key(at/plySize+1) == key { // one byte rules most out
			return at/plySize + 1, true
		}
	}
	return 0, false
}

// cost returns what a ply lost.
func (l Line) cost(ply int) Cost {
	loss := l.short(ply*plySize + lossAt)
	if loss == unjudged {
		return Cost{}
	}
	return Cost{1, float64(loss) / 100, float64(l[ply*plySize+severityAt]) / 10}
}
