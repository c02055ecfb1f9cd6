package openings

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/drill"
	"kibitz/tutor/history"
	"kibitz/tutor/openings"
)

// action is a key, the pages whose footer offers it, and what it does.
type action struct {
	key    key.Binding
	footer []page
	do     func() tea.Cmd
}

// removal is a chapter that the student has agreed to remove.
type removal openings.Chapter

func (s *Screen) actions() []action {
	when, sel, tree := screen.When, s.selected(), s.page == treePage
	seat, end := store.SeatOf(sel.side), sel.end()
	going := func(to screen.Destination) func() tea.Cmd { return func() tea.Cmd { return screen.Go(to) } }
	turning := func(by page) func() tea.Cmd {
		return func() tea.Cmd {
			s.page = (s.page + by + pages) % pages
			return s.choose(s.cursor[s.page])
		}
	}
	edit := screen.Analyse{Repertoire: seat, Position: end, Flipped: sel.side == rules.Black}
	if r, isLeak := s.repair(); isLeak {
		sel.proof, sel.game = r.Refutation(), screen.Review{Game: uint64(r.Source.ID), Ply: r.Ply + 1}
	} else if sel.chapter != nil {
		edit.Chapter = sel.chapter.Index + 1
	}
	all := []page{treePage, leaksPage, repertoirePage, gapsPage, trapsPage, gamesPage}
	var actions []action
	for i, a := range s.answers {
		answer := screen.Key(sel.position.SAN(a.Move), fmt.Sprint(i+1))
		actions = append(actions, action{when(s.plans.loaded && !s.loading.Pending(), answer), all, func() tea.Cmd {
			s.answers, s.cursor[gapsPage] = nil, 0
			s.explaining.Cancel()
			return desk.AddToRepertoire(s.frame, s.services.Books, sel.side, sel.position.Play(a.Move))
		}})
	}
	return append(actions, []action{
		{when(tree, screen.Key("back", "left", "h")), nil, func() tea.Cmd {
			if sel.position.Previous() == nil {
				return nil
			}
			return s.visit(sel.side, sel.position.Previous(), sel.position.LastMove())
		}},
		{when(s.list().rows > 0, screen.Key("in the tree", "enter", "right", "l")), nil, s.forward},
		{screen.Key(strings.ToLower(pageNames[(s.page+1)%pages]), "tab"), all, turning(1)},
		{screen.Key("the previous page", "shift+tab"), nil, turning(-1)},
		{when(tree || s.page == gapsPage, screen.Key("as "+s.step.Side.Other().String(), "c")), all, s.changeColor},
		{screen.Key("draft", "m"), []page{repertoirePage, gapsPage}, s.draft},
		{screen.Key("edit", "e"), []page{repertoirePage, gapsPage}, going(edit)},
		{when(s.drillKind() != "", screen.Key("drill", "d")), all, going(screen.Drill{Kind: s.drillKind()})},
		{when(len(sel.proof) > 0, screen.Key("why", "w")), all, func() tea.Cmd { return s.line.Play(s.frame, "Why", sel.position, sel.proof) }},
		{when(!sel.move.IsZero(), screen.Key("add to repertoire", "*")), []page{treePage, gamesPage}, func() tea.Cmd {
			return desk.AddToRepertoire(s.frame, s.services.Books, sel.side, end)
		}},
		{when(sel.game.Game != 0, screen.Key("review", "r")), all, going(sel.game)},
		{screen.Key("play the bot", "p"), []page{treePage, leaksPage, trapsPage}, going(screen.Play{Line: end, Color: string(seat), Choose: true})},
		{screen.Key("load", "o"), []page{repertoirePage}, s.askLoad},
		{screen.Key("export the repertoire", "x"), nil, s.askExport},
		{screen.Key("new chapter as "+sel.side.String(), "n"), nil, going(screen.Analyse{Repertoire: seat, Chapter: openings.MostPositions, Flipped: edit.Flipped})},
		{when(sel.chapter != nil, screen.Key("remove the chapter", "D", "delete")), nil, func() tea.Cmd {
			return s.frame.Confirm(fmt.Sprintf("Remove the chapter %.60q from your repertoire? This cannot be undone.", openings.Title(sel.chapter.Game)), removal(*sel.chapter))
		}},
		{screen.Key("scout", "s"), all, going(screen.Scout{})},
		{screen.Key("analyse", "a"), nil, going(screen.Analyse{Position: sel.position, Flipped: edit.Flipped})},
		{when(tree, screen.Described(screen.Keys.First, "the start")), nil, func() tea.Cmd { return s.visit(sel.side, rules.Start(), rules.Move{}) }},
	}...)
}

