package puzzle

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// longestFromPGN, in plies, tells a solution from a game that was played on from a position.
const longestFromPGN = 21

// looksLikePGN reports whether the start of a file has a PGN tag, which no line of a puzzle CSV has.
func looksLikePGN(head []byte) bool {
	head = bytes.ReplaceAll(head, []byte{0}, nil) // as UTF-16 has them
	return bytes.Contains(head, []byte("[FEN")) || bytes.Contains(head, []byte("[Event"))
}

// readPGN is [ReadCSV] for a PGN file in which each game is a position, with the solution as its main line.
func readPGN(r io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		for game, err := range pgn.Games(r) {
			var row Row
			if skipped, ok := errors.AsType[*pgn.GameError](err); ok {
				err = &RowError{skipped.Line, errors.New(skipped.Reason)}
			} else if err == nil {
				if row, err = rowOf(game); err != nil {
					err = &RowError{game.Line, err}
				}
			}
			if !yield(row, err) {
				return
			}
		}
	}
}

func rowOf(game *pgn.Game) (Row, error) {
	_, moves := game.Final.Played()
	switch {
	case game.Start.IsStart():
		return Row{}, errors.New("a game with no FEN tag is not a puzzle")
	case len(moves) == 0:
		return Row{}, errors.New("the position has no solution")
	case len(moves) > longestFromPGN:
		return Row{}, fmt.Errorf("a solution has at most %d plies", longestFromPGN)
	}
	row := Row{Position: game.Start, Solution: moves, FromPGN: true}
	if startsWithError(game, motif.NewLine(game.Start, moves)) {
		row.Position, row.Solution = game.Start.Play(moves[0]), moves[1:]
	}
	row.Solution = row.Solution[:(len(row.Solution)-1)|1] // it ends with the solver's move
	row.ID = fmt.Sprintf("p%016x", uint64(row.Position.Key()))
	row.Rating, _ = strconv.Atoi(game.Tags.Get("PuzzleRating"))
	if row.Rating <= 0 {
		row.Rating = Level(Estimate(human.Embedded(), motif.NewLine(row.Position, row.Solution)))
	}
	return row, nil
}

// startsWithError tells Lichess's layout, where the loser moves first, from that of books, where the solver does.
func startsWithError(game *pgn.Game, line motif.Line) bool {
	first := game.Start.Turn()
	if line.Len()%2 == 1 || game.Result == rules.WinFor(first) {
		return false
	}
	return game.Result == rules.WinFor(first.Other()) || line.End().IsCheckmate() || line.Gain(line.Len()) < 0
}
