package profile

import (
	"fmt"
	"testing"

	"kibitz/analysis/blindspot"
)

func TestAStrengthDoesNotTopTheRanking(t *testing.T) {
	all := []Blindspot{
		{Key: "strength", Urgency: 0.6, Tally: blindspot.Tally{Misses: 19, Chances: 200, Peers: 35}},
		{Key: "level", Urgency: 0.1, Tally: blindspot.Tally{Misses: 9, Chances: 60, Peers: 11}},
	}
	if rank(all); all[0].Key != "level" || all[0].Urgency != 0.1 || all[1].Urgency == 0 {
		t.Errorf("ranked %+v", all)
	}
}

func TestRareBlindspotsFoldExceptTheFirstFewAndTheFocus(t *testing.T) {
	var p Profile
	for i, misses := range []int{9, 1, 4, 2, 1, 2, 3, 1, 1} {
		p.Blindspots = append(p.Blindspots, Blindspot{Key: fmt.Sprint(i), ByGame: []blindspot.Tally{{Misses: misses}}})
	}
	if listed, rare := p.Fold("7"); len(listed) != 7 || len(rare) != 2 || rare[0].Key != "5" || rare[1].Key != "8" {
		t.Errorf("listed %+v, folded %+v", listed, rare)
	}
}

func TestEveryPatternHasWords(t *testing.T) {
	for _, p := range blindspot.Find(nil).Patterns {
		for _, key := range []string{p.Key(), string(blindspot.FamilyOf(p.Causes[0]))} {
			if s, ok := subjectOf(key); key != "" && (!ok || s.name == "" || s.advice == "") {
				t.Errorf("%s has no words", key)
			}
		}
	}
	if got := Name("missedFork.by-knight.not-in-endgame"); got != "Missing a fork: knight moves, outside the endgame" {
		t.Errorf("name: %q", got)
	}
}
