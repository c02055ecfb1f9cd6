package review

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/tui/screen"
)

// explanations is the testing of reasons for the moves that the student steps to.
type explanations struct {
	request screen.Request
	game    *game
	ply     int // around which the moves were last asked for
}

// explained brings some of a game's moves with their reasons tested, by their indices.
type explained struct {
	game  *game
	moves map[int]review.Move
}

// explainNearby tests the reasons for the move that is shown and for the next, whose remark is then ready.
func (s *Screen) explainNearby() tea.Cmd {
	w, isWalking := s.page.(*walk)
	e, g := &s.explanations, s.game
	if !isWalking || g.remarks == nil || e.game == g && e.ply == w.ply {
		return nil
	}
	e.game, e.ply = g, w.ply
	moves, lib := map[int]review.Move{}, s.services.Library
	for i := max(w.ply-1, 0); i <= min(w.ply, len(g.Moves)-1); i++ {
		moves[i] = g.Moves[i]
	}
	return s.frame.Latest(&e.request, func(ctx context.Context) tea.Msg {
		for i, m := range moves {
			moves[i], _ = lib.Explained(ctx, m) // with no engine, the remark says what the lines alone prove
		}
		return explained{g, moves}
	})
}

// take words the moves again, unless another review has taken this one's place.
func (g *game) take(e explained) {
	if e.game != g {
		return
	}
	g.Moves = slices.Clone(g.Moves) // others may be reading them
	for i, m := range e.moves {
		g.Moves[i].Probes = m.Probes
		g.remarks[i] = g.audience.OnMove(g.Moves, i)
	}
}
