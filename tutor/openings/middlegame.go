package openings

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/practice"
)

const (
	// middlegamePly is where a game's structure is taken, or a ply later for Black.
	middlegamePly = 18
	// A structure is looked for in so many of the latest games with a colour, and counts from so many of them.
	structureGames, fewestInStructure = 300, 3
	// mostMiddlegames is how many are offered. With under half as many, the usual ones are too.
	mostMiddlegames = 6
	// levelEdge is the most points of win chance by which a side may lead in a position to practise.
	levelEdge = 6
)

// structure is the pawns of the d- and e-files, for one of the student's colours.
type structure struct {
	side  rules.Color
	pawns [2]rules.Squares
}

// reached is the games in which a structure arose.
type reached struct {
	games    opening.Tree
	position *rules.Position // of the latest that was level there, or nil
}

// Exercises returns the positions to play out: middlegames from the structures that the student reaches most.
func (bs *Books) Exercises() ([]practice.Exercise, error) {
	trees, err := bs.Trees()
	own, usual := bs.middlegames(trees), practice.For(bs.Settings.Level(bs.Settings.Rating()))
	if len(own) >= mostMiddlegames/2 {
		usual = nil
	}
	return append(own, usual...), err
}

func (bs *Books) middlegames(trees [2]opening.Tree) (exercises []practice.Exercise) {
	all := slices.Concat(structuresIn(trees[rules.White]), structuresIn(trees[rules.Black]))
	slices.SortStableFunc(all, func(a, b *reached) int { return cmp.Compare(len(b.games.Games), len(a.games.Games)) })
	names := map[string]int{}
	for _, r := range all {
		if r.position == nil || len(r.games.Games) < fewestInStructure || len(exercises) == mostMiddlegames {
			continue
		}
		p, side := r.position, r.games.Side
		name := "Your " + cmp.Or(p.Opening().Family(), "opening")
		names[name]++
		if names[name] > 1 {
			name += fmt.Sprint(" ", names[name])
		}
		score, _ := r.games.At(rules.Start()).Score()
		record := fmt.Sprintf("You have had this centre in %d games as %s, and scored %.0f%%.", len(r.games.Games), side, 100*score)
		exercises = append(exercises, practice.Exercise{Name: name, Position: p, Plan: coach.Joined(" ", record, bs.Settings.Audience(side).OnPlan(p, side, nil))})
	}
	return exercises
}

func structuresIn(t opening.Tree) (all []*reached) {
	centre := rules.FileSquares(3) | rules.FileSquares(4)
	plies, found := middlegamePly+int(t.Side), map[structure]*reached{}
	for _, g := range t.Games[:min(len(t.Games), structureGames)] {
		if g.Line.Len() <= plies {
			continue
		}
		p, _ := rules.Start().PlayLine(g.Line.Moves()[:plies])
		key := structure{t.Side, [2]rules.Squares{p.Pieces(rules.White, rules.Pawn) & centre, p.Pieces(rules.Black, rules.Pawn) & centre}}
		if found[key] == nil {
			found[key] = &reached{games: opening.Tree{Side: t.Side}}
			all = append(all, found[key])
		}
		r := found[key]
		r.games.Games = append(r.games.Games, g)
		g.Line = g.Line.Cut(plies)
		parts, reviewed, _ := g.Parts(t.Side)
		isQuiet := p.Material(rules.White) == p.Material(rules.Black) && !p.InCheck()
		if r.position == nil && reviewed && isQuiet && math.Abs(parts.Errors+parts.Gifts) <= levelEdge {
			r.position = p
		}
	}
	return all
}
