package drill

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
	"kibitz/tutor/profile"
)

// pacedKind is what a blindspot of the clock prescribes: a Serious game with a pacing goal.
var pacedKind = kind{
	name:     pacedName,
	offer:    offerPaced,
	comeback: never,
	outcome:  gameOutcome,
	task:     gameTask,
	account:  pacedAccount,
}

const pacedName = "paced"

var pacingAims = map[string]store.Aim{profile.RunningShort: store.KeepTime, profile.Rushing: store.TakeTime}

// shortClock stands in for a control that would outlast the session, that the bot cannot play, or that no game has shown.
const shortClock = "3+2"

// offerPaced prescribes for the more urgent of the clock's blindspots, on a day with no other game.
func offerPaced(d *dealer) []store.Card {
	habits := d.profile.Blindspots
	if only := d.request.Blindspot; pacingAims[only] != "" {
		b, _ := d.profile.Find(only)
		habits = []profile.Blindspot{b}
	} else if clock := string(skill.Clock); only == clock || slices.Contains(d.leading, clock) {
		b, _ := d.profile.Find(profile.RunningShort) // which games without clock times cannot list
		habits = append(slices.Clip(habits), b)
	}
	i := slices.IndexFunc(habits, func(b profile.Blindspot) bool { return pacingAims[b.Key] != "" })
	busy := d.holds(playOutName) > 0 || slices.ContainsFunc(d.done.Answers, func(a store.Answer) bool { return a.Kind == playOutName })
	unasked := d.request.Kind == "" && d.request.Blindspot == ""
	if i < 0 || unasked && (busy || !d.rested(pacedName)) {
		return nil
	}
	b, control := habits[i], d.profile.UsualControl(habits[i])
	clock := play.ClockName(control)
	if _, err := play.ParseClock(clock); err != nil || clock == play.NoClock {
		clock = shortClock
	}
	if unasked && 2*control.Expected() > time.Duration(d.load.Minutes(d.size))*time.Minute {
		clock = shortClock
	}
	return []store.Card{{
		ID: pacedKey(b.Key) + string(d.today), Source: fromGenerator, Blindspot: b.Key, Skill: string(skill.Clock), FEN: rules.Start().FEN(),
		PlayOut: &store.PlayOut{Aim: pacingAims[b.Key], Title: "Paced game, " + clock, Goal: strings.TrimSuffix(b.Advice, " "+profile.Prescription), Clock: clock},
	}}
}

func pacedKey(blindspot string) string { return pacedName + ":" + blindspot + ":" }

// pacedAccount gives the record so far; the game's own report came at its end.
func pacedAccount(a Attempt) string {
	matches, err := play.Attempts(a.drills.Library, pacedKey(a.Card.Blindspot))
	if err != nil {
		return ""
	}
	reached := slices.DeleteFunc(slices.Clone(matches), func(m store.Match) bool { return m.Outcome != store.Reached })
	return fmt.Sprintf("You have reached this goal in %d of %s.", len(reached), coach.Plural(len(matches), "paced game"))
}
