package history

import (
	"fmt"
	"strings"

	"kibitz/tutor/coach"
)

// Summary says in a sentence or two what an import did.
func (r Report) Summary() string {
	text := "Imported " + coach.Plural(r.Imported, "game")
	if r.Imported == 0 {
		text = "No new games"
	}
	if players := strings.Join(r.Players, " and "); r.Own == r.Imported && r.Own > 0 {
		text += " played by " + players
	} else if r.Own > 0 {
		text += fmt.Sprintf(", %d of them played by %s", r.Own, players)
	}
	if r.Duplicates > 0 {
		text += fmt.Sprintf("; %d already stored", r.Duplicates)
	}
	if len(r.Skipped) > 0 {
		text += fmt.Sprintf("; %d skipped", len(r.Skipped))
	}
	if r.Claimed > 0 {
		text += "; " + coach.Plural(r.Claimed, "stored game") + " now yours"
	}
	return text + "."
}

// String says which game it was, and why it was left out.
func (s Skip) String() string {
	if s.Line == 0 {
		return s.From + ": " + s.Reason
	}
	return fmt.Sprintf("game %d of %s, line %d: %s", s.Game, s.From, s.Line, s.Reason)
}
