package openings

import (
	"errors"
	"fmt"
	"slices"

	"kibitz/analysis/opening"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// Drafted is what a draft has added.
type Drafted struct {
	Positions [2]int // by colour
	Flagged   int    // unsound moves
}

func (d Drafted) String() string {
	text := fmt.Sprintf("Drafted from your games: %s as White and %d as Black.", coach.Plural(d.Positions[rules.White], "position"), d.Positions[rules.Black])
	if d.Flagged > 0 {
		text += fmt.Sprintf(" Marked ? and left as gaps: %s.", coach.Plural(d.Flagged, "unsound move"))
	}
	return text
}

// draftTitle names the chapter that a draft goes to.
const draftTitle = "From my games"

// Draft adds to some colours' repertoires what the student has played more than once, wherever those have no move.
func (b Book) Draft(sides ...rules.Color) (d Drafted, err error) {
	for _, side := range sides {
		line, added, flagged := b.draft(side, true)
		d.Positions[side], d.Flagged = added, d.Flagged+flagged
		if added+flagged == 0 {
			continue
		}
		err := b.books.change(side, func(chapters []*pgn.Game) ([]*pgn.Game, error) {
			return merged(chapters, []*pgn.Game{NewChapter(side, draftTitle, line)}), nil
		})
		if err != nil {
			return d, err
		}
	}
	if d == (Drafted{}) {
		return d, errors.New("there is nothing to draft: you repeat no opening move that your repertoire lacks")
	}
	return d, nil
}

// draftShare is the part of a colour's games, as a divisor, in which a move must have been played, if that is over two.
const draftShare = 200

// draft returns the lines that the student plays with a colour, which keep to their repertoire where it has a move.
// With flag set, an unsound move is marked as a mistake, and ends its line.
func (b Book) draft(side rules.Color, flag bool) (line pgn.Line, added, flagged int) {
	tree, seen := pgn.NewTree(rules.Start(), pgn.Line{}), map[rules.Key]bool{}
	games := b.Trees[side]
	games.Games = games.Games[:min(len(games.Games), draftGames)]
	fewest := max(2, len(games.Games)/draftShare)
	for queue := []*rules.Position{rules.Start()}; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if seen[p.Key()] {
			continue
		}
		seen[p.Key()] = true
		played := slices.DeleteFunc(games.At(p).Branches, func(branch opening.Branch) bool { return branch.Games < fewest })
		prepared := b.Repertoires[side].Moves.Moves(p)
		switch {
		case p.Turn() != side:
			for _, reply := range played {
				queue = append(queue, p.Play(reply.Move))
			}
		case len(prepared) > 0:
			queue = append(queue, p.Play(prepared[0]))
		case len(played) > 0:
			_, moves := p.Play(played[0].Move).Played()
			n, _ := tree.Play(tree.Root, moves...) // this tree refuses no legal move
			var why string
			if flag {
				why = b.faultOf(p, played[0])
			}
			if why != "" {
				tree.ToggleGlyph(n, pgn.Mistake)
				tree.Annotate(n, why)
				flagged++
			} else {
				queue, added = append(queue, n.Position), added+1
			}
		}
	}
	return tree.Main(), added, flagged
}

// draftGames is how many of the latest games with a colour show what the student plays now.
const draftGames = 1000

// faultOf says what is wrong with a move of the student's if it is a leak, and else nothing.
func (b Book) faultOf(p *rules.Position, played opening.Branch) string {
	for _, leak := range b.leaks[p.Turn()]() {
		if leak.Is(p, played.Move) {
			r, err := b.Repair(leak)
			if err != nil {
				return fmt.Sprintf("It loses %.0f points of win chance.", leak.Loss())
			}
			return coach.Joined(" ", r.Reason.Text, r.Advice())
		}
	}
	return ""
}

// Played returns the moves that the student will play with a colour: their repertoire and, past it, their habits.
func (b Book) Played(side rules.Color) opening.Repertoire {
	line, _, _ := b.draft(side, false)
	played := opening.Repertoire{}
	for key, moves := range b.Repertoires[side].Moves {
		played[key] = slices.Clone(moves)
	}
	played.Add(rules.Start(), line, side)
	return played
}
