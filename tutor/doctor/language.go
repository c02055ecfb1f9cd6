package doctor

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"kibitz/store"
	"kibitz/tutor/llm"
)

// languageModel reads the configuration, and sends nothing.
func languageModel(_ context.Context, d *Doctor) (Status, string) {
	config, err := d.Coach.Config()
	switch {
	case err != nil:
		return Problem, err.Error()
	case len(config.Providers) == 0:
		return Note, "optional, and off: nothing is sent; Settings or KIBITZ_LLM turns one on"
	}
	return OK, "on; `kibitz llm health` tries it. " + config.Disclosure()
}

func gate(_ context.Context, d *Doctor) (Status, string) {
	c, err := store.GateCounts.Load(d.DB, store.GateKey)
	if err != nil {
		return Note, unread
	}
	return OK, Outcomes(c.Passed, c.Rejected, c.Failed)
}

// Outcomes says how some generations ended, with the gate's commonest reason first.
func Outcomes[Reason ~string](passed int, rejected map[Reason]int, failed int) string {
	var reasons []string
	rejections := 0
	for _, reason := range slices.SortedFunc(maps.Keys(rejected), func(a, b Reason) int { return cmp.Or(rejected[b]-rejected[a], cmp.Compare(a, b)) }) {
		reasons, rejections = append(reasons, fmt.Sprint(reason, " ", rejected[reason])), rejections+rejected[reason]
	}
	text := fmt.Sprintf("%d passed, %d rejected", passed, rejections)
	if rejections > 0 {
		text += " (" + strings.Join(reasons, ", ") + ")"
	}
	return text + fmt.Sprintf(", %d unanswered", failed)
}

// Providers asks each language model in use for one word. It is the only check that uses the network, and is
// made only on request.
func (d *Doctor) Providers(ctx context.Context) ([]Finding, error) {
	client, err := d.Coach.Client()
	if err != nil {
		return nil, err
	}
	var findings []Finding
	for _, h := range client.Health(ctx, time.Now) {
		findings = append(findings, healthFinding(h))
	}
	return findings, ctx.Err()
}

func healthFinding(h llm.Health) Finding {
	if h.Err != nil {
		return Finding{"provider", Problem, fmt.Sprintf("%s: %v", h.Provider, h.Err)}
	}
	return Finding{"provider", OK, fmt.Sprintf("%s answered in %v", h.Provider, h.Took.Round(time.Millisecond))}
}
