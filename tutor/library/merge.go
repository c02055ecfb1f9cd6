package library

import (
	"errors"
	"strings"
	"unicode"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// merge adds to a stored game what a second copy knows. Its review, notes and cards stay.
func (w *Writer) merge(id store.GameID, in *Incoming) (Arrival, error) {
	record, _, _ := store.Games.Get(w.Tx, id)
	if record.PGN == in.Record.PGN || record.Ongoing {
		return Duplicate, nil
	}
	kept, damage := parse(record)
	if damage != nil {
		in.Record.ID = id
		return Completed, w.put(in.Record)
	}
	other, err := parse(in.Record)
	if err != nil {
		return 0, err
	}
	other.dropNotes(kept.Notes)
	if kept.Score.Unplayed != "" && len(other.Score.Main.Moves) > len(kept.Score.Main.Moves) {
		kept.dropUnplayed()
	}
	corrected := correctComments(kept.Score.Main.Moves, other.Score.Main.Moves)
	correctComments(other.Score.Main.Moves, kept.Score.Main.Moves)
	plies, otherPlies := len(kept.Score.Main.Moves), len(other.Score.Main.Moves)
	keptIsWhole := !kept.isCutShort() && plies >= otherPlies
	otherIsWhole := !other.isCutShort() && otherPlies >= plies
	movesChanged := kept.Score.Main.Merge(other.Score.Main)
	tagsChanged := kept.mergeTags(other)
	if !movesChanged && !tagsChanged && !corrected {
		return Duplicate, nil
	}
	record.PGN = kept.Score.String()
	if !keptIsWhole && !otherIsWhole { // it must still read as cut short
		record.PGN = strings.TrimSuffix(strings.TrimSpace(record.PGN), string(kept.Score.Result))
	}
	merged, err := parse(record)
	if err == nil {
		err = errors.Join(w.put(record), w.index(fingerprintOf(merged), id))
	}
	if err != nil || otherPlies <= plies {
		return Merged, err
	}
	return Completed, w.keepReviewOf(id, plies)
}

// correctComments replaces the comments that were read in the wrong encoding with another copy's.
func correctComments(moves, other []pgn.Move) (changed bool) {
	for i := range min(len(moves), len(other)) {
		if pgn.Misread(moves[i].Comment, other[i].Comment) {
			moves[i].Comment, changed = other[i].Comment, true
		}
	}
	return changed
}

// dropUnplayed removes the comment that stood in for the moves that could not be played.
func (g Game) dropUnplayed() {
	if moves := g.Score.Main.Moves; len(moves) > 0 {
		last := &moves[len(moves)-1]
		before, _, _ := strings.Cut(last.Comment, rules.WithoutNumber(g.Score.Unplayed))
		last.Comment = strings.TrimSpace(before)
	}
}

// dropNotes takes the student's notes out of the comments, where an export has put them.
func (g Game) dropNotes(notes map[int]string) {
	for i := range g.Score.Main.Moves {
		if m := &g.Score.Main.Moves[i]; notes[i] != "" {
			m.Comment = strings.TrimSpace(strings.Replace(m.Comment, pgn.AsComment(notePrefix+notes[i]), "", 1))
		}
	}
}

// mergeTags takes each tag that another copy knows better, and its result if this one has none.
func (g Game) mergeTags(other Game) (changed bool) {
	if g.Score.Result == rules.Unfinished && other.Score.Result != rules.Unfinished {
		g.Score.Result, changed = other.Score.Result, true
	}
	for _, tag := range other.Score.Tags {
		if g.knowsLess(tag.Name, other) {
			g.Score.Tags.Set(tag.Name, tag.Value)
			changed = true
		}
	}
	return changed
}

func (g Game) knowsLess(tag string, other Game) bool {
	own, theirs := g.Score.Tags.Get(tag), other.Score.Tags.Get(tag)
	if pgn.Misread(own, theirs) || pgn.Misread(theirs, own) {
		return pgn.Misread(own, theirs)
	}
	switch strings.ToLower(tag) {
	case "result", "fen", "setup": // they follow the game itself
		return false
	case "date", "utcdate":
		return g.precisionOf(own) < other.precisionOf(theirs)
	case "white", "black":
		return sameName(own, theirs) && letters(own) < letters(theirs)
	}
	isBlank := func(value string) bool { return strings.Trim(value, "-?. ") == "" }
	return isBlank(own) && !isBlank(theirs)
}

// precisionOf returns how much a date in the game's tags says, which is nothing if it is still to come.
func (g Game) precisionOf(date string) pgn.Precision {
	day, precision := pgn.ParseDate(date)
	if g.isToCome(day) {
		return pgn.NoDate
	}
	return precision
}

func letters(name string) (n int) {
	for _, r := range name {
		if unicode.IsLetter(r) {
			n++
		}
	}
	return n
}
