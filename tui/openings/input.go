package openings

import (
	"context"
	"errors"
	"fmt"
	"image"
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

// keymap holds the keys, each enabled only while it applies.
type keymap struct {
	forward, back, start, color, page, line key.Binding
	play, drill, study, game, load          key.Binding
}

func (s *Screen) keys() keymap {
	when, tree := screen.When, s.page == treePage
	_, leak := s.repair()
	return keymap{
		forward: when(s.rows() > 0, screen.Key("in the tree", "enter", "right", "l")),
		back:    when(tree, screen.Keys.Left),
		start:   when(tree, screen.Described(screen.Keys.First, "the start")),
		color:   when(tree, screen.Key("as "+s.step.Side.Other().String(), "c")),
		page:    screen.Key(strings.ToLower(pageNames[(s.page+1)%pages]), "tab"),
		line:    when(leak, screen.Key("why", "w")),
		play:    screen.Key("play the bot", "p"),
		drill:   when(s.drillKind() != "", screen.Key("drill", "d")),
		study:   screen.Key("analyse", "a"),
		game:    when(leak || s.page == repertoirePage && s.rows() > 0, screen.Key("review", "r")),
		load:    screen.Key("load a repertoire", "o"),
	}
}

// drillKind returns the kind of card that the selection leads to, if it has any.
func (s *Screen) drillKind() string {
	switch _, leak := s.repair(); {
	case leak:
		return drill.LeakKind
	case s.page == repertoirePage && s.hasRepertoire():
		return openings.CardKind
	}
	return ""
}

func (s *Screen) hasRepertoire() bool {
	return len(s.book.Repertoires[rules.White].Moves)+len(s.book.Repertoires[rules.Black].Moves) > 0
}

const about = "Your games by position, so that transpositions meet. Score is your share of the points, loss the win chance that " +
	"a move gave away on average, and peers how many players at your rating choose it. A leak (!) is an unsound move that you " +
	"repeat. The bot follows the selected line for as long as you do."

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c, k, shared := screen.Chrome{Title: "Openings", About: about}, s.keys(), screen.Keys
	if !s.loaded {
		return c
	}
	c.Detail, c.Status = s.selected().position.Opening().Name, s.tabs()
	choose := screen.Pair(shared.Up, shared.Down, "choose")
	switch {
	case s.line.Active():
		c.Keys = s.line.Keys()
	case s.field != nil:
		c.Keys, c.Input = []key.Binding{screen.Described(shared.Select, "load"), screen.Described(shared.Back, "cancel")}, screen.Text
	case s.page == treePage:
		c.Keys = []key.Binding{screen.Pair(shared.Left, shared.Right, "step"), k.page, k.color, k.play, k.line, k.drill, k.study}
		c.More = []key.Binding{choose, k.start, k.game, k.load}
	case s.page == leaksPage:
		c.Keys, c.More = []key.Binding{k.page, k.drill, k.line, k.play, k.forward, k.game}, []key.Binding{choose, k.study, k.load}
	default:
		c.Keys, c.More = []key.Binding{k.page, k.drill, k.load, k.game, k.forward}, []key.Binding{choose, k.play, k.study}
	}
	return c
}

func (s *Screen) input(msg tea.Msg) tea.Cmd {
	if s.field != nil {
		return s.typeName(msg)
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return s.press(msg)
	case tea.MouseWheelMsg:
		return s.choose(s.cursor[s.page] + screen.Wheel(msg))
	case tea.MouseClickMsg:
		list := s.listArea(s.layout())
		body := desk.Inside(list)
		row := s.top(list) + msg.Y - body.Min.Y - 1 // under the heading
		if !image.Pt(msg.X, msg.Y).In(body) || msg.Y == body.Min.Y || row >= s.rows() {
			return nil
		}
		if row == s.cursor[s.page] {
			return s.forward()
		}
		return s.choose(row)
	}
	return nil
}

// longestPath is Linux's.
const longestPath = 4096

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	sel, row, by := s.selected(), s.cursor[s.page], screen.Travel(msg, visibleRows(s.listArea(s.layout())))
	switch k := s.keys(); {
	case by != 0 && !key.Matches(msg, k.start):
		return s.choose(row + by)
	case key.Matches(msg, k.forward):
		return s.forward()
	case key.Matches(msg, k.back) && sel.position.Previous() != nil:
		return s.visit(sel.side, sel.position.Previous(), sel.position.LastMove())
	case key.Matches(msg, k.start):
		return s.visit(sel.side, rules.Start(), rules.Move{})
	case key.Matches(msg, k.color):
		return s.visit(sel.side.Other(), rules.Start(), rules.Move{})
	case key.Matches(msg, k.page):
		s.page = (s.page + 1) % pages
		return s.choose(s.cursor[s.page])
	case key.Matches(msg, k.line):
		r, _ := s.repair()
		return s.line.Play(s.frame, "Why", sel.position, r.Refutation())
	case key.Matches(msg, k.play):
		return screen.Go(screen.Play{Line: sel.end(), Color: string(store.SeatOf(sel.side)), Choose: true})
	case key.Matches(msg, k.drill):
		return screen.Go(screen.Drill{Kind: s.drillKind()})
	case key.Matches(msg, k.study):
		return screen.Go(screen.Analyse{Position: sel.position, Flipped: sel.side == rules.Black})
	case key.Matches(msg, k.game):
		if r, leak := s.repair(); leak {
			return screen.Go(screen.Review{Game: uint64(r.Source.ID), Ply: r.Ply + 1})
		}
		return screen.Go(screen.Review{Game: uint64(s.departures[row].Game), Ply: sel.end().Ply()})
	case key.Matches(msg, k.load):
		field := screen.NewField("the repertoire's PGN file", longestPath)
		s.field = &field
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

func (s *Screen) typeName(msg tea.Msg) tea.Cmd {
	switch press, _ := msg.(tea.KeyPressMsg); {
	case key.Matches(press, screen.Keys.Back):
		s.field = nil
	case key.Matches(press, screen.Keys.Select):
		t, path := s.services, strings.TrimSpace(s.field.Value())
		return s.frame.Do(func(context.Context) tea.Msg {
			files, err := pgn.Files(history.Expanded(path))
			if err != nil {
				return err
			}
			a, err := t.Books.Adopt(files, "", false)
			if errors.Is(err, openings.ErrWhose) {
				err = fmt.Errorf("%w: use `kibitz openings --repertoire FILE --color`", err)
			}
			if err != nil {
				return err
			}
			return adopted(a)
		})
	default:
		*s.field, _ = s.field.Update(msg)
	}
	return nil
}
