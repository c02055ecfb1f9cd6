package doctor

import (
	"context"
	"fmt"

	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/lesson"
	"kibitz/tutor/puzzle"
)

func lessons(context.Context, patient) (Status, string) {
	return OK, fmt.Sprintf("%d built in", len(lesson.All()))
}

func puzzles(_ context.Context, p patient) (Status, string) {
	count, err := puzzle.In(p.Home).Count()
	switch {
	case err != nil:
		return Problem, err.Error()
	case count == 0:
		return Note, fmt.Sprintf("only the %d built in; `kibitz puzzles fetch` or `generate` adds more", puzzle.StarterCount())
	}
	return OK, fmt.Sprintf("%d in the pool, and %d built in", count, puzzle.StarterCount())
}

// unread is what a check says when the database's has already told why.
const unread = "unknown, as the database cannot be read"

func queue(_ context.Context, p patient) (Status, string) {
	entries, err := p.Entries()
	if err != nil {
		return Note, unread
	}
	var waiting, reviewed int
	for _, e := range entries {
		if history.Waiting(e) {
			waiting++
		} else if e.Reviewed > 0 {
			reviewed++
		}
	}
	detail := fmt.Sprintf("%s waiting, %d reviewed", coach.Plural(waiting, "game"), reviewed)
	if pace, err := store.Paces.Load(p.DB, store.PaceKey); err == nil && pace.Took > 0 {
		detail += fmt.Sprintf("; the last %s went at %.1f a minute", coach.Plural(pace.Games, "game"), float64(pace.Games)/pace.Took.Minutes())
	}
	return OK, detail
}
