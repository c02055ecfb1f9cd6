package jobs

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"kibitz/engine/crash"
	"kibitz/tutor/history"
	"kibitz/tutor/settings"
	"kibitz/tutor/source"
)

// Queue does the work in the background for as long as a program is open. With none to do it uses no CPU. Its
// methods do not block, and are safe for concurrent use.
type Queue struct {
	worker   *Worker
	importer *history.Importer
	settings *settings.Student

	wake    chan struct{}
	arrived atomic.Bool // there may be work that the run in hand has not listed
	changed chan struct{}
	running sync.WaitGroup

	mu       sync.Mutex
	ctx      context.Context // nil while the queue is not started
	stopRun  context.CancelFunc
	status   Status
	imports  []Import         // that have ended, and are not yet taken
	accounts []source.Account // those that were there at the start, or have been synced since
}

// Status is what a queue is doing.
type Status struct {
	Progress
	Working bool
	Paused  bool
	Err     error // why the last run stopped short, if it was not paused

	Importing int    // imports under way
	Arriving  int    // games that the latest of them has stored
	Throttled string // what a site has last asked of an import

	Refreshes int // how often the profile has changed
}

// NewQueue returns a queue that does nothing until it is started.
func NewQueue(w *Worker, importer *history.Importer, student *settings.Student) *Queue {
	return &Queue{
		worker: w, importer: importer, settings: student,
		wake: make(chan struct{}, 1), changed: make(chan struct{}, 1), stopRun: func() {},
	}
}

// firstRunDelay leaves the processor to the first screen.
const firstRunDelay = 400 * time.Millisecond

// Start begins with the games that wait and, if the student has agreed to that, a sync. It returns a function that
// stops all work, and waits until what was found is stored.
func (q *Queue) Start(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	choices := q.settings.Choices()
	q.update(func(*Status) { q.ctx, q.accounts = ctx, history.Accounts(choices) })
	q.running.Go(func() {
		defer crash.Guard()
		q.work(ctx)
	})
	time.AfterFunc(firstRunDelay, q.Wake)
	if choices.SyncAtLaunch && len(history.Accounts(choices)) > 0 {
		q.sync(true)
	}
	return func() {
		cancel()
		q.update(func(*Status) { q.ctx = nil })
		q.running.Wait()
	}
}

// Wake says that there may be work. New games go before any older ones that wait.
func (q *Queue) Wake() {
	q.arrived.Store(true)
	signal(q.wake)
}

// Pause stops the engines at once, keeping what they have found, or lets them go on.
func (q *Queue) Pause(paused bool) {
	q.update(func(s *Status) {
		s.Paused = paused
		q.stopRun()
	})
	q.Wake()
}

// Next waits until something has changed, and returns the status with the imports that have ended since the last
// call. A queue has one watcher.
func (q *Queue) Next(ctx context.Context) (Status, []Import, error) {
	select {
	case <-q.changed:
	case <-ctx.Done():
		return Status{}, nil, ctx.Err()
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	ended := q.imports
	q.imports = nil
	return q.status, ended, nil
}

func (q *Queue) update(change func(*Status)) {
	q.mu.Lock()
	defer q.mu.Unlock()
	change(&q.status)
	signal(q.changed)
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// work makes a run at each wake. One that is paused or outdated is carried on by the next, with its count.
func (q *Queue) work(ctx context.Context) {
	var carried Progress
	for {
		select {
		case <-ctx.Done():
			return
		case <-q.wake:
		}
		running, paused := q.beginRun(ctx)
		if paused {
			continue
		}
		q.arrived.Store(false)
		r := q.worker.newRun(func(p Progress) { q.update(func(s *Status) { s.Progress, s.Working = p, true }) })
		r.Progress, r.outdated = carried, q.isOutdated
		r.refreshed = func() { q.update(func(s *Status) { s.Refreshes++ }) }
		err := r.all(running)
		if carried = (Progress{}); running.Err() != nil || err == nil && r.Done < r.Total {
			carried, err = Progress{Done: r.Done, Left: r.Left}, nil
		}
		q.update(func(s *Status) { s.Progress, s.Working, s.Err = r.Progress, false, err })
		if running.Err() == nil && !q.arrived.Load() {
			q.worker.Books.Prepare()
		}
	}
}

// isOutdated reports whether the run in hand should list its work again. During an import it would never begin.
func (q *Queue) isOutdated() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.arrived.Load() && q.status.Importing == 0
}

func (q *Queue) beginRun(ctx context.Context) (running context.Context, paused bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.stopRun()
	running, q.stopRun = context.WithCancel(ctx)
	return running, q.status.Paused
}
