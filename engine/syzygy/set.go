package syzygy

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"kibitz/engine/rules"
)

// Set is the tables of a folder that can be trusted. The zero Set has none.
type Set struct {
	Folder string
	// Men is the most that an engine may probe. It would read any file in the folder, so one that is damaged, or lacks
	// its other half, rules out all tables of its size.
	Men    int
	Faults []error // those files, and a folder that cannot be used

	whole map[Table]bool // those that have all that they need
	count int
}

// Open reads a folder, and has a function check each file, as [File.Check] does.
func Open(folder string, check func(f File, path string) error) Set {
	folder, err := filepath.Abs(folder)
	if _, unreadable := os.ReadDir(folder); err != nil || unreadable != nil {
		return Set{Faults: []error{errors.Join(err, unreadable)}}
	}
	if strings.ContainsAny(folder, "\r\n"+string(filepath.ListSeparator)) {
		return Set{Faults: []error{fmt.Errorf("an engine cannot be given the folder %q", folder)}}
	}
	s, present, most := Set{Folder: folder, whole: map[Table]bool{}}, map[Table]bool{}, MostPieces
	for _, t := range All(MostPieces) {
		var missing, faults []error
		for _, f := range t.Files() {
			if err := check(f, filepath.Join(folder, f.Name)); errors.Is(err, fs.ErrNotExist) {
				missing = append(missing, fmt.Errorf("%s is missing", f.Name))
			} else if err != nil {
				faults = append(faults, err)
			}
		}
		present[t] = len(missing) < len(t.Files())
		if present[t] && len(missing)+len(faults) > 0 {
			s.Faults, most = append(append(s.Faults, faults...), missing...), min(most, t.Men()-1)
		}
	}
	var isWhole func(Table) bool
	isWhole = func(t Table) bool {
		if _, known := s.whole[t]; !known {
			s.whole[t] = present[t] && t.Men() <= most
			for _, next := range t.successors() {
				s.whole[t] = s.whole[t] && isWhole(next)
			}
		}
		return s.whole[t]
	}
	for t, is := range present {
		if is && isWhole(t) {
			s.Men, s.count = max(s.Men, t.Men()), s.count+1
		}
	}
	return s
}

// Covers reports whether the tables give a position's result.
func (s Set) Covers(p *rules.Position) bool {
	return p.Occupied().Count() <= s.Men && p.Castling() == 0 && s.whole[tableOf(Material(p, rules.White))]
}

// Lacks returns those of some tables that cannot be used.
func (s Set) Lacks(tables []Table) (lacking []Table) {
	for _, t := range tables {
		if !s.whole[t] {
			lacking = append(lacking, t)
		}
	}
	return lacking
}

// Count returns how many tables can be used.
func (s Set) Count() int { return s.count }
