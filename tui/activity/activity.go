// Package activity shows in the header what the job queue is doing, and tells the screens what it has done.
package activity

import (
	"context"
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/uci"
	"kibitz/tui/screen"
	"kibitz/tutor/history"
	"kibitz/tutor/jobs"
)

// Imported tells every screen that an import or a sync has ended.
type Imported struct{ history.Report }

type (
	changed struct {
		status jobs.Status
		ended  []jobs.Import
	}
	rested struct{}
)

// announceEvery is how often a screen is told to load the games again.
const announceEvery = 1500 * time.Millisecond

// Header watches a queue. It is a [screen.Activity].
type Header struct {
	queue *jobs.Queue
	frame *screen.Frame

	status  jobs.Status
	failure string // the last one told of, which is not told again

	resting screen.Request
	news    *screen.GamesChanged // not yet announced
}

// New returns the header of a queue.
func New(queue *jobs.Queue, f *screen.Frame) *Header { return &Header{queue: queue, frame: f} }

// Init waits for the queue's next change.
func (h *Header) Init() tea.Cmd {
	return h.frame.Do(func(ctx context.Context) tea.Msg {
		status, ended, err := h.queue.Next(ctx)
		if err != nil {
			return nil
		}
		return changed{status, ended}
	})
}

// Update implements screen.Activity.
func (h *Header) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		h.status.Paused = !h.status.Paused
		h.queue.Pause(h.status.Paused)
	case screen.Returned: // the day may have changed, or another kibitz have stored games
		h.queue.Wake()
		h.queue.SyncNewAccounts()
	case changed:
		cmds := h.follow(msg.status)
		for _, ended := range msg.ended {
			cmds = append(cmds, h.tellOf(ended)...)
		}
		return tea.Batch(append(cmds, h.Init())...)
	case rested:
		if h.news != nil {
			return h.announce(h.news.Scored)
		}
	}
	return nil
}

func (h *Header) follow(now jobs.Status) (cmds []tea.Cmd) {
	before := h.status
	h.status = now
	scored := now.Refreshes > before.Refreshes
	if scored || now.Done > before.Done || now.Arriving > before.Arriving {
		cmds = append(cmds, h.announce(scored))
	}
	if now.Throttled != "" && now.Throttled != before.Throttled {
		cmds = append(cmds, screen.Toast(now.Throttled))
	}
	var failure error
	if len(now.SetAside) > 0 {
		failure = now.SetAside[len(now.SetAside)-1]
	}
	if now.Err != nil && !errors.Is(now.Err, uci.ErrNotFound) {
		failure = fmt.Errorf("your games are not being reviewed: %w", now.Err)
	}
	if failure != nil && failure.Error() != h.failure {
		h.failure = failure.Error()
		cmds = append(cmds, screen.Fail(failure), h.announce(false))
	}
	return cmds
}

// announce tells the top screen that the games have changed: at once, or when it has had a rest.
func (h *Header) announce(scored bool) tea.Cmd {
	news := screen.GamesChanged{Scored: scored || h.news != nil && h.news.Scored}
	if h.resting.Pending() {
		h.news = &news
		return nil
	}
	h.news = nil
	return tea.Batch(func() tea.Msg { return news }, h.frame.After(&h.resting, announceEvery, rested{}))
}

// tellOf tells what became of an import.
func (h *Header) tellOf(ended jobs.Import) []tea.Cmd {
	cmds := []tea.Cmd{func() tea.Msg { return Imported{ended.Report} }}
	isNews := ended.Imported+ended.Claimed+ended.Merged+ended.Completed > 0
	if isNews {
		cmds = append(cmds, h.announce(false))
	}
	switch text := ended.Summary(); {
	case ended.Err != nil && ended.Imported > 0:
		return append(cmds, screen.Fail(fmt.Errorf("%s Then: %w", text, ended.Err)))
	case ended.Err != nil:
		return append(cmds, screen.Fail(ended.Err))
	case len(ended.Warnings) > 0:
		return append(cmds, screen.Fail(fmt.Errorf("%s Look at %v", text, ended.Warnings[0])))
	case len(ended.Skipped) > 0 && !ended.Unasked:
		return append(cmds, screen.Toast(text+" First skipped: "+ended.Skipped[0].String()))
	case isNews || !ended.Unasked:
		return append(cmds, screen.Toast(text))
	}
	return cmds
}
