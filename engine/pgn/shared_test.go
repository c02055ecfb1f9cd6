package pgn_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
)

// read returns the games of a text, the games skipped and the error that ended it.
func read(text string) (games []*pgn.Game, skipped []*pgn.GameError, fatal error) {
	for g, err := range pgn.Games(strings.NewReader(text)) {
		if skip, ok := errors.AsType[*pgn.GameError](err); ok {
			skipped = append(skipped, skip)
		} else if fatal = err; err == nil {
			games = append(games, g)
		}
	}
	return games, skipped, fatal
}

// uci returns a game's main line in UCI notation.
func uci(g *pgn.Game) string {
	words := make([]string, len(g.Main.Moves))
	for i, m := range g.Main.Moves {
		words[i] = m.Move.String()
	}
	return strings.Join(words, " ")
}

var (
	extracted   = regexp.MustCompile(`(?m)^((?:\[.*\n)+)\n(.*?) ?(?:1-0|0-1|1/2-1/2|\*)$`)
	variantTags = regexp.MustCompile(`(?i)\[Variant "(anti|atomic|chess.?960|crazy|fischer|horde|racing)`)
)

// extract returns the main line of each standard game that pgn-extract reads from a text.
func extract(t *testing.T, text string) []string {
	t.Helper()
	program, err := exec.LookPath("pgn-extract")
	if err != nil {
		if program, err = exec.LookPath("/usr/games/pgn-extract"); err != nil {
			t.Skip("pgn-extract is not installed")
		}
	}
	cmd := exec.Command(program, "--quiet", "-Wuci", "-C", "-N", "-V", "-w100000")
	cmd.Stdin = strings.NewReader(text)
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, game := range extracted.FindAllStringSubmatch(string(out), -1) {
		// Where pgn-extract stumbles, it makes nameless games of a move or none from the pieces.
		fragment := complaints.Len() > 0 && strings.Contains(game[1], `[Event "?"]`) && !strings.Contains(game[2], " ")
		if !variantTags.MatchString(game[1]) && !fragment {
			lines = append(lines, strings.ToLower(game[2]))
		}
	}
	return lines
}

func TestSharedFilesYieldEveryGameThatPGNExtractReads(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(enginetest.Shared(t, "data/pgn"), "*", "*.pgn"))
	if len(files) == 0 {
		t.Fatal("no files")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			games, skipped, err := read(string(text))
			if err != nil {
				t.Fatal(err)
			}
			ours, exported := map[string]int{}, new(strings.Builder)
			for _, g := range games {
				ours[uci(g)]++
				exported.WriteString(g.String())
			}
			theirs := extract(t, string(text))
			t.Logf("%d games, %d skipped; pgn-extract reads %d", len(games), len(skipped), len(theirs))
			for _, skip := range skipped {
				if skip.Variant == "" {
					t.Log(skip)
				}
			}
			for _, line := range theirs {
				if ours[line]--; ours[line] < 0 {
					t.Errorf("missing the game %.60q", line)
				}
			}
			if again := extract(t, exported.String()); len(again) != len(games) {
				t.Errorf("pgn-extract reads %d of the %d games written", len(again), len(games))
			}
		})
	}
}
