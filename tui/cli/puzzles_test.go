package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

const puzzleRow = "a1,8/6k1/2r5/8/3N4/8/P7/4K3 b - - 0 1,c6c5 d4e6 g7f6 e6c5,900,80,90,12,pin short,\n"

func runOn(input string, args ...string) (out, errs string, status int) {
	var stdout, stderr bytes.Buffer
	status = Main(args, strings.NewReader(input), &stdout, &stderr)
	return stdout.String(), stderr.String(), status
}

func TestPuzzlesAreTaggedFromTheirMovesAndImportedOnce(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	if out, errs, status := runOn(puzzleRow+"junk\n", "puzzles", "tag", "-"); status != 0 || out != `{"id":"a1","motifs":["fork"]}`+"\n" || !strings.Contains(errs, "line 2") {
		t.Errorf("tag: %q, %q", out, errs)
	}
	for _, want := range []string{`"imported":1`, `"duplicates":1`} {
		if out, errs, _ := runOn(puzzleRow, "puzzles", "import", "-", "--json"); !strings.Contains(out, want) {
			t.Errorf("import: %q, %q", out, errs)
		}
	}
	for _, input := range []string{"", "1. e4 e5\n"} {
		if _, errs, status := runOn(input, "puzzles", "import", "-"); status == 0 || !strings.Contains(errs, "no puzzle") {
			t.Errorf("importing %q: %q", input, errs)
		}
	}
}

func TestDrillListsTheFirstDayAndCreatesNothing(t *testing.T) {
	home := t.TempDir()
	t.Setenv("KIBITZ_HOME", home)
	out, errs, _ := runOn("", "drill", "--json", "--count", "7")
	var session struct {
		Cards []struct{ Accepted []string }
	}
	if err := json.Unmarshal([]byte(out), &session); err != nil || len(session.Cards) != 7 || len(session.Cards[0].Accepted) == 0 {
		t.Errorf("%q, %q", out, errs)
	}
	if files, _ := os.ReadDir(home); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
	for _, flag := range []string{"--count=0", "--blindspot=nonsense"} {
		if _, _, status := runOn("", "drill", flag); status == 0 {
			t.Errorf("%s was accepted", flag)
		}
	}
}
