package guess

import (
	"cmp"
	"fmt"

	"kibitz/engine/rules"
	"kibitz/tui/board"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/guess"
)

func (s *Screen) layout() desk.Layout {
	return desk.Arrange(s.frame, s.round != nil && s.round.Side == rules.Black)
}

func (s *Screen) name(side rules.Color) string {
	return fmt.Sprintf("%.20s", cmp.Or(screen.Clean(s.game.Game.Score.Tags.Player(side)), side.String()))
}

// remark returns what the coach says of the last guess. It keeps quiet about a sound one that was played, as its
// point would give the next move away.
func (s *Screen) remark() coach.Remark {
	if len(s.round.Guesses) == 0 {
		return coach.Remark{}
	}
	last := s.round.Guesses[len(s.round.Guesses)-1]
	if last.Own.Move.Move == last.Game.Move.Move || !last.Own.Verdict.IsError() {
		return coach.Remark{}
	}
	return s.services.Settings.Audience(s.round.Side).OnCandidate(last.Own.Move)
}

// coachHeight holds a guess, the game's move and a remark in the narrowest panel.
const coachHeight = 14

// View implements screen.Screen.
func (s *Screen) View() string {
	f, t, layout := s.frame, s.frame.Theme, s.layout()
	switch {
	case s.game == nil && s.unread != nil:
		return screen.Empty(t, f.Width, f.Height, "Nothing to guess", screen.Sentence(s.unread)+".")
	case s.game == nil:
		return ""
	}
	history := s.game.Game.Score.Final.History()
	p := history[min(s.to.Ply, len(history)-1)]
	if s.round != nil {
		p = s.round.Position()
	}
	list := desk.MoveList{Game: p, Current: len(p.History()) - 1}
	scene := desk.Scene{Board: s.entry.Decorate(board.Show(p), p)}
	switch {
	case s.line.Active():
		scene.Board, scene.Prompt, p = s.line.View(), s.line.Prompt(layout), s.line.Position()
	case !s.trying.IsZero():
		scene.Board = board.Show(p.Play(s.trying))
	case s.round != nil && !s.over():
		scene.Prompt = s.entry.Prompt(layout)
	}
	width := layout.Panel.Dx()
	scene.Panel = s.coach().Render(width, coachHeight, t) + "\n" + list.Panel(width, layout.Panel.Dy()-coachHeight, t)
	for _, side := range rules.Colors {
		scene.Players[side] = desk.Player{Name: s.name(side), Position: p}
	}
	return layout.Render(scene)
}

func (s *Screen) coach() desk.Coach {
	t := s.frame.Theme
	if s.round == nil {
		return desk.Coach{Headline: t.Key.Render("Whose moves will you guess?"), Text: fmt.Sprintf("\n%s  %s\n%s  %s",
			t.Key.Render("w"), s.name(rules.White), t.Key.Render("b"), s.name(rules.Black))}
	}
	next := t.Key.Render(fmt.Sprintf("What did %s play now?", s.name(s.round.Side)))
	switch {
	case !s.trying.IsZero():
		return desk.Coach{Headline: t.Title.Render(s.round.Position().LineSAN(s.trying)), Text: t.Muted.Render("Let me look" + t.Ellipsis)}
	case s.over():
		next = s.summary()
	}
	if len(s.round.Guesses) == 0 {
		return desk.Coach{Text: next}
	}
	last := s.round.Guesses[len(s.round.Guesses)-1]
	game := t.Good.Render(t.Check + " The game's move.")
	if last.Own.Move.Move != last.Game.Move.Move {
		game = s.scored("Game ", last.Game)
	}
	said := s.remark().Text
	if s.over() {
		said = ""
	}
	return desk.Coach{Text: coach.Paragraphs(coach.Joined("\n", s.scored("You  ", last.Own), game, said), next)}
}

func (s *Screen) scored(who string, m guess.Scored) string {
	t := s.frame.Theme
	return t.Muted.Render(who) + desk.Verdict(m.Position, m.Move.Move, string(m.Verdict), t) + t.Accent.Render(fmt.Sprintf(" +%d", m.Points)) +
		t.Muted.Render("\n     "+coach.Percent(m.Peers)+" of peers play it")
}

func (s *Screen) summary() string {
	own, game, matched := s.round.Totals()
	text := fmt.Sprintf("You scored %d, and %s %d. You matched %d of %s.", own, s.name(s.round.Side), game, matched, coach.Plural(len(s.round.Guesses), "move"))
	if misses := len(s.round.Misses()); misses > 0 {
		text += fmt.Sprintf(" You made %s.", coach.Plural(misses, "mistake"))
	}
	return text
}
