// Package queue is the work that goes on behind every screen: imports, syncs and the reviews of the
// student's games. It shows in the header. Screens ask for work with the commands here.
package queue

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/uci"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/history"
	"kibitz/tutor/source"
)

// Sync fetches the new games of the student's accounts.
func Sync() tea.Cmd { return func() tea.Msg { return syncWanted{} } }

// Bring imports what the student typed or pasted.
func Bring(text string) tea.Cmd { return func() tea.Msg { return importWanted{text} } }

// Wake has the games that wait reviewed.
func Wake() tea.Cmd { return func() tea.Msg { return wakeWanted{} } }

// Imported tells every screen that an import or a sync has ended.
type Imported struct{ history.Report }

type (
	syncWanted   struct{}
	importWanted struct{ text string }
	wakeWanted   struct{}

	arriving struct{ games int }
	arrived  struct {
		report history.Report
		err    error
		quiet  bool // nobody asked, so only news is told
	}
	rested struct{}
)

// announceEvery is how often a screen is told to load the games again.
const announceEvery = 1500 * time.Millisecond

// Queue is a screen that is never shown; see [screen.Shell.RunBehind].
type Queue struct {
	tutor   *tutor.Tutor
	frame   *screen.Frame
	reviews *history.Queue

	status   history.Status
	paused   bool
	failure  string           // the last one told of, which is not told again
	accounts []source.Account // those that were there at launch, or have been synced since

	imports  int // under way
	arriving int // games so far

	resting screen.Request
	news    *screen.GamesChanged // not yet announced
}

// New returns the queue.
func New(t *tutor.Tutor, f *screen.Frame) *Queue {
	return &Queue{
		tutor: t, frame: f, reviews: history.NewQueue(t), status: history.Status{Idle: true},
		accounts: history.Accounts(t.Settings()),
	}
}

// Init starts the reviews and, if the student has agreed to that, a sync.
func (q *Queue) Init() tea.Cmd {
	cmd := q.frame.Stream(new(screen.Request), func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		q.reviews.Run(ctx, func(s history.Status) { report(s) })
		return nil
	})
	if q.tutor.Settings().SyncAtLaunch && len(q.accounts) > 0 {
		return tea.Batch(cmd, q.sync(true))
	}
	return cmd
}

// Update implements screen.Screen.
func (q *Queue) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		q.paused = !q.paused
		q.reviews.Pause(q.paused)
	case history.Status:
		return q.reviewed(msg)
	case wakeWanted:
		q.reviews.Wake()
	case screen.Returned:
		q.reviews.Wake()
		if slices.ContainsFunc(history.Accounts(q.tutor.Settings()), func(a source.Account) bool { return !slices.Contains(q.accounts, a) }) {
			return q.sync(false)
		}
	case syncWanted:
		return q.sync(false)
	case importWanted:
		return q.start(false, func(ctx context.Context, o history.Options) (history.Report, error) {
			return history.Bring(ctx, q.tutor, msg.text, o)
		})
	case arriving:
		q.arriving = msg.games
		return q.announce(false)
	case screen.Notice:
		return screen.Toast(msg.Text)
	case arrived:
		return q.finish(msg)
	case rested:
		if news := q.news; news != nil {
			return q.announce(news.Scored)
		}
	}
	return nil
}

func (q *Queue) reviewed(s history.Status) tea.Cmd {
	before := q.status
	q.status = s
	var cmds []tea.Cmd
	if scored := before.Scoring() && !s.Scoring() || s.Idle && (s.Scoring() || s.Done > 0); scored || s.Done > before.Done {
		cmds = append(cmds, q.announce(scored))
	}
	if s.Err != nil && !errors.Is(s.Err, uci.ErrNotFound) && s.Err.Error() != q.failure {
		q.failure = s.Err.Error()
		cmds = append(cmds, screen.Fail(fmt.Errorf("your games are not being reviewed: %w", s.Err)))
	}
	return tea.Batch(cmds...)
}

// announce tells the top screen that the games have changed: at once, or when it has had a rest.
func (q *Queue) announce(scored bool) tea.Cmd {
	news := screen.GamesChanged{Scored: scored || q.news != nil && q.news.Scored}
	if q.news = &news; q.resting.Pending() {
		return nil
	}
	q.news = nil
	return tea.Batch(func() tea.Msg { return news }, q.frame.After(&q.resting, announceEvery, rested{}))
}

func (q *Queue) sync(quiet bool) tea.Cmd {
	q.accounts = history.Accounts(q.tutor.Settings())
	return q.start(quiet, func(ctx context.Context, o history.Options) (history.Report, error) {
		return history.Sync(ctx, q.tutor, o)
	})
}

// start runs an import, whose first games are reviewed while the rest arrive.
func (q *Queue) start(quiet bool, bring func(context.Context, history.Options) (history.Report, error)) tea.Cmd {
	q.imports++
	return q.frame.Stream(new(screen.Request), func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		woken := false
		r, err := bring(ctx, history.Options{Progress: func(sofar history.Report) {
			if report(arriving{sofar.Imported}); sofar.Own > 0 && !woken {
				woken = true
				q.reviews.Wake()
			}
		}, Throttled: func(host string, pause time.Duration) {
			report(screen.Notice{Text: fmt.Sprintf("%s asks for a pause; the import goes on in %v.", host, pause.Round(time.Second))})
		}})
		return arrived{r, err, quiet}
	})
}

func (q *Queue) finish(a arrived) tea.Cmd {
	q.imports, q.arriving = q.imports-1, 0
	if a.report.Own+a.report.Claimed > 0 {
		q.reviews.Wake()
	}
	cmds := []tea.Cmd{func() tea.Msg { return Imported{a.report} }}
	if a.report.Imported+a.report.Claimed > 0 {
		cmds = append(cmds, q.announce(false))
	}
	switch text := a.report.Summary(); {
	case a.err != nil && a.report.Imported > 0:
		cmds = append(cmds, screen.Fail(fmt.Errorf("%s Then: %w", text, a.err)))
	case a.err != nil:
		cmds = append(cmds, screen.Fail(a.err))
	case len(a.report.Skipped) > 0 && !a.quiet:
		cmds = append(cmds, screen.Toast(text+" First skipped: "+a.report.Skipped[0].String()))
	case a.report.Imported > 0 || !a.quiet:
		cmds = append(cmds, screen.Toast(text))
	}
	return tea.Batch(cmds...)
}
