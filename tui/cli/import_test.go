package cli

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/tutor/source/sourcetest"
)

func TestImportStoresAnUnknownPlayersGameAndReviewsItOnceClaimed(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	const games = "[White \"ann\"]\n[Black \"bea\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1\n\n[White \"x\"]\n\n1. e5 *\n"
	for _, step := range []struct {
		in, args, out, errs string
		fails               bool
	}{
		{"", "games --json", `{"games":[]}`, "", false},
		{"", "progress --json", `"games":0`, "", false},
		{games, "import - --json", `{"imported":1,"duplicates":0,"skipped":[{"from":"standard input","game":2,"line":8,"reason":`, "nobody's", false},
		{"", "import --player ann", "Reviewed 1 game", "", false},
		{games, "import --no-review", "1 already stored", "skipped game 2", false},
		{"", "games --result lost --json", `"blunders":1`, "", false},
		{"", "progress", "Errors by cause", "", false},
		{"", "import", "", "name PGN files or an account", true},
		{"", "import missing.pgn", "", "cannot read missing.pgn", true},
		{"", "import lichess", "", "name one account", true},
		{"Dear Ann,", "import -", "", "no games found", true},
		{"", "games --speed quick", "", "bullet blitz", true},
		{"", "review --jobs 100000", "", "from 1 to 256", true},
		{"", "sync", "", "no account is saved", true},
	} {
		out, errs, status := runOn(step.in, strings.Fields(step.args)...)
		if !strings.Contains(out, step.out) || !strings.Contains(errs, step.errs) || (status != 0) != step.fails {
			t.Errorf("%s: %d, %q, %q", step.args, status, out, errs)
		}
	}
}

func TestNothingIsReplacedUnasked(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	june := time.Date(2024, 6, 1, 12, 0, 0, 0, time.UTC)
	sourcetest.New(t, slices.Concat(sourcetest.Games("ann", june, 2), sourcetest.Games("bea", june.AddDate(0, 1, 0), 3))...)
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"sicilian.pgn": "1. e4 c5 *", "dutch.pgn": "1. d4 f5 *",
		"club.pgn": "[Date \"2020.05.01\"] [White \"Late\"] 1. c4 1-0 [Date \"2019.05.01\"] [White \"Early\"] 1. g3 1-0",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct{ args, want string }{
		{"import lichess ann --no-review --json", `"own":2`},
		{"import lichess bea --no-review --json", `"imported":3,"duplicates":0,"skipped":[],"players":[],"own":0`},
		{"import lichess bea --me --no-review --json", `"claimed":3`},
		{"import club.pgn --max 1 --no-review --json", `"left_out":1`},
		{"export 6", "Late"},
		{"openings --color black --repertoire sicilian.pgn", "to know: 1"},
		{"openings --color black --repertoire dutch.pgn", "to know: 2"},
		{"openings --color black --repertoire dutch.pgn --replace", "to know: 1"},
	} {
		if out, errs, status := runOn("", strings.Fields(step.args)...); status != 0 || !strings.Contains(out+errs, step.want) {
			t.Errorf("%s: %d, %q, %q", step.args, status, out, errs)
		}
	}
}
