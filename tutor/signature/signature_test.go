package signature_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

var (
	update = flag.Bool("update", false, "accept the present behaviour as the golden one")
	search = flag.Bool("search", false, "have Stockfish replace the stored lines, as after a change to what is stored")
)

// linesFile holds games of the bot against itself from 700 to 2150, half of them with clocks, and a composed ending,
// with their lines. A game that is added with none gets them at the next update.
const linesFile = "testdata/games.jsonl.gz"

type storedGame struct {
	PGN      string
	Analysis review.Analysis
	Survey   store.Survey
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestGamesAreJudgedAsTheSignatureSays(t *testing.T) {
	var games []storedGame
	for line := range bytes.Lines(enginetest.Unpacked(t, linesFile)) {
		games = append(games, storedGame{})
		check(t, json.Unmarshal(line, &games[len(games)-1]))
	}
	tu := tutortest.New(t)
	tu.Now = func() time.Time { return time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC) }
	got := []string{summary("grades", gradeTable())}
	for i, stored := range games {
		g := tutortest.Store(t, tu, stored.PGN, store.SeatOf(rules.Color(i/2%2)))
		if *search || *update && stored.Analysis.Engine == "" {
			games[i] = searched(t, tu, g, stored.PGN)
		}
		check(t, errors.Join(tu.Library.SaveAnalysis(g, games[i].Analysis), tu.Library.SaveSurvey(g, games[i].Survey)))
		got = append(got, behaviour(tu, g.ID)...)
	}
	if *search || *update {
		writeLines(t, games)
	}
	if *update {
		check(t, os.WriteFile("golden.txt", []byte(strings.Join(got, "\n")+"\n"), 0o644))
	}
	want := strings.Split(strings.TrimSpace(string(must(os.ReadFile("golden.txt")))), "\n")
	if diff := cmp.Diff(want, got, cmp.Comparer(alike)); diff != "" {
		t.Errorf("Games are judged differently (-golden +now). If that is meant, run `go test ./tutor/signature -update`.\n%.6000s", diff)
	}
}

// behaviour describes all that the code makes of a game: its errors in words, and the rest in summaries.
func behaviour(tu *tutortest.Tutor, id store.GameID) []string {
	r, name := must(tu.Library.Open(id)), fmt.Sprint("game ", id, " ")
	var lines []string
	var figures []any
	for _, m := range r.Moves {
		if m.Verdict.IsError() {
			lines = append(lines, strings.TrimSpace(fmt.Sprint(name, m.Position.LineSAN(m.Move), " ", m.Verdict, " ", cause.Of(m).Key)))
		}
		figures = append(figures, m.Verdict, m.Basis, m.Praise, m.Hopeless(), m.EngineMove(), m.Best.Score, m.Loss, len(m.Sound), m.Findability)
	}
	lines = append(lines, summary(name+"moves", figures))
	judge := review.Judge{Curve: tu.Settings.Curve()}
	for effort := review.Quick; effort <= review.Deep; effort++ {
		lines = append(lines, summary(fmt.Sprint(name, "spending ", effort), judge.Spending(tu.Library.ReviewInput(r.Game), r.Analysis, effort)))
	}
	views := must(tu.Library.DeriveAll(id))
	for _, view := range slices.Sorted(maps.Keys(views)) {
		lines = append(lines, summary(name+view, views[view]))
	}
	return lines
}

// gradeTable grades pairs of scores, of which the games may show few, on both curves.
func gradeTable() (table []any) {
	scores := []uci.Score{{Mate: 1}, {Mate: 9}, {Mate: -1}, {Mate: -9}}
	for centipawns := -2100; centipawns <= 2100; centipawns += 7 {
		scores = append(scores, uci.Score{Centipawns: centipawns})
	}
	for _, curve := range []chance.Curve{chance.Lichess, chance.Fitted()} {
		grader := review.Grader{Curve: curve, In: chance.In(rules.Start(), 1500)}
		for i, best := range scores {
			if i > 4 && i%40 != 0 {
				continue
			}
			for _, played := range scores {
				table = append(table, grader.Grade(uci.Line{Score: best}, uci.Line{Score: played}), grader.Sound(uci.Line{Score: best}, uci.Line{Score: played}))
			}
		}
	}
	return table
}

var number = regexp.MustCompile(`[\[,: ]-?\d[\d.]*(e-?\d+)?`)

// summary returns a line with a checksum of all in a value but its numbers, and a total that moves with any of those.
func summary(name string, value any) string {
	text, total := must(json.Marshal(value)), 0.0
	if e, isEntry := value.(store.Entry); isEntry { // whose opening is packed, and whose stored form counts too
		text = fmt.Appendf(nil, " %v %v %v", []byte(e.Line), e.Graph, e.Tallies)
		e.Line, e.Graph, e.Tallies[0].Accuracy, e.Tallies[1].Accuracy = "line", []byte("graph"), 1, 2
		text = fmt.Appendf(text, " x%x", must(e.MarshalBinary()))
	}
	for i, found := range number.FindAll(text, -1) {
		x, _ := strconv.ParseFloat(string(found[1:]), 64)
		total += math.Asinh(x) * float64(1+i%3)
	}
	return fmt.Sprintf("%s %08x = %.3f", name, crc32.ChecksumIEEE(number.ReplaceAll(text, nil)), total)
}

// alike compares two lines, allowing in a total for the last digits in which processors differ.
func alike(a, b string) bool {
	const rounding = 0.05
	nameOfA, totalOfA, _ := strings.Cut(a, " = ")
	nameOfB, totalOfB, _ := strings.Cut(b, " = ")
	x, _ := strconv.ParseFloat(totalOfA, 64)
	y, _ := strconv.ParseFloat(totalOfB, 64)
	return nameOfA == nameOfB && math.Abs(x-y) <= rounding
}

func searched(t *testing.T, tu *tutortest.Tutor, g library.Game, text string) storedGame {
	r := must(tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick}))
	check(t, tu.Library.Survey(t.Context(), g.ID))
	return storedGame{text, r.Analysis, must(store.Surveys.Load(tu.DB, g.ID))}
}

func writeLines(t *testing.T, games []storedGame) {
	var file bytes.Buffer
	packed := must(gzip.NewWriterLevel(&file, gzip.BestCompression))
	for _, g := range games {
		check(t, json.NewEncoder(packed).Encode(g))
	}
	check(t, errors.Join(packed.Close(), os.WriteFile(linesFile, file.Bytes(), 0o644)))
}
