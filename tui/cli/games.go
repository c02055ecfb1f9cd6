package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/history"
)

func gamesCommand(p *program) *cobra.Command {
	var (
		q      history.Query
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the stored games, the latest first",
		Args:  cobra.NoArgs,
		RunE: p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
			entries, err := t.Library.CurrentEntries(ctx)
			if err != nil {
				return err
			}
			defer saveViews(t)
			games := q.Select(entries)
			switch {
			case asJSON:
				return p.printJSON(gamesAsJSON(games))
			case len(entries) == 0:
				p.notef("There are no games yet: `kibitz play` one or `kibitz import` some.")
			case len(games) == 0:
				p.notef("No game matches.")
			default:
				return p.printGames(t, games)
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the list as JSON")
	cmd.Flags().StringVar(&q.Search, "search", "", "only games with these `words` in a name, the opening or the date")
	cmd.Flags().StringVar(&q.Opening, "opening", "", "only openings with this in their `name`")
	cmd.Flags().TimeVar(&q.Since, "since", time.Time{}, []string{time.DateOnly}, "only games from this `day` on, as 2025-03-31")
	choiceFlag(cmd, &q.Color, "color", "only games that you played as", store.SeatOf(rules.White), store.SeatOf(rules.Black))
	choiceFlag(cmd, &q.Outcome, "result", "only games that you have", history.Won, history.Drawn, history.Lost)
	choiceFlag(cmd, &q.Source, "source", "only games from", history.Sources...)
	choiceFlag(cmd, &q.Speed, "speed", "only games at", history.Speeds...)
	choiceFlag(cmd, &q.Order, "sort", "sort by", history.Orders...)
	cmd.Flags().BoolVar(&q.Reversed, "reverse", false, "reverse the order")
	return cmd
}

func (p *program) printGames(t *tutor.Tutor, games []*store.Entry) error {
	out := bufio.NewWriter(p.out)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if !p.screenReader {
		fmt.Fprintln(table, "GAME\tDATE\tWHITE\tBLACK\tRESULT\tYOU\tSPEED\tACCURACY\t?!/?/??\tOPENING")
	}
	for _, e := range games {
		accuracy, errorCounts := "-", "-"
		if side, plays := e.Student.Color(); e.Reviewed > 0 && plays {
			tally := e.Tallies[side]
			accuracy, errorCounts = fmt.Sprintf("%.0f%%", tally.Accuracy), fmt.Sprintf("%d/%d/%d", tally.Inaccuracies, tally.Mistakes, tally.Blunders)
		}
		player := func(side rules.Color) string {
			name := fmt.Sprintf("%.30s", cmp.Or(e.Players[side], "?"))
			if e.Ratings[side] > 0 {
				name += " " + strconv.Itoa(t.Settings.RatingInGame(e.Origin, e.RatingScale, e.Ratings[side]))
			}
			return name
		}
		if p.screenReader {
			fmt.Fprintln(out, p.plain(spokenGame(e, player(rules.White), player(rules.Black))))
			continue
		}
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", e.ID, history.Date(e), player(rules.White), player(rules.Black),
			e.Result, cmp.Or(e.Student, "-"), cmp.Or(e.Speed, "-"), accuracy, errorCounts, e.Opening.Family())
	}
	return errors.Join(table.Flush(), out.Flush())
}

type gameRowJSON struct {
	ID          store.GameID  `json:"id"`
	Date        *time.Time    `json:"date"` // nil if it is unknown
	White       string        `json:"white"`
	Black       string        `json:"black"`
	WhiteRating int           `json:"white_rating,omitempty"`
	BlackRating int           `json:"black_rating,omitempty"`
	Result      rules.Result  `json:"result"`
	Student     store.Seat    `json:"student"`
	Source      store.Origin  `json:"source"`
	Speed       pgn.Speed     `json:"speed"`
	ECO         string        `json:"eco"`
	Opening     string        `json:"opening"`
	Plies       int           `json:"plies"`
	Ongoing     bool          `json:"ongoing"`
	Reviewed    bool          `json:"reviewed"`
	SetAside    string        `json:"set_aside,omitempty"`
	Review      *review.Tally `json:"review,omitempty"` // of the student's moves
}

func gamesAsJSON(games []*store.Entry) map[string][]gameRowJSON {
	rows := make([]gameRowJSON, len(games))
	for i, e := range games {
		rows[i] = gameRowJSON{
			ID: e.ID, White: e.Players[rules.White], Black: e.Players[rules.Black],
			WhiteRating: e.Ratings[rules.White], BlackRating: e.Ratings[rules.Black], Result: e.Result, Student: e.Student,
			Source: history.SourceOf(e), Speed: e.Speed, ECO: e.Opening.ECO, Opening: e.Opening.Name, Plies: e.Moves,
			Ongoing: e.Ongoing, Reviewed: e.Reviewed > 0, SetAside: e.SetAside,
		}
		if !e.Time.IsZero() {
			rows[i].Date = &e.Time
		}
		if side, plays := e.Student.Color(); plays && e.Reviewed > 0 {
			tally := e.Tallies[side]
			tally.Accuracy = rounded(tally.Accuracy, 1)
			rows[i].Review = &tally
		}
	}
	return map[string][]gameRowJSON{"games": rows}
}
