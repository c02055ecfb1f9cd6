package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"kibitz/engine/enginetest"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// Scripts read these fields. The review is a stored one, with a note, so no engine has a say.
func TestAReviewsJSONIsAsGolden(t *testing.T) {
	const golden = "testdata/review.json"
	home := t.TempDir()
	t.Setenv("KIBITZ_HOME", home)
	if err := os.WriteFile(filepath.Join(home, "kibitz.db"), enginetest.Unpacked(t, "../../store/testdata/format1-month.db.gz"), 0o600); err != nil {
		t.Fatal(err)
	}
	var got, want []any
	var outputs []string
	for _, game := range []string{"1", "26"} {
		outputs = append(outputs, strings.TrimSpace(succeeding(t, "review", game, "--json", "--engine", "no-such-engine")))
	}
	text := "[" + strings.ReplaceAll(strings.Join(outputs, ",\n"), `{"number"`, "\n"+`{"number"`) + "]\n"
	if *update {
		if err := os.WriteFile(golden, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(json.Unmarshal([]byte(text), &got), json.Unmarshal(enginetest.Unpacked(t, golden), &want)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0.001, 0.011)); diff != "" { // processors round differently
		t.Errorf("-golden +now; if that is meant, run this test with -update:\n%.6000s", diff)
	}
}
