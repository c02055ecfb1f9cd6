package welcome

import (
	"context"
	"errors"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/uci"
	"kibitz/tui/fetch"
	"kibitz/tui/screen"
)

// engineStep offers to fetch Stockfish, if there is no engine.
type engineStep struct {
	services Services
	frame    *screen.Frame
	missing  bool
	download fetch.Stockfish
}

type engineMissing struct{}

func newEngineStep(t Services, f *screen.Frame) step { return &engineStep{services: t, frame: f} }

func (e *engineStep) Init() tea.Cmd {
	return e.frame.Do(func(context.Context) tea.Msg {
		if _, err := e.services.Engines.Pool(); errors.Is(err, uci.ErrNotFound) && fetch.Offered() {
			return engineMissing{}
		}
		return stepDone{}
	})
}

func (e *engineStep) Chrome() screen.Chrome {
	return screen.Chrome{Title: "The engine", Keys: []key.Binding{
		screen.When(e.missing && !e.download.Running(), screen.Described(screen.Keys.Select, "fetch it")),
	}}
}

func (e *engineStep) Update(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case msg == engineMissing{}:
		e.missing = true
	case e.missing && key.Matches(press, screen.Keys.Select):
		return e.download.Start(e.frame, e.services.Home)
	}
	return doneIf(e.download.Update(msg))
}

func (e *engineStep) View() string {
	t := e.frame.Theme
	if !e.missing {
		return t.Muted.Render("Looking for Stockfish" + t.Ellipsis)
	}
	offer := screen.Wrap("Verdicts and reviews need Stockfish, the free chess engine, and it is not on this machine. "+
		"Fetch the official build ("+fetch.Size()+", from GitHub)?", stepWidth)
	if status := e.download.View(stepWidth, t); status != "" {
		return offer + "\n\n" + status
	}
	return offer + "\n\n" + t.Muted.Render("You can play without it, and run `kibitz setup` later.")
}
