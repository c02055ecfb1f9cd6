package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"kibitz/engine/enginetest"
)

func TestEveryReportIsPlainForAScreenReader(t *testing.T) {
	enginetest.Stockfish(t)
	home := t.TempDir()
	t.Setenv("KIBITZ_HOME", home)
	t.Setenv("KIBITZ_SCREEN_READER", "1")
	t.Setenv("CLICOLOR_FORCE", "1")
	if err := os.WriteFile(filepath.Join(home, "kibitz.db"), enginetest.Unpacked(t, "../../store/testdata/format1-month.db.gz"), 0o600); err != nil {
		t.Fatal(err)
	}
	drawn := regexp.MustCompile(`[^\n -~\pL]|  |[-=#*.|]{4}|->|\b[KQRBN]x?[a-h][1-8]`)
	for _, line := range []string{"games", "progress", "blindspots", "report", "openings", "review 1 --explain none", "lessons skewer", "endgames", "position --moves e4"} {
		out := succeeding(t, append(strings.Fields(line), "--ascii")...)
		if found := drawn.FindString(out); found != "" || out == "" {
			t.Errorf("%s has %q:\n%s", line, found, out)
		}
	}
	if with, without := succeeding(t, "games", "--json"), succeeding(t, "games", "--json", "--screen-reader=false"); with != without {
		t.Error("the JSON differs")
	}
}

func TestTheVariableOpensTheMenuForAPipeButNotForAChessGUI(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	t.Setenv("KIBITZ_SCREEN_READER", "1")
	for input, want := range map[string]string{"1350\n": "Your rating is 1350.", "uci\n": "uciok"} {
		if out, errs, status := runOn(input); status != 0 || !strings.Contains(out, want) {
			t.Errorf("%q: %s%s", input, out, errs)
		}
	}
}
