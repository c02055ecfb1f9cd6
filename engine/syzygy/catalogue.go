// Package syzygy knows the Syzygy endgame tables of up to five pieces, and which of them a folder has undamaged.
// Stockfish does the probing.
package syzygy

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"

	"kibitz/assets"
	"kibitz/engine/rules"
)

// MostPieces is the size of the largest tables whose digests are known.
const MostPieces = 5

// Table names the material of a table, as "KRPvKR".
type Table string

// The extensions of a table's two files.
const (
	Results   = ".rtbw"
	Distances = ".rtbz" // which the fifty-move rule needs
)

// File is one of a table's two files.
type File struct {
	Name    string
	Size    int64
	digests []string
}

var catalogue = sync.OnceValue(func() map[string]File {
	files := map[string]File{}
	for row := range strings.Lines(assets.Syzygy) {
		var f File
		var digest string
		if _, err := fmt.Sscan(row, &f.Name, &f.Size, &digest); err != nil {
			panic(fmt.Sprintf("the embedded table %q: %v", row, err))
		}
		f.Size, f.digests = max(f.Size, files[f.Name].Size), append(files[f.Name].digests, digest)
		files[f.Name] = f
	}
	return files
})

// Check returns why the file at a path is not this one, or nil.
func (f File) Check(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	digest := sha256.New()
	if _, err := io.Copy(digest, io.LimitReader(file, f.Size+1)); err != nil {
		return err
	}
	if !slices.Contains(f.digests, hex.EncodeToString(digest.Sum(nil))) {
		return fmt.Errorf("%s is damaged: its SHA-256 digest is not that of the published file", f.Name)
	}
	return nil
}

// All returns the tables of up to so many pieces, the smallest first.
func All(pieces int) (tables []Table) {
	for name := range catalogue() {
		if t, is := strings.CutSuffix(name, Results); is && Table(t).Men() <= pieces {
			tables = append(tables, Table(t))
		}
	}
	slices.SortFunc(tables, bySize)
	return tables
}

func bySize(a, b Table) int {
	return strings.Compare(fmt.Sprint(a.Men(), a), fmt.Sprint(b.Men(), b))
}

// Men counts the kings, pieces and pawns.
func (t Table) Men() int { return len(t) - len("v") }

// Files returns the table's two.
func (t Table) Files() []File {
	return []File{catalogue()[string(t)+Results], catalogue()[string(t)+Distances]}
}

// Material writes a position's pieces with a side's first, as tables are named.
func Material(p *rules.Position, first rules.Color) string {
	var name []byte
	for _, side := range [...]rules.Color{first, first.Other()} {
		for kind := rules.King; kind >= rules.Pawn; kind-- {
			for range p.Pieces(side, kind).Count() {
				name = append(name, kind.Letter())
			}
		}
		name = append(name, 'v')
	}
	return string(name[:len(name)-1])
}

// tableOf returns the table for some material, whose letters may be in any order, or "".
func tableOf(material string) Table {
	sides := strings.Split(material, "v")
	for i, side := range sides {
		pieces := []byte(side)
		slices.SortFunc(pieces, func(a, b byte) int { return strings.IndexByte("KQRBNP", a) - strings.IndexByte("KQRBNP", b) })
		sides[i] = string(pieces)
	}
	for _, name := range [...]string{sides[0] + "v" + sides[1], sides[1] + "v" + sides[0]} {
		if _, exists := catalogue()[name+Results]; exists {
			return Table(name)
		}
	}
	return ""
}

// successors returns the tables to which a capture or a promotion leads.
func (t Table) successors() (next []Table) {
	for i, piece := range t {
		for _, becomes := range map[rune][]string{'P': {"", "Q", "R", "B", "N"}, 'N': {""}, 'B': {""}, 'R': {""}, 'Q': {""}}[piece] {
			if after := tableOf(string(t[:i]) + becomes + string(t[i+1:])); after != "" {
				next = append(next, after)
			}
		}
	}
	return next
}

// WithNeeds returns some tables with all that their captures and promotions lead to, the smallest first.
func WithNeeds(tables ...Table) []Table {
	all := map[Table]bool{}
	for queue := slices.Clone(tables); len(queue) > 0; queue = queue[1:] {
		if t := queue[0]; !all[t] {
			all[t], queue = true, append(queue, t.successors()...)
		}
	}
	return slices.SortedFunc(maps.Keys(all), bySize)
}
