package analyse

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/study"
)

// action is a key and what it does.
type action struct {
	key key.Binding
	do  func(tea.KeyPressMsg) tea.Cmd
}

// inFooter is how many of the first actions are offered there.
const inFooter = 7

// The rating moves in steps, within the range in which the human model tells ratings apart.
const (
	ratingStep    = 100
	lowestRating  = 500
	highestRating = 2700
)

// actions lists the keys. Those that are also text, or move the board's cursor, work only while no move is begun.
func (s *Screen) actions() []action {
	keys, a, n, p := screen.Keys, &s.advice, s.node, s.node.Position
	isFree, hasMove := !s.entry.Busy() && !s.entry.Pointing(), n.Parent != nil
	free := func(b key.Binding, do func(tea.KeyPressMsg) tea.Cmd) action {
		return action{screen.When(isFree && b.Enabled(), b), do}
	}
	simply := func(do func()) func(tea.KeyPressMsg) tea.Cmd {
		return func(tea.KeyPressMsg) tea.Cmd { do(); return nil }
	}
	going := func(to screen.Destination) func(tea.KeyPressMsg) tea.Cmd {
		return func(tea.KeyPressMsg) tea.Cmd { return screen.Go(to) }
	}
	title, from, proof := a.proof()
	number, _ := strconv.Atoi(s.entry.Typed())
	hide := "hide help"
	if a.hidden {
		hide = "show help"
	}
	return []action{
		free(pair("left", "right", "step", func(by int) tea.Cmd { return s.step(by) })),
		{screen.Described(keys.TakeBack, "undo"), s.undo},
		{screen.When(!a.hidden, screen.Led(keys.Next, "topic", "ctrl+n", "pgdown")), simply(func() { a.turn(1) })},
		{screen.Described(keys.Hint, hide), simply(func() { a.hidden = !a.hidden })},
		free(screen.Key("comment", "{"), simply(s.askComment)),
		{screen.When(len(proof) > 0, screen.Described(keys.Line, "line")), func(tea.KeyPressMsg) tea.Cmd { return s.line.Play(s.frame, title, from, proof) }},
		{screen.When(coach.LessonOn(p) != "", keys.Lesson), going(screen.Lesson{Key: coach.LessonOn(p)})},

		free(pair("up", "down", "other variations", func(by int) tea.Cmd { return s.goTo(alternative(n, by)) })),
		free(pair("home", "end", "start, end of the line", func(by int) tea.Cmd {
			return s.goTo(map[int]*pgn.Node{-1: s.document.Root, 1: n.End()}[by])
		})),
		free(screen.When(n.Branch() != nil, screen.Key("promote the variation", "^")), func(tea.KeyPressMsg) tea.Cmd { return refusal(s.document.Promote(n)) }),
		free(screen.When(hasMove, screen.Key("delete from this move", "delete")), s.delete),
		free(screen.When(hasMove, screen.Key("glyph", "!")), simply(s.askGlyph)),
		free(screen.Key("draw; or right-drag", ">"), simply(s.askDrawing)),
		free(screen.When(!s.document.KeepsMain, screen.Key("name the study", "#")), simply(s.askName)),
		free(screen.When(hasMove && s.document.Owner == "", screen.Key("add to my repertoire", "*")), s.addToRepertoire),
		{screen.When(number > 0 && number <= len(a.lines) && !a.hidden, key.NewBinding(key.WithKeys("enter"))), func(tea.KeyPressMsg) tea.Cmd {
			return s.play(a.lines[number-1].Moves...)
		}},
		free(pair("[", "]", "fewer, more lines", func(by int) tea.Cmd {
			a.wanted = min(max(a.wanted+by, 1), study.MostLines)
			return nil
		})),
		free(pair("-", "+", "peers' rating", s.changeRating)),
		free(key.NewBinding(key.WithKeys("=")), func(tea.KeyPressMsg) tea.Cmd { return s.changeRating(1) }),
		{screen.Led(keys.Previous, "previous topic", "ctrl+p", "pgup"), simply(func() { a.turn(-1) })},
		{keys.Threats, simply(func() { a.page, a.hidden = planPage, false })},
		{screen.Described(keys.Paste, "FEN, moves or PGN"), simply(s.askText)},
		{keys.SetUp, simply(func() { s.editor = newEditor(p) })},
		{screen.When(p.Ending() == "", keys.PlayOn), going(screen.Play{From: p, Color: string(s.seat()), Choose: true})},
		{keys.Ask, going(screen.Ask{Position: p, Game: uint64(s.document.Review.Game.ID), Flipped: s.flipped})},
		free(screen.Key("move with the arrow keys", "space", "enter"), simply(func() { s.entry.Point(s.layout()) })),
		{screen.When(s.entry.Pointing() && !s.entry.Busy(), screen.Described(keys.Back, "hide the cursor")), simply(func() { s.entry.Point(s.layout()) })},
	}
}

