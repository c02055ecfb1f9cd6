package cli

import (
	"strings"
	"testing"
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
