package puzzle_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"kibitz/tutor/puzzle"
)

const (
	csvHeader = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
	forkFEN   = "8/6k1/2r5/8/3N4/8/P7/4K3 b - - 0 1"
	forkMoves = "c6c5 d4e6 g7f6 e6c5"
	forkRow   = "a1," + forkFEN + "," + forkMoves + ",900,80,-5,12,fork short,https://lichess.org/x"
)

func readRows(r io.Reader) (rows []puzzle.Row, errs []error) {
	for row, err := range puzzle.ReadCSV(r) {
		if err != nil {
			errs = append(errs, err)
		} else {
			rows = append(rows, row)
		}
	}
	return rows, errs
}

func TestReadsEveryLayoutOfTheCSV(t *testing.T) {
	for name, text := range map[string]string{
		"old, no header": forkRow + "\n",
		"no last break":  forkRow,
		"ten columns":    csvHeader + "\n" + forkRow + ",\n",
		"eleven columns": csvHeader + ",DailyDate\n" + forkRow + ",Italian_Game,2026-01-01\n",
		"BOM and CRLF":   "\ufeff" + csvHeader + "\r\n\r\n" + forkRow + ",\r\n",
		"lone CRs":       csvHeader + "\r" + forkRow + ",\r",
		"from pandas":    "Puzzle Id,fen,moves,rating,themes\na1," + forkFEN + "," + forkMoves + ",900.0,fork short\n",
		"reordered":      "Themes,rating,Moves,FEN,PuzzleId\n\"fork short\",900," + forkMoves + "," + forkFEN + ",a1\n",
	} {
		rows, errs := readRows(strings.NewReader(text))
		if len(rows) != 1 || errs != nil {
			t.Fatalf("%s: %d rows, errors %v", name, len(rows), errs)
		}
		r := rows[0]
		if r.ID != "a1" || r.Rating != 900 || r.Position.LastMove().String() != "c6c5" || len(r.Solution) != 3 ||
			!slices.Equal(r.Themes, []string{"fork", "short"}) || !slices.Equal(r.Motifs(), []string{"fork"}) {
			t.Errorf("%s: got %+v with motifs %v", name, r, r.Motifs())
		}
	}
}

func TestABadRowIsNamedAndTheRestArrive(t *testing.T) {
	for bad, reason := range map[string]string{
		strings.Replace(forkRow, "d4e6", "d4e5", 1): "d4e5 is illegal",
		strings.Replace(forkRow, "d4e6", "Ne6", 1):  "UCI",
		strings.Replace(forkRow, "6k1", "8", 1):     "king",
		strings.Replace(forkRow, "900", "high", 1):  "rating",
		strings.Replace(forkRow, "fork", `"f`, 1):   "quotes",
		"hello": "needs",
	} {
		rows, errs := readRows(strings.NewReader(forkRow + "\n" + bad + "\n" + forkRow + "\n"))
		var rowErr *puzzle.RowError
		if len(rows) != 2 || len(errs) != 1 || !errors.As(errs[0], &rowErr) || rowErr.Line != 2 || !strings.Contains(rowErr.Error(), reason) {
			t.Errorf("%s: %d rows, errors %v", bad, len(rows), errs)
		}
	}
}

func TestACutLastLineIsNeverAPuzzle(t *testing.T) {
	for cut := 1; cut < strings.LastIndex(forkRow, ","); cut++ {
		rows, errs := readRows(strings.NewReader(forkRow + "\n" + forkRow[:cut]))
		if len(rows) != 1 || len(errs) != 1 || !errors.Is(errs[0], puzzle.ErrCut) {
			t.Fatalf("cut at %d: %d rows, errors %v", cut, len(rows), errs)
		}
	}
}

func TestAFailedReadEndsTheCSV(t *testing.T) {
	for _, tail := range []io.Reader{iotest.ErrReader(io.ErrUnexpectedEOF), strings.NewReader(strings.Repeat("x", 1<<20))} {
		rows, errs := readRows(io.MultiReader(strings.NewReader(forkRow+"\n"), tail))
		if len(rows) != 1 || len(errs) != 1 || errors.As(errs[0], new(*puzzle.RowError)) {
			t.Errorf("%d rows, errors %v", len(rows), errs)
		}
	}
}

func FuzzReadCSV(f *testing.F) {
	f.Add(csvHeader + "\n" + forkRow + ",\n")
	f.Add(forkRow + "\r\n\"" + forkRow)
	f.Fuzz(func(t *testing.T, text string) {
		rows, _ := readRows(strings.NewReader(text))
		for _, row := range rows {
			if _, err := row.Position.PlayLine(row.Solution); err != nil || len(row.Solution) == 0 || row.Motifs() == nil {
				t.Errorf("accepted %+v: %v", row, err)
			}
		}
	})
}

func TestATitleAndSemicolonsChangeNoPuzzle(t *testing.T) {
	const file = "My puzzles\n\nPuzzleId;FEN;Moves;NbPlays;Rating\na;6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1;a7a6 b1b8;9000;1234\n"
	rows := 0
	for row, err := range puzzle.ReadCSV(strings.NewReader(file)) {
		if rows++; err != nil || row.Rating != 1234 {
			t.Errorf("%+v, error %v", row, err)
		}
	}
	if rows != 1 {
		t.Errorf("%d rows", rows)
	}
}
