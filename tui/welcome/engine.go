package welcome

import (
	"context"
	"errors"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/uci"
	"kibitz/tui/fetch"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/install"
)

// engineStep offers to fetch Stockfish and the small endgame tables, as far as they are missing.
type engineStep struct {
	services Services
	frame    *screen.Frame
	missing
	download fetch.Download
}

type missing struct{ engine, tables bool }

func newEngineStep(t Services, f *screen.Frame) step { return &engineStep{services: t, frame: f} }

func (e *engineStep) Init() tea.Cmd {
	judges := e.services.Engines
	return e.frame.Do(func(context.Context) tea.Msg {
		_, err := judges.Pool()
		m := missing{errors.Is(err, uci.ErrNotFound) && fetch.Offered(), judges.WantsTables()}
		if !m.engine && !m.tables {
			return stepDone{}
		}
		return m
	})
}

func (e *engineStep) Chrome() screen.Chrome {
	return screen.Chrome{Title: map[bool]string{true: "The engine", false: "Endgame tables"}[e.engine], Keys: []key.Binding{
		screen.When(e.missing != missing{} && !e.download.Running(), screen.Described(screen.Keys.Select, "fetch")),
	}}
}

func (e *engineStep) Update(msg tea.Msg) tea.Cmd {
	if m, is := msg.(missing); is {
		e.missing = m
	}
	if press, _ := msg.(tea.KeyPressMsg); e.missing != (missing{}) && key.Matches(press, screen.Keys.Select) {
		return e.start()
	}
	if !e.download.Update(msg) {
		return nil
	}
	if e.engine && e.tables {
		e.engine = false
		return e.start()
	}
	return doneIf(true)
}

func (e *engineStep) start() tea.Cmd {
	if e.engine {
		return e.download.StartStockfish(e.frame, e.services.Home)
	}
	judges := e.services.Engines
	return e.download.Start(e.frame, "Tables", func(ctx context.Context, progress install.Progress) error {
		_, err := judges.FetchTables(ctx, install.SmallTables(), progress)
		return err
	})
}

func (e *engineStep) View() string {
	t, tables := e.frame.Theme, "("+fetch.Megabytes(install.TablesSize(install.SmallTables()))+", from Lichess)"
	offer := "With the endgame tables, verdicts are exact once four pieces are left. Fetch them " + tables + "?"
	switch {
	case e.missing == missing{}:
		return t.Muted.Render("Looking for Stockfish" + t.Ellipsis)
	case e.engine:
		offer = coach.Joined(" ", "Verdicts and reviews need Stockfish, the free chess engine, and it is not on this machine.",
			"Fetch the official build ("+fetch.Size()+", from GitHub)"+map[bool]string{true: ", and the small endgame tables " + tables}[e.tables]+"?")
	}
	if status := e.download.View(stepWidth, t); status != "" {
		return screen.Wrap(offer, stepWidth) + "\n\n" + status
	}
	return screen.Wrap(offer, stepWidth) + "\n\n" + t.Muted.Render("You can play without, and run `kibitz setup` later.")
}
