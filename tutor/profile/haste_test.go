package profile

import (
	"testing"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/analysis/skill"
	"kibitz/engine/pgn"
	"kibitz/store"
)

func TestABlitzPlayerIsNotWeakForErringAsTheirOpponentsDo(t *testing.T) {
	causes := []cause.Key{cause.LoosePiece, cause.AllowedFork, cause.MissedFork, cause.AllowedFork, cause.KingSafety}
	isWeak := func(speed pgn.Speed, opponentsErrors int) bool {
		var p Profile
		for id := range store.GameID(80) {
			g := Game{
				store.Entry{ID: id, Student: "white", Speed: speed, Tallies: [2]review.Tally{{Blunders: 5}, {Blunders: opponentsErrors}}},
				store.Observation{},
			}
			g.Rating, g.Choices = 2000, 30
			for _, key := range causes {
				g.Events = append(g.Events, blindspot.Event{Description: blindspot.Description{Cause: key}})
			}
			p.Games = append(p.Games, g)
		}
		tactics, _ := p.ranked().Skill(string(skill.Tactics))
		return tactics.WorseThanPeers
	}
	if alike, worse, rapid := isWeak(pgn.Blitz, 5), isWeak(pgn.Blitz, 1), isWeak(pgn.Rapid, 5); alike || !worse || !rapid {
		t.Errorf("tactics are called weak: %v among equals in blitz, %v among better, %v in rapid", alike, worse, rapid)
	}
}
