package puzzle_test

import (
	"flag"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"kibitz/analysis/motif"
	"kibitz/engine/enginetest"
	"kibitz/tutor/puzzle"
)

var themeFile = flag.String("themes", "fair.csv.zst", "the shared puzzle file to measure motifs against")

// coreThemes are those over which the mean F1 is taken.
var coreThemes = strings.Fields(`fork pin skewer discoveredAttack doubleCheck hangingPiece backRankMate
	smotheredMate deflection attraction trappedPiece capturingDefender intermezzo promotion`)

func sharedPuzzles(t testing.TB) string {
	t.Helper()
	file, err := os.Open(enginetest.Shared(t, "data/puzzles/"+*themeFile))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	z, _ := zstd.NewReader(file)
	defer z.Close()
	text, err := io.ReadAll(z)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestMotifsAgreeWithLichessThemes(t *testing.T) {
	tagged, found, both := map[string]float64{}, map[string]float64{}, map[string]float64{}
	for row, err := range puzzle.ReadCSV(strings.NewReader(sharedPuzzles(t))) {
		if err != nil {
			t.Fatal(err)
		}
		for _, theme := range row.Themes {
			tagged[theme]++
		}
		for _, theme := range row.Motifs() {
			found[theme]++
			if slices.Contains(row.Themes, theme) {
				both[theme]++
			}
		}
	}
	mean := 0.0
	for _, kind := range motif.Kinds() {
		theme := string(kind)
		if tagged[theme] == 0 {
			continue // Lichess names overloading but tags no puzzle with it
		}
		f1 := 2 * both[theme] / (tagged[theme] + found[theme])
		t.Logf("%-18s %6.0f puzzles  precision %.3f  recall %.3f  F1 %.3f", theme, tagged[theme], both[theme]/found[theme], both[theme]/tagged[theme], f1)
		if f1 < 0.85 {
			t.Errorf("%s: F1 is %.3f", theme, f1)
		}
		if slices.Contains(coreThemes, theme) {
			mean += f1 / float64(len(coreThemes))
		}
	}
	if t.Logf("mean F1 over the core themes: %.3f", mean); mean < 0.95 {
		t.Error("the mean F1 is under 0.95")
	}
}

// BenchmarkTag compares reading and tagging with its baseline, reading alone.
func BenchmarkTag(b *testing.B) {
	text := sharedPuzzles(b)
	for _, job := range []string{"read", "tag"} {
		b.Run(job, func(b *testing.B) {
			rows := 0
			for b.Loop() {
				for row := range puzzle.ReadCSV(strings.NewReader(text)) {
					if rows++; job == "tag" {
						row.Motifs()
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(rows)*1e5, "s/100k-puzzles")
		})
	}
}
