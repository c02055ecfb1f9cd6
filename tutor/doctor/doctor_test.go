package doctor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"

	"kibitz/analysis/chance"
	"kibitz/engine/enginetest"
	"kibitz/tutor"
	"kibitz/tutor/doctor"
	"kibitz/tutor/engines"
)

func examine(t *testing.T, home, engine, model string) map[string]doctor.Finding {
	t.Helper()
	tu, err := tutor.New(tutor.Options{Home: home, Options: engines.Options{Engine: engine}})
	if err != nil {
		t.Fatal(err)
	}
	defer tu.Close()
	tu.Doctor.ModelFile = model
	byName := map[string]doctor.Finding{}
	for _, f := range tu.Doctor.Examine(t.Context()) {
		byName[f.Name] = f
	}
	return byName
}

func TestAFreshInstallIsWellAndStaysUntouched(t *testing.T) {
	home := filepath.Join(t.TempDir(), "kibitz")
	for _, f := range examine(t, home, shellquote.Join(enginetest.Stockfish(t)...), "") {
		if f.Status == doctor.Problem {
			t.Errorf("%+v", f)
		}
	}
	engine, _ := enginetest.Pool(t).Name(t.Context())
	if _, err := os.Stat(home); err == nil && engine == chance.ReferenceEngine { // any other's scale is measured and kept
		t.Error("the data folder was made")
	}
}

func TestEveryProblemIsReportedWithItsCure(t *testing.T) {
	home := t.TempDir()
	damaged := filepath.Join(home, "kibitz.db")
	if err := os.WriteFile(damaged, []byte(strings.Repeat("not a database ", 2000)), 0o600); err != nil {
		t.Fatal(err)
	}
	found := examine(t, home, "no-such-engine", damaged)
	for name, want := range map[string]string{"engine": "kibitz setup", "model": "--model", "database": "is damaged"} {
		if f := found[name]; f.Status != doctor.Problem || !strings.Contains(f.Detail, want) {
			t.Errorf("%s: %+v, want a problem with %q", name, f, want)
		}
	}
	if f := examine(t, damaged, "no-such-engine", "")["data folder"]; f.Status != doctor.Problem {
		t.Errorf("a file as the data folder: %+v", f)
	}
}
