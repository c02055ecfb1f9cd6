package play

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/bot"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
)

// field is one choice on the form.
type field struct {
	name         string
	value, about func(*form) string
	step         func(f *form, by int)
}

var fields = []field{
	{"Rating", func(f *form) string {
		return strconv.Itoa(f.services.Settings.DisplayRating(f.options.Allowed().Rating))
	}, (*form).aboutRating, (*form).stepRating},
	{
		"Colour", func(f *form) string { return f.options.Color }, says("The side that you play. A rematch changes sides."),
		(*form).stepColor,
	},
	{
		"Clock", func(f *form) string { return f.options.Clock }, says("Minutes for each side, plus the seconds added after every move."),
		func(f *form, by int) { f.options.Clock = cycle(play.Clocks, f.options.Clock, by) },
	},
	{
		"Kind", func(f *form) string { return kindName(f.options.Allowed().Serious) },
		says("Coached gives verdicts as you go, with hints and take-backs.\n\nSerious shows nothing until the end, and counts toward your rating."),
		func(f *form, _ int) { f.options.Serious = !f.options.Serious },
	},
	{"Position", (*form).position, (*form).aboutPosition, (*form).stepPosition},
	{
		"Opponent", (*form).opponent,
		says("kibitz errs as people of its rating do. The novice is for first games, always coached.\n\n`kibitz setup maia` adds the Maia networks, and Settings any UCI engine."),
		func(f *form, by int) { f.options.Opponent = cycle(f.opponents, f.options.Opponent, by) },
	},
}

func says(text string) func(*form) string { return func(*form) string { return text } }

// cycle returns the option some steps from the current one, which counts as the first if it is none of them.
func cycle(options []string, current string, by int) string {
	return options[(max(slices.Index(options, current), 0)+by+len(options))%len(options)]
}

// stepRating moves to the next round figure on the scale that the student knows.
func (f *form) stepRating(by int) {
	const step = 50
	shown := (f.services.Settings.DisplayRating(f.options.Rating)+step/2)/step*step + by*step
	f.options.Rating = min(max(f.services.Settings.FromDisplayRating(shown), bot.MinRating), bot.MaxRating)
}

func (f *form) stepColor(by int) {
	if f.options.Goal.Aim != store.Practise { // an exercise is for one side
		f.options.Color = cycle(play.Colors, f.options.Color, by)
	}
}

func (f *form) aboutRating() string {
	if f.options.Opponent == play.Novice {
		return "The novice is the weakest bot, but often moves without looking. For a stronger game, change the opponent."
	}
	about := fmt.Sprintf("How strong your opponent is. You are rated %d.", f.services.Settings.DisplayRating(f.services.Settings.Rating()))
	if s := f.standing; s.Games > 0 {
		about += fmt.Sprintf("\n\nYour results in Serious games (%d) put you at %d, give or take %d. Settings can make the bot follow that.",
			s.Games, f.services.Settings.DisplayRating(s.Rating), s.Deviation)
	}
	return about
}

const usualStart = "the usual start"

func (f *form) position() string {
	if f.given && f.options.Sparring == nil {
		return cmp.Or(f.options.Goal.Title, "as set up")
	}
	return cmp.Or(f.options.Goal.Title, usualStart)
}

func (f *form) aboutPosition() string {
	goal := f.options.Goal
	if goal == (store.Goal{}) && !f.given {
		return "Left and right go through middlegames to practise, from your own games if you have enough, and endgames for your level."
	}
	control, _ := play.ParseClock(f.options.Clock) // starting reports a bad one
	return coach.Paragraphs(screen.Clean(goal.Title), screen.Clean(goal.Brief), play.Task(store.Terms{Goal: goal, Control: control}))
}

// stepPosition goes through the student's exercises.
func (f *form) stepPosition(by int) {
	if f.given {
		return
	}
	names := []string{usualStart}
	for _, e := range f.exercises {
		names = append(names, e.Name)
	}
	if i := slices.Index(names, cycle(names, f.position(), by)); i > 0 {
		f.options = f.options.Practising(f.exercises[i-1])
	} else {
		f.options.From, f.options.Goal, f.options.Color = nil, store.Goal{}, f.usual.Color
	}
}

func (f *form) opponent() string {
	switch f.options.Opponent {
	case "":
		if partner := f.options.Sparring; partner != nil {
			return "as " + screen.Clean(partner.Name)
		}
		return "kibitz"
	case play.Maia:
		return "Maia"
	}
	program, _, _ := strings.Cut(f.options.Opponent, " ")
	return filepath.Base(program)
}
