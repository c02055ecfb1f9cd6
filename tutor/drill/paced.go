package drill

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
	"kibitz/tutor/profile"
)

// pacedKind is what a blindspot of the clock prescribes: a Serious game with a pacing goal.
var pacedKind = kind{
	name:       pacedName,
	offer:      offerPaced,
	comeback:   never,
	prescribed: true,
	outcome:    gameOutcome,
	task:       gameTask,
	account:    pacedAccount,
}

const pacedName = "paced"

var pacingAims = map[string]store.Aim{profile.RunningShort: store.KeepTime, profile.Rushing: store.TakeTime}

// usualClock stands in for a control that the bot cannot play, or that no game has shown.
const usualClock = "10+0"

// offerPaced prescribes for the more urgent of the clock's blindspots, on a day with no other game.
func offerPaced(d *dealer) []store.Card {
	i := slices.IndexFunc(d.topics, func(b profile.Blindspot) bool { return pacingAims[b.Key] != "" })
	busy := slices.ContainsFunc(d.hand, func(c Card) bool { return c.PlayOut != nil }) ||
		slices.ContainsFunc(d.done.Answers, func(a store.Answer) bool { return a.Kind == playOutName })
	if unasked := d.request.Kind == "" && d.request.Blindspot == ""; i < 0 || unasked && (busy || !d.rested(pacedName)) {
		return nil
	}
	b := d.topics[i]
	clock := play.ClockName(d.profile.UsualControl(b))
	if _, err := play.ParseClock(clock); err != nil || clock == play.NoClock {
		clock = usualClock
	}
	return []store.Card{{
		ID: pacedKey(b.Key) + string(d.today), Source: fromGenerator, Blindspot: b.Key, FEN: rules.Start().FEN(),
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
