package review

import (
	"fmt"
	"strings"
	"time"

	"kibitz/analysis/review"
	"kibitz/tui/desk"
	"kibitz/tui/theme"
	"kibitz/tutor/coach"
)

// coachHeight holds most remarks in the narrowest panel, so that the panel seldom changes size.
const coachHeight = 11

// headline returns a move's verdict, over what it did to the win chance.
func (s *Screen) headline(m review.Move) string {
	t := s.frame.Theme
	verdict := desk.Verdict(m.Position, m.Move, desk.VerdictOf(m), t)
	if m.Verdict == "" {
		return verdict
	}
	var score string
	if s.services.Settings.Choices().Centipawns {
		score = desk.WhiteScore(m).String()
	}
	side, _ := s.game.viewpoint()
	whose := "White "
	if _, own := s.game.Game.Student.Color(); own {
		whose = "You "
	}
	return verdict + "\n" + t.Muted.Render(coach.Joined(" "+t.Separator+" ", desk.Evidence(m, side, whose, t), score, swingOf(m)))
}

// secondThought says that the deep verdict is not the one given during the game.
func secondThought(m review.Move, t *theme.Theme) string {
	if m.Live == "" || m.Live == m.Verdict || !m.Live.IsError() && !m.Verdict.IsError() {
		return ""
	}
	return t.Warning.Render(fmt.Sprintf("Called %q during the game; a deeper look says %q.", m.Live, m.Verdict))
}

// alternatives lists the moves that would have done instead of an error, with the points that each loses.
func alternatives(m review.Move, t *theme.Theme) string {
	var names []string
	for i, a := range m.Sound {
		name := t.Good.Render(m.Position.SAN(a.Line.First()))
		switch {
		case i == 0 && m.EngineMove():
			name += t.Muted.Render(" (engine move)")
		case a.Loss >= 1:
			name += t.Muted.Render(fmt.Sprintf(" (-%.0f%%)", a.Loss))
		}
		names = append(names, name)
	}
	if len(names) == 0 || len(names) == 1 && !m.EngineMove() { // the remark names the best
		return ""
	}
	return t.Muted.Render("Sound: ") + strings.Join(names, ", ")
}

// seconds writes the time spent on a move.
func seconds(d time.Duration) string {
	if d < time.Minute {
		return d.Round(time.Second).String()
	}
	return desk.Clock(d)
}

// coachOverMoves fills a panel with the coach and, in the room that is left, a move list.
func coachOverMoves(c desk.Coach, moves desk.MoveList, l desk.Layout, t *theme.Theme) string {
	width := l.Panel.Dx()
	height := min(max(c.Height(width, t), coachHeight), l.Panel.Dy())
	return c.Render(width, height, t) + "\n" + moves.Panel(width, l.Panel.Dy()-height, t)
}
