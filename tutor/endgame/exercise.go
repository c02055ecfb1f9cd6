package endgame

import (
	"fmt"
	"strings"
	"sync"

	"kibitz/analysis/ending"
	"kibitz/analysis/motif"
	"kibitz/assets"
	"kibitz/engine/rules"
)

// Exercise is a position to play out, for the side to move.
type Exercise struct {
	Topic    ending.Topic
	Position *rules.Position
	Goal     ending.Result // a win or a draw
}

// GoalNames names the two goals.
var GoalNames = map[ending.Result]string{ending.Win: "win", ending.Draw: "draw"}

// Exercises returns a topic's, in the order in which they are set. They are shared, and must not be changed.
func Exercises(topic ending.Topic) []Exercise { return exercises()[topic] }

var exercises = sync.OnceValue(func() map[ending.Topic][]Exercise {
	all := map[ending.Topic][]Exercise{}
	for row := range strings.Lines(assets.Endings) {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		p, err := rules.ParseFEN(fields[2])
		if err != nil {
			panic(fmt.Sprintf("the embedded ending %q: %v", row, err))
		}
		e := Exercise{ending.Topic(fields[0]), p, ending.Draw}
		if fields[1] == GoalNames[ending.Win] {
			e.Goal = ending.Win
		}
		all[e.Topic] = append(all[e.Topic], e)
	}
	return all
})

// nth returns the exercise that follows so many of a topic. Once all are seen, they come on the other wing or with the
// other colour.
func nth(topic ending.Topic, n int) Exercise {
	all := Exercises(topic)
	e, round := all[n%len(all)], n/len(all)
	e.Position = Reflected(e.Position, round%2 == 1, round%4 >= 2)
	return e
}

// Reflected returns an ending on the other wing, with the colours changed, or both.
func Reflected(p *rules.Position, wing, colours bool) *rules.Position {
	setup := rules.Setup{Turn: p.Turn(), EnPassant: rules.NoSquare}
	for s := range p.Occupied().All() {
		piece := p.At(s)
		if wing {
			s = rules.SquareAt(7-s.File(), s.Rank())
		}
		if colours {
			s, piece, setup.Turn = s.For(rules.Black), piece.Kind().Of(piece.Color().Other()), p.Turn().Other()
		}
		setup.Board[s] = piece
	}
	reflected, _ := setup.Position() // as legal as the position was
	return reflected
}

// Student returns the side that the student plays.
func (e Exercise) Student() rules.Color { return e.Position.Turn() }

// The moves within which a win must arrive, and for which a draw must be held: in all, or with no capture or pawn move.
const winMoves, holdMoves, quietMoves = 50, 20, 12

// Task returns the goal as a sentence for the student.
func (e Exercise) Task() string {
	switch {
	case e.Goal == ending.Draw:
		return fmt.Sprintf("Draw, or hold out for %d moves.", holdMoves)
	case ending.Of(e.Position).IsMate():
		return fmt.Sprintf("Give mate within %d moves.", winMoves)
	}
	return fmt.Sprintf("Win within %d moves: get a decisive lead, or mate.", winMoves)
}

// movesTo counts the student's moves up to a later position.
func (e Exercise) movesTo(p *rules.Position) int { return (p.Ply() - e.Position.Ply() + 1) / 2 }

// isReached reports whether nothing is left to show in a later position that still has the result.
func (e Exercise) isReached(p *rules.Position) bool {
	us, them := e.Student(), e.Student().Other()
	pawns := p.Pieces(them, rules.Pawn)
	switch {
	case p.Ending() != "":
		return p.IsCheckmate() && p.Turn() == them || !p.IsCheckmate() && e.Goal == ending.Draw
	case p.Turn() != us:
		return false
	case e.Goal == ending.Draw:
		return e.movesTo(p) >= holdMoves || p.HalfMoveClock() >= 2*quietMoves || pawns == 0 && motif.Balance(p, us) >= 0
	case ending.Of(e.Position).IsMate():
		return false
	}
	hasHeavy := p.Pieces(us, rules.Queen)|p.Pieces(us, rules.Rook) != 0
	isBare := p.Side(them).Count() == 1
	isQueening := pawns.For(them)&(rules.RankSquares(5)|rules.RankSquares(6)) != 0
	gained := motif.Balance(p, us) - motif.Balance(e.Position, us)
	return hasHeavy && (isBare || gained >= rules.Rook.Value() && !isQueening)
}
