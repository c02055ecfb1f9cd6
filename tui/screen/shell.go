package screen

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/tui/theme"
)

// The smallest terminal that screens are drawn on.
const (
	MinWidth  = 80
	MinHeight = 24
)

// The rows that the shell keeps for itself.
const headerHeight, footerHeight = 1, 1

// Shell is the Bubble Tea model of the whole program: a stack of screens, of which the top one is
// shown between a header and a footer.
type Shell struct {
	// Timer delivers a message after a delay. Tests replace it to control time.
	Timer func(time.Duration, tea.Msg) tea.Cmd

	ctx      context.Context
	routes   Routes
	stack    []*Frame
	activity Activity // may be nil
	behind   *Frame   // the activity's
	closing  sync.WaitGroup
	look     Look
	terminal Terminal
	theme    *theme.Theme

	notice   *Notice
	question *confirmation
	helping  bool
	menu     *menu
}

// NewShell returns a shell on its first screen, for which there must be a route.
func NewShell(ctx context.Context, routes Routes, first Destination, look Look, on Terminal) (*Shell, error) {
	on.width, on.height = MinWidth, MinHeight
	s := &Shell{ctx: ctx, routes: routes, look: look, terminal: on}
	s.Timer = func(d time.Duration, msg tea.Msg) tea.Cmd { return tea.Tick(d, func(time.Time) tea.Msg { return msg }) }
	s.theme = look.on(s.terminal)
	if on.Gallery != nil {
		on.Gallery.Use(on.probe.Terminal())
	}
	if !routes.Has(first) {
		return nil, noRoute(first)
	}
	s.push(first)
	return s, nil
}

func noRoute(d Destination) error { return fmt.Errorf("there is no screen for %T", d) }

// Init implements tea.Model.
func (s *Shell) Init() tea.Cmd {
	cmd := tea.Batch(tea.RequestBackgroundColor, s.top().screen.Init())
	if s.terminal.mayShowPictures() {
		cmd = tea.Batch(cmd, s.terminal.probe.Start())
	}
	if s.behind != nil {
		return tea.Batch(cmd, s.activity.Init())
	}
	return cmd
}

// Close closes every screen and waits for those that are still saving. Call it when the program has ended.
func (s *Shell) Close() (err error) {
	if s.behind != nil {
		s.behind.cancel()
	}
	for len(s.stack) > 0 {
		err = errors.Join(err, s.pop()())
	}
	s.closing.Wait()
	return err
}

// Update implements tea.Model.
func (s *Shell) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	cmds := []tea.Cmd{s.probe(msg), s.update(msg)}
	for _, f := range s.stack {
		if hidden := f != s.top() || s.obscured(); hidden != f.hidden {
			f.hidden = hidden
			cmds = append(cmds, f.screen.Update(HiddenChanged{}))
		}
	}
	return s, tea.Batch(cmds...)
}

func (s *Shell) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return s.press(msg)
	case tea.MouseMsg:
		return s.point(msg)
	case tea.PasteMsg:
		if s.menu != nil {
			return s.useMenu(msg)
		}
		if !s.obscured() {
			return s.top().screen.Update(msg)
		}
	case reply:
		return s.deliver(msg)
	case navigation:
		return s.navigate(msg)
	case GamesChanged:
		return s.top().screen.Update(msg)
	case confirmation:
		s.question, s.helping, s.menu = &msg, false, nil
	case Door:
		s.openDoor(msg)
	case Notice:
		return s.show(msg)
	case noticeExpired:
		if s.notice == msg.notice {
			s.notice = nil
		}
	case Look:
		s.look = msg
		return s.refit()
	case tea.WindowSizeMsg:
		s.terminal.width, s.terminal.height = msg.Width, msg.Height
		return s.refit()
	case tea.BackgroundColorMsg:
		s.terminal.light = !msg.IsDark()
		return s.refit()
	case tea.ColorProfileMsg:
		s.terminal.Profile = msg.Profile
		return s.refit()
	default:
		return s.broadcast(msg)
	}
	return nil
}

// probe follows what the terminal says about pictures. After a change of size it may be another terminal, if tmux is
// between, so the pictures are then sent again.
func (s *Shell) probe(msg tea.Msg) tea.Cmd {
	before := s.terminal.probe.Terminal()
	question := s.terminal.probe.Update(msg)
	_, resized := msg.(tea.WindowSizeMsg)
	if now := s.terminal.probe.Terminal(); s.terminal.Gallery != nil && (resized || now != before) {
		s.terminal.Gallery.Use(now)
		return tea.Batch(question, s.refit())
	}
	return question
}

