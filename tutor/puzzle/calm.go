package puzzle

import (
	"context"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store/puzzles"
)

// Calm is a position with no tactic. Drills mix them in so that a card does not promise one.
type Calm struct {
	puzzles.Choice
	Rating int `json:"rating"`
}

const (
	// firstCalmPly leaves out the positions that people know by heart.
	firstCalmPly = 20
	// calmSpacing is the mean number of positions between those looked at, which spreads them over the game.
	calmSpacing = 6
	// tempting is the share of players from which an error is worth warning against.
	tempting = 0.08
)

// Calm plays on from a position as players of a rating would, and returns a level position in which
// several quiet moves are sound, and a check or a capture that tempts them is not.
func (g Generator) Calm(ctx context.Context, from *rules.Position, rating int) (Calm, bool, error) {
	for p, odds := range g.play(from, rating) {
		if p.Ply() < firstCalmPly || p.InCheck() || g.Random.IntN(calmSpacing) > 0 {
			continue
		}
		lure := lure(p, odds)
		if lure.IsZero() {
			continue
		}
		sound, err := g.calmMoves(ctx, p, lure)
		if err != nil || sound != nil {
			return Calm{puzzles.NewChoice(p, sound), rating}, err == nil, err
		}
	}
	return Calm{}, false, nil
}

// sharp reports whether a move checks or captures.
func sharp(p *rules.Position, m rules.Move) bool {
	return p.Captured(m) != rules.NoKind || p.Play(m).InCheck()
}

// lure returns the likeliest check or capture that some players, but not most, would choose.
func lure(p *rules.Position, odds human.Odds) rules.Move {
	for _, choice := range odds {
		if choice.Probability >= tempting && sharp(p, choice.Move) {
			if choice.Probability >= hardBelow || motif.Exchange(p, choice.Move) >= prize {
				break
			}
			return choice.Move
		}
	}
	return rules.Move{}
}

// calmMoves returns the sound moves of a calm position in which the lure is an error, or nil.
func (g Generator) calmMoves(ctx context.Context, p *rules.Position, lure rules.Move) ([]rules.Move, error) {
	var sound []rules.Move
	for _, nodes := range [...]int{glanceNodes, proofNodes} {
		found, err := g.Engine.Search(ctx, uci.Request{Position: p, Nodes: nodes, Lines: listedMoves})
		if err != nil {
			return nil, err
		}
		best := points(found.Best())
		if sound = soundMoves(found.Lines); len(sound) < listedMoves || best < holding || best >= winning || sharp(p, sound[0]) {
			return nil, nil
		}
		lured, err := g.Engine.Search(ctx, uci.Request{Position: p, Nodes: nodes / listedMoves, Only: []rules.Move{lure}})
		if err != nil || best-points(lured.Best()) < 3*soundWithin {
			return nil, err
		}
	}
	return sound, nil
}
