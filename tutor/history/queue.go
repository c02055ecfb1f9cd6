package history

import (
	"context"
	"sync"
	"sync/atomic"

	"kibitz/tutor"
)

// Queue reviews the student's games as they arrive. Between runs it uses no CPU. All that it knows is in the
// database, so a new Queue goes on where the last one stopped. It is safe for concurrent use.
type Queue struct {
	tutor   *tutor.Tutor
	wake    chan struct{}
	arrived atomic.Bool

	mu     sync.Mutex
	paused bool
	stop   context.CancelFunc // ends the run in hand
}

// Status is what a queue is doing.
type Status struct {
	Progress
	Idle bool  // the run has ended
	Err  error // why, if it was not paused and had not finished
}

// NewQueue returns a queue that starts with a look for waiting games.
func NewQueue(t *tutor.Tutor) *Queue {
	q := &Queue{tutor: t, wake: make(chan struct{}, 1), stop: func() {}}
	q.Wake()
	return q
}

// Wake says that there may be new games. They go before any older ones that wait.
func (q *Queue) Wake() {
	q.arrived.Store(true)
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// Pause stops the engines at once, keeping what they have found, or lets them go on.
func (q *Queue) Pause(paused bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.paused = paused; paused {
		q.stop()
	} else {
		q.Wake()
	}
}

// Run works until the context ends. After a failure it waits for the next Wake.
func (q *Queue) Run(ctx context.Context, report func(Status)) {
	var done int // by a run that was paused
	for {
		select {
		case <-ctx.Done():
			return
		case <-q.wake:
		}
		running, paused := q.begin(ctx)
		if paused || !q.arrived.Swap(false) {
			continue
		}
		r := run{
			Progress: Progress{Done: done}, tutor: q.tutor,
			report: func(p Progress) { report(Status{Progress: p}) }, outdated: func() bool { return q.arrived.Swap(false) },
		}
		err := r.all(running)
		if done = 0; running.Err() != nil {
			done, err = r.Done, nil
		}
		report(Status{r.Progress, true, err})
	}
}

func (q *Queue) begin(ctx context.Context) (running context.Context, paused bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.stop()
	running, q.stop = context.WithCancel(ctx)
	return running, q.paused
}
