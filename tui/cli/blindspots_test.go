package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kibitz/tutor/profile/profiletest"
)

func TestBlindspotsAndTheReportNeedNoGames(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	for command, want := range map[string]string{
		"blindspots": "No blindspots yet", "blindspots --json": `"blindspots":[]`, "report": "too early", "report --json": `"focus":null`,
	} {
		if out, errs, status := runOn("", strings.Fields(command)...); status != 0 || !strings.Contains(out, want) {
			t.Errorf("%s: %q, %q", command, out, errs)
		}
	}
}

func TestAnImportLeavesTheChancesCounted(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	file := filepath.Join(t.TempDir(), "game.pgn")
	if err := os.WriteFile(file, []byte(`[Black "Bo"] `+profiletest.Mated), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, errs, status := runOn("", "import", file, "--player", "Bo"); status != 0 {
		t.Fatal(errs)
	}
	out, errs, _ := runOn("", "blindspots", "--json", "--engine", "/no/such/engine")
	var got profileJSON
	if err := json.Unmarshal([]byte(out), &got); err != nil || errs != "" || got.Mistakes != 1 || got.Unscored != 0 || !got.Early {
		t.Fatalf("%q, %q", out, errs)
	}
	if b := got.Blindspots[0]; b.Key != "allowedMate" || b.Count != 1 || b.Chances != 1 || b.Examples[0].Played != "g8f6" {
		t.Errorf("%+v", b)
	}
}

func TestSkillsAreListedFromTheStartAndOneCanBeChosen(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	out, errs, _ := runOn("", "blindspots", "--json", "--focus", "endings")
	var got profileJSON
	if err := json.Unmarshal([]byte(out), &got); err != nil || len(got.Skills) != 7 || !got.TooEarly {
		t.Fatalf("%q, %q", out, errs)
	}
	if out, _, _ := runOn("", "report", "--json"); !strings.Contains(out, `"focus":{"key":"endings"`) {
		t.Error(out)
	}
	if _, errs, status := runOn("", "blindspots", "--focus", "luck"); status == 0 || !strings.Contains(errs, `"luck" is not a skill`) {
		t.Error(errs)
	}
}

func TestTheSessionKeepsItsMinutesAndIsWrittenAsPGN(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	if _, errs, status := runOn("", "drill", "--minutes", "90"); status == 0 || !strings.Contains(errs, "from 5 to 60") {
		t.Error(errs)
	}
	runOn("", "drill", "--minutes", "20", "--json")
	if out, errs, _ := runOn("", "drill", "--pgn"); strings.Count(out, "[FEN ") != 24 {
		t.Errorf("%q, %q", out, errs)
	}
}
