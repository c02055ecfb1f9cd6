// Package basics is the course "Learn the moves", for someone who has never played. A [Step] is a position and a
// goal, and an [Attempt] is the learner's way through one. The rules alone judge it, so it needs no engine.
package basics

import (
	"bytes"
	"errors"
	"fmt"
	"sync"

	"go.yaml.in/yaml/v3"

	"kibitz/assets"
	"kibitz/engine/rules"
)

// Step is one exercise. The learner plays White.
type Step struct {
	Title string
	Text  string // the rule
	Task  string // what to do
	After string // said once it is done; may be empty

	FEN     string
	Opening string     // Black's move from the FEN, where the step is about answering it
	Goal    string     // "stars", or one of the goals that take a single move
	Piece   string     // for "stars": the square of the piece that is to visit them
	Stars   []string   // for "stars"
	Move    rules.Move // for "play"

	start *rules.Position
}

// Steps returns the course in order. The slice is shared and must not be changed.
var Steps = sync.OnceValue(func() []Step {
	steps, err := read(assets.Basics)
	if err != nil {
		panic(err) // the file is embedded, and the tests read it
	}
	return steps
})

func read(text []byte) (steps []Step, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&steps); err != nil {
		return nil, err
	}
	for i := range steps {
		if err := steps[i].setUp(); err != nil {
			return nil, fmt.Errorf("step %q: %w", steps[i].Title, err)
		}
	}
	return steps, nil
}

func (s *Step) setUp() (err error) {
	if s.Goal != starsGoal && goals[s.Goal] == nil {
		return errors.New("it has no known goal")
	}
	if s.start, err = rules.ParseFEN(s.FEN); err == nil {
		s.start, err = s.start.PlayText(s.Opening)
	}
	return err
}

// Begin returns an attempt in which no move has been made.
func (s Step) Begin() Attempt {
	a := Attempt{Step: s, Position: s.start, Last: s.start.LastMove(), Mover: rules.ParseSquare(s.Piece)}
	for _, star := range s.Stars {
		a.Left |= rules.ParseSquare(star).Set()
	}
	return a
}
