package puzzle

import (
	"context"
	"slices"

	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store/puzzles"
)

const (
	// firstCalmPly leaves out the positions that people know by heart.
	firstCalmPly = 20
	// calmSpacing is the mean number of positions between those looked at, which spreads them over the game.
	calmSpacing = 2
	// tempting is the share of players from which a move counts as one that they consider.
	tempting = 0.08
)

// Calm plays on from a position as players of a rating would, and returns a level position in which
// a check or a capture tempts them, but the best of several sound moves is quiet.
func (g Generator) Calm(ctx context.Context, from *rules.Position, rating int) (puzzles.Choice, bool, error) {
	for p, odds := range g.play(from, rating) {
		tempts := func(c human.Choice) bool { return c.Probability >= tempting && sharp(p, c.Move) }
		if p.Ply() < firstCalmPly || p.InCheck() || g.Random.IntN(calmSpacing) > 0 || !slices.ContainsFunc(odds, tempts) {
			continue
		}
		sound, err := g.calmMoves(ctx, p)
		if err != nil || sound != nil {
			return puzzles.NewChoice(p, sound), err == nil, err
		}
	}
	return puzzles.Choice{}, false, nil
}

// sharp reports whether a move checks or captures.
func sharp(p *rules.Position, m rules.Move) bool {
	return p.Captured(m) != rules.NoKind || p.Play(m).InCheck()
}

// calmMoves returns the sound moves of a level position if there are several and the best is quiet, or nil.
func (g Generator) calmMoves(ctx context.Context, p *rules.Position) (sound []rules.Move, err error) {
	for _, nodes := range [...]int{glanceNodes, choiceNodes} {
		found, err := g.Engine.Search(ctx, uci.Request{Position: p, Nodes: nodes, Lines: listedMoves})
		if err != nil {
			return nil, err
		}
		best := points(found.Best())
		sound = soundMoves(found.Lines)
		if len(sound) < 2 || best < holding || best >= wellAhead || sharp(p, sound[0]) {
			return nil, nil
		}
	}
	return sound, nil
}
