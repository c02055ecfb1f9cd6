package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"

	"gonum.org/v1/gonum/stat"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/tutor/puzzle"
)

// ratedPuzzle is a puzzle's rating on Lichess, with what it is estimated from.
type ratedPuzzle struct {
	rating, rarity float64
	mates          bool
}

func (p ratedPuzzle) estimate() float64 { return puzzle.FittedDifficulty.Rating(p.rarity, p.mates) }

// fitPuzzleDifficulty fits Lichess's ratings of its puzzles to the model's odds, by least squares.
func fitPuzzleDifficulty(_ context.Context, j *job) error {
	puzzles, err := readPuzzles(j.puzzleFile, j.puzzles)
	if err != nil {
		return err
	}
	err = solve(j, problem[ratedPuzzle]{
		values: &puzzle.FittedDifficulty, sample: puzzles, unit: "puzzles", files: []string{filepath.Base(j.puzzleFile)},
		fit: findDifficulty, measure: "root mean square error, in rating points", cost: difficultyError,
	})
	if err != nil {
		return err
	}
	var estimates, ratings []float64
	for _, p := range puzzles.heldOut {
		estimates, ratings = append(estimates, p.estimate()), append(ratings, p.rating)
	}
	fmt.Fprintf(j.out, "The held-out correlation is %.2f.\n", stat.Correlation(estimates, ratings, nil))
	return nil
}

// readPuzzles reads the first puzzles of a file. Lichess sorts them by ID, which is random.
func readPuzzles(path string, most int) (puzzles split[ratedPuzzle], err error) {
	file, err := os.Open(path)
	if err != nil {
		return puzzles, err
	}
	defer func() { _ = file.Close() }() // it was only read
	plain, err := pgn.Decompress(file)
	if err != nil {
		return puzzles, err
	}
	defer func() { _ = plain.Close() }()
	for row, err := range puzzle.ReadCSV(plain) {
		if _, skipped := errors.AsType[*puzzle.RowError](err); skipped || errors.Is(err, io.ErrUnexpectedEOF) {
			continue
		}
		if err != nil || len(puzzles.fitting)+len(puzzles.heldOut) == most {
			return puzzles, err
		}
		line := motif.NewLine(row.Position, row.Solution)
		p := ratedPuzzle{float64(row.Rating), puzzle.Rarity(human.Embedded(), line), line.End().IsCheckmate()}
		if isHeldOut(keyOf(gameOf(row))) {
			puzzles.heldOut = append(puzzles.heldOut, p)
		} else {
			puzzles.fitting = append(puzzles.fitting, p)
		}
	}
	return puzzles, nil
}

// gameOf names the game that a puzzle is from, as "https://lichess.org/787zsVup" in ".../787zsVup/black#48".
func gameOf(row puzzle.Row) string {
	game, _, _ := strings.Cut(row.GameURL, "#")
	return cmp.Or(strings.TrimSuffix(game, "/black"), row.ID)
}

func findDifficulty(puzzles []ratedPuzzle) error {
	d := &puzzle.FittedDifficulty
	*d = puzzle.Difficulty{Base: 1000, Slope: 500, Mate: -300}
	err := minimise(func() float64 { return difficultyError(puzzles) }, &d.Base, &d.Slope, &d.Mate)
	d.Error = rounded(difficultyError(puzzles))
	return err
}

func difficultyError(puzzles []ratedPuzzle) float64 {
	return math.Sqrt(meanOf(puzzles, func(p ratedPuzzle) float64 {
		miss := p.estimate() - p.rating
		return miss * miss
	}))
}
