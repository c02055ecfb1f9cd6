package study

import (
	"context"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/engines"
)

// Threat says what the side to move has to watch for, in a position that has a legal move. It is much
// quicker than a whole study.
func Threat(ctx context.Context, judges *engines.Engines, a coach.Audience, p *rules.Position) (remark coach.Remark, err error) {
	an, err := judges.Analyst(ctx, uci.Live)
	if err != nil {
		return remark, err
	}
	err = an.Engines.With(ctx, an.Priority, func(ctx context.Context, e *uci.Engine) error {
		found, err := e.Search(ctx, uci.Request{Position: p, Nodes: threatNodes, Depth: deepest})
		if err != nil {
			return err
		}
		afterPass, err := freeMove(ctx, e, p)
		remark = a.OnThreat(p, found.Best(), afterPass)
		return err
	})
	return remark, err
}