// drillKind returns the kind of card that the selection leads to, if it has any.
func (s *Screen) drillKind() string {
	switch _, isLeak := s.repair(); {
	case isLeak:
		return drill.LeakKind
	case s.page == trapsPage && len(s.traps.found) > 0:
		return drill.TrapKind
	case (s.page == repertoirePage || s.page == gamesPage) && len(s.plans.chapters) > 0:
		return openings.CardKind
	}
	return ""
}

const about = "Score is your share of the points, loss the win chance that a move gave away on average, and peers how many players at " +
	"your rating choose it. A + after a count: more games reach that position by other moves. ! is a leak."

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c, shared := screen.Chrome{Title: "Openings", About: about}, screen.Keys
	if !s.loaded {
		return c
	}
	c.Detail, c.Status = s.selected().position.Opening().Name, s.tabs()
	if s.line.Active() {
		c.Keys = s.line.Keys()
		return c
	}
	c.Keys = []key.Binding{screen.When(s.page == treePage, screen.Pair(shared.Left, shared.Right, "step"))}
	c.More = []key.Binding{screen.Pair(shared.Up, shared.Down, "choose")}
	for _, a := range s.actions() {
		if slices.Contains(a.footer, s.page) {
			c.Keys = append(c.Keys, a.key)
		} else {
			c.More = append(c.More, a.key)
		}
	}
	return s.prompt.Over(c)
}

func (s *Screen) input(msg tea.Msg) tea.Cmd {
	list := s.listArea(s.layout())
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		for _, a := range s.actions() {
			if key.Matches(msg, a.key) {
				return a.do()
			}
		}
		if by := screen.Travel(msg, s.visibleRows(list)); by != 0 {
			return s.choose(s.cursor[s.page] + by)
		}
	case tea.MouseWheelMsg:
		return s.choose(s.cursor[s.page] + screen.Wheel(msg))
	case tea.MouseClickMsg:
		body := desk.Inside(list)
		body.Min.Y = body.Max.Y - s.visibleRows(list) // under any heading
		row := s.top(list) + msg.Y - body.Min.Y
		if !image.Pt(msg.X, msg.Y).In(body) || row >= s.list().rows {
			return nil
		}
		if row == s.cursor[s.page] {
			return s.forward()
		}
		return s.choose(row)
	}
	return nil
}

// forward plays the selected move in the tree, or finds a row of another list there.
func (s *Screen) forward() tea.Cmd {
	sel := s.selected()
	if s.page == treePage {
		return s.visit(sel.side, sel.end(), rules.Move{})
	}
	return s.visit(sel.side, sel.position, sel.move)
}

func (s *Screen) changeColor() tea.Cmd {
	s.step, s.cursor[treePage] = s.book.At(s.step.Side.Other(), rules.Start()), 0
	return s.choose(0)
}

func (s *Screen) draft() tea.Cmd {
	book := s.book
	if s.page != gapsPage {
		s.page = repertoirePage
	}
	return s.frame.Do(func(context.Context) tea.Msg {
		drafted, err := book.Draft(rules.White, rules.Black)
		return orError(screen.Toasting(drafted.String()), err)
	})
}

// longestPath is Linux's.
const longestPath = 4096

func (s *Screen) askLoad() tea.Cmd {
	books := s.services.Books
	s.prompt.Ask("load", "a PGN file or a folder of them; put white or black first to say whose", "", longestPath, func(text string) (tea.Cmd, error) {
		s.page = repertoirePage
		return s.frame.Do(func(context.Context) tea.Msg {
			adopted, err := load(books, strings.TrimSpace(text))
			return orError(screen.Toasting(adopted.String()), err)
		}), nil
	})
	return nil
}

func load(books *openings.Books, text string) (openings.Adopted, error) {
	var seat store.Seat
	if first, rest, _ := strings.Cut(text, " "); first == "white" || first == "black" {
		seat, text = store.Seat(first), rest
	}
	files, err := pgn.Files(history.Expanded(text))
	if err != nil {
		return openings.Adopted{}, err
	}
	adopted, err := books.Adopt(files, seat, false)
	if errors.Is(err, openings.ErrWhose) {
		err = fmt.Errorf("%w: put white or black before its name", err)
	}
	return adopted, err
}

func (s *Screen) askExport() tea.Cmd {
	books := s.services.Books
	s.prompt.Ask("export", "a new file", "repertoire.pgn", longestPath, func(name string) (tea.Cmd, error) {
		return s.frame.Do(func(context.Context) tea.Msg {
			path, err := history.WriteFile(name, func(w io.Writer) error { return books.Export(w, rules.White, rules.Black) })
			return orError(screen.Toasting("Wrote your repertoire to "+path), err)
		}), nil
	})
	return nil
}
