package cli

import (
	"strings"
	"testing"
)

func TestADatabaseOfTheFirstFormatIsRestoredAndUsedWithNoEngine(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	t.Setenv("KIBITZ_ENGINE", "no-such-engine")
	succeeding(t, "restore", "../../store/testdata/format1.db")
	for line, want := range map[string]string{
		"games":               "kibitz 1400",
		"export 3":            "I wanted to attack f7",
		"review 2 --json":     `"verdict":"blunder"`,
		"blindspots --json":   `"key":`,
		"drill --json":        `"source":"game"`,
		"progress":            "3 games",
		"openings":            "1.e4",
		"__complete export 3": "3\tStudent - Zoë",
	} {
		if got := succeeding(t, strings.Fields(line)...); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", line, want, got)
		}
	}
}