func (s *Shell) top() *Frame { return s.stack[len(s.stack)-1] }

func (s *Shell) tooSmall() bool { return s.terminal.width < MinWidth || s.terminal.height < MinHeight }

// obscured reports whether something hides the top screen, which then takes no input.
func (s *Shell) obscured() bool {
	return s.helping || s.menu != nil || s.question != nil || s.tooSmall()
}

func (s *Shell) broadcast(msg tea.Msg) tea.Cmd {
	cmds := []tea.Cmd{s.tellBehind(msg)}
	for _, f := range s.stack {
		cmds = append(cmds, f.screen.Update(msg))
	}
	return tea.Batch(cmds...)
}

func (s *Shell) refit() tea.Cmd {
	s.theme = s.look.on(s.terminal)
	for _, f := range s.stack {
		s.fit(f)
	}
	if s.behind != nil {
		s.fit(s.behind)
	}
	return s.broadcast(Resized{})
}

func (s *Shell) fit(f *Frame) {
	f.Width, f.Height = max(s.terminal.width, MinWidth), max(s.terminal.height, MinHeight)-headerHeight-footerHeight
	f.Theme, f.Pieces = s.theme, s.look.pieces(s.terminal, s.theme)
}

func (s *Shell) deliver(r reply) tea.Cmd {
	if r.frame.ctx.Err() != nil || r.number != r.request.number {
		return nil
	}
	if r.more == nil {
		r.request.Cancel()
	}
	if r.msg == nil {
		return r.more
	}
	if changed, ok := r.msg.(Changed); ok {
		return tea.Batch(r.frame.update(changed), Toast(changed.toast), r.more)
	}
	err, _ := r.msg.(error)
	return tea.Batch(r.frame.update(r.msg), Fail(err), r.more)
}

func (s *Shell) press(msg tea.KeyPressMsg) tea.Cmd {
	chrome := s.top().screen.Chrome()
	s.notice = nil
	typed := msg.Text != "" && (chrome.Input == Text || chrome.Input == Moves && !key.Matches(msg, Keys.Help))
	own := key.Matches(msg, slices.Concat(chrome.Keys, chrome.More)...)
	switch {
	case key.Matches(msg, Keys.Suspend):
		return tea.Suspend
	case key.Matches(msg, Keys.Quit) && (msg.Text == "" || s.tooSmall()):
		return tea.Quit
	case s.tooSmall():
	case s.question != nil:
		return s.answer(msg)
	case s.menu != nil:
		return s.useMenu(msg)
	case s.helping:
		s.helping = false
	case key.Matches(msg, Keys.Menu) && !own && (chrome.Input != Text || chrome.Blank):
		s.openMenu(chrome)
	case typed || own:
		return s.top().screen.Update(msg)
	case key.Matches(msg, s.chromeBehind().More...):
		return s.tellBehind(msg)
	case key.Matches(msg, Keys.Help):
		s.helping = true
	case key.Matches(msg, Keys.Quit):
		return tea.Quit
	case key.Matches(msg, Keys.Back):
		return s.navigate(navigation{leave: true})
	default:
		return s.top().screen.Update(msg)
	}
	return nil
}

// point passes the mouse to the top screen, in the coordinates of its frame.
func (s *Shell) point(msg tea.MouseMsg) tea.Cmd {
	if s.menu != nil && !s.tooSmall() {
		return s.useMenu(msg)
	}
	m := msg.Mouse()
	m.Y -= headerHeight
	switch msg.(type) {
	case tea.MouseClickMsg:
		if cmd, taken := s.click(m.X, m.Y+headerHeight); taken {
			return cmd
		}
		s.notice = nil
		msg = tea.MouseClickMsg(m)
	case tea.MouseReleaseMsg:
		msg = tea.MouseReleaseMsg(m)
	case tea.MouseMotionMsg:
		msg = tea.MouseMotionMsg(m)
	case tea.MouseWheelMsg:
		msg = tea.MouseWheelMsg(m)
	}
	if s.obscured() {
		return nil
	}
	return s.top().screen.Update(msg)
}
