package cause_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/analysis/probe"
	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

// example is an error from a public game or puzzle, with Stockfish's lines and probes.
type example struct {
	Key          cause.Key
	FEN          string
	Lead         rules.Move // the move before, if it is known
	Best, Played uci.Line
	Probes       probe.Answers
}

func TestEveryKeyIsGivenToItsExample(t *testing.T) {
	untested := cause.Keys()
	for text := range bytes.Lines(enginetest.Unpacked(t, "testdata/causes.jsonl")) {
		var e example
		if err := json.Unmarshal(text, &e); err != nil {
			t.Fatal(err)
		}
		p := rulestest.Position(t, e.FEN, "")
		if !e.Lead.IsZero() {
			p = p.Play(e.Lead)
		}
		c := cause.Compare(p, e.Best, e.Played, e.Probes)
		if c.Key != e.Key || c.Main().IsZero() && c.Flaw.Kind == "" {
			t.Errorf("%s in %s: got %q, want %q", p.SAN(e.Played.First()), p.FEN(), c.Key, e.Key)
		}
		shown := []cause.Key{e.Key}
		if strings.HasPrefix(string(e.Key), "allowed") && c.Allowed.Sharp() {
			// What one side allows, the other can miss.
			shown = append(shown, cause.OfMissing(p.Play(e.Played.First()), e.Played.Rest()).Key)
		}
		untested = slices.DeleteFunc(untested, func(k cause.Key) bool { return slices.Contains(shown, k) })
	}
	if len(untested) > 0 {
		t.Errorf("no example shows %v", untested)
	}
}
