package screen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"kibitz/tui/board"
	"kibitz/tui/theme"
)

// Frame is the room that one screen has, and its way to do work. The shell keeps the fields up to
// date, so a screen holds on to its Frame and reads them afresh in each View. The work of a Frame is
// cancelled when its screen closes, and the replies are dropped.
type Frame struct {
	Width, Height int // between the header and the footer: at least 80 by 22 whenever View is called
	Theme         *theme.Theme
	Pieces        board.Pieces

	shell       *Shell
	destination Destination
	screen      Screen
	update      func(tea.Msg) tea.Cmd // takes the replies to its work
	hidden      bool
	ctx         context.Context
	cancel      context.CancelFunc
}

// Has reports whether the program has a screen for a destination.
func (f *Frame) Has(d Destination) bool { return f.shell.routes.Has(d) }

// Hidden reports whether the screen can take no input just now: another screen, the help or a question covers it,
// or the terminal is too small. [HiddenChanged] tells of each change.
func (f *Frame) Hidden() bool { return f.hidden }

// Request numbers one kind of work, of which only the latest matters. The zero Request is ready to use.
type Request struct {
	number int
	cancel context.CancelFunc
}

// Cancel stops the work in hand, and drops its reply.
func (r *Request) Cancel() {
	if r.Pending() {
		r.cancel()
	}
	r.number, r.cancel = r.number+1, nil
}

// Pending reports whether a reply is awaited.
func (r *Request) Pending() bool { return r.cancel != nil }

// reply is a message on its way to the screen that asked for it.
type reply struct {
	frame   *Frame
	request *Request
	number  int
	msg     tea.Msg
	more    tea.Cmd // waits for the next reply, if this is not the last
}

// begin supersedes a request's work, and returns the context and the envelope for the next.
func (f *Frame) begin(r *Request) (context.Context, reply) {
	r.Cancel()
	ctx, cancel := context.WithCancel(f.ctx)
	r.cancel = cancel
	return ctx, reply{frame: f, request: r, number: r.number}
}

func (r reply) with(msg tea.Msg, more tea.Cmd) reply {
	r.msg, r.more = msg, more
	return r
}

// Do runs work in the background and hands its result, unless nil, to the screen's Update. A result
// that is an error is also shown to the user.
func (f *Frame) Do(work func(context.Context) tea.Msg) tea.Cmd { return f.Latest(new(Request), work) }

// Changed is the reply of [Frame.Change].
type Changed struct{ toast string }

// Change is Do for work that stores something. If it succeeds the user is told so, and the screen gets [Changed].
func (f *Frame) Change(toast string, work func(context.Context) error) tea.Cmd {
	return f.Do(func(ctx context.Context) tea.Msg {
		if err := work(ctx); err != nil {
			return err
		}
		return Changed{toast}
	})
}

// Toasting returns the reply of a change whose message is known only at its end.
func Toasting(toast string) Changed { return Changed{toast} }

// Latest is Do for work that goes stale: it first cancels the request's earlier work.
func (f *Frame) Latest(r *Request, work func(context.Context) tea.Msg) tea.Cmd {
	ctx, envelope := f.begin(r)
	return func() tea.Msg { return envelope.with(work(ctx), nil) }
}

// Stream is Latest for work that reports as it goes. Reporting never blocks: a report that the screen
// has not yet taken gives way to the next. The result comes last and is never dropped.
func (f *Frame) Stream(r *Request, work func(ctx context.Context, report func(tea.Msg)) tea.Msg) tea.Cmd {
	ctx, envelope := f.begin(r)
	reports, result := make(chan tea.Msg, 1), make(chan tea.Msg, 1)
	report := func(msg tea.Msg) {
		for {
			select {
			case reports <- msg:
				return
			case <-reports:
			}
		}
	}
	var next tea.Cmd
	next = func() tea.Msg {
		select {
		case msg := <-reports:
			return envelope.with(msg, next)
		case msg := <-result:
			return envelope.with(msg, nil)
		}
	}
	// The work is a command of its own, so that Bubble Tea restores the terminal should it panic.
	return tea.Batch(next, func() tea.Msg {
		result <- work(ctx, report)
		return nil
	})
}

// After hands a message to the screen after a delay, unless the request is cancelled or used again first.
func (f *Frame) After(r *Request, delay time.Duration, msg tea.Msg) tea.Cmd {
	_, envelope := f.begin(r)
	return f.shell.Timer(delay, envelope.with(msg, nil))
}

// Confirm asks a question in a dialog, and hands the message to the screen if the answer is yes.
func (f *Frame) Confirm(question string, yes tea.Msg) tea.Cmd {
	_, envelope := f.begin(new(Request))
	return send(confirmation{question, envelope.with(yes, nil)})
}
