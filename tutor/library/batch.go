package library

import (
	"cmp"
	"context"
	"iter"

	"golang.org/x/sync/errgroup"

	"kibitz/engine/crash"
)

// ReviewEach reviews games on every engine, and hands the reviews over in the games' order, up to the first
// error. It reads only a few games ahead, so there may be any number of them.
func (l *Library) ReviewEach(ctx context.Context, games iter.Seq2[Game, error], o ReviewOptions, deliver func(Review) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(l.engines.Jobs() + 1)
	turn := make(chan struct{}) // closed when all earlier reviews are delivered
	close(turn)
	var unread error
	for g, err := range games {
		unread = cmp.Or(err, ctx.Err())
		if unread != nil {
			break
		}
		mine, next := turn, make(chan struct{})
		turn = next
		group.Go(func() error {
			defer crash.Guard()
			r, err := l.Review(ctx, g, o)
			if err != nil {
				return err
			}
			select {
			case <-mine:
			case <-ctx.Done():
				return ctx.Err()
			}
			if err = deliver(r); err == nil {
				close(next)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return unread
}
