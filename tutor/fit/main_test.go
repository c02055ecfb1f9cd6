package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/peer"
	"kibitz/analysis/review"
	"kibitz/analysis/skill"
	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/tutor/puzzle"
)

// writeGames writes short games of random moves, rapid and blitz in turn, with made-up evaluations. One
// that cannot be read comes first.
func writeGames(t *testing.T, count int) string {
	text, dice := "[Event \"?\"]\n\n1. e5 *\n\n", rand.New(rand.NewPCG(1, 2))
	for i := range count {
		p := rules.Start()
		for p.Ply() < 6 && p.Ending() == "" {
			p = p.Play(p.Moves()[dice.IntN(len(p.Moves()))])
		}
		g := pgn.NewGame(nil, p, rules.WinFor(rules.Colors[i%3%2]))
		g.Tags.Set("Site", "https://lichess.org/abcdefgh")
		g.Tags.Set("TimeControl", []string{"600+0", "180+0"}[i%2])
		for _, side := range []string{"White", "Black"} {
			g.Tags.Set(side, fmt.Sprint(side, i/4))
			g.Tags.Set(side+"Elo", fmt.Sprint(1000+i))
		}
		for k := range g.Main.Moves {
			g.Main.Moves[k].Eval = &pgn.Eval{Centipawns: 150}
		}
		text += g.String()
	}
	return writeFile(t, "games.pgn", text)
}

func writeFile(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readEntries(t *testing.T, folder string) (entries map[string]entry) {
	text, err := os.ReadFile(filepath.Join(folder, "fitted.json"))
	if err = errors.Join(err, json.Unmarshal(text, &entries)); err != nil {
		t.Fatal(err)
	}
	return entries
}

func TestAGameIsInOnePartWhateverTheFiles(t *testing.T) {
	few, all := writeGames(t, 8), writeGames(t, 24)
	read := func(o options) split[gameText] {
		o.mostGames = 100
		rapid, _, err := readGames(o)
		if err != nil {
			t.Fatal(err)
		}
		return rapid.split
	}
	alone, twice := read(options{gameFiles: []string{all}}), read(options{gameFiles: []string{few, all}})
	if len(alone.fitting)+len(alone.heldOut) != 12 || len(alone.heldOut) == 0 || len(twice.fitting) != len(alone.fitting) {
		t.Errorf("%d and %d games; with repeats, %d to fit to", len(alone.fitting), len(alone.heldOut), len(twice.fitting))
	}
	reserved := read(options{gameFiles: []string{all}, heldOutFiles: []string{few}})
	for _, g := range slices.Concat(alone.heldOut, read(options{heldOutFiles: []string{few}}).heldOut) {
		if slices.Contains(reserved.fitting, g) || !slices.Contains(reserved.heldOut, g) {
			t.Errorf("this game is not held out:\n%s", g.text)
		}
	}
}

func TestEveryFitRunsFromGamesAndPuzzlesToAssets(t *testing.T) {
	t.Cleanup(reviewValuesInUse().use)
	set(t, &review.FittedLichessFactor, review.FittedLichessFactor)
	set(t, &peer.FittedUnscored, peer.FittedUnscored)
	set(t, &peer.FittedCare, peer.FittedCare)
	set(t, &peer.FittedUnaided, peer.FittedUnaided)
	set(t, &peer.FittedPaceExponent, peer.FittedPaceExponent)
	set(t, &blindspot.FittedUndercount, blindspot.FittedUndercount)
	set(t, &skill.FittedNorms, skill.FittedNorms)
	set(t, &puzzle.FittedDifficulty, puzzle.FittedDifficulty)
	var puzzles string
	for i := range 12 {
		puzzles += fmt.Sprintf("id%d,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1,a7a6 b1b8,%d\n", i, 2000+i)
	}
	folder := t.TempDir()
	o := parseOptions([]string{
		"-games", writeGames(t, 48), "-puzzles", writeFile(t, "puzzles.csv", puzzles), "-assets", folder,
		"-cache", filepath.Join(folder, "cache.jsonl"), "-engine", shellquote.Join(enginetest.Stockfish(t)...),
		"-excerpts", "1", "-excerpt-moves", "120", "-deep-nodes", "30000", "-fixed-depth", "5",
		"-care-moves", "10", "-pace-moves", "4", "-survey-games", "2", "-sides", "12",
	})
	o.names = slices.DeleteFunc(o.names, func(name string) bool { return name == "probes" }) // it takes seconds on any input
	var out strings.Builder
	if err := run(t.Context(), o, &out); err != nil {
		t.Fatal(err, out.String())
	}
	entries := readEntries(t, folder)
	for name, e := range entries {
		inputs := e.FittedOn + e.LastRun.FittedOn
		if !strings.Contains(inputs, "from games.pgn") && !strings.Contains(inputs, "from puzzles.csv") {
			t.Errorf("%s was fitted on %q, after %+v", name, e.FittedOn, e.LastRun)
		}
	}
	var written puzzle.Difficulty
	err := json.Unmarshal(entries["puzzle_difficulty"].Values, &written)
	if err != nil || written != puzzle.FittedDifficulty || written.Error > 20 {
		t.Errorf("puzzles that are all rated 2000 gave %+v: %v", written, err)
	}
}
