package play

import (
	"context"
	"time"

	"kibitz/engine/crash"
)

// errand is one kind of slow work, of which only the latest matters. It is guarded by the game's lock.
type errand struct{ cancel context.CancelFunc }

func (e *errand) running() bool { return e.cancel != nil }

// drop stops the work, whose result is then ignored.
func (e *errand) drop() {
	if e.running() {
		e.cancel()
		e.cancel = nil
	}
}

// send runs work on its own goroutine, where it must not touch what the game's lock guards. The function that
// it returns is run under the lock, unless the errand has been dropped.
func (g *Game) send(e *errand, work func(context.Context) (finish func())) {
	e.drop()
	ctx, cancel := context.WithCancel(g.ctx)
	e.cancel = cancel
	g.errands.Go(func() {
		defer crash.Guard()
		finish := work(ctx)
		_ = g.act(func() error { // fails only once the game is closed
			if ctx.Err() == nil {
				e.drop()
				finish()
			}
			return nil
		})
	})
}

// after is an errand that only waits.
func (g *Game) after(e *errand, delay time.Duration, finish func()) {
	g.send(e, func(ctx context.Context) func() {
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
		return finish
	})
}

// retryDelay is how long the game rests after a write that failed.
const retryDelay = 2 * time.Second

// insist notes how a write that the student did not ask for went. One that failed comes round again after a rest.
func (g *Game) insist(err error) {
	if g.unsaved = err; err != nil {
		g.after(&g.resting, retryDelay, func() {})
	}
}
