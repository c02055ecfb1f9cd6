// Package lesson is the library of short lessons: one for every motif and cause that the coach names,
// and more on thinking habits, pawn structures, endings and openings.
//
// The lessons are embedded, read on first use, and shared: callers must not change them.
package lesson

import (
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/ending"
	"kibitz/analysis/motif"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Lesson teaches one idea.
type Lesson struct {
	Key     string // such as "back-rank"; keys are stored and typed, so one never changes
	Topic   string // the heading under which it is listed
	Title   string
	Text    string // plain paragraphs, not wrapped, with a blank line between them
	Example Example
	Drill   Drill

	// What it is the lesson for. No other lesson has the same cause, motif or opening.
	Causes   []cause.Key
	Motifs   []motif.Kind // each is in the example's line
	Openings []string     // the beginnings of their names

	cues string // how a learner might describe the subject: searched, and never shown
}

// IsTopic reports whether the lesson belongs to the endgame course, which then drills it.
func (l *Lesson) IsTopic() bool { return slices.Contains(ending.Topics(), ending.Topic(l.Key)) }

// Example is a lesson's idea on the board. The side to move at its start is the one to follow.
type Example struct {
	Position *rules.Position // with the moves that led to it, if it comes from an opening
	Moves    []rules.Move
	Claim    Claim
	Note     string // what to notice
}

// Steps returns the example's positions: the first, and then one after each move.
func (e Example) Steps() motif.Line { return motif.NewLine(e.Position, e.Moves) }

// Claim is how the side that starts an example stands, all along its line.
type Claim string

// The claims.
const (
	Mates    Claim = "mate"
	Wins     Claim = "win"
	Better   Claim = "edge"
	Level    Claim = "level"
	Playable Claim = "playable" // one side may be better, but neither is winning
	Draws    Claim = "draw"
)

// Drill is what to practise after a lesson: a motif's puzzles, or the errors that have a cause. At least
// one is set, unless the lesson is a topic of the endgame course.
type Drill struct {
	Motif motif.Kind
	Cause cause.Key
}

// All returns every lesson in teaching order, with those of a topic together.
func All() []*Lesson { return slices.Clone(library()) }

// ByKey returns the lesson with a key.
func ByKey(key string) (*Lesson, bool) {
	return first(func(l *Lesson) bool { return l.Key == key })
}

// ForCause returns the lesson on a cause. Every cause but the zero Key has one.
func ForCause(key cause.Key) (*Lesson, bool) {
	return first(func(l *Lesson) bool { return slices.Contains(l.Causes, key) })
}

// ForOpening returns the lesson on an opening's plans, given its name or family as package rules
// spells it. Rare openings have none.
func ForOpening(name string) (*Lesson, bool) {
	return first(func(l *Lesson) bool {
		return slices.ContainsFunc(l.Openings, func(start string) bool { return strings.HasPrefix(name, start) })
	})
}

func first(wanted func(*Lesson) bool) (*Lesson, bool) {
	if i := slices.IndexFunc(library(), wanted); i >= 0 {
		return library()[i], true
	}
	return nil, false
}

// Game returns the lesson's example as a game, with its note.
func (l *Lesson) Game() *pgn.Game {
	g := pgn.NewGame(pgn.Tags{{Name: "Event", Value: l.Title}}, l.Example.Steps().End(), rules.Unfinished)
	g.Main.Comment = pgn.AsComment(l.Example.Note)
	return g
}
