package cli

import (
	"strings"
	"testing"
)

func succeeding(t *testing.T, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	if status := Main(args, strings.NewReader(""), &out, &errs); status != 0 {
		t.Fatalf("%v: %s", args, &errs)
	}
	return out.String()
}

func TestTheShellIsOfferedFlagValuesAndFilesOnlyWhereTheyFit(t *testing.T) {
	const files, nothing = ":0\n", ":4\n" // cobra's directives
	for line, want := range map[string]string{
		"play --color r": "random\n", "review --effort d": "deep\n", "games --result d": "drawn\n", "drill --kind ta": "tactic\n",
		"puzzles generate --motif fo": "fork\n", "setup m": "maia\n",
		"restore ": files, "puzzles import ": files, "play --engine ": files, "play --rating ": nothing, "doctor ": nothing,
	} {
		if got := succeeding(t, strings.Split("__complete "+line, " ")...); !strings.HasPrefix(got, want) {
			t.Errorf("after %q the shell is offered %q", line, got)
		}
	}
}

func TestTheManualPageHasNestedCommandsAndTheirFlags(t *testing.T) {
	page := succeeding(t, "man")
	for _, want := range []string{".TH KIBITZ 1", `\-\-engine`, ".SS kibitz puzzles import FILE", `\fB\-\-effort\fR`, "(default 100000)", "KIBITZ_HOME"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}
}
