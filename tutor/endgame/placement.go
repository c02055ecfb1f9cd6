package endgame

import (
	"math/bits"

	"kibitz/analysis/ending"
	"kibitz/store"
)

// Placement is the test that finds where the student should start. Each question halves the topics that are in doubt.
// The zero Placement has not begun.
type Placement struct {
	Asked int

	known, unknown int // so many of the first topics, and of the last
}

// placementMoves is how long the result must be kept in a question.
const placementMoves = 4

// PlacementQuestions is how many the test has.
var PlacementQuestions = bits.Len(uint(len(ending.Topics()))) - 1

// IsOver reports whether all the questions have been asked.
func (p Placement) IsOver() bool { return p.Asked >= PlacementQuestions }

func (p Placement) middle() int { return (p.known + len(ending.Topics()) - p.unknown) / 2 }

// After returns the test with one more answer.
func (p Placement) After(solved bool) Placement {
	if solved {
		p.known = p.middle() + 1
	} else {
		p.unknown = len(ending.Topics()) - p.middle()
	}
	p.Asked++
	return p
}

// Question returns the test's next. It is the position that its topic would set last.
func (c *Course) Question(p Placement) (Attempt, error) {
	all := Exercises(ending.Topics()[p.middle()])
	a := c.Practise(all[len(all)-1])
	a.mostMoves = placementMoves
	_, err := c.Engines.Pool()
	return a, err
}

// Place stores what a test has found.
func (c *Course) Place(p Placement) error {
	return c.DB.Update(func(tx *store.Tx) error {
		for i, topic := range ending.Topics() {
			record, _, err := store.Endgames.Get(tx, string(topic))
			if err != nil {
				return err
			}
			record.Known = new(i < p.known)
			if err := store.Endgames.Put(tx, string(topic), record); err != nil {
				return err
			}
		}
		return nil
	})
}