// pair returns the action of two keys, which go back by one and on by one.
func pair(back, on, does string, by func(int) tea.Cmd) (key.Binding, func(tea.KeyPressMsg) tea.Cmd) {
	return screen.Pair(screen.Key("", back), screen.Key("", on), does), func(msg tea.KeyPressMsg) tea.Cmd {
		if msg.String() == back {
			return by(-1)
		}
		return by(1)
	}
}

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := screen.Chrome{Title: "Analyse", Input: screen.Moves, About: "Type or drag a move. Type a line's number, or click it, to play it. All is saved."}
	if s.document == nil {
		return c
	}
	c.Detail, c.Status = study.Study{Position: s.node.Position}.Title(), s.whereSaved()
	if name := s.document.Name(); name != "" && !s.document.KeepsMain {
		c.Detail = screen.Clean(name)
	}
	switch {
	case s.line.Active():
		c.Keys = s.line.Keys()
	case s.editor != nil:
		c.Detail, c.Keys, c.Input, c.Blank = "Editor", editorHelp(), screen.Text, true
	default:
		for _, a := range s.actions() {
			c.More = append(c.More, a.key)
		}
		c.Keys, c.More = c.More[:inFooter], slices.Concat(c.More[inFooter:], []key.Binding{screen.Keys.Flip}, s.entry.BusyKeys())
	}
	return s.prompt.Over(c)
}

// seat returns the side that the student has in the game or the repertoire, or else the one that is to move.
func (s *Screen) seat() store.Seat {
	return cmp.Or(s.document.Review.Game.Student, s.document.Owner, store.SeatOf(s.node.Position.Turn()))
}

func (s *Screen) step(by int) tea.Cmd {
	if by < 0 {
		return s.goTo(s.node.Parent)
	}
	return s.goTo(s.node.Next())
}

// alternative returns the next or the previous of the moves that branch at a node, just after it, or last before it.
func alternative(n *pgn.Node, by int) *pgn.Node {
	if len(n.Children) > 1 && (n.Parent == nil || len(n.Parent.Children) == 1) {
		n = n.Next()
	}
	for ; n.Parent != nil; n = n.Parent {
		if siblings := n.Parent.Children; len(siblings) > 1 {
			return siblings[(slices.Index(siblings, n)+by+len(siblings))%len(siblings)]
		}
	}
	return nil
}

func (s *Screen) delete(tea.KeyPressMsg) tea.Cmd {
	if err := s.document.Delete(s.node); err != nil {
		return refusal(err)
	}
	return s.goTo(s.node.Parent)
}

func refusal(err error) tea.Cmd {
	if errors.Is(err, pgn.ErrPlayed) {
		err = fmt.Errorf("%w; to correct those, press e on the game in Games", err)
	}
	return screen.Fail(err)
}

func (s *Screen) changeRating(by int) tea.Cmd {
	shown := s.services.Settings.DisplayRating(s.advice.rating)
	shown = (shown + min(by, 0)) / ratingStep * ratingStep
	s.advice.rating = s.services.Settings.FromDisplayRating(min(max(shown+max(by, 0)*ratingStep, lowestRating), highestRating))
	return screen.Toast(fmt.Sprintf("Peers are now rated %d.", s.services.Settings.DisplayRating(s.advice.rating)))
}

// addToRepertoire adds the moves so far to the repertoire of the side at the bottom of the board.
func (s *Screen) addToRepertoire(tea.KeyPressMsg) tea.Cmd {
	books, p, side := s.services.Books, s.node.Position, rules.White
	if s.flipped {
		side = rules.Black
	}
	return desk.AddToRepertoire(s.frame, books, side, p)
}
