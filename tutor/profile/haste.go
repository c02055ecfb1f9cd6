package profile

import (
	"kibitz/analysis/skill"
	"kibitz/engine/pgn"
	"kibitz/store"
)

// isFast reports whether a game is faster than those that the skills' norms were fitted to.
func (g *Game) isFast() bool { return g.Speed == pgn.Blitz || g.Speed == pgn.Bullet }

// hasteFactor returns how many times the norm the student's peers err in fast games. Their opponents show it, who have
// had the same time controls and the same reviews. Of the opponents' mistakes, the share that would count toward a skill
// is taken to be that of the student's own.
func (p Profile) hasteFactor() float64 {
	var counted, own, theirs, norm float64
	for i := range p.Games {
		g := &p.Games[i]
		side, _ := g.Student.Color()
		if gap := g.Ratings[side] - g.Ratings[side.Other()]; !g.isFast() || g.Origin == store.Played || max(gap, -gap) > peerBand {
			continue
		}
		counted += float64(len(g.Events))
		own += float64(g.Tallies[side].Mistakes + g.Tallies[side].Blunders)
		theirs += float64(g.Tallies[side.Other()].Mistakes + g.Tallies[side.Other()].Blunders)
		for _, key := range skill.OnBoard {
			norm += skill.FittedNorms[key].Expected(g.Rating, g.Choices)
		}
	}
	if own == 0 {
		return 1
	}
	return max(skill.Level(theirs*counted/own, norm), 1)
}

// compareBoardSkill is compareSkill with the norm raised in fast games.
func compareBoardSkill(p Profile, b *Blindspot) {
	for i := range b.ByGame {
		if p.Games[i].isFast() {
			b.ByGame[i].Peers *= max(p.haste, 1)
		}
	}
	compareSkill(p, b)
}
