package doctor

import (
	"context"
	"fmt"

	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/puzzle"
)

func lessons(context.Context, *Doctor) (Status, string) {
	return OK, fmt.Sprintf("%d built in", len(lesson.All()))
}

func puzzles(_ context.Context, d *Doctor) (Status, string) {
	count, err := puzzle.In(d.Home).Count()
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

func queue(_ context.Context, d *Doctor) (Status, string) {
	entries, err := d.Library.Entries()
	if err != nil {
		return Note, unread
	}
	var waiting, reviewed int
	var setAside []string
	for _, e := range entries {
		if e.SetAside != "" {
			setAside = append(setAside, fmt.Sprintf("game %d: %s", e.ID, e.SetAside))
		}
		if e.AwaitsReview() {
			waiting++
		} else if e.Reviewed > 0 {
			reviewed++
		}
	}
	detail := fmt.Sprintf("%s waiting, %d reviewed", coach.Plural(waiting, "game"), reviewed)
	if last, err := store.Throughputs.Load(d.DB, store.ThroughputKey); err == nil && last.Took > 0 {
		detail += fmt.Sprintf("; the last %s went at %.1f a minute", coach.Plural(last.Games, "game"), float64(last.Games)/last.Took.Minutes())
	}
	if setAside != nil {
		return Note, fmt.Sprintf("%s; %d set aside, such as %s; `kibitz review NUMBER` tries one again", detail, len(setAside), setAside[0])
	}
	return OK, detail
}
