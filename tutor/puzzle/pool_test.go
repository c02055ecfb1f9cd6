package puzzle_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/motif"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/store/puzzles"
	"kibitz/tutor/puzzle"
)

// A rating above any in the starter set, so that a query finds only what a test has imported.
const apart = 3000

func row(id, fen, moves string, rating int) string {
	return fmt.Sprintf("%s,%s,%s,%d\n", id, fen, moves, rating)
}

func knightForks(count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(row(fmt.Sprint("n", i), forkFEN, forkMoves, apart))
	}
	return text.String()
}

func imported(t *testing.T, text string) puzzle.Pool {
	t.Helper()
	pool := puzzle.In(t.TempDir())
	if result, err := pool.Import(t.Context(), strings.NewReader(text), 0, nil); err != nil || result.Skipped > 0 {
		t.Fatal(result.Faults, err)
	}
	return pool
}

func forks(actor rules.Kind) puzzles.Query {
	return puzzles.Query{Motifs: []motif.Kind{motif.Fork}, Like: blindspot.Description{Actor: actor}, Rating: apart, Band: puzzle.Band, Count: 9}
}

func nearest(t *testing.T, pool puzzle.Pool, q puzzles.Query) (ids []string) {
	t.Helper()
	found, err := pool.Nearest(q)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range found {
		ids = append(ids, m.ID)
	}
	return ids
}

func TestAQueryTakesTheNearestUnseenPuzzlesInTheBand(t *testing.T) {
	pool := imported(t, row("knight", forkFEN, forkMoves, apart-200)+row("seen", forkFEN, forkMoves, apart)+row("hard", forkFEN, forkMoves, apart+201)+
		row("queen", "6k1/6p1/8/8/8/8/1r6/3Q3K b - - 0 1", "b2a2 d1d5 g8h8 d5a2", apart+200)+
		row("mate", "7k/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1", "h8g8 a1a8", apart))
	for actor, want := range map[rules.Kind][]string{rules.Knight: {"knight", "queen"}, rules.Queen: {"queen", "knight"}} {
		q := forks(actor)
		q.Seen = func(id string) bool { return id == "seen" }
		if got := nearest(t, pool, q); !slices.Equal(got, want) {
			t.Errorf("forks by a %s: %v", actor, got)
		}
	}
}

func TestImportingAgainAddsNothingAndABrokenFileKeepsWhatItHad(t *testing.T) {
	pool := imported(t, knightForks(3))
	broken := io.MultiReader(strings.NewReader(knightForks(5)+"hello\n"), iotest.ErrReader(io.ErrUnexpectedEOF))
	result, err := pool.Import(t.Context(), broken, 0, nil)
	if count, _ := pool.Count(); !errors.Is(err, io.ErrUnexpectedEOF) || result.Added != 2 || result.Duplicates != 3 || result.Skipped != 1 || count != 5 {
		t.Errorf("%+v, %d in the pool, error %v", result, count, err)
	}
}

func TestAPoolOfTheFirstReleaseIsUpgraded(t *testing.T) {
	home := t.TempDir()
	pool := puzzle.In(home)
	err := os.WriteFile(filepath.Join(home, "puzzles.db"), enginetest.Unpacked(t, "testdata/format1-pool.db.gz"), 0o600)
	if err = errors.Join(err, pool.Upgrade(func() {})); err != nil {
		t.Fatal(err)
	}
	result, err := pool.Import(t.Context(), strings.NewReader(knightForks(4)), 0, nil)
	if found := nearest(t, pool, forks(rules.Knight)); err != nil || result.Duplicates != 3 || len(found) != 4 {
		t.Errorf("%+v, %v; found %v", result, err, found)
	}
}

type endlessProse struct{}

func (endlessProse) Read(p []byte) (int, error) { return copy(p, "no puzzle\n"), nil }

func TestAFileOfSomethingElseIsRefusedEarly(t *testing.T) {
	if _, err := puzzle.In(t.TempDir()).Import(t.Context(), endlessProse{}, 0, nil); err == nil || !strings.Contains(err.Error(), "no puzzle in Lichess's CSV") {
		t.Error(err)
	}
}

func TestFetchTakesTheNumberAskedForFromTheMirror(t *testing.T) {
	z, _ := zstd.NewWriter(nil)
	file := z.EncodeAll([]byte(knightForks(50)), nil)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/lichess_db_puzzle.csv.zst" {
			http.NotFound(w, r)
			return
		}
		_, _ = io.Copy(w, bytes.NewReader(file))
	}))
	defer server.Close()
	t.Setenv("KIBITZ_DOWNLOAD_URL", server.URL+"/")
	pool, last := puzzle.In(t.TempDir()), 0
	if result, err := pool.Fetch(t.Context(), 20, func(read int) { last = read }); err != nil || result.Added != 20 || last != 20 {
		t.Errorf("%+v, progress %d, error %v", result, last, err)
	}
	t.Setenv("KIBITZ_DOWNLOAD_URL", server.URL+"/elsewhere")
	if _, err := pool.Fetch(t.Context(), 20, nil); err == nil || !strings.Contains(err.Error(), "404") {
		t.Error(err)
	}
}

func TestRankingPutsAPuzzleThatEveryoneSolvesLast(t *testing.T) {
	q := puzzles.Query{Motifs: []motif.Kind{motif.HangingPiece}, Rating: 1200, Band: puzzle.Band, Count: 3}
	found, _ := puzzle.Pool{}.Nearest(q)
	var obvious puzzles.Match
	for r := range puzzle.ReadCSV(strings.NewReader(row("obvious", "rnb1kbnr/ppp1pppp/8/3q4/8/2N5/PPPP1PPP/R1BQKBNR b KQkq - 1 3", "a7a6 c3d5", 1200))) {
		obvious.Puzzle = puzzles.Puzzle{ID: r.ID, FEN: r.Position.Previous().FEN(), Moves: []rules.Move{r.Position.LastMove(), r.Solution[0]}}
	}
	if ranked := puzzle.Rank(human.Embedded(), q, append([]puzzles.Match{obvious}, found...)); len(ranked) != 4 || ranked[3].ID != "obvious" {
		t.Errorf("%+v", ranked)
	}
}

// BenchmarkPool imports copies of the shared puzzles under new IDs, and then queries them.
func BenchmarkPool(b *testing.B) {
	header, rows, _ := strings.Cut(sharedPuzzles(b), "\n")
	for _, size := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			text := bytes.NewBufferString(header + "\n")
			for copies := 0; copies*strings.Count(rows, "\n") < size; copies++ {
				for line := range strings.Lines(rows) {
					fmt.Fprintf(text, "%02d%s", copies, line)
				}
			}
			var pool puzzle.Pool
			b.Run("import", func(inner *testing.B) {
				for inner.Loop() {
					pool = puzzle.In(b.TempDir())
					if result, err := pool.Import(b.Context(), bytes.NewReader(text.Bytes()), size, nil); result.Added != size {
						inner.Fatal(result, err)
					}
				}
			})
			b.Run("query", func(b *testing.B) {
				random := rand.New(rand.NewPCG(1, 1))
				for b.Loop() {
					q := forks(rules.Kind(1 + random.IntN(5)))
					q.Motifs[0], q.Rating = puzzle.Trained()[random.IntN(len(puzzle.Trained()))], 800+random.IntN(1400)
					if _, err := pool.Nearest(q); err != nil {
						b.Fatal(err)
					}
				}
			})
		})
	}
}
