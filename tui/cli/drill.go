package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor"
	"kibitz/tutor/drill"
	"kibitz/tutor/schedule"
)

func drillCommand(p *program) *cobra.Command {
	cmd := &cobra.Command{Use: "drill", Short: "Do today's drills, drawn from the ways in which you lose", Args: cobra.NoArgs}
	var request drill.Request
	cmd.Flags().IntVar(&request.Count, "count", 0, "how many cards (default what is left of today's session)")
	minutes := cmd.Flags().String("minutes", "", "make the daily session this `long` from now on, from 5 to 60")
	cmd.Flags().StringVar(&request.Blindspot, "blindspot", "", "drill only the skill or blindspot with this `key`")
	cmd.Flags().StringVar(&request.Kind, "kind", "", "drill only one `kind` of card: "+strings.Join(drill.Kinds(), ", "))
	asJSON := cmd.Flags().Bool("json", false, "list the session as JSON, and change nothing")
	asPGN := cmd.Flags().Bool("pgn", false, "write the session as PGN, for a phone or a printer, and change nothing")
	cmd.MarkFlagsMutuallyExclusive("json", "pgn")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		if cmd.Flags().Changed("count") && request.Count < 1 {
			return errors.New("--count must be at least 1")
		}
		if err := request.Check(); err != nil {
			return err
		}
		if cmd.Flags().Changed("minutes") {
			minutes, err := schedule.ParseMinutes(*minutes)
			if err != nil {
				return err
			}
			if err := t.Settings.Change(func(s *store.Settings) { s.Minutes = minutes }); err != nil {
				return err
			}
		}
		if p.canShow() && !*asJSON && !*asPGN {
			return p.show(ctx, t, screen.Drill(request))
		}
		session, err := t.Drills.Deal(request)
		if err != nil {
			return err
		}
		if session.Trouble != nil {
			p.notef("%s", pgn.Clean(session.Trouble.Error()))
		}
		if session.Capped {
			p.notef("A day holds at most %d cards.", session.Cap)
		}
		if session.Scarce {
			p.notef("Few puzzles are left at your level; `kibitz puzzles fetch` brings Lichess's.")
		}
		if *asPGN {
			return t.Drills.WritePGN(p.out, session)
		}
		if *asJSON {
			return p.printJSON(sessionJSON(session))
		}
		return p.listSession(t, session)
	})
	return cmd
}

func sessionJSON(session drill.Session) any {
	type question struct {
		Text  string     `json:"text"`
		FEN   string     `json:"fen"`
		Move  rules.Move `json:"move"`
		Yes   bool       `json:"yes"`
		Reply rules.Move `json:"reply,omitzero"`
	}
	type card struct {
		ID        string       `json:"id"`
		Kind      string       `json:"kind"`
		FEN       string       `json:"fen"`
		LastMove  rules.Move   `json:"last_move,omitzero"`
		Blindspot string       `json:"blindspot"`
		Skill     string       `json:"skill"`
		Source    string       `json:"source"`
		Accepted  []rules.Move `json:"accepted"`
		Due       bool         `json:"due"`

		Question *question      `json:"question,omitempty"`
		Game     *store.PlayOut `json:"game,omitempty"`
	}
	cards := []card{}
	for _, c := range session.Cards {
		var asked *question
		if q := c.Question; q != nil {
			asked = &question{q.Text, c.Position.FEN(), q.Move, q.Yes, q.Reply}
		}
		p, accepted := c.Listed()
		cards = append(cards, card{c.ID, c.Kind, p.FEN(), p.LastMove(), c.Blindspot, c.Skill, c.Source, accepted, c.Memory.Due != "", asked, c.PlayOut})
	}
	return map[string][]card{"cards": cards}
}

// listSession prints the positions, without their answers.
func (p *program) listSession(t *tutor.Tutor, session drill.Session) error {
	if len(session.Cards) == 0 {
		p.notef("There is nothing more to drill today.")
	}
	for i, c := range session.Cards {
		line := fmt.Sprintf("%2d. %s", i+1, c.Position.FEN())
		switch {
		case c.Question != nil:
			line += "  " + c.Question.Text
		case c.Passes:
			line += "  What is the threat?"
		case c.PlayOut != nil:
			line += "  " + c.PlayOut.Title
		}
		if origin := c.Origin(t.Now()); origin != "" {
			line += "  (" + pgn.Clean(origin) + ")"
		}
		if _, err := fmt.Fprintln(p.out, line); err != nil {
			return err
		}
	}
	return nil
}
