// Package practice holds named middlegames with a plan, which a student can play out against the bot as the side to move.
package practice

import (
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
	Position *rules.Position // it remembers its opening moves
	Plan     string          // one sentence, addressed to the student
}

// Student returns the side that the student plays.
func (e Exercise) Student() rules.Color { return e.Position.Turn() }

// All returns every exercise, from the easiest level.
func All() []Exercise { return slices.Clone(exercises()) }

// For returns the exercises of a level.
func For(level coach.Level) []Exercise {
	return slices.DeleteFunc(All(), func(e Exercise) bool { return e.Level != level })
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
	level, moves, e := row[0], row[2], Exercise{Name: row[1], Plan: row[3]}
	for e.Level.String() != level {
		e.Level++
		if e.Level > coach.Advanced {
			return e, fmt.Errorf("no level is called %q", level)
		}
	}
	var err error
	e.Position, err = rules.Start().PlayText(moves)
	return e, err
}
