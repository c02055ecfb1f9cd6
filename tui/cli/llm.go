package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/doctor"
	"kibitz/tutor/llm"
	"kibitz/tutor/llm/trial"
)

func llmCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{
		Use: "llm", Short: "Check, evaluate or export from the optional language model", Args: cobra.NoArgs,
		Long: "Say which language model is on and what it is sent. Settings or the KIBITZ_LLM variables turn one on.",
		RunE: p.withTutor(func(_ context.Context, t *tutor.Tutor, _ []string) error {
			config, err := t.Coach.Config()
			if err != nil {
				return err
			}
			return p.print(pgn.Clean(config.Disclosure()))
		}),
	}
	cmd.AddCommand(llmHealthCommand(p), llmEvalCommand(p), &cobra.Command{
		Use: "export", Short: "Write the accepted generations as JSONL training pairs", Args: cobra.NoArgs,
		RunE: p.withTutor(func(_ context.Context, t *tutor.Tutor, _ []string) error {
			n, err := t.Coach.Export(p.out)
			if err == nil {
				p.notef("Wrote %s.", coach.Plural(n, "training pair"))
			}
			return err
		}),
	})
	return cmd
}

// withWayOn adds to the error of having no model how to get one.
func withWayOn(err error) error {
	if errors.Is(err, llm.ErrOff) {
		return fmt.Errorf("%w; turn one on in Settings, or with KIBITZ_LLM", err)
	}
	return err
}

func llmHealthCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{Use: "health", Short: "Ask each provider for one word, to test its address, key and model", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "write JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		findings, err := t.Doctor.Providers(ctx)
		if err != nil {
			return withWayOn(err)
		}
		if *asJSON {
			err = p.printJSON(map[string]any{"checks": findings})
		} else {
			err = p.printFindings(findings)
		}
		if err == nil && slices.ContainsFunc(findings, func(f doctor.Finding) bool { return f.Status == doctor.Problem }) {
			return errors.New("a provider did not answer")
		}
		return err
	})
	return cmd
}

func llmEvalCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{Use: "eval", Short: "Put the evaluation set's prompts to the model, and count what the gate accepts", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "write JSON")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		client, err := t.Coach.Client()
		if err != nil {
			return withWayOn(err)
		}
		tally, err := trial.Run(ctx, client, func(o trial.Outcome) {
			result := "passed: " + o.Generation.Reply
			if o.Err != nil {
				result = o.Err.Error()
			}
			p.notef("%s: %s", o.Name, pgn.Clean(result))
		})
		switch {
		case err != nil:
			return err
		case *asJSON:
			return p.printJSON(tally)
		}
		return p.print(doctor.Outcomes(tally.Passed, tally.Rejected, tally.Failed))
	})
	return cmd
}
