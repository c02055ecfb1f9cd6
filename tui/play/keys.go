package play

import (
	"errors"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/uci"
	"kibitz/tui/desk"
	"kibitz/tui/fetch"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
)

// No key is a bare letter, even when the game is over: it may end while a move is being typed.
var (
	rematchKey = screen.Described(screen.Keys.Next, "rematch")
	newGameKey = screen.Described(screen.Keys.SetUp, "set up a game")
	reviewKey  = screen.Described(screen.Keys.Review, "review")
	earlierKey = screen.Key("earlier move", "pgup", "shift+left")
	laterKey   = screen.Key("later move", "pgdown", "shift+right")
)

// command is a key and what it does. One with no description is left out of the help.
type command struct {
	key key.Binding
	run func() tea.Cmd
}

// commands returns what the student can do just now, the most useful first.
func (t *table) commands() []command {
	s, keys := t.state, screen.Keys
	on := func(enabled bool, b key.Binding, run func() tea.Cmd) command {
		return command{screen.When(enabled, b), run}
	}
	step := func(by int) func() tea.Cmd {
		return func() tea.Cmd { t.goTo(t.ply() + by); return nil }
	}
	rematch, remark := s.Rematch(t.services.Settings.Choices().FollowRating), t.speech().remark
	ask, review := screen.Ask{Position: t.shown(), Game: uint64(s.Game), Flipped: t.flipped}, screen.Review{Game: uint64(s.Game)}
	going, coached := !s.Over(), !s.Over() && !s.Serious
	return []command{
		on(t.canFetch() && !t.download.Running(), fetch.Key, func() tea.Cmd { return t.download.StartStockfish(t.frame, t.services.Home) }),
		on(s.Over() && len(s.Moves) > 0 && t.frame.Has(review), reviewKey, func() tea.Cmd { return screen.Go(review) }),
		on(s.Over(), rematchKey, func() tea.Cmd { return tell(t.frame, startGame{rematch}) }),
		on(len(remark.Line) > 0, keys.Line, func() tea.Cmd { return t.line.Play(t.frame, "The line", remark.From, remark.Line) }),
		on(s.Over(), newGameKey, func() tea.Cmd {
			return tell(t.frame, showForm{play.Options{Rating: rematch.Rating, Clock: rematch.Clock, Serious: s.Serious}})
		}),
		on(coached, keys.Hint, func() tea.Cmd { return t.help(t.game.Hint) }),
		on(s.CanTakeBack, keys.TakeBack, func() tea.Cmd { return t.do(t.game.TakeBack) }),
		on(coached, keys.Threats, func() tea.Cmd { return t.help(t.game.ShowThreats) }),
		on(going, keys.Resign, func() tea.Cmd { return t.frame.Confirm("Resign this game?", resigned{}) }),
		on(going, keys.Draw, t.offerDraw),
		on(t.blindfold(), screen.Described(keys.Peek, "show or hide the pieces"), func() tea.Cmd { t.peeking = !t.peeking; return nil }),
		on(true, keys.Flip, func() tea.Cmd { t.flipped = !t.flipped; return nil }),
		on((coached || s.Over()) && t.frame.Has(ask), keys.Ask, func() tea.Cmd { return screen.Go(ask) }),
		on(true, earlierKey, step(-1)),
		on(true, laterKey, step(1)),
		on(s.Over(), screen.Key("", "left"), step(-1)),
		on(s.Over(), screen.Key("", "right"), step(1)),
		on(t.back > 0, screen.Described(keys.Back, "back to the game"), step(t.back)),
		on(t.download.Running(), screen.Described(keys.Back, "stop the download"), func() tea.Cmd { t.download.Cancel(); return nil }),
		// A key for help that does nothing would look broken.
		on(going && s.Serious, screen.Key("", keys.Hint.Keys()[0], keys.Threats.Keys()[0], keys.TakeBack.Keys()[0], keys.Ask.Keys()[0]),
			func() tea.Cmd { return screen.Fail(play.ErrSerious) }),
	}
}

func (t *table) canFetch() bool {
	return errors.Is(t.state.Trouble, uci.ErrNotFound) && fetch.Offered()
}

func (t *table) chrome() screen.Chrome {
	s, theme := t.state, t.frame.Theme
	c := screen.Chrome{
		Title: "Play", Detail: t.detail(), Input: screen.Moves, More: t.entry.Keys(),
		About: "Every move is saved: leave with esc, and resume from Home.\n\n" + desk.Notation,
	}
	status := []string{kindName(s.Serious)}
	if s.Control.Base > 0 {
		status = append(status, play.ClockName(s.Control))
	}
	c.Status = theme.Muted.Render(coach.Joined(" "+theme.Separator+" ", status...))
	if t.line.Active() {
		c.Keys, c.More = append(t.line.Keys(), screen.Keys.Flip), nil
		return c
	}
	for _, command := range t.commands() {
		if command.key.Help().Desc != "" {
			c.Keys = append(c.Keys, command.key)
		}
	}
	return c
}

// detail names the game: by its goal, or else by its opening.
func (t *table) detail() string {
	if title := t.state.Goal.Title; title != "" {
		return screen.Clean(title)
	}
	return t.shown().Opening().Name
}

func kindName(serious bool) string {
	if serious {
		return "Serious"
	}
	return "Coached"
}
