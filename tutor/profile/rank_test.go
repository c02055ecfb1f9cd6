package profile

import (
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
