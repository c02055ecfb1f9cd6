// Package openings is the student's opening tree and its leaks, and their repertoire with its gaps, lines and traps.
//
// A [Book] is read from the rows of the list of games, so opening it reads no game. Only a [Repair] does, and only
// what takes a context asks the engine.
package openings

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"kibitz/analysis/opening"
	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// Book is the student's openings. Pairs are by the colour that they played. It never changes.
type Book struct {
	Trees       [2]opening.Tree
	Repertoires [2]store.Repertoire // zero for a colour that has none
	Reviewed    int                 // of the games in the trees

	books   *Books
	entries []store.Entry // the latest first
	leaks   [2]func() []opening.Leak
}

// Books reads the student's book and keeps their repertoire. It is safe for concurrent use.
type Books struct {
	DB       *store.DB
	Library  *library.Library
	Settings *settings.Student
	Engines  *engines.Engines

	last lastBook
	odds oddsMemo
}

// Open returns the book as it is stored, and changes nothing.
func (bs *Books) Open() (Book, error) {
	entries, err := bs.Library.Entries()
	return bs.read(entries, err)
}

// Current is Open, having derived again any losses that a new rating or calibration has made stale.
func (bs *Books) Current(ctx context.Context) (Book, error) {
	go bs.Engines.Model() // decoded while the rows are read
	entries, err := bs.Library.CurrentEntries(ctx)
	return bs.read(entries, err)
}

func (bs *Books) read(entries []store.Entry, err error) (Book, error) {
	if err != nil {
		return Book{books: bs}, err
	}
	b := bs.last.of(entries)
	b.books = bs
	b.Repertoires, err = bs.Repertoires()
	return b, err
}

// Repertoires returns the book's repertoires alone.
func (bs *Books) Repertoires() (all [2]store.Repertoire, err error) {
	err = bs.DB.View(func(tx *store.Tx) error {
		return store.Repertoires.Each(tx, func(seat store.Seat, r store.Repertoire) error {
			side, _ := seat.Color()
			all[side] = r
			return nil
		})
	})
	return all, err
}

// Trees returns the book's trees alone, which is quicker.
func (bs *Books) Trees() ([2]opening.Tree, error) {
	entries, err := bs.Library.Entries()
	return bs.last.of(entries).Trees, err
}

func treesOf(entries []store.Entry) (trees [2]opening.Tree, reviewed int) {
	var games [2]int
	for i := range entries {
		if side, counts := sideOf(&entries[i]); counts {
			games[side]++
		}
	}
	for side := range trees {
		trees[side] = opening.Tree{Side: rules.Color(side), Games: make([]opening.Game, 0, games[side])}
	}
	for i := range entries {
		e := &entries[i]
		if side, counts := sideOf(e); counts {
			g := GameOf(e, side)
			g.Bullet = e.Speed == pgn.Bullet
			trees[side].Games = append(trees[side].Games, g)
			if e.Reviewed > 0 {
				reviewed++
			}
		}
	}
	return trees, reviewed
}

// GameOf returns a game as it stands in the tree of one of its players.
func GameOf(e *store.Entry, side rules.Color) opening.Game {
	g := opening.Game{ID: uint64(e.ID), Result: e.Result, Line: e.Line, Family: e.Opening.Family()}
	if e.Ratings[side] > 0 && e.Ratings[side.Other()] > 0 {
		g.Lead = e.Ratings[side] - e.Ratings[side.Other()]
	}
	return g
}

// sideOf returns the student's colour in a game, and whether the game is in a tree.
func sideOf(e *store.Entry) (rules.Color, bool) {
	side, _ := e.Student.Color()
	return side, e.IsEvidence() && e.Line.Len() > 0
}

// Games returns how many games the trees hold.
func (b Book) Games() int { return len(b.Trees[rules.White].Games) + len(b.Trees[rules.Black].Games) }

