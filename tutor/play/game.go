// Package play is a game against the bot.
//
// A [Game] runs by itself: the opponent replies, the clocks run out, verdicts arrive and the review keeps up.
// The student acts through its methods, and [Game.Watch] reports each new [State], which holds only what they
// may see. Every change to the game is on the disk before any State shows it.
//
// move.go has a move's whole way, from the screen to the stored verdict. After each change proceed, below, starts
// the tasks that the new position calls for, such as the reply (opponent.go) and the review (review.go).
package play

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/engines"
	"kibitz/tutor/focus"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
)

// ErrNoneUnfinished means that there is no game to resume.
var ErrNoneUnfinished = errors.New("there is no unfinished game to resume; `kibitz play` starts a new one")

// Tables starts and resumes games. It is safe for concurrent use.
type Tables struct {
	Home     string // the data folder, which may hold Maia's networks
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines
	Profiles *profile.Profiles
	Focuses  *focus.Focuses
	Now      func() time.Time
}

// Game is a game in progress, or just over. It is safe for concurrent use, and its methods may block. Close it.
type Game struct {
	tables   *Tables
	guest    guest
	ctx      context.Context // ends when the game is closed
	stop     context.CancelFunc
	tasks    sync.WaitGroup
	changed  chan struct{}
	started  chan struct{} // closed once it is known whether there is an engine
	closing  func() error
	isHidden atomic.Bool

	mu sync.Mutex
	sheet
	clockState
	forked   bool
	standing *Standing // after a rated game

	analyst     *review.Analyst // nil with no engine
	trouble     error           // why the engine is of no help just now
	unsaved     error           // why the opponent's move, or a flag, could not be written
	forecast    *forecast
	unjudged    *rules.Position // after a move of the student's that awaits its verdict
	unexplained []review.Move   // verdicts on show that await their remarks
	moves       []review.Move   // one for each move played, as the student may see it
	remarks     []coach.Remark  // the same
	advice      *Advice
	summary     *coach.Summary

	connecting, replying, flagging, judging, explaining, resting, beating task
	reviewing                                                             reviewTask
	relapses                                                              relapseTracker
}

// Start begins a game, which is stored from its first move on. The context is only for starting.
func (ts *Tables) Start(ctx context.Context, o Options) (*Game, error) {
	o, err := ts.Usual(o)
	if err != nil {
		return nil, err
	}
	s, err := o.Allowed().blank()
	if err != nil {
		return nil, err
	}
	guest, err := ts.loadOpponent(ctx, &s.Terms)
	if err != nil {
		return nil, err
	}
	s.head(ts.Settings, guest.name, ts.Now())
	return ts.run(s, guest), nil
}

// Unfinished returns the number of the latest game that can be resumed, or else [ErrNoneUnfinished].
func (ts *Tables) Unfinished() (store.GameID, error) {
	entries, err := ts.Library.Entries()
	if err != nil {
		return 0, err
	}
	if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Ongoing }); i >= 0 {
		return entries[i].ID, nil
	}
	return 0, ErrNoneUnfinished
}

// Resume goes on with an unfinished game, or with the latest if the number is 0.
func (ts *Tables) Resume(ctx context.Context, id store.GameID) (_ *Game, err error) {
	if id == 0 {
		if id, err = ts.Unfinished(); err != nil {
			return nil, err
		}
	}
	match, err := ts.Library.LoadMatch(id)
	if err != nil {
		return nil, err
	}
	s := sheetOf(match)
	guest, err := ts.loadOpponent(ctx, &s.Terms)
	if err != nil {
		return nil, err
	}
	return ts.run(s, guest), nil
}

func (ts *Tables) run(s sheet, guest guest) *Game {
	g := &Game{tables: ts, guest: guest, sheet: s, changed: make(chan struct{}, 1)}
	g.since, g.turnBegan = ts.Now(), ts.Now()
	g.ctx, g.stop = context.WithCancel(context.Background())
	g.started = make(chan struct{})
	g.closing = sync.OnceValue(g.close)
	g.fitMoves()
	g.showVerdicts()
	g.connect(func() { close(g.started) })
	return g
}

// Connect looks for the engine again, as after one has been installed.
func (g *Game) Connect() { g.connect(func() {}) }

func (g *Game) connect(then func()) {
	_ = g.act(func() error {
		if g.connecting.running() {
			return nil
		}
		g.start(&g.connecting, func(ctx context.Context) func() {
			analyst, err := g.tables.Engines.Analyst(ctx, uci.Live)
			return func() {
				g.trouble = err
				if err == nil {
					g.analyst = &analyst
				}
				then()
			}
		})
		return nil
	})
}

// act makes a change, sets in motion whatever follows from it, and tells the watcher.
func (g *Game) act(change func() error) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if err := g.ctx.Err(); err != nil {
		return err
	}
	g.forgiveStall()
	err := change()
	g.proceed()
	g.notify()
	return err
}

func (g *Game) notify() {
	select {
	case g.changed <- struct{}{}:
	default:
	}
}

// proceed starts the tasks that the game calls for, unless they are under way.
func (g *Game) proceed() {
	if g.analyst != nil {
		g.searchVerdict()
		g.testReason()
		g.foresee()
		g.review()
	}
	g.beat()
	if !g.over() && !g.resting.running() {
		g.watchFlag()
		g.reply()
	}
	g.trackRelapses()
}

// Watch reports the state now and after each change, until the context ends or the game is closed. A game has
// one watcher. States that it is too slow for are passed over.
func (g *Game) Watch(ctx context.Context, report func(State)) {
	for {
		report(g.State())
		select {
		case <-g.changed:
		case <-ctx.Done():
			return
		case <-g.ctx.Done():
			return
		}
	}
}

// Close stops the game where it stands, and stores its clocks and its review so far. It may be called twice.
func (g *Game) Close() error { return g.closing() }

func (g *Game) close() error {
	g.mu.Lock()
	g.stop()
	g.forgiveStall()
	g.Left = g.clock().stopped(g.tables.Now())
	err := g.tables.Library.SaveProgress(g.match())
	g.mu.Unlock()
	g.tasks.Wait()
	if g.guest.engine != nil {
		g.guest.engine.Close()
	}
	return err
}

func (g *Game) reviewInput() review.Game { return g.tables.Library.ReviewInput(g.game()) }

func (g *Game) audience() coach.Audience {
	a := g.tables.Settings.Audience(g.side)
	a.Live = !g.over()
	return a
}
