package gate

import (
	"slices"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// sides is a set of colours.
type sides uint8

const eitherSide sides = 3

func only(c rules.Color) sides { return 1 << c }

func (s sides) has(c rules.Color) bool { return s&only(c) != 0 }

func (s sides) other() sides { return s>>1 | s&1<<1 }

const anywhere = ^rules.Squares(0)

// sentence is a run of tokens. Looking past either end gives a pause.
type sentence []token

func (s sentence) at(i int) *token {
	if i < 0 || i >= len(s) {
		return &token{term: pause}
	}
	return &s[i]
}

// is reports whether the token is one of some words, which are set apart by spaces.
func (t *token) is(words string) bool { return slices.Contains(strings.Fields(words), t.word) }

func (t *token) isAny(terms ...term) bool { return slices.Contains(terms, t.term) }

func (t *token) isSide() bool { return t.isAny(white, black, student, opponent) }

func (t *token) endsClause() bool { return t.isAny(pause, contrast, and) }

// fits reports whether a man on the board is one that the token may mean. A square means whoever is on it.
func (t *token) fits(m motif.Piece) bool {
	return !m.IsZero() && t.squares.Has(m.Square) && t.sides.has(m.Color()) &&
		(t.kind == m.Kind() || t.kind == rules.NoKind && (t.term == squareName || m.Kind() != rules.Pawn))
}

// men returns the men of a position that the token may mean.
func (t *token) men(p *rules.Position) []motif.Piece {
	return slices.DeleteFunc(motif.Pieces(p, p.Occupied()&t.squares), func(m motif.Piece) bool { return !t.fits(m) })
}

// parse reads a sentence into tokens, in which "your knight on f3" is one man and "knight to f3" one move.
func parse(text string, you rules.Color) sentence {
	s := sentence(lex(text))
	colours := map[term]rules.Color{white: rules.White, black: rules.Black, student: you, opponent: you.Other()}
	for i := range s {
		t := &s[i]
		t.sides = eitherSide
		switch square := rules.ParseSquare(t.word); {
		case t.isSide():
			t.sides = only(colours[t.term])
		case t.term == moveName && square != rules.NoSquare && t.prefix == "" && s.namesSquare(i):
			t.term, t.squares = squareName, square.Set()
		case t.is("castle castles castled castling"):
			t.term, t.kind, t.squares, t.to = moveName, rules.King, anywhere, s.castlingSquares(i)
		case t.is("get gets getting") && s.at(i+1).is("a an two three"):
			t.term = wins
		case t.term == manName:
			t.squares = anywhere
		case t.is("play try choose go") && (s.at(i-1).endsClause() || s.at(i-1).is("just simply should must")) && s.at(i+1).term != plain:
			t.term = good // an order is a recommendation
		}
	}
	var joined sentence
	for i := 0; i < len(s); i++ {
		t := s[i]
		if t.term == manName {
			joined = joined.describe(&t)
			i = s.place(i, &t)
		}
		joined = append(joined, t)
	}
	return joined
}

// namesSquare reports whether a word such as "e4" is a square, and not a pawn's move.
func (s sentence) namesSquare(i int) bool {
	before, next := s.at(i-1), s.at(i+1)
	switch {
	case next.is("square squares"), next.term == manName, before.term == manName, before.isAny(attacks, defends, watches, captures):
		return true
	case before.endsClause():
		return s.at(i-2).term == squareName && !next.term.isClaim() && !next.is("is was")
	}
	return before.is("on onto to at from toward towards square over via") || before.is("of") && s.at(i-2).term == attacks
}

func (s sentence) castlingSquares(i int) rules.Squares {
	const c, g = 2, 6
	for _, near := range []int{i + 1, i - 1, i + 2, i + 3} {
		switch t := s.at(near); {
		case t.is("kingside short"):
			return rules.FileSquares(g)
		case t.is("queenside long"):
			return rules.FileSquares(c)
		}
	}
	return rules.FileSquares(c) | rules.FileSquares(g)
}

// describe moves the words that describe a man from the end of a sentence into its token.
func (s sentence) describe(man *token) sentence {
	var states sentence
	for {
		t := s.at(len(s) - 1)
		switch {
		case t.isAny(squareName, fileName) && !s.at(len(s)-2).is("on to from at"):
			man.squares &= t.squares
		case t.is("light dark"):
			man.squares &= map[string]rules.Squares{"light": rules.LightSquares, "dark": ^rules.LightSquares}[t.word]
		case t.term == numeral && !t.percent && t.number <= 8:
			man.number = t.number
		case t.isSide() && !t.is("you he she"):
			man.sides, man.definite = t.sides, true
			man.text = t.text + " " + man.text
			if s = s[:len(s)-1]; s.at(len(s) - 1).is("the a an") {
				s = s[:len(s)-1]
			}
			return append(s, states...)
		case t.is("the that this its"):
			man.definite = true
		case t.term == loose, t.is("pinned trapped extra passed isolated doubled"):
			states, s = append(states, *t), s[:len(s)-1]
			continue
		case !t.is("a an both own whole full entire clean minor squared other central valuable poor"):
			return append(s, states...)
		}
		man.text, s = t.text+" "+man.text, s[:len(s)-1]
	}
}

// place reads where the man at i stands or goes, and returns the index of the last word that says so.
func (s sentence) place(i int, man *token) int {
	start := i
	placed := slices.ContainsFunc(s[max(0, i-3):i], func(t token) bool { return t.is("put puts putting place places placing") })
	next := i + 1
	for s.at(next).is("is was sits stands sitting standing now still already currently that which") {
		next++
	}
	switch {
	case s.at(i+1).term == squareName:
		man.term, man.to, man.text = moveName, s[i+1].squares, man.text+" "+s[i+1].text // "knight f3"
		return i + 1
	case s.at(next).is("on at from") && s.at(next+1).term == squareName && !placed:
		i = next + 1
		man.squares &= s[i].squares
		for strings.HasSuffix(man.word, "s") && s.at(i+1).term == and && s.at(i+2).term == squareName {
			i += 2
			man.squares |= s[i].squares
			man.number = float64(man.squares.Count())
		}
	}
	next = i + 1
	for s.at(next).term == develops || s.at(next).is("move go goes went going jump jumps leaps swings hops slides steps comes lands belongs back out over up down forward should can must") {
		next++
	}
	if (s.at(next).is("to onto") || s.at(next).is("on") && (placed || next > i+1)) && s.at(next+1).term == squareName {
		i = next + 1
		man.term, man.to = moveName, s[i].squares
	}
	man.definite = man.definite || man.squares != anywhere
	man.text = strings.TrimSpace(man.text + " " + written(s[start+1:i+1]))
	return i
}
