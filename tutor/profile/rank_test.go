package profile

import (
	"fmt"
	"strings"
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

func TestAClaimCountsOnlyTheScoredGames(t *testing.T) {
	p := must(Refresh(t.Context(), student(t, mated, mated, mated), nil))
	p.Games[0].Surveyed, p.Games[0].Risks = false, nil
	b := p.ranked().Blindspots[0]
	if !strings.HasPrefix(b.Claim(), "2 times in 2 chances in the 2 games counted so far") || b.Total() != 3 {
		t.Errorf("%d in all, and the claim: %s", b.Total(), b.Claim())
	}
}
