// Package practice holds the positions that a student can play out against the bot: named middlegames
// with a plan, and basic endgames with a goal. The student always plays the side to move.
package practice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"kibitz/assets"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// Exercise is a position to play out.
type Exercise struct {
	Name     string // unique, and so fit to be stored
	Level    coach.Level
	Position *rules.Position // a middlegame's remembers its opening moves
	Plan     string          // one sentence, addressed to the student
	Method   []string        // for an ending in which other moves would do too: those that show the plan, in order of preference
	Goal     Goal            // zero for a middlegame, which is played to its end
}

// Student returns the side that the student plays.
func (e Exercise) Student() rules.Color { return e.Position.Turn() }

// IsEndgame reports whether the exercise is an endgame, with a goal.
func (e Exercise) IsEndgame() bool { return e.Goal != "" }

// All returns every exercise: the middlegames and then the endgames, each from the easiest level.
func All() []Exercise { return slices.Clone(exercises()) }

// For returns the exercises of a level, the middlegames first.
func For(level coach.Level) []Exercise {
	return slices.DeleteFunc(All(), func(e Exercise) bool { return e.Level != level })
}

// EndgameAt returns the endgame that starts from a position.
func EndgameAt(p *rules.Position) (Exercise, bool) {
	i := slices.IndexFunc(exercises(), func(e Exercise) bool { return e.IsEndgame() && e.Position.Key() == p.Key() })
	if i < 0 {
		return Exercise{}, false
	}
	return exercises()[i], true
}

// Named returns the exercise with a name, in any case.
func Named(name string) (Exercise, bool) {
	for _, e := range exercises() {
		if strings.EqualFold(e.Name, name) {
			return e, true
		}
	}
	return Exercise{}, false
}

var exercises = sync.OnceValue(func() []Exercise {
	var all []Exercise
	for row := range strings.Lines(assets.Practice) {
		e, err := parse(strings.Split(strings.TrimSpace(row), "\t"))
		if err != nil {
			panic(fmt.Sprintf("the embedded practice position %q: %v", row, err))
		}
		all = append(all, e)
	}
	return all
})

func parse(row []string) (Exercise, error) {
	level, name, goal, fen, moves, plan := row[0], row[1], row[2], row[3], row[4], row[5]
	e := Exercise{Name: name, Plan: plan, Goal: Goal(goal)}
	if len(row) > 6 {
		e.Method = strings.Fields(row[6])
	}
	for e.Level.String() != level {
		if e.Level++; e.Level > coach.Advanced {
			return e, fmt.Errorf("no level is called %q", level)
		}
	}
	start, err := rules.ParseFEN(cmp.Or(fen, rules.StartFEN))
	if err != nil {
		return e, err
	}
	e.Position, err = start.PlayText(moves)
	return e, err
}
