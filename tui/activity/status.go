package activity

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"

	"kibitz/engine/uci"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
)

// Chrome gives the header a long and a short form of what is going on.
func (h *Header) Chrome() screen.Chrome {
	t, s := h.frame.Theme, h.status
	count, verb := fmt.Sprintf("%d/%d", s.Done, s.Total), "pause"
	var long, short string
	switch working := s.Working && (s.Done < s.Total || s.Scoring()); {
	case s.Paused:
		long, short, verb = "reviews paused", "paused", "resume"
	case s.Importing > 0 && (!working || s.Arriving > s.Total):
		return screen.Chrome{Status: t.Muted.Render("importing: " + coach.Plural(s.Arriving, "game")), Detail: t.Muted.Render("importing")}
	case errors.Is(s.Err, uci.ErrNotFound):
		return screen.Chrome{Status: t.Warning.Render("reviews need Stockfish: run kibitz setup")}
	case !working:
		return screen.Chrome{}
	case s.Scoring():
		short = fmt.Sprintf("%d/%d", s.Scored, s.ToScore)
		long = short + " compared with peers"
	default:
		long, short = count+timeLeft(s.Left), count
	}
	pause := screen.Described(screen.Keys.Pause, verb+" reviews")
	hint := t.Faint.Render(" "+t.Separator+" ") + t.Key.Render(pause.Help().Key) + t.Muted.Render(" "+verb)
	meter := func(width int) string { // a chart's track would be lost on the header's background
		done := int(s.Share() * float64(width))
		return t.Accent.Render(strings.Repeat("━", done)) + t.Faint.Render(strings.Repeat("─", width-done)) + " "
	}
	return screen.Chrome{Status: meter(8) + t.Muted.Render(long) + hint, Detail: meter(5) + t.Muted.Render(short), More: []key.Binding{pause}}
}

func timeLeft(left time.Duration) string {
	switch {
	case left <= 0:
		return " reviewed"
	case left < time.Minute:
		return fmt.Sprintf(", %.0f s left", left.Seconds()+0.5)
	case left < 2*time.Hour:
		return fmt.Sprintf(", %.0f min left", left.Minutes())
	}
	return fmt.Sprintf(", %.0f h left", left.Hours())
}
