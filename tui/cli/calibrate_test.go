package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestCalibrateAdoptsABetterCurveUnlessAskedNotTo(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	// Black always has mate in one, and always loses.
	upsets := strings.Repeat("[FEN \"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2\"]\n2. g4 1-0\n\n", 30)
	for _, step := range []struct{ flag, want string }{
		{"--dry-run", "it would be adopted"},
		{"--seed=1", "is now in use"},
		{"--seed=1", "curve fitted to standard input"},
	} {
		out, errs, _ := runOn(upsets, "calibrate", "-", step.flag)
		if !strings.Contains(strings.Join(strings.Fields(out), " "), step.want) {
			t.Errorf("%s: want %q in %s%s", step.flag, step.want, out, errs)
		}
	}
	runOn("", "calibrate", "--reset")
	out, errs, _ := runOn(upsets, "calibrate", "-", "--json")
	var got calibrationJSON
	if err := json.Unmarshal([]byte(out), &got); err != nil || !got.Adopted || got.Refitted.LogLoss >= got.Current.LogLoss {
		t.Errorf("after a reset: %s%s", out, errs)
	}
}

func TestCalibrateNeedsNoGamesAndRefusesBadInput(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	if out, errs, status := runOn("", "calibrate"); status != 0 || !strings.Contains(out, "built-in win chances") {
		t.Errorf("%s%s", out, errs)
	}
	for arg, reason := range map[string]string{"--self-play=-1": "--self-play", "--positions=0": "--positions", "missing.pgn": "missing.pgn"} {
		if _, errs, status := runOn("", "calibrate", arg); status == 0 || !strings.Contains(errs, reason) {
			t.Errorf("%s: %q", arg, errs)
		}
	}
}
