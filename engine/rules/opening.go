package rules

import (
	"strings"
	"sync"

	"kibitz/assets"
)

//go:generate go test -run TestOpeningTableMatchesTheLibrary -update

// OpeningName names an opening line.
type OpeningName struct {
	ECO  string // its code in the Encyclopaedia of Chess Openings
	Name string // such as "Italian Game: Two Knights Defense"
}

// Family returns the name without its variation, such as "Italian Game".
func (o OpeningName) Family() string {
	family, _, _ := strings.Cut(o.Name, ":")
	return family
}

// book holds every position of every named line, by key so that transpositions meet. A position on
// the way to a name has the zero OpeningName. Building it takes a few milliseconds, where the
// library takes half a second to build its own from the same lines.
var book = sync.OnceValue(func() map[Key]OpeningName {
	names := make(map[Key]OpeningName, 6000)
	for row := range strings.Lines(assets.Openings) {
		fields := strings.Split(row, "\t")
		p := Start()
		for text := range strings.FieldsSeq(fields[2]) {
			var m Move
			if err := m.UnmarshalText([]byte(text)); err != nil {
				panic(err) // a test reads the whole table
			}
			p = p.after(m)
			if _, named := names[p.Key()]; !named {
				names[p.Key()] = OpeningName{} // in the book, on the way to a name
			}
		}
		names[p.Key()] = OpeningName{fields[0], fields[1]}
	}
	return names
})

// lastBookPly is beyond the longest named line.
const lastBookPly = 40

// InBook reports whether the position lies on a named opening line, by any order of moves. Named is
// not sound: the list includes Fool's Mate.
func (p *Position) InBook() bool {
	_, found := book()[p.Key()]
	return found
}

// Opening returns the name of the last named position on the way here, or the zero name.
func (p *Position) Opening() OpeningName {
	for q := p; q != nil; q = q.previous {
		if q.ply > lastBookPly {
			continue
		}
		if named := book()[q.Key()]; named.Name != "" {
			return named
		}
	}
	return OpeningName{}
}
