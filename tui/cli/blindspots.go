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

// How many blindspots get a paragraph under the table, and how many examples each has in JSON.
const (
	blindspotsExplained = 3
	examplesListed      = 3
)

func blindspotsCommand(p *program) *cobra.Command {
	var asJSON, bullet bool
	cmd := &cobra.Command{Use: "blindspots", Short: "Rank the ways in which you lose, against your peers", Args: cobra.NoArgs}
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
		if asJSON {
			return p.printJSON(newProfileJSON(found))
		}
		return p.printProfile(t, found)
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON")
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
	if len(found.Blindspots) == 0 {
		return p.print(paragraph("No blindspots yet. "+blindspots.NoneYet(found, "add --bullet"), 0))
	}
	f, _, err := t.Focuses.Current(found)
	if err != nil {
		return err
	}
	look := p.theme(t)
	listed, rare := found.Fold(f.Key)
	table := blindspots.Table{Listed: listed, Focus: f.Key, Theme: look, Width: reportWidth}
	lines := []string{look.Title.Render("Blindspots") + "  " + look.Muted.Render(blindspots.Summary(found)), "", table.Header()}
	for rank := range listed {
		lines = append(lines, table.Row(rank, false))
	}
	if len(rare) > 0 {
		lines = append(lines, look.Muted.Render(blindspots.Rare(rare)+"; --json lists them."))
	}
	for _, b := range found.Blindspots[:min(len(found.Blindspots), blindspotsExplained)] {
		lines = append(lines, "", look.Title.Render(b.Name), paragraph(blindspots.Claim(b, look)+" "+b.Advice, 2), look.Muted.Render("  kibitz drill --blindspot "+b.Key))
	}
	notes := append([]string{look.Star + " is your focus, and ! is worse than peers."}, found.Caveats()...)
	return p.print(strings.Join(append(lines, "", screen.Paint(look.Muted, paragraph(strings.Join(notes, " "), 0))), "\n"))
}

type profileJSON struct {
	Games       int             `json:"games"`
	Mistakes    int             `json:"mistakes"`
	Unexplained int             `json:"unexplained"`
	Scrambles   int             `json:"time_scrambles"`
	Bullet      int             `json:"bullet_games_left_out"`
	Assisted    int             `json:"assisted_games_left_out"`
	Unscored    int             `json:"unscored_games"`
	Early       bool            `json:"early"`
	Blindspots  []blindspotJSON `json:"blindspots"`
	// Habits are the blindspots of the clock. They count games or moves, where the others share out the mistakes.
	Habits []blindspotJSON `json:"clock_habits"`
}

type blindspotJSON struct {
	Key            string        `json:"key"`
	Name           string        `json:"name"`
	Count          int           `json:"count"`
	Chances        int           `json:"chances"`
	PeerCount      float64       `json:"peer_count"`
	WorseThanPeers bool          `json:"worse_than_peers"`
	Urgency        float64       `json:"urgency"`
	Mastery        float64       `json:"mastery"`
	Fixed          bool          `json:"fixed"`
	Advice         string        `json:"advice"`
	Examples       []exampleJSON `json:"examples"`
}

type exampleJSON struct {
	Game   store.GameID `json:"game"`
	FEN    string       `json:"fen"`
	Played string       `json:"played"`
	Best   string       `json:"best"`
}

func newProfileJSON(p profile.Profile) profileJSON {
	out := profileJSON{len(p.Games), p.Mistakes, p.Unexplained, p.Scrambles, p.Bullet, p.Assisted, p.Unscored, p.Early, []blindspotJSON{}, []blindspotJSON{}}
	for _, b := range p.Blindspots {
		if b.Pattern.Causes == nil {
			out.Habits = append(out.Habits, newBlindspotJSON(b))
		} else {
			out.Blindspots = append(out.Blindspots, newBlindspotJSON(b))
		}
	}
	return out
}

func newBlindspotJSON(b profile.Blindspot) blindspotJSON {
	out := blindspotJSON{
		Key: b.Key, Name: b.Name, Count: b.Misses, Chances: b.Chances, PeerCount: rounded(b.Peers, 1), WorseThanPeers: b.WorseThanPeers,
		Urgency: rounded(b.Urgency, 6), Mastery: rounded(b.Mastery.Level, 3), Fixed: b.Mastery.Fixed, Advice: b.Advice, Examples: []exampleJSON{},
	}
	for _, e := range b.Events[:min(len(b.Events), examplesListed)] {
		if position, err := e.Position(); err == nil {
			out.Examples = append(out.Examples, exampleJSON{e.Game, position.FEN(), e.Played.First().String(), e.Best.First().String()})
		}
	}
	return out
}
