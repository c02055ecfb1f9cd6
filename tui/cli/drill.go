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
	cmd.Flags().IntVar(&request.Count, "count", 0, fmt.Sprintf("how many cards (default what is left of today's %d)", schedule.SessionSize))
	cmd.Flags().StringVar(&request.Blindspot, "blindspot", "", "drill only the blindspot with this `key`")
	cmd.Flags().StringVar(&request.Kind, "kind", "", "drill only one `kind` of card: "+strings.Join(drill.Kinds(), ", "))
	asJSON := cmd.Flags().Bool("json", false, "list the session as JSON, and change nothing")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		if cmd.Flags().Changed("count") && request.Count < 1 {
			return errors.New("--count must be at least 1")
		}
		if err := request.Check(); err != nil {
			return err
		}
		if p.interactive() && !*asJSON {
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
			p.notef("A day holds at most %d cards.", schedule.DailyCap)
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
		Text string     `json:"text"`
		FEN  string     `json:"fen"`
		Move rules.Move `json:"move"`
		Yes  bool       `json:"yes"`
	}
	type card struct {
		ID        string       `json:"id"`
		Kind      string       `json:"kind"`
		FEN       string       `json:"fen"`
		LastMove  rules.Move   `json:"last_move,omitzero"`
		Blindspot string       `json:"blindspot"`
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
			asked = &question{q.Text, c.Position.FEN(), q.Move, q.Yes}
		}
		p := c.Solving()
		cards = append(cards, card{c.ID, c.Kind, p.FEN(), p.LastMove(), c.Blindspot, c.Source, c.Accepted, c.Memory.Due != "", asked, c.PlayOut})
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
		if c.Question != nil {
			line += "  " + c.Question.Text
		} else if c.PlayOut != nil {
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
