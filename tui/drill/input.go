package drill

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/drill"
)

// keymap holds the keys, each enabled only while it applies.
type keymap struct {
	yes, no, play, again, next, line, hint, reveal, skip key.Binding
	retire, flip, game, ask, takeBack, learn, playOn     key.Binding
	home, more, blindspots, fetch                        key.Binding
}

func (s *Screen) keys() keymap {
	a, when, shared := s.attempt, screen.When, screen.Keys
	at := func(stage drill.Stage) bool { return s.inHand() && a.Stage == stage }
	over := s.summary != nil
	return keymap{
		yes:      when(at(drill.Asking), screen.Key("yes", "y")),
		no:       when(at(drill.Asking), screen.Key("no", "n")),
		play:     when(at(drill.Playing), screen.Key("play", "enter")),
		learn:    when(at(drill.Learning), screen.Key("next move", "enter", "right", "space")),
		playOn:   when(at(drill.Over) && a.Card.IsLine() && a.LineEnd().Ending() == "", shared.PlayOn),
		again:    when(s.trial.Refuted, screen.Led(shared.TakeBack, "try again", "enter", "esc")),
		next:     when(at(drill.Over), screen.Led(shared.Next, "next", "enter", "space")),
		line:     when(s.inHand() && len(a.Remark.Line) > 0 && (s.trial.Refuted || !a.IsRefused()), shared.Line),
		hint:     when(at(drill.Thinking), shared.Hint),
		reveal:   when(at(drill.Thinking), shared.Answer),
		skip:     when(s.inHand() && !at(drill.Over), screen.Described(shared.Next, "next card")),
		takeBack: when(at(drill.Thinking) && len(a.Entered) > 0, shared.TakeBack),
		retire:   when(s.inHand(), screen.Key("retire the card", "delete")),
		flip:     when(s.inHand(), shared.Flip),
		game:     when(at(drill.Over) && a.Card.Game != nil && s.frame.Has(screen.Review{}), screen.Described(shared.Review, "open the game")),
		ask:      when(at(drill.Over) && s.frame.Has(screen.Ask{}), shared.Ask),

		home:       when(over, screen.Key("done", "enter")),
		more:       when(over && s.summary.Spare > 0 && !s.dry(), screen.Key("more cards", "m")),
		fetch:      when(over && s.scarce && !s.fetching.Pending(), screen.Key("fetch Lichess's puzzles", "f")),
		blindspots: when(over && s.frame.Has(screen.Blindspots{}), screen.Key("blindspots", "b")),
	}
}

// dry reports whether the blindspot or the kind that was asked for had no card to give.
func (s *Screen) dry() bool {
	return len(s.cards) == 0 && (s.request.Blindspot != "" || s.request.Kind != "") && s.summary.Spare > 0
}

const about = "Not every position has a tactic: some hold a threat to meet, and some nothing at all. " +
	"Any mate and any sound move passes. A wrong try, a hint or a look at the answer brings the card back tomorrow. " +
	"Take your time: the clock counts only on a card that you have seen before."

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	k := s.keys()
	c := screen.Chrome{Title: "Drill", About: about, Keys: []key.Binding{k.home, k.more, k.fetch, k.blindspots}}
	if !s.inHand() {
		return c
	}
	c.Detail, c.Status, c.Input = s.count(), s.track(), screen.Moves
	c.Keys = []key.Binding{k.yes, k.no, k.play, k.learn, k.again, k.takeBack, k.next, k.playOn, k.line, k.hint, k.reveal, k.skip, k.game}
	c.More = append(s.trial.Keys(), k.retire, k.flip, k.ask)
	if s.line.Active() {
		c.Keys, c.More = s.line.Keys(), []key.Binding{k.flip}
	}
	return c
}

