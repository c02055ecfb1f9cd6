package history

import (
	"cmp"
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
	switch players := cmp.Or(strings.Join(r.Players, " and "), "you"); r.Own {
	case 0:
	case r.Imported:
		text += " played by " + players
	default:
		text += fmt.Sprintf(", %d of them played by %s", r.Own, players)
	}
	if r.Duplicates > 0 {
		text += fmt.Sprintf("; %d already stored", r.Duplicates)
	}
	if r.Merged > 0 {
		text += fmt.Sprintf("; new comments, variations or tags merged into %d", r.Merged)
	}
	if r.Completed > 0 {
		text += fmt.Sprintf("; %d completed", r.Completed)
	}
	if r.LeftOut > 0 {
		text += fmt.Sprintf("; %d older left out", r.LeftOut)
	}
	if len(r.Skipped) > 0 {
		text += fmt.Sprintf("; %d skipped", len(r.Skipped))
	}
	if r.Broken > 0 {
		text += fmt.Sprintf(", of which %d can be repaired in Games", r.Broken)
	}
	if r.Claimed > 0 {
		text += "; " + coach.Plural(r.Claimed, "stored game") + " now yours"
	}
	return text + "."
}

// String says which game it was, and what is wrong with it.
func (s Remark) String() string {
	if s.Line == 0 {
		return s.From + ": " + s.Reason
	}
	return fmt.Sprintf("game %d of %s, line %d: %s", s.Game, s.From, s.Line, s.Reason)
}
