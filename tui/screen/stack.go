package screen

import (
	"context"
	"io"
	"sync"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/crash"
)

func (s *Shell) navigate(n navigation) tea.Cmd {
	if n.to == nil && len(s.stack) == 1 {
		n.to = Home{}
	}
	if n.to != nil && !s.routes.Has(n.to) {
		return Fail(noRoute(n.to))
	}
	s.question, s.helping, s.menu = nil, false, nil
	var cmds []tea.Cmd
	var closed []func() error
	leave := func() {
		wait := s.pop()
		closed = append(closed, wait)
		cmds = append(cmds, func() tea.Msg { return failure(wait()) })
	}
	switch {
	case n.to == Home{}:
		for len(s.stack) > 0 && s.top().destination != n.to {
			leave()
		}
		if len(s.stack) > 0 {
			n.to = nil
		}
	case n.leave:
		leave()
	default:
		cmds = append(cmds, s.top().screen.Update(Covered{}))
	}
	if s.behind != nil && (n.to == Home{} || n.to == nil && s.top().destination == Home{}) {
		cmds = append(cmds, returnTo(s.behind, closed))
	}
	if n.to != nil {
		return tea.Batch(append(cmds, s.push(n.to).Init())...)
	}
	return tea.Batch(append(cmds, returnTo(s.top(), closed))...)
}

// returnTo tells a screen that it is on top again. What it then reloads includes what those above saved on leaving.
func returnTo(f *Frame, closed []func() error) tea.Cmd {
	_, envelope := f.begin(new(Request))
	return func() tea.Msg {
		for _, wait := range closed {
			_ = wait() // reported by navigate
		}
		return envelope.with(Returned{}, nil)
	}
}

func (s *Shell) push(d Destination) Screen {
	f := &Frame{shell: s, destination: d}
	f.ctx, f.cancel = context.WithCancel(s.ctx)
	s.fit(f)
	f.screen = s.routes.Open(f, d)
	f.update = f.screen.Update
	s.stack = append(s.stack, f)
	return f.screen
}

// pop takes the top screen away and closes it in the background. It returns a way to wait for that.
func (s *Shell) pop() (wait func() error) {
	f := s.top()
	s.stack = s.stack[:len(s.stack)-1]
	f.cancel()
	closer, ok := f.screen.(io.Closer)
	if !ok {
		return func() error { return nil }
	}
	wait = sync.OnceValue(closer.Close)
	s.closing.Go(func() {
		defer crash.Guard()
		_ = wait()
	})
	return wait
}
