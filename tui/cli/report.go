package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"kibitz/tui/report"
	"kibitz/tutor"
	"kibitz/tutor/focus"
)

func reportCommand(p *program) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Show the weekly report: whether your games have changed, and what to work on",
		Args:  cobra.NoArgs,
		RunE: p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
			found, err := p.profile(ctx, t)
			if err != nil {
				return err
			}
			r, err := t.Focuses.Weekly(found)
			if err != nil {
				return err
			}
			if asJSON {
				return p.printJSON(newReportJSON(r))
			}
			look := p.theme(t)
			return p.print(look.Title.Render("Weekly report") + "  " + look.Muted.Render(report.Dates(r)) + "\n" + report.Text(r, look, reportWidth))
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return cmd
}

type reportJSON struct {
	From    string         `json:"from"`
	To      string         `json:"to"`
	Week    focus.Stint    `json:"week"`
	Earlier focus.Stint    `json:"earlier"`
	Focus   *focusJSON     `json:"focus"`
	Past    []focusJSON    `json:"past"`
	Next    *blindspotJSON `json:"next"`
	Steps   []string       `json:"steps"`
	Skills  []skillJSON    `json:"skills"`
}

type focusJSON struct {
	Key     string        `json:"key"`
	Name    string        `json:"name"`
	Since   string        `json:"since"`
	Until   string        `json:"until"`
	Before  sampleJSON    `json:"before"`
	After   sampleJSON    `json:"after"`
	Verdict focus.Verdict `json:"verdict"`
	Fixed   bool          `json:"fixed"`
	Finding string        `json:"finding"`
}

type sampleJSON struct {
	Games   int `json:"games"`
	Misses  int `json:"misses"`
	Chances int `json:"chances"`
}

func newReportJSON(r focus.Report) reportJSON {
	out := reportJSON{
		From: r.From.Format(time.DateOnly), To: r.To.Format(time.DateOnly), Week: r.Week, Earlier: r.Earlier, Past: []focusJSON{}, Steps: r.Steps(),
		Skills: newSkillsJSON(r.Skills),
	}
	if r.Focus != nil {
		out.Focus = new(newFocusJSON(*r.Focus))
	}
	for _, f := range r.Past {
		out.Past = append(out.Past, newFocusJSON(f))
	}
	if r.Next != nil {
		out.Next = new(newBlindspotJSON(*r.Next))
	}
	return out
}

func newFocusJSON(f focus.Focus) focusJSON {
	sample := func(s focus.Sample) sampleJSON { return sampleJSON{s.Games, s.Misses, s.Chances} }
	return focusJSON{
		f.Key, f.Blindspot.Name, f.Since.Format(time.DateOnly), f.Until.Format(time.DateOnly),
		sample(f.Proof.Before), sample(f.Proof.After), f.Proof.Verdict, !f.Fixed.IsZero(), f.Finding(),
	}
}
