// Package entering takes a game from a scoresheet into the library, and edits or repairs any other.
//
// A [Sheet] holds moves as they were written, legal or not. It is stored as it grows, and joins the library only
// when it is finished, so no engine sees it before the student has had their say.
package entering

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kibitz/analysis/scoresheet"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// Sheet is a game being written down. It is a value: each change returns another.
type Sheet struct{ store.Sheet }

// MostMoves bounds a sheet, in plies. The longest tournament game had 538.
const MostMoves = 2000

// Read returns the position after each move that can be played, from the start, and why the next cannot be.
func (s Sheet) Read() ([]*rules.Position, error) {
	end, err := pgn.ReadMoves(s.Start(), s.Texts())
	return end.History(), err
}

// Written returns a text's moves, without their numbers, and any result that ends them.
func Written(text string) (words []pgn.Word, result rules.Result) {
	for _, word := range strings.Fields(pgn.Clean(text)) {
		if ending, isResult := pgn.ParseResult(word); isResult {
			result = ending
		} else if word = rules.WithoutNumber(word); strings.Trim(word, ".") != "" {
			words = append(words, pgn.Word{Text: fmt.Sprintf("%.12s", word)})
		}
	}
	return words, result
}

// Replace returns the sheet with some moves in place of so many from an index. A move that takes another's place
// keeps its notes. Those of a move that is dropped join the move before.
func (s Sheet) Replace(at, drop int, words ...pgn.Word) Sheet {
	drop = min(drop, len(s.Words)-at)
	dropped := s.Words[at : at+drop]
	s.Words = slices.Concat(s.Words[:at], words, s.Words[at+drop:])
	kept := func(i int) int { return max(min(i, at+len(words)-1), 0) }
	for i, old := range dropped {
		if heir := kept(at + i); heir < len(s.Words) {
			s.Words[heir].Notes += old.Notes
		}
	}
	place := func(i int) int {
		switch {
		case i < at:
			return i
		case i < at+drop:
			return kept(i)
		}
		return i + len(words) - drop
	}
	notes, slips := map[int]string{}, map[int]bool{}
	for _, i := range slices.Sorted(maps.Keys(s.Record.Notes)) {
		notes[place(i)] = strings.TrimSpace(notes[place(i)] + " " + s.Record.Notes[i])
	}
	for i := range s.Record.MouseSlips {
		if i < at || i >= at+drop {
			slips[place(i)] = true
		}
	}
	s.Record.Notes, s.Record.MouseSlips = notes, slips
	return s
}

// Repaired returns the sheet after a repair.
func (s Sheet) Repaired(r scoresheet.Repair) Sheet {
	words, _ := Written(strings.Join(r.Texts(), " "))
	return s.Replace(r.At, r.Drop, words...)
}

// WithThought returns the sheet with what the student was thinking at a move.
func (s Sheet) WithThought(index int, text string) Sheet {
	notes := map[int]string{}
	maps.Copy(notes, s.Record.Notes)
	notes[index] = strings.TrimSpace(text)
	if notes[index] == "" {
		delete(notes, index)
	}
	s.Record.Notes = notes
	return s
}

// WithTag returns the sheet with a tag set or, with no value, removed.
func (s Sheet) WithTag(name, value string) Sheet {
	s.Tags = slices.Clone(s.Tags)
	if value == "" {
		s.Tags = slices.DeleteFunc(s.Tags, func(t pgn.Tag) bool { return strings.EqualFold(t.Name, name) })
	} else {
		s.Tags.Set(name, value)
	}
	return s
}

// Title names the players.
func (s Sheet) Title() string {
	return cmp.Or(s.Tags.Player(rules.White), "White") + " - " + cmp.Or(s.Tags.Player(rules.Black), "Black")
}

// Number returns what stands before the move at an index: "6." or "6...".
func (s Sheet) Number(index int) string {
	ply := s.Start().Ply() + index
	return fmt.Sprint(ply/2+1, [...]string{".", "..."}[ply%2])
}

// Describe says what a repair changes.
func (s Sheet) Describe(r scoresheet.Repair) string {
	written := strings.Join(s.Texts()[r.At:r.At+r.Drop], " ")
	switch {
	case r.Drop == 0:
		return "Insert " + r.From.LineSAN(r.Insert...)
	case len(r.Insert) == 0:
		return "Drop " + s.Number(r.At) + written
	}
	return r.From.LineSAN(r.Insert...) + " for " + written
}
