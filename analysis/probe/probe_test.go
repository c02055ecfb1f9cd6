package probe_test

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/probe"
	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

func TestAReplayOfTheStoredAnswersGivesWhatTheSearchGave(t *testing.T) {
	p := rulestest.Position(t, "", "e4 e5 Bc4 Nc6 Qh5")
	knight := rulestest.Line(t, p, "Nf6")[0]
	ask := func(prober *probe.Prober) []uci.Line {
		threat, _ := prober.Best(p.Pass())
		natural, _ := prober.Natural(p, rules.Move{})
		return append(prober.Top(p, 2), threat, natural)
	}
	var searched []uci.Line
	var answers probe.Answers
	err := enginetest.Pool(t).With(t.Context(), uci.Live, func(ctx context.Context, e *uci.Engine) (err error) {
		prober := probe.Searching(ctx, e, func(*rules.Position) rules.Move { return knight }, probe.Answers{"unasked": {{}}})
		searched = ask(prober)
		answers, err = prober.Answers()
		return err
	})
	if err != nil || len(searched) != 4 || searched[2].Score.Mate != 1 || searched[3].Score.Mate != -1 || answers["unasked"] != nil {
		t.Fatalf("found %v in %v: %v", searched, answers, err)
	}
	stored, err := json.Marshal(answers)
	var read probe.Answers
	if err = errors.Join(err, json.Unmarshal(stored, &read)); err != nil {
		t.Fatal(err)
	}
	replay := probe.Replay(read)
	if diff := cmp.Diff(searched, ask(replay)); diff != "" || !replay.Complete() {
		t.Errorf("complete: %v\n%s", replay.Complete(), diff)
	}
	if _, known := replay.Best(rules.Start()); known || replay.Complete() {
		t.Error("a question that was never asked has an answer")
	}
}
