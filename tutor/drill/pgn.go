package drill

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Listed returns a card as one position with the moves that pass in it, for lists and files. For a move that is
// safe these are the move's own, and not those that meet the reply.
func (c Card) Listed() (*rules.Position, []rules.Move) {
	if q := c.Question; q != nil && q.Yes {
		return c.Position, []rules.Move{q.Move}
	}
	return c.Solving(), c.Accepted
}

// WritePGN writes a session as games that other programs can set as puzzles. Each starts from its card's position,
// with the task as a comment, the solution as its main line and the other accepted moves as variations.
func (ds *Drills) WritePGN(w io.Writer, s Session) error {
	for i, c := range s.Cards {
		p, accepted := c.Listed()
		solution := c.Best.Moves[:min(max(c.Plies, 1), len(c.Best.Moves))]
		if q := c.Question; q != nil && q.Yes {
			solution = slices.Concat(q.Moves(), solution)
		}
		start, err := rules.ParseFEN(p.FEN()) // without the lead-in
		if err != nil {
			return err
		}
		end, err := start.PlayLine(solution)
		if err != nil {
			return fmt.Errorf("card %s: %w", c.ID, err)
		}
		tags := pgn.Tags{
			{Name: "Event", Value: "kibitz drill"}, {Name: "Date", Value: ds.Now().Format(pgn.DateLayout)},
			{Name: "Round", Value: fmt.Sprint(i + 1)}, {Name: "White", Value: fmt.Sprint("Card ", i+1)}, {Name: "Black", Value: p.Turn().String() + " to move"},
		}
		game := pgn.NewGame(tags, end, rules.Unfinished)
		game.Main.Comment = pgn.AsComment(ds.writtenTask(c))
		for _, m := range accepted {
			if len(solution) > 0 && m != solution[0] {
				game.Main.Moves[0].Variations = append(game.Main.Moves[0].Variations, pgn.NewLine(m))
			}
		}
		if err := pgn.Write(w, game); err != nil {
			return err
		}
	}
	return nil
}

// writtenTask is a card's task where there is one diagram and no key to press.
func (ds *Drills) writtenTask(c Card) string {
	a, task := ds.Begin(c).thawed(), "Find a good move."
	switch q := c.Question; {
	case q != nil && q.Yes:
		task = c.Position.LineSAN(q.Move) + " is safe. Play it, and meet the most testing reply."
	case q != nil:
		task = c.Position.LineSAN(q.Move) + " was not safe. Show why."
	default:
		headline, text := a.Task()
		task = strings.TrimSpace(headline + " " + cmp.Or(text, task))
	}
	if origin := c.Origin(ds.Now()); origin != "" {
		task += " From " + origin + "."
	}
	return task
}
