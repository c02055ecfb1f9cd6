package review

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/query"
)

// What arrives after the floor is shown, by the index of the move.
type (
	echoes    map[int]query.Echo
	rephrased map[int]string
)

var (
	lessonKey = screen.Key("lesson", "e")
	echoKey   = screen.Key("seen before", "o")
	askKey    = screen.Described(screen.Keys.Ask, "ask")
)

// enrich looks for a complete review's mistakes in the blindspots and in earlier games, and has a language model, if one is on,
// explain the top ones. The review stands without them.
func (s *Screen) enrich() tea.Cmd {
	t, r := s.services, s.game.Review
	if !r.Complete() {
		return nil
	}
	return tea.Batch(s.frame.Do(func(context.Context) tea.Msg {
		reminder, _ := t.Profiles.ReminderOn(r.Game)
		return reminder
	}), s.frame.Do(func(context.Context) tea.Msg {
		found, _ := t.Coach.Echoes(r)
		return echoes(found)
	}), s.frame.Stream(new(screen.Request), func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		texts, _ := t.Coach.Rephrase(ctx, r, func(sofar map[int]string) { report(rephrased(sofar)) }) // the status page counts failures
		return rephrased(texts)
	}))
}

// explanation returns the remark on the move, with the language model's words once they have come.
func (w *walk) explanation() string {
	t := w.frame.Theme
	if text := w.game.rephrased[w.ply-1]; text != "" {
		return w.remark().Text + "\n" + t.Muted.Render(t.Star+" The language model adds:") + " " + text
	}
	return w.remark().Text
}

func (w *walk) echo() (query.Echo, bool) {
	e, found := w.game.echoes[w.ply-1]
	return e, found
}

// beenHere says that earlier games show the same mistake.
func (w *walk) beenHere() string {
	e, found := w.echo()
	if !found {
		return ""
	}
	nearest := "most like"
	if e.Times == 1 {
		nearest = "with"
	}
	return w.frame.Theme.Accent.Render("You have been here before:") +
		fmt.Sprintf(" %s, %s %s.", coach.Plural(e.Times, "time"), nearest, e.Nearest.Title())
}

// lesson returns the one on the cause of the move's error, if it has one.
func (w *walk) lesson() (*lesson.Lesson, bool) { return lesson.ForCause(w.game.remark(w.ply).Cause) }
