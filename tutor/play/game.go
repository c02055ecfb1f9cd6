// Package play is a game against the bot.
//
// A [Game] runs by itself: the opponent replies, the clocks run out, verdicts arrive and the review keeps up.
// The student acts through its methods, and [Game.Watch] reports each new [State], which holds only what they
// may see. Every change to the game is on the disk before any State shows it.
//
// To follow a move: [Game.Move] in move.go writes the sheet (sheet.go), and proceed, below, sends out the
// errands that the new position calls for: the verdict (verdict.go), the reply (opponent.go) and the review
// (review.go).
package play

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/coach"
)

// ErrNoneUnfinished means that there is no game to resume.
var ErrNoneUnfinished = errors.New("there is no unfinished game to resume; `kibitz play` starts a new one")

// Game is a game in progress, or just over. It is safe for concurrent use, and its methods may block. Close it.
type Game struct {
	tutor   *tutor.Tutor
	guest   guest
	ctx     context.Context // ends when the game is closed
	stop    context.CancelFunc
	errands sync.WaitGroup
	changed chan struct{}
	started chan struct{} // closed once it is known whether there is an engine
	closing func() error

	mu sync.Mutex
	sheet
	since    time.Time // when the side to move got the move
	forked   bool
	standing *Standing // after a rated game

	analyst  *review.Analyst // nil with no engine
	trouble  error           // why the engine is of no help just now
	unsaved  error           // why the opponent's move, or a flag, could not be written
	analysis review.Analysis
	forecast *forecast
	unjudged *rules.Position // after a move of the student's that awaits its verdict
	moves    []review.Move   // one for each move played, as the student may see it
	remarks  []coach.Remark  // the same
	advice   *Advice
	summary  *coach.Summary

	connecting, replying, flagging, judging, resting errand
	reviewing                                        reviewErrand
	minding                                          minding
}

// Start begins a game, which is stored from its first move on. The context is only for starting.
func Start(ctx context.Context, t *tutor.Tutor, o Options) (*Game, error) {
	o, err := o.Usual(t)
	if err != nil {
		return nil, err
	}
	s, err := o.blank()
	if err != nil {
		return nil, err
	}
	guest, err := invite(ctx, t, &s.Terms)
	if err != nil {
		return nil, err
	}
	s.head(t, guest.name)
	return run(t, s, guest, review.Analysis{}), nil
}

// Unfinished returns the number of the latest game that can be resumed, or else [ErrNoneUnfinished].
func Unfinished(t *tutor.Tutor) (store.GameID, error) {
	entries, err := t.Entries()
	if err != nil {
		return 0, err
	}
	if i := slices.IndexFunc(entries, func(e store.Entry) bool { return e.Ongoing }); i >= 0 {
		return entries[i].ID, nil
	}
	return 0, ErrNoneUnfinished
}

// Resume goes on with an unfinished game, or with the latest if the number is 0.
func Resume(ctx context.Context, t *tutor.Tutor, id store.GameID) (_ *Game, err error) {
	if id == 0 {
		if id, err = Unfinished(t); err != nil {
			return nil, err
		}
	}
	s, analysis, err := load(t, id)
	if err != nil {
		return nil, err
	}
	guest, err := invite(ctx, t, &s.Terms)
	if err != nil {
		return nil, err
	}
	return run(t, s, guest, analysis), nil
}

func run(t *tutor.Tutor, s sheet, guest guest, a review.Analysis) *Game {
	g := &Game{tutor: t, guest: guest, sheet: s, analysis: a, since: t.Now(), changed: make(chan struct{}, 1)}
	g.ctx, g.stop = context.WithCancel(context.Background())
	g.started = make(chan struct{})
	g.closing = sync.OnceValue(g.close)
	g.fitMoves()
	g.catchUp()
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
		g.send(&g.connecting, func(ctx context.Context) func() {
			analyst, err := g.tutor.Analyst(ctx, uci.Live)
			return func() {
				if g.trouble = err; err == nil {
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
	err := change()
	g.proceed()
	select {
	case g.changed <- struct{}{}:
	default:
	}
	return err
}

// proceed sends out the errands that the game calls for, unless they are under way.
func (g *Game) proceed() {
	if g.analyst != nil {
		g.judge()
		g.foresee()
		g.review()
	}
	if !g.over() && !g.resting.running() {
		g.watchFlag()
		g.reply()
	}
	g.mind()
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
	g.Left = g.clock().stopped(g.tutor.Now())
	err := g.saveProgress()
	g.mu.Unlock()
	g.errands.Wait()
	if g.guest.engine != nil {
		g.guest.engine.Close()
	}
	return err
}
