package puzzle

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/motif"
	"kibitz/assets"
	"kibitz/store/puzzles"
)

// starterPuzzle is an embedded puzzle, whose facts are worked out when it is first in a query's band.
type starterPuzzle struct {
	puzzles.Puzzle
	facts func() []blindspot.Description
}

var starter = sync.OnceValue(func() []starterPuzzle {
	var set []starterPuzzle
	for _, p := range decodeLines[puzzles.Puzzle](assets.Puzzles) {
		set = append(set, starterPuzzle{p, sync.OnceValue(func() []blindspot.Description {
			position, solution, _ := p.Open() // a test opens them all
			return describe(motif.NewLine(position, solution))
		})})
	}
	return set
})

// StarterCount returns the number of puzzles that are built in.
func StarterCount() int { return strings.Count(assets.Puzzles, "\n") }

// CalmPositions returns the built-in positions with no tactic. The slice is shared and must not be changed.
var CalmPositions = sync.OnceValue(func() []puzzles.Choice { return decodeLines[puzzles.Choice](assets.Calm) })

func decodeLines[T any](text string) []T {
	all := make([]T, 0, strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		var one T
		if err := json.Unmarshal([]byte(line), &one); err != nil {
			panic(err) // a test reads every line
		}
		all = append(all, one)
	}
	return all
}

// nearestStarters answers a query from the starter set.
func nearestStarters(q puzzles.Query) []puzzles.Match {
	var found []puzzles.Match
	for _, p := range starter() {
		if !q.Admits(p.Puzzle) {
			continue
		}
		if i := slices.IndexFunc(p.facts(), func(d blindspot.Description) bool {
			return slices.Contains(q.Motifs, d.Motif) && q.Distance(d) < puzzles.Unlike
		}); i >= 0 {
			found = append(found, puzzles.Match{Puzzle: p.Puzzle, Distance: q.Distance(p.facts()[i])})
		}
	}
	return found
}
