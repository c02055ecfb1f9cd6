// Package gate keeps a language model from telling a student anything false about chess.
//
// [Facts] are all that a model is told and all that it may say: [Facts.Prompt] writes them out, and
// [Facts.Check] holds a reply to them. A reply is read a sentence at a time. Its words become terms
// (lexicon.go), the terms become moves, men and sides (phrase.go), and each term that claims something
// is tested on the board or along the lines (the table in reader.go). One failed claim rejects the text.
//
// The gate reads plain English of the kind that the prompt asks for. It does not judge advice that
// names nothing on the board, and it rejects some true sentences whose words or grammar it cannot follow
// (untested.go).
package gate

import (
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Task is what a model is asked to write.
type Task string

// The tasks.
const (
	Rephrase Task = "rephrase" // explain a mistake at the student's level
	Name     Task = "name"     // name a blindspot in a few words
	Answer   Task = "answer"   // answer the Question
)

// Facts are what a reply may rest on. Question and Quotes come from outside: the model sees them as
// data, and they prove nothing.
type Facts struct {
	Task     Task
	Position *rules.Position // nil if the subject is a lesson or a blindspot
	Student  rules.Color     // who "you" is
	Rating   int             // the student's, or 0
	Lines    []Line
	Numbers  []Number
	Text     string // what the rule-based coach says
	Lessons  []Passage
	Question string
	Quotes   []Passage // players' names, tags and comments from the game
}

// Passage is a titled piece of text.
type Passage struct{ Title, Text string }

// Role is why a line is among the facts.
type Role string

// The roles. A line starts from the Facts' Position unless its role says otherwise.
const (
	Best        Role = "best"
	Alternative Role = "alternative"
	Played      Role = "played"
	Asked       Role = "asked about"
	Popular     Role = "popular"    // a move that peers choose: it has no Score, and no moves after it
	Refutation  Role = "refutation" // starts after a played or asked move that is an error
	Previous    Role = "previous"   // the move that led to the Position: it has no Score, and no moves after it
	Threat      Role = "threat"     // starts as if the side to move had passed
)

// Grade is how good a line's first move is. The zero Grade is unknown.
type Grade string

// The grades.
const (
	Sound      Grade = "sound"
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

func (g Grade) isError() bool { return g != "" && g != Sound }

// Line is an engine's line of at least one move. Material is counted at its end, so it should not stop
// in the middle of an exchange.
type Line struct {
	Role   Role
	Grade  Grade
	Moves  motif.Line
	Motifs []motif.Motif // made by the side that starts the line
	Score  uci.Score     // for that side
}

// Unit is what a Number measures.
type Unit string

// The units.
const (
	Share  Unit = "share"  // percent of the student's peers who play the Move
	Chance Unit = "chance" // the student's win chance in percent: after the Move, or now if there is none
	Points Unit = "points" // of win chance, lost by the Move
	Count  Unit = "count"  // of the student's games or moves, out of Of if that is not zero
	Peers  Unit = "peers"  // the Count that the student's peers would have
)

// Number is a figure that a reply may quote.
type Number struct {
	Name  string // what it measures, in the words of the prompt
	Unit  Unit
	Value int
	Of    int
	Move  rules.Move // from the Facts' Position
}

// step is a move where it stands in a line.
type step struct {
	motif.Step
	line *Line
	ply  int
}

func (l *Line) step(ply int) step { return step{l.Moves.Step(ply), l, ply} }

func (l *Line) side() rules.Color { return l.Moves[0].Turn() }

func (l *Line) analysed() bool { return l.Role != Popular && l.Role != Previous }

// mater returns who gives mate in the line, if anybody does.
func (l *Line) mater() (rules.Color, bool) {
	if l.Score.Mate < 0 {
		return l.side().Other(), true
	}
	return l.side(), l.Score.Mate > 0
}

func (s step) isError() bool { return s.ply == 0 && s.line.Grade.isError() }

func (s step) same(t step) bool { return s.Move == t.Move && s.Before.Key() == t.Before.Key() }

// follows reports whether s is played at some time after t.
func (s step) follows(t step) bool {
	for p := s.Before; p != nil; p = p.Previous() {
		if p.Key() == t.After.Key() {
			return true
		}
	}
	return false
}

// steps returns every move of every line.
func (f Facts) steps() []step {
	var all []step
	for i := range f.Lines {
		for ply := range f.Lines[i].Moves.Len() {
			all = append(all, f.Lines[i].step(ply))
		}
	}
	return all
}
