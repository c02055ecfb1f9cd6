package query

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/history"
)

// Args are the arguments of all the queries. Each reads a few, and any may be left out.
type Args struct {
	Topic string `json:"topic,omitempty" about:"What to answer"`

	Also string `json:"also,omitempty" about:"The key of a second lesson, to set beside the first"`

	Move   string `json:"move,omitempty" about:"Such as Nf3, Nf3 or Nc3, Nxe5 Nxe5, or 12...Nf6"`
	After  string `json:"after,omitempty" about:"Moves to play on the board first"`
	Past   bool   `json:"past,omitempty" about:"The move was played, or could have been, on one of the last two turns"`
	Side   string `json:"side,omitempty" about:"Whose" enum:"mine theirs white black"`
	Piece  string `json:"piece,omitempty" about:"A kind of piece" enum:"pawn knight bishop rook queen king"`
	Square string `json:"square,omitempty" about:"Such as d5; for a piece also a file, or light or dark"`

	Game       store.GameID    `json:"game,omitempty" about:"The number of a stored game"`
	MoveNumber int             `json:"move_number,omitempty" about:"The student's turn at this move of the game"`
	Color      store.Seat      `json:"color,omitempty" about:"The student's colour" enum:"white black"`
	Opponent   string          `json:"opponent,omitempty" about:"The opponent's name, or a part of it"`
	Opening    string          `json:"opening,omitempty" about:"A part of the opening's name, or its first move, such as e4"`
	Result     history.Outcome `json:"result,omitempty" about:"For the student" enum:"won drawn lost"`
	Speed      pgn.Speed       `json:"speed,omitempty" about:"Of the games" enum:"bullet blitz rapid classical correspondence"`
	Since      string          `json:"since,omitempty" about:"The first day, as 2025-03-31"`
	Until      string          `json:"until,omitempty" about:"The last day"`
	Last       int             `json:"last,omitempty" about:"Only so many of the latest games"`
	Within     int             `json:"within,omitempty" about:"Only games that ended within so many moves"`
	Back       int             `json:"back,omitempty" about:"How many games before the latest that fits"`
	Kind       string          `json:"kind,omitempty" about:"Of game" enum:"on-time mate short long thrown comeback after-loss stronger weaker blunder clean ending pawn-ending knight-ending bishop-ending rook-ending queen-ending"`

	Phase   string `json:"phase,omitempty" about:"Of the game" enum:"opening middlegame endgame"`
	Rating  int    `json:"rating,omitempty" about:"To reach"`
	Minutes int    `json:"minutes,omitempty" about:"To spend"`
	Words   string `json:"words,omitempty" about:"What to look for"`

	// Whether is what a yes would mean. It is no argument of a tool's, whose yes could pass for the answer to
	// another question.
	Whether Whether `json:"-"`
}

// longestArgument is the limit on an argument, in characters.
const longestArgument = 500

// param is one of the [Args] as a query takes it.
type param struct {
	name, about string
	choices     []string
	value       reflect.Value
}

func (q Query) paramsOf(a *Args) (taken, others []param) {
	for field, value := range reflect.ValueOf(a).Elem().Fields() {
		p := param{about: field.Tag.Get("about"), choices: strings.Fields(field.Tag.Get("enum")), value: value}
		p.name, _, _ = strings.Cut(field.Tag.Get("json"), ",")
		if p.name == "topic" {
			p.choices = q.Topics
		}
		if q.Takes(p.name) {
			taken = append(taken, p)
		} else if p.name != "-" {
			others = append(others, p)
		}
	}
	return taken, others
}

// Call returns a call of the query, with those of some arguments that it reads.
func (q Query) Call(a Args) Call {
	_, others := q.paramsOf(&a)
	for _, p := range others {
		p.value.SetZero()
	}
	return Call{q.Name, a}
}

// Parse reads the JSON arguments of a tool call.
func (q Query) Parse(arguments []byte) (Call, error) {
	var a Args
	decoder := json.NewDecoder(bytes.NewReader(arguments))
	decoder.DisallowUnknownFields()
	if len(bytes.TrimSpace(arguments)) > 0 {
		if err := decoder.Decode(&a); err != nil {
			return Call{}, fmt.Errorf("the arguments of %s: %w", q.Name, err)
		}
	}
	return Call{q.Name, a}, q.check(a)
}

func (q Query) check(a Args) error {
	taken, others := q.paramsOf(&a)
	for _, p := range others {
		if !p.value.IsZero() {
			return fmt.Errorf("%s takes no %s", q.Name, p.name)
		}
	}
	for _, p := range taken {
		switch text := p.value.String(); {
		case p.value.IsZero():
		case p.value.CanInt() && p.value.Int() < 0:
			return fmt.Errorf("%s cannot be negative", p.name)
		case utf8.RuneCountInString(text) > longestArgument:
			return fmt.Errorf("%s is longer than %d characters", p.name, longestArgument)
		case len(p.choices) > 0 && !slices.Contains(p.choices, text):
			return fmt.Errorf("%s must be one of %s", p.name, strings.Join(p.choices, ", "))
		case p.name == "since" || p.name == "until":
			if _, err := time.Parse(time.DateOnly, text); err != nil {
				return fmt.Errorf("%s must be a day such as 2025-03-31", p.name)
			}
		}
	}
	return nil
}

// Properties returns the JSON Schema of each argument that a query reads, by its name.
func (q Query) Properties() map[string]any {
	types := map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean", reflect.Int: "integer", reflect.Uint64: "integer"}
	properties := map[string]any{}
	taken, _ := q.paramsOf(&Args{})
	for _, p := range taken {
		schema := map[string]any{"type": types[p.value.Kind()], "description": p.about}
		if len(p.choices) > 0 {
			schema["enum"] = p.choices
		}
		properties[p.name] = schema
	}
	return properties
}
