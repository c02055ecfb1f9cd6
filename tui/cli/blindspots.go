package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/store"
	"kibitz/tui/blindspots"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/jobs"
	"kibitz/tutor/profile"
)

// examplesListed is how many examples a skill or a blindspot has.
const examplesListed = 3

func blindspotsCommand(p *program) *cobra.Command {
	var asJSON, bullet bool
	var chosen string
	cmd := &cobra.Command{Use: "blindspots", Short: "Say why you lose, what it costs, and what to do about it", Args: cobra.NoArgs}
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		if cmd.Flags().Changed("bullet") {
			if err := t.Settings.Change(func(s *store.Settings) { s.CountBullet = bullet }); err != nil {
				return err
			}
		}
		found, err := p.profile(ctx, t)
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("focus") {
			if err := t.Focuses.Choose(found, chosen); err != nil {
				return err
			}
		}
		if asJSON {
			return p.printJSON(newProfileJSON(found))
		}
		return p.printProfile(t, found)
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	cmd.Flags().StringVar(&chosen, "focus", "", "make the skill or blindspot with this `key` your focus for two weeks")
	cmd.Flags().BoolVar(&bullet, "bullet", false, "count bullet games too, from now on; --bullet=false leaves them out again")
	return cmd
}

// profile returns the student's profile, up to date. Without an engine it says so, and some chances are missing.
func (p *program) profile(ctx context.Context, t *tutor.Tutor) (profile.Profile, error) {
	meter := p.meter()
	found, err := t.Worker.Refresh(ctx, func(at jobs.Progress) {
		meter.show(fmt.Sprintf("Counting chances: game %d of %d", at.Scored, at.ToScore), at.Share())
	})
	meter.clear()
	if err != nil && ctx.Err() == nil && found.Unscored > 0 {
		p.notef("The chances in %s are not counted. %s", coach.Plural(found.Unscored, "game"), screen.Sentence(err))
		return found, nil
	}
	return found, err
}

func (p *program) printProfile(t *tutor.Tutor, found profile.Profile) error {
	if blindspots.IsEmpty(found) {
		return p.print(paragraph("No blindspots yet. "+blindspots.NoneYet(found, "add --bullet"), 0))
	}
	f, _, err := t.Focuses.Current(found)
	if err != nil {
		return err
	}
	look := p.theme(t)
	table := blindspots.Table{Skills: found.Skills, Focus: f.Key, Theme: look, Width: reportWidth}
	lines := []string{look.Title.Render("Why you lose") + "  " + look.Muted.Render(blindspots.Summary(found)), "", paragraph(found.Diagnosis(), 0), ""}
	focusNote := look.Star + " is your focus; --focus KEY chooses another."
	if p.screenReader {
		focusNote = "--focus KEY chooses your focus."
		for _, s := range found.Skills {
			lines = append(lines, spokenSkill(s))
		}
	} else {
		lines = append(lines, table.Header())
		for rank := range found.Skills {
			lines = append(lines, table.Row(rank, false))
		}
	}
	for _, s := range found.Skills[:examplesListed] {
		if s.Misses == 0 {
			continue
		}
		lines = append(lines, "", look.Title.Render(s.Name), paragraph(blindspots.Account(s), 2))
		events := s.Showcase()
		for _, e := range events[:min(len(events), examplesListed)] {
			lines = append(lines, "  "+look.Cell(blindspots.ExampleLine(e, look), reportWidth-2))
		}
		lines = append(lines, look.Muted.Render("  kibitz drill --blindspot "+s.Key))
	}
	if f.Key != "" {
		lines = append(lines, "", look.Title.Render("This fortnight: "+profile.InSentence(f.Blindspot.Name)), paragraph(f.Plan(t.Settings.Minutes()), 2))
	}
	notes := append([]string{focusNote + " --json lists every blindspot."}, found.Caveats()...)
	return p.print(strings.Join(append(lines, "", screen.Paint(look.Muted, paragraph(strings.Join(notes, " "), 0))), "\n"))
}
