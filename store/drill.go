package store

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/probe"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// The tables of the student's drills. A card is stored when it is first answered, skipped or retired.
var (
	Cards     = NewTable[string, Card]("cards") // by ID
	DrillDays = NewTable[Day, DrillDay]("drillDays")
)

// Day is a date in the student's calendar, as "2006-01-02". Days sort as strings; the zero Day is none.
type Day string

// Card is an exercise with its schedule. It is whole in itself, so it outlasts its game or its puzzle. While
// its game is stored, the review of that game has the last word on it.
type Card struct {
	ID        string `json:"id"` // names a position or a puzzle
	Kind      string `json:"kind"`
	Source    string `json:"source"`              // game, lichess, pgn or generated
	Blindspot string `json:"blindspot,omitempty"` // the key that it was drawn for
	Skill     string `json:"skill,omitempty"`     // likewise
	Rating    int    `json:"rating,omitempty"`    // how hard it is, on the scale of Lichess's puzzles; 0 if unknown

	FEN      string        `json:"fen"`
	Lead     []rules.Move  `json:"lead,omitempty"`     // played from the FEN before the student is asked
	Hidden   int           `json:"hidden,omitempty"`   // how many of the last of those are only given as text
	Passes   bool          `json:"passes,omitempty"`   // the solution is the other side's, as if the student passed
	Question *Question     `json:"question,omitempty"` // asked first
	Best     uci.Line      `json:"best,omitzero"`      // the solution
	Plies    int           `json:"plies,omitempty"`    // how much of it is played on the board
	Accepted []rules.Move  `json:"accepted,omitempty"` // the first moves known to pass
	Mistake  uci.Line      `json:"mistake,omitzero"`   // the move that was played, and its refutation
	Defence  rules.Move    `json:"defence,omitzero"`   // against the threat, if the student passes
	Probes   probe.Answers `json:"probes,omitempty"`   // that tested why it was a mistake
	Game     *CardGame     `json:"game,omitempty"`     // the student's game that it comes from
	PlayOut  *PlayOut      `json:"playOut,omitempty"`  // set if it is answered by a game

	Memory  Memory `json:"memory,omitzero"`
	Retired bool   `json:"retired,omitempty"`
}

