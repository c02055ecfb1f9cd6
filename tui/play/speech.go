package play

import (
	"fmt"
	"image"

	"charm.land/lipgloss/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/fetch"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
)

// speech is what the coach has to say about the position on the board.
type speech struct {
	title, headline string
	remark          coach.Remark // its text may be styled
	about           review.Move  // the judged move that it is on, if any
}

func saying(headline string, paragraphs ...string) speech {
	return speech{headline: headline, remark: coach.Remark{Text: coach.Paragraphs(paragraphs...)}}
}

func (t *table) speech() speech {
	s, theme := t.state, t.frame.Theme
	switch {
	case t.back > 0 && t.ply() > 0:
		return t.onMove(t.ply() - 1)
	case t.back > 0:
		return saying(theme.Title.Render("The start"))
	case s.Over():
		return t.onGame()
	case s.Advice != nil:
		return speech{title: s.Advice.Title, remark: s.Advice.Remark}
	case s.LastOwn < 0 || s.Serious:
		return t.briefing()
	}
	return t.onMove(s.LastOwn)
}

// briefing is said before the student's first move, and throughout a Serious game.
func (t *table) briefing() speech {
	s, theme := t.state, t.frame.Theme
	advice := "Click or drag a piece, or type a move such as " + example(s) + "."
	switch {
	case s.Serious:
		advice = "No verdicts and no help until the game is over."
	case t.services.Settings.Level(t.services.Settings.Rating()) == coach.Beginner:
		advice += " New to notation? Press ? for how to read it."
	}
	task := t.task()
	if task == "" && s.Focus != "" {
		task = screen.Paint(theme.Accent, s.Focus)
	}
	return saying(theme.Title.Render("You play "+s.Side.String()), screen.Clean(s.Goal.Brief), task, screen.Paint(theme.Muted, advice))
}

func (t *table) task() string {
	if text := play.Task(t.state.Terms); text != "" {
		return screen.Paint(t.frame.Theme.Accent, text)
	}
	return ""
}

// example shows how moves are written, with no advice in it.
func example(s play.State) string {
	if s.Side == rules.Black {
		return "Nf6 or e7e5"
	}
	return "Nf3 or e2e4"
}

// onMove gives the verdict on a move, as far as there is one to show.
func (t *table) onMove(index int) speech {
	theme, m := t.frame.Theme, t.state.Moves[index]
	if m.Verdict == "" || !m.Verdict.IsError() && t.services.Settings.Choices().ErrorsOnly && !t.state.Over() {
		return saying(desk.Verdict(m.Position, m.Move, "", theme), t.task())
	}
	figures := []string{desk.Evidence(m, t.state.Side, "Win chance ", theme)}
	if t.services.Settings.Choices().Centipawns {
		figures = append(figures, desk.WhiteScore(m).String())
	}
	headline := desk.Verdict(m.Position, m.Move, desk.VerdictOf(m), theme) + "\n" + theme.Muted.Render(coach.Joined(" "+theme.Separator+" ", figures...))
	if best := m.Best.First(); best != m.Move && m.Verdict != review.Book {
		headline += "\n" + theme.Muted.Render("Best was ") + theme.Good.Render(m.Position.SAN(best))
	}
	return speech{headline: headline, remark: t.state.RemarkOn(index, t.shown()), about: m}
}

func (t *table) peers(m review.Move) string {
	return coach.OnPeers(m, t.services.Settings.DisplayRating(m.Rating))
}

// onGame announces the result, and sums the game up once it is reviewed.
func (t *table) onGame() speech {
	s, theme := t.state, t.frame.Theme
	heading, reason := s.Announcement()
	style := map[float64]lipgloss.Style{0: theme.Bad, 0.5: theme.Title, 1: theme.Good}[s.Points]
	facts := []string{style.Bold(true).Render(heading) + "  " + theme.Muted.Render(string(s.Result)), screen.Clean(reason)}
	switch s.Outcome {
	case store.Reached:
		facts = append(facts, theme.Good.Render(theme.Check+" Goal reached"))
	case store.Missed:
		facts = append(facts, theme.Bad.Render(theme.Cross+" Goal missed"))
	}
	if r := s.Standing; r != nil {
		now := t.services.Settings.DisplayRating(r.Rating)
		facts = append(facts, theme.Muted.Render(fmt.Sprintf("Rating from results %d (%+d)", now, now-t.services.Settings.DisplayRating(r.Rating-r.Change))))
	}
	var summary []string
	switch {
	case s.LastOwn < 0:
	case s.Summary != nil:
		facts = append(facts, theme.Muted.Render("Your accuracy "+chart.Percent(review.TallyOf(s.Moves, s.Side).Accuracy/100)))
		summary = append([]string{s.Reminder, s.Pacing()}, s.Summary.Sentences()...)
	case s.Trouble == nil:
		summary = []string{theme.Muted.Render("Reviewing" + theme.Ellipsis)}
	}
	headline, room := coach.Joined("\n", facts...), t.layout().Panel.Size().Sub(image.Pt(0, ribbonRows+1)) // a blank line follows it
	return speech{title: "Game over", headline: headline, remark: coach.Remark{Text: fitted(headline, summary, room, theme)}}
}

// fitted returns as many whole paragraphs as fit under a headline in a coach's panel of a size. The first two
// are kept whatever the room, if need be with no blank line between them.
func fitted(headline string, paragraphs []string, room image.Point, t *theme.Theme) string {
	const kept = 2
	for n := len(paragraphs); n >= kept; n-- {
		if text := coach.Paragraphs(paragraphs[:n]...); (desk.Coach{Headline: headline, Text: text}).Height(room.X, t) <= room.Y {
			return text
		}
	}
	return coach.Joined("\n", paragraphs[:min(len(paragraphs), kept)]...)
}

// trouble says why the game is waiting or has no verdicts, and what to do about it.
func (t *table) trouble(width int) string {
	s, theme := t.state, t.frame.Theme
	switch {
	case s.Unsaved != nil:
		return screen.Paint(theme.Bad, screen.Sentence(s.Unsaved))
	case t.download.Running():
		return t.download.View(width, theme)
	case t.canFetch():
		offer := "For verdicts, fetch Stockfish (" + fetch.Size() + ") with " + fetch.Key.Help().Key + " or `kibitz setup`."
		return coach.Joined("\n", screen.Paint(theme.Warning, offer), t.download.View(width, theme))
	case s.Trouble != nil:
		return screen.Paint(theme.Warning, screen.Sentence(s.Trouble)+". For verdicts, see `kibitz doctor`.")
	}
	return ""
}