func (s *Screen) input(msg tea.Msg) tea.Cmd {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		if cmd, taken := s.press(press); taken {
			return cmd
		}
	}
	if !s.inHand() || s.attempt.Stage != drill.Thinking && s.attempt.Stage != drill.Showing {
		return nil
	}
	switch msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg:
		s.catchUp()
	}
	if s.attempt.Stage == drill.Learning {
		return nil
	}
	m, made := s.trial.Update(msg, s.toMoveIn(), desk.Arrange(s.frame, s.flipped))
	if !made {
		return nil
	}
	return s.stepWith(func(ctx context.Context, a drill.Attempt) (drill.Attempt, error) { return a.Try(ctx, m) })
}

// catchUp plays at once the moves that were still to be shown, for a student who is ahead of them.
func (s *Screen) catchUp() {
	for s.attempt.Stage == drill.Showing {
		s.timer.Cancel()
		s.attempt = s.attempt.Advance()
	}
}

// toMoveIn returns the position in which the student can move now, or nil.
func (s *Screen) toMoveIn() *rules.Position {
	if s.attempt.Stage != drill.Thinking || s.work.Pending() {
		return nil
	}
	return s.attempt.Position
}

func (s *Screen) press(msg tea.KeyPressMsg) (cmd tea.Cmd, taken bool) {
	a := s.attempt
	switch k := s.keys(); {
	case key.Matches(msg, k.flip):
		s.flipped = !s.flipped
	case s.work.Pending(): // an answer is being stored, and must be seen before the next
		return nil, false
	case key.Matches(msg, k.yes, k.no):
		yes := key.Matches(msg, k.yes)
		cmd = s.step(func(a drill.Attempt) (drill.Attempt, error) { return a.Answer(yes) })
	case key.Matches(msg, k.play) && a.Card.Ending() != "":
		cmd = screen.Go(screen.Endgames{Topic: string(a.Card.Ending()), Once: true})
	case key.Matches(msg, k.play):
		o := a.GameOptions()
		cmd = screen.Go(screen.Play{From: o.From, Color: o.Color, Rating: o.Rating, Clock: o.Clock, Serious: o.Serious, Goal: o.Goal})
	case key.Matches(msg, k.learn):
		cmd = s.show(a.Learn())
	case key.Matches(msg, k.playOn):
		cmd = screen.Go(screen.Play{From: a.LineEnd(), Color: string(store.SeatOf(a.Solver()))})
	case key.Matches(msg, k.again):
		s.trial.Refuted = false
	case key.Matches(msg, k.takeBack):
		s.trial.Reset()
		s.attempt = a.TakeBack()
	case key.Matches(msg, k.fetch):
		cmd = s.fetch()
	case key.Matches(msg, k.next):
		cmd = s.next()
	case key.Matches(msg, k.line):
		cmd = s.line.Play(s.frame, lineTitle(a), a.Remark.From, a.Remark.Line)
	case key.Matches(msg, k.hint):
		cmd = s.step(drill.Attempt.Hint)
	case key.Matches(msg, k.reveal):
		s.trial.Reset()
		cmd = s.step(drill.Attempt.Reveal)
	case key.Matches(msg, k.skip):
		cmd = s.passOver(s.services.Drills.Skip)
	case key.Matches(msg, k.retire):
		cmd = s.frame.Confirm("Never set this card again?", retire{})
	case key.Matches(msg, k.game):
		cmd = screen.Go(screen.Review{Game: uint64(a.Card.Game.ID), Ply: a.Card.Game.Index + 1})
	case key.Matches(msg, k.ask):
		cmd = screen.Go(screen.Ask{Position: a.Card.Position, Flipped: s.flipped})
	case key.Matches(msg, k.home):
		cmd = screen.Back()
	case key.Matches(msg, k.more):
		s.request.Count = min(s.summary.Load.Session, s.summary.Spare)
		cmd = s.Init()
	case key.Matches(msg, k.blindspots):
		cmd = screen.Replace(screen.Blindspots{})
	default:
		return nil, false
	}
	return cmd, true
}

func lineTitle(a drill.Attempt) string {
	if a.Refused.IsZero() {
		return "Solution"
	}
	return "Refutation"
}
