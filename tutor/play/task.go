package play

import (
	"context"
	"time"

	"kibitz/engine/crash"
)

// task is one kind of slow work, of which only the latest matters. It is guarded by the game's lock.
type task struct{ cancel context.CancelFunc }

func (t *task) running() bool { return t.cancel != nil }

// drop stops the work, whose result is then ignored.
func (t *task) drop() {
	if t.running() {
		t.cancel()
		t.cancel = nil
	}
}

// start runs work on its own goroutine, where it must not touch what the game's lock guards. The function that
// it returns is run under the lock, unless the task has been dropped.
func (g *Game) start(t *task, work func(context.Context) (finish func())) {
	t.drop()
	ctx, cancel := context.WithCancel(g.ctx)
	t.cancel = cancel
	g.tasks.Go(func() {
		defer crash.Guard()
		finish := work(ctx)
		_ = g.act(func() error { // fails only once the game is closed
			if ctx.Err() == nil {
				t.drop()
				finish()
			}
			return nil
		})
	})
}

// after is a task that only waits.
func (g *Game) after(t *task, delay time.Duration, finish func()) {
	g.start(t, func(ctx context.Context) func() {
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
		return finish
	})
}

// retryDelay is how long the game rests after a write that failed.
const retryDelay = 2 * time.Second

// retrySave notes how a write that the student did not ask for went. One that failed comes round again after a rest.
func (g *Game) retrySave(err error) {
	g.unsaved = err
	if err != nil {
		g.after(&g.resting, retryDelay, func() {})
	}
}
