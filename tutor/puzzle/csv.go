package puzzle

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
)

// Row is a puzzle as a file gives it, checked against the rules.
type Row struct {
	ID       string
	Position *rules.Position // the solver's to move; its LastMove is the opponent's error
	Solution []rules.Move    // starts with the solver's move; never empty
	FromPGN  bool            // and then the opponent's error may be missing

	// The rest are zero where the file leaves them out.
	Rating, RatingDeviation, Popularity, Plays int
	Themes                                     []string
	GameURL                                    string
}

// Motifs names the puzzle's motifs from its moves alone, as sorted Lichess theme names. It is never nil.
func (r Row) Motifs() []string { return motif.Themes(motif.Find(r.Position, r.Solution)) }

// RowError is a line of a CSV, or a game of a PGN, that holds no puzzle. Reading goes on after it.
type RowError struct {
	Line int // counted from 1
	Err  error
}

func (e *RowError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

// Unwrap returns the reason.
func (e *RowError) Unwrap() error { return e.Err }

// ErrCut is the reason in a RowError for a last line that breaks off, as in a partial download.
var ErrCut = errors.New("the last line is cut short")

// columns holds a file's column names in lower case, without spaces or underscores.
type columns []string

// headerless is the order of the columns in a file that does not name them.
var headerless = columns{"puzzleid", "fen", "moves", "rating", "ratingdeviation", "popularity", "nbplays", "themes", "gameurl", "openingtags"}

// longestLine is some two hundred times a real row, and bounds the memory that a wrong file can take.
const longestLine = 64 << 10

// titleLines is how many lines may stand above the header or the first puzzle.
const titleLines = 5

// longestID bounds the pool's keys. Lichess's have five letters.
const longestID = 64

// ReadCSV streams the puzzles of a decompressed Lichess puzzle CSV. Columns are found by the header,
// or without one by Lichess's order; only the id, the FEN and the moves are needed. A bad line yields a
// *RowError and reading goes on. Any other error is the last thing yielded.
func ReadCSV(r io.Reader) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		lines := bufio.NewReaderSize(r, longestLine)
		ending := lineEnding(lines)
		var names columns
		width, separator := 0, "," // of the first line
		for number := 1; ; number++ {
			raw, err := lines.ReadSlice(ending)
			last := errors.Is(err, io.EOF)
			if errors.Is(err, bufio.ErrBufferFull) {
				err = errors.New("too long for a puzzle CSV")
			}
			if err != nil && !last {
				yield(Row{}, fmt.Errorf("line %d: %w", number, err))
				return
			}
			line := strings.TrimSpace(strings.TrimPrefix(string(raw), "\ufeff"))
			if names == nil {
				separator = slices.MaxFunc([]string{",", ";", "\t"}, func(a, b string) int { return strings.Count(line, a) - strings.Count(line, b) })
			}
			fields, err := split(line, separator)
			switch isFirst := names == nil && len(fields) > 0; {
			case isFirst && slices.Contains(lower(fields), "fen"):
				names, width, fields = lower(fields), len(fields), nil
			case isFirst && number <= titleLines && !last && strings.Count(line, "/") < 7: // it has no FEN
				fields = nil
			case isFirst:
				names, width = headerless, len(fields)
			}
			if len(fields) > 0 || err != nil {
				var row Row
				if last && len(fields) < width {
					err = ErrCut
				} else if err == nil {
					row, err = names.row(fields)
				}
				if err != nil {
					row, err = Row{}, &RowError{number, err}
				}
				if !yield(row, err) {
					return
				}
			}
			if last {
				return
			}
		}
	}
}

// lineEnding returns the byte that ends a file's lines, which is a lone CR in Excel's "CSV (Macintosh)".
func lineEnding(lines *bufio.Reader) byte {
	const enoughLines = 4096 // in bytes
	if head, _ := lines.Peek(enoughLines); slices.Contains(head, '\r') && !slices.Contains(head, '\n') {
		return '\r'
	}
	return '\n'
}

// split returns a line's fields. Lines are split one at a time so that a stray quote spoils only its own.
func split(line, separator string) ([]string, error) {
	switch {
	case line == "":
		return nil, nil
	case !strings.Contains(line, `"`):
		return strings.Split(line, separator), nil
	}
	quoted := csv.NewReader(strings.NewReader(line))
	quoted.Comma = rune(separator[0])
	fields, err := quoted.Read()
	if err != nil {
		return nil, errors.New("its quotes do not match")
	}
	return fields, nil
}

var withoutGaps = strings.NewReplacer(" ", "", "_", "")

func lower(fields []string) columns {
	names := make(columns, len(fields))
	for i, field := range fields {
		names[i] = strings.ToLower(withoutGaps.Replace(strings.TrimSpace(field)))
	}
	return names
}

func (c columns) row(fields []string) (Row, error) {
	field := func(name string) string {
		if i := slices.Index(c, name); i >= 0 && i < len(fields) {
			return strings.TrimSpace(fields[i])
		}
		return ""
	}
	row := Row{
		ID: field("puzzleid"), GameURL: field("gameurl"),
		Themes: strings.Fields(field("themes")),
	}
	words := strings.Fields(field("moves"))
	if row.ID == "" || len(words) < 2 {
		return row, errors.New("a puzzle needs a PuzzleId, a FEN and at least two Moves")
	}
	if len(row.ID) > longestID {
		return row, fmt.Errorf("the PuzzleId is over %d bytes long", longestID)
	}
	for _, number := range [...]struct {
		name string
		to   *int
	}{{"rating", &row.Rating}, {"ratingdeviation", &row.RatingDeviation}, {"popularity", &row.Popularity}, {"nbplays", &row.Plays}} {
		if text := field(number.name); text != "" {
			var err error
			if *number.to, err = strconv.Atoi(strings.TrimSuffix(text, ".0")); err != nil {
				return row, fmt.Errorf("the %s %q is not a whole number", number.name, text)
			}
		}
	}
	start, err := rules.ParseFEN(field("fen"))
	if err != nil {
		return row, err
	}
	moves := make([]rules.Move, len(words))
	for i, word := range words {
		if err := moves[i].UnmarshalText([]byte(word)); err != nil {
			return row, err
		}
	}
	if _, err := start.PlayLine(moves); err != nil {
		return row, err
	}
	row.Position, row.Solution = start.Play(moves[0]), moves[1:]
	return row, nil
}
