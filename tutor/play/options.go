package play

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"time"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/bot"
	"kibitz/tutor/practice"
)

// Options describe a new game. What is left out is the student's usual choice.
type Options struct {
	Rating   int    // the opponent's, on Lichess's scale
	Opponent string // "" for the bot, [Novice], [Maia], or a UCI engine's command line
	Color    string // the student's, one of [Colors]; with From it is by default the side to move
	Clock    string // as [ParseClock] reads it
	Serious  bool
	Seed     uint64 // 0 for a random one

	// From is where the game starts. The moves that led there are no part of it, since the student did not play them here.
	From *rules.Position
	// Line is the end of a line, which the opponent follows for as long as the student does.
	Line *rules.Position
	Goal store.Goal
	// Sparring is the person whose openings the opponent plays, or nil.
	Sparring *store.Sparring
}

// Colors are the sides that a student can ask for.
var Colors = []string{"white", "black", "random"}

// NoClock is the clock of an untimed game.
const NoClock = "none"

// Clocks are the usual clocks, as [ParseClock] reads them.
var Clocks = []string{NoClock, "1+0", "3+0", "3+2", "5+0", "5+3", "10+0", "10+5", "15+10", "30+0", "30+20"}

// Practising returns the options with an exercise as the game's start and goal.
func (o Options) Practising(e practice.Exercise) Options {
	o.From, o.Color, o.Line = e.Position, string(store.SeatOf(e.Student())), nil
	o.Goal = store.Goal{Aim: store.Practise, Key: "practice:" + e.Name, Title: e.Name, Brief: e.Plan}
	return o
}

// Allowed returns the options as the opponent takes them. The novice has one strength, and its games are coached,
// since moves and results against it say nothing of the student's rating.
func (o Options) Allowed() Options {
	if o.Opponent == Novice {
		o.Rating, o.Serious = bot.MinRating, false
	}
	return o
}

// Usual returns the options with the student's usual choices in place of those left out.
func (ts *Tables) Usual(o Options) (Options, error) {
	usual := ts.Settings.Choices()
	if o.From != nil {
		o.Color = cmp.Or(o.Color, string(store.SeatOf(o.From.Turn())))
	}
	o.Color, o.Clock = cmp.Or(o.Color, usual.Color, Colors[0]), cmp.Or(o.Clock, usual.Clock, NoClock)
	if o.Rating == 0 && usual.FollowRating {
		standing, err := ts.Standing()
		if err != nil {
			return o, err
		}
		o.Rating = standing.Rating
	}
	o.Rating = min(max(cmp.Or(o.Rating, ts.Settings.Rating()), bot.MinRating), bot.MaxRating)
	return o, nil
}

// blank returns the sheet of a game on which no move is written yet. No option may be left out.
func (o Options) blank() (s sheet, err error) {
	s.Terms = store.Terms{Opponent: o.Opponent, Rating: o.Rating, Seed: cmp.Or(o.Seed, rand.Uint64()), Serious: o.Serious, Goal: o.Goal, Sparring: o.Sparring}
	if s.Control, err = ParseClock(o.Clock); err != nil {
		return s, err
	}
	if s.side, err = ParseColor(o.Color, s.Seed); err != nil {
		return s, err
	}
	if s.position, err = Opening(cmp.Or(o.From, rules.Start()).FEN()); err != nil {
		return s, err
	}
	if o.Line != nil {
		for _, p := range o.Line.History()[1:] {
			if s.Line != nil || p.Previous().Key() == s.position.Key() {
				s.Line = append(s.Line, p.LastMove())
			}
		}
	}
	s.result, s.Left = rules.Unfinished, [2]time.Duration{s.Control.Base, s.Control.Base}
	return s, nil
}

// Opening reads the FEN of a position that a game can start from.
func Opening(fen string) (*rules.Position, error) {
	p, err := rules.ParseFEN(fen)
	if err == nil && p.Ending() != "" {
		return nil, fmt.Errorf("the game is already over in that position, by %s", p.Ending())
	}
	return p, err
}

// ParseColor reads one of [Colors], in any case. The seed decides a random one.
func ParseColor(text string, seed uint64) (rules.Color, error) {
	switch strings.ToLower(text) {
	case "white":
		return rules.White, nil
	case "black":
		return rules.Black, nil
	case "random":
		return rules.Color(rand.New(rand.NewPCG(seed, 0)).IntN(2)), nil
	}
	return 0, fmt.Errorf("the colour is white, black or random, not %q", text)
}

// The longest clock, which is Lichess's.
const (
	longestBase      = 180 * time.Minute
	longestIncrement = 180 * time.Second
)

var clockPattern = regexp.MustCompile(`^(\d{1,3}(?:\.\d+)?)(?:\+(\d{1,3}))?$`)

// ParseClock reads minutes and seconds of increment, such as "10+5", "0.5+0" or "3", or else [NoClock].
func ParseClock(text string) (pgn.TimeControl, error) {
	if strings.EqualFold(text, NoClock) {
		return pgn.TimeControl{}, nil
	}
	if parts := clockPattern.FindStringSubmatch(strings.TrimSpace(text)); parts != nil {
		minutes, _ := strconv.ParseFloat(parts[1], 64)
		seconds, _ := strconv.Atoi(parts[2]) // 0 if absent
		c := pgn.TimeControl{Base: time.Duration(math.Round(60*minutes)) * time.Second, Increment: time.Duration(seconds) * time.Second}
		if c.Base > 0 && c.Base <= longestBase && c.Increment <= longestIncrement {
			return c, nil
		}
	}
	return pgn.TimeControl{}, fmt.Errorf("a clock is minutes+seconds such as 10+5 (over 0 minutes, up to 180+180) or none, not %q", text)
}

// ClockName writes a time control as [ParseClock] reads it.
func ClockName(c pgn.TimeControl) string {
	if c.Base == 0 {
		return NoClock
	}
	return fmt.Sprintf("%g+%g", math.Round(100*c.Base.Minutes())/100, c.Increment.Seconds())
}