// PickCards returns the cards that pass a test, which sees only their Kind, Memory and Retired. Years of drills leave
// tens of thousands of cards, of which a day needs few, so the rest of each is decoded only if it passes.
func PickCards(tx *Tx, test func(*Card) bool) ([]Card, error) {
	var (
		picked []rawRecord
		brief  []byte
		card   Card
	)
	err := Cards.eachValue(tx, func(raw rawRecord) error {
		card, brief = Card{}, appendBrief(brief[:0], raw.value)
		if decodeValue(brief, &card) != nil || test(&card) {
			picked = append(picked, raw)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	cards, errs := Cards.decodeAll(picked)
	return cards, cmp.Or(errs...)
}

// appendBrief appends a card's JSON without what lies between its kind and its memory, or whole if it has another form.
// Quotes inside strings are escaped, so these names can only be those of fields.
func appendBrief(brief, card []byte) []byte {
	source := bytes.Index(card, []byte(`,"source":`))
	memory := bytes.Index(card, []byte(`,"memory":`))
	if source < 0 || memory < source {
		return append(brief, card...)
	}
	return append(append(brief, card[:source]...), card[memory:]...)
}

// Position returns the position in which the student is asked, with the moves that lead in.
func (c Card) Position() (*rules.Position, error) {
	first, err := rules.ParseFEN(c.FEN)
	if err != nil {
		return nil, err
	}
	return first.PlayLine(c.Lead)
}

// Trains describes the mistake that the card teaches the student to avoid. It is zero if the card shows none.
func (c Card) Trains() blindspot.Description {
	p, err := c.Position()
	var why cause.Cause
	switch {
	case err != nil || len(c.Best.Moves) == 0 || c.Passes:
	case c.Question != nil && len(c.Question.Better.Moves) > 0:
		why = cause.Compare(p, c.Question.Better, c.Questioned(), nil)
	case c.Question != nil:
	case len(c.Mistake.Moves) > 0:
		why = cause.Compare(p, c.Best, c.Mistake, c.Probes)
	default:
		why = cause.OfMissing(p, c.Best)
	}
	if why.Key == "" {
		return blindspot.Description{}
	}
	return blindspot.Describe(p, why)
}

// Questioned returns the move that the card's question is about, and what follows it.
func (c Card) Questioned() uci.Line {
	line := c.Best
	for _, m := range slices.Backward(c.Question.Moves()) {
		line = line.After(m)
	}
	return line
}

// Moves returns those that are played once the question is answered.
func (q *Question) Moves() []rules.Move {
	return slices.DeleteFunc([]rules.Move{q.Move, q.Reply}, rules.Move.IsZero)
}

// Question is answered yes or no. Its moves, if any, are then played, and the card's solution starts after them.
type Question struct {
	Text   string     `json:"text"`
	Move   rules.Move `json:"move,omitzero"`
	Yes    bool       `json:"yes,omitempty"`
	Reply  rules.Move `json:"reply,omitzero"`  // that tests the move most, if the answer is yes
	Better uci.Line   `json:"better,omitzero"` // than the move, if the answer is no
}

// PlayOut is a game against the bot from a card's position.
type PlayOut struct {
	Aim    Aim    `json:"aim,omitempty"`
	Title  string `json:"title,omitempty"`
	Goal   string `json:"goal"`             // said to the student before the aim
	Rating int    `json:"rating,omitempty"` // the bot's; 0 for the usual one
	Clock  string `json:"clock,omitempty"`
}

// GoalFor returns the goal of the game that answers the card with an ID.
func (p PlayOut) GoalFor(card string) Goal {
	return Goal{Aim: p.Aim, Key: card, Title: p.Title, Brief: p.Goal}
}

// CardGame is a move in one of the student's games.
type CardGame struct {
	ID       GameID    `json:"id"`
	Index    int       `json:"index"`
	Opponent string    `json:"opponent"`
	Time     time.Time `json:"time"`           // zero if unknown
	Stamp    Stamp     `json:"stamp,omitzero"` // of the review with which the card last agreed
}

// Memory is how well a card is known. The zero Memory is a card never answered.
type Memory struct {
	Stability  float64 `json:"stability,omitempty"`  // the days after which nine in ten would still be solved
	Difficulty float64 `json:"difficulty,omitempty"` // from 1 to 10
	Lapses     int     `json:"lapses,omitempty"`
	Last       Day     `json:"last,omitempty"`
	Due        Day     `json:"due,omitempty"` // zero if it is not coming back
}

// Grade is how an answer went. The zero Grade is a card that was passed over.
type Grade uint8

// The grades.
const (
	Lapse Grade = iota + 1
	Hard
	Good
	Easy
)

// Solved reports whether the answer was right, with no help.
func (g Grade) Solved() bool { return g > Lapse }

// DrillDay is a day's answers, in order. A card has at most one.
type DrillDay struct {
	Day     Day      `json:"day"`
	Answers []Answer `json:"answers"`
}

// Answer is what became of a card on a day.
type Answer struct {
	Card      string                `json:"card"`
	Kind      string                `json:"kind"`
	Blindspot string                `json:"blindspot,omitempty"`
	Skill     string                `json:"skill,omitempty"`
	Rating    int                   `json:"rating,omitempty"` // the card's
	Grade     Grade                 `json:"grade,omitempty"`
	Spent     time.Duration         `json:"spent,omitempty"`
	Time      time.Time             `json:"time,omitzero"`    // zero if only the day is known
	Mistake   blindspot.Description `json:"mistake,omitzero"` // that the card trains
}