// Step is a position in the tree of one colour.
type Step struct {
	Side     rules.Color // the student's
	Position *rules.Position
	opening.Record
	Options []Option // what was played, the most often first; then the rest of the repertoire; then peers' favourites
}

// Option is a move at a step. It may never have been played.
type Option struct {
	opening.Branch
	Transposed int     // further games that reach its position by other moves
	Share      float64 // of the games that reached the position
	Peers      float64 // the share of players at the student's rating who play it
	Prepared   bool    // it is in the repertoire
	Leak       bool
}

// popular is the share of peers from which a move is listed though nobody played it.
const popular = 0.05

// At returns a position of a colour's tree. Any position will do.
func (b Book) At(side rules.Color, p *rules.Position) Step {
	s := b.step(side, p, b.peers(p))
	for i, o := range s.Options {
		s.Options[i].Transposed = b.Trees[side].At(p.Play(o.Move)).Games - o.Games
	}
	return s
}

func (b Book) step(side rules.Color, p *rules.Position, peers human.Odds) Step {
	node, prepared := b.Trees[side].At(p), b.Repertoires[side].Moves.Moves(p)
	s := Step{Side: side, Position: p, Record: node.Record}
	list := func(branch opening.Branch) {
		if p.Legal(branch.Move) && !slices.ContainsFunc(s.Options, func(o Option) bool { return o.Move == branch.Move }) {
			o := Option{Branch: branch, Peers: peers.Of(branch.Move), Prepared: slices.Contains(prepared, branch.Move)}
			o.Share = float64(branch.Games) / float64(max(node.Games, 1))
			o.Leak = p.Turn() == side && slices.ContainsFunc(b.leaks[side](), func(l opening.Leak) bool { return l.Is(p, branch.Move) })
			s.Options = append(s.Options, o)
		}
	}
	for _, branch := range node.Branches {
		list(branch)
	}
	for _, m := range prepared {
		list(opening.Branch{Move: m})
	}
	for _, c := range peers {
		if c.Probability >= popular {
			list(opening.Branch{Move: c.Move})
		}
	}
	return s
}

func (b Book) peers(p *rules.Position) human.Odds {
	return b.books.OddsAt(b.books.Settings.Rating(), p)
}

// OddsAt returns what people of a rating play in a position.
func (bs *Books) OddsAt(rating int, p *rules.Position) human.Odds {
	return peer.CareAt(rating).Odds(bs.odds.of(bs.Engines.Model(), rating, p), peer.Losses{})
}

// Limb is a move of an outline, with those that follow it.
type Limb struct {
	Option
	From  *rules.Position
	Limbs []*Limb // the most played first
}

// Outline returns at most so many of the most played moves from a position on. A position that is reached in
// two ways is continued once.
func (b Book) Outline(side rules.Color, from *rules.Position, moves int) []*Limb {
	type bud struct {
		limb, parent *Limb
		peers        func() human.Odds // asked for only if one of the position's moves is taken
	}
	var (
		root Limb
		buds []bud
		seen = map[rules.Key]bool{}
	)
	grow := func(parent *Limb, p *rules.Position) {
		if seen[p.Key()] {
			return
		}
		seen[p.Key()] = true
		peers := sync.OnceValue(func() human.Odds { return b.peers(p) })
		step := b.step(side, p, nil)
		parent.Transposed = step.Games - parent.Games
		for _, o := range step.Options {
			if o.Games > 0 {
				buds = append(buds, bud{&Limb{Option: o, From: p}, parent, peers})
			}
		}
		slices.SortStableFunc(buds, func(x, y bud) int { return cmp.Compare(y.limb.Games, x.limb.Games) })
	}
	for grow(&root, from); len(buds) > 0 && moves > 0; moves-- {
		next := buds[0]
		next.limb.Peers = next.peers().Of(next.limb.Move)
		buds, next.parent.Limbs = buds[1:], append(next.parent.Limbs, next.limb)
		grow(next.limb, next.limb.From.Play(next.limb.Move))
	}
	return root.Limbs
}
