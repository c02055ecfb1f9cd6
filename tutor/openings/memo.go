package openings

import (
	"fmt"
	"sync"

	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/store"
)

// Prepare works out the leaks and the lines of the book as it stands, so that the screens which need them open at once.
func (bs *Books) Prepare() {
	if b, err := bs.Open(); err == nil { // whoever opens it next reports a failure
		b.Leaks(rules.Colors[:]...)
		b.Lines()
	}
}

// lastBook keeps what was read from the latest list of games, which is the same slice for as long as no game changes.
type lastBook struct {
	mu   sync.Mutex
	book Book
}

// of returns the book of a list, without its repertoires.
func (last *lastBook) of(entries []store.Entry) Book {
	last.mu.Lock()
	defer last.mu.Unlock()
	b := &last.book
	if len(entries) == 0 || len(entries) != len(b.entries) || &entries[0] != &b.entries[0] {
		*b = Book{entries: entries}
		b.Trees, b.Reviewed = treesOf(entries)
		for side, tree := range b.Trees {
			b.leaks[side] = sync.OnceValue(tree.Leaks)
		}
	}
	return *b
}

// oddsMemo keeps the model's odds, since every look at a repertoire walks the same positions.
type oddsMemo struct {
	mu    sync.Mutex
	known map[oddsQuery]human.Odds
}

// oddsQuery has the moves as well as the position, as the model sees both.
type oddsQuery struct {
	model  *human.Model
	rating int
	first  string // the FEN that the moves start from
	moves  string
}

// mostOdds takes about 2 MB. A full memo starts again.
const mostOdds = 2000

// of returns odds that are shared, and must not be changed.
func (m *oddsMemo) of(model *human.Model, rating int, p *rules.Position) human.Odds {
	first, moves := p.Played()
	q := oddsQuery{model, rating, first.FEN(), fmt.Sprint(moves)}
	m.mu.Lock()
	odds, isKnown := m.known[q]
	m.mu.Unlock()
	if isKnown {
		return odds
	}
	odds = model.Odds(p, human.Player{Rating: rating})
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.known == nil || len(m.known) >= mostOdds {
		m.known = map[oddsQuery]human.Odds{}
	}
	m.known[q] = odds
	return odds
}
