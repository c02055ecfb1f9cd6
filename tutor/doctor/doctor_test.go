package doctor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"kibitz/engine/enginetest"
	"kibitz/tutor"
)

func examine(t *testing.T, o tutor.Options) map[string]Finding {
	t.Helper()
	findings, err := Examine(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]Finding{}
	for _, f := range findings {
		byName[f.Name] = f
	}
	return byName
}

func TestAFreshInstallIsWellAndStaysUntouched(t *testing.T) {
	home := filepath.Join(t.TempDir(), "kibitz")
	for _, f := range examine(t, tutor.Options{Home: home, Engine: shellquote.Join(enginetest.Stockfish(t)...)}) {
		if f.Status == Problem {
			t.Errorf("%+v", f)
		}
	}
	if _, err := os.Stat(home); err == nil {
		t.Error("the data folder was made")
	}
}

func TestEveryProblemIsReportedWithItsCure(t *testing.T) {
	home := t.TempDir()
	damaged := filepath.Join(home, "kibitz.db")
	if err := os.WriteFile(damaged, []byte(strings.Repeat("not a database ", 2000)), 0o600); err != nil {
		t.Fatal(err)
	}
	found := examine(t, tutor.Options{Home: home, Engine: "no-such-engine", Model: damaged})
	for name, want := range map[string]string{"engine": "kibitz setup", "model": "--model", "database": "is damaged"} {
		if f := found[name]; f.Status != Problem || !strings.Contains(f.Detail, want) {
			t.Errorf("%s: %+v, want a problem with %q", name, f, want)
		}
	}
	if f := examine(t, tutor.Options{Home: damaged, Engine: "no-such-engine"})["data folder"]; f.Status != Problem {
		t.Errorf("a file as the data folder: %+v", f)
	}
}
