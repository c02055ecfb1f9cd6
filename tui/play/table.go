package play

import (
	"context"
	"fmt"
	"image"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/fetch"
	"kibitz/tui/screen"
	"kibitz/tutor/play"
)

// table is a game on the screen.
type table struct {
	services Services
	frame    *screen.Frame
	game     *play.Game
	state    play.State

	flipped  bool
	peeking  bool // the pieces are shown, though the student plays blindfold
	back     int  // how many moves before the last the board shows
	entry    *desk.Entry
	premoved bool // the move typed is to be played as soon as it is the student's turn
	line     desk.Line
	download fetch.Download

	helping, ticking screen.Request
}

// The table's messages to itself.
type (
	tick     struct{}
	resigned struct{}
	declined struct{}
	// attempt is a move that the student is to be asked about, or is sure of.
	attempt struct {
		in   *rules.Position
		move rules.Move
		sure bool
	}
)

func newTable(t Services, f *screen.Frame, g *play.Game, state play.State) *table {
	g.SetHidden(f.Hidden())
	return &table{services: t, frame: f, game: g, state: state, flipped: state.Side == rules.Black, entry: desk.NewEntry()}
}

// follow shows a new state of the game.
func (t *table) follow(state play.State) tea.Cmd {
	old := t.state
	t.state = state
	if t.back > 0 && len(state.Moves) >= len(old.Moves) { // the student goes on looking at the same move
		t.back += len(state.Moves) - len(old.Moves)
	} else {
		t.back = 0
	}
	cmds := []tea.Cmd{t.tick()}
	switch {
	case state.Over():
		t.entry, t.premoved = desk.NewEntry(), false
	case t.premoved && state.ToMove():
		cmds = append(cmds, t.update(tea.KeyPressMsg{Code: tea.KeyEnter}))
	}
	if state.Forked && !old.Forked {
		cmds = append(cmds, screen.Toast(fmt.Sprintf("This game was changed elsewhere, so yours goes on as game %d.", state.Game)))
	}
	return tea.Batch(cmds...)
}

// tick redraws when the running clock next changes.
func (t *table) tick() tea.Cmd {
	if !t.state.Clock.Running() {
		t.ticking.Cancel()
		return nil
	}
	left, step := t.state.Clock.Left(t.state.Position.Turn(), t.services.Now()), time.Second
	if left <= desk.LowTime {
		step /= 10
	}
	return t.frame.After(&t.ticking, max(left%step, step/10)+time.Millisecond, tick{})
}

func (t *table) layout() desk.Layout { return desk.Arrange(t.frame, t.flipped) }

// ply returns the number of moves played in the position on the board.
func (t *table) ply() int { return len(t.state.Moves) - t.back }

func (t *table) shown() *rules.Position { return t.state.Position.History()[t.ply()] }

func (t *table) goTo(ply int) { t.back = len(t.state.Moves) - min(max(ply, 0), len(t.state.Moves)) }

// movable returns the position in which the student can move, or nil.
func (t *table) movable() *rules.Position {
	if t.back == 0 && t.state.ToMove() {
		return t.state.Position
	}
	return nil
}

func (t *table) update(msg tea.Msg) tea.Cmd {
	if msg == (screen.HiddenChanged{}) {
		t.game.SetHidden(t.frame.Hidden())
		return nil
	}
	if cmd, taken := t.line.Update(t.frame, msg); taken {
		return cmd
	}
	if t.download.Update(msg) {
		return t.do(func() error { t.game.Connect(); return nil })
	}
	switch msg := msg.(type) {
	case tick:
		return t.tick()
	case resigned:
		return t.do(t.game.Resign)
	case declined:
		return screen.Toast("Your opponent declines the draw.")
	case attempt:
		if msg.sure {
			return t.move(msg)
		}
		return t.frame.Confirm("Are you sure? "+msg.in.LineSAN(msg.move)+" looks like a blunder. Play it?", attempt{msg.in, msg.move, true})
	case tea.KeyPressMsg:
		t.premoved = msg.Code == tea.KeyEnter && t.entry.Busy() && !t.state.ToMove()
		if t.premoved {
			return nil
		}
		for _, c := range t.commands() {
			if key.Matches(msg, c.key) {
				return c.run()
			}
		}
		t.back = 0
	case tea.MouseWheelMsg:
		t.goTo(t.ply() + screen.Wheel(msg))
	case tea.MouseClickMsg:
		t.premoved = false
		t.point(image.Pt(msg.X, msg.Y))
	}
	if t.state.Over() {
		return nil
	}
	if m, made := t.entry.Update(msg, t.movable(), t.layout()); made {
		return t.move(attempt{in: t.state.Position, move: m})
	}
	return nil
}

// do acts on the game, which reports the change itself.
func (t *table) do(action func() error) tea.Cmd {
	return t.frame.Do(func(context.Context) tea.Msg { return action() })
}

func (t *table) move(a attempt) tea.Cmd {
	return t.frame.Do(func(ctx context.Context) tea.Msg {
		if !a.sure && t.game.Doubts(ctx, a.in, a.move) {
			return a
		}
		return t.game.Move(a.in, a.move)
	})
}

func (t *table) help(give func(context.Context) error) tea.Cmd {
	t.back = 0
	return t.frame.Latest(&t.helping, func(ctx context.Context) tea.Msg { return give(ctx) })
}

func (t *table) offerDraw() tea.Cmd {
	return t.frame.Do(func(ctx context.Context) tea.Msg {
		accepted, err := t.game.OfferDraw(ctx)
		if err == nil && !accepted {
			return declined{}
		}
		return err
	})
}
