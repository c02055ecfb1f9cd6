package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tui/theme"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
	"kibitz/tutor/scout"
	"kibitz/tutor/source"
)

type scoutFlags struct {
	player         string
	asJSON, errors bool
}

func scoutCommand(p *program) *cobra.Command {
	var f scoutFlags
	cmd := &cobra.Command{
		Use: "scout FILE | lichess NAME | chesscom NAME", Short: "Show an opponent's openings, and what to prepare", Args: cobra.RangeArgs(1, 2),
		Long:    "Show an opponent's openings, and what to prepare. Their games are not stored. In a terminal, and with no flag but\n--player, it opens the Scout screen, where you can spar with them.",
		Example: "  kibitz scout lichess NAME\n  kibitz scout club.pgn --player \"Doe, Jane\" --json",
	}
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
		if p.interactive() && !p.screenReader && f == (scoutFlags{player: f.player}) && p.encoding == "" && args[0] != "-" {
			return p.show(ctx, t, screen.Scout{Source: strings.Join(args, " "), Player: f.player})
		}
		opponent, err := p.opponent(ctx, args, f.player)
		if err != nil {
			return err
		}
		if opponent.Skipped > 0 {
			p.notef("Skipped %s that cannot be read.", coach.Plural(opponent.Skipped, "game"))
		}
		book, err := t.Books.Open()
		if err != nil {
			return err
		}
		advice := opponent.Prepare(t.Books, book)
		if f.errors {
			mistakes, err := opponent.Errors(ctx, t.Books, book)
			if errors.Is(err, uci.ErrNotFound) {
				p.notef("Their errors are left out, because there is %v", err)
			} else if err != nil {
				return err
			}
			advice = append(advice, mistakes...)
		}
		if f.asJSON {
			return p.printJSON(newScoutJSON(opponent, advice))
		}
		return p.print(scoutText(opponent, advice, f.errors, p.theme(t)))
	})
	cmd.Flags().StringVar(&f.player, "player", "", "the opponent's `name` in the file (default whoever is in most of its games)")
	cmd.Flags().BoolVar(&f.errors, "errors", false, "have the engine look for their opening errors too, which takes some seconds")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "write JSON")
	p.encodingFlag(cmd)
	return cmd
}

func (p *program) opponent(ctx context.Context, args []string, player string) (scout.Opponent, error) {
	if !namesSite(args) {
		files, err := p.pgnFiles(args...)
		if err != nil {
			return scout.Opponent{}, err
		}
		opponent, err := scout.FromFiles(ctx, files, player)
		if errors.Is(err, scout.ErrWho) {
			err = fmt.Errorf("%w with --player", err)
		}
		return opponent, err
	}
	account, err := source.ParseAccount(args[0], strings.Join(args[1:], ""))
	if err != nil {
		return scout.Opponent{}, err
	}
	meter := p.meter()
	defer meter.clear()
	return scout.FromAccount(ctx, account, func(games int) { meter.show("read "+coach.Plural(games, "game"), -1) })
}

func scoutText(o scout.Opponent, advice []scout.Advice, withErrors bool, look *theme.Theme) string {
	lines := []string{look.Title.Render(pgn.Clean(o.Name)) + "  " + look.Muted.Render(coach.Plural(o.Games(), "game"))}
	for _, side := range rules.Colors {
		lines = append(lines, "", look.Title.Render("As "+side.String())+"  "+look.Muted.Render("games, their score and the line"))
		for _, l := range o.Lines(side) {
			score, _ := l.Score()
			text := coach.Joined("  ", openings.Moves(l.Position), look.Muted.Render(l.Position.Opening().Family()))
			lines = append(lines, hanging(fmt.Sprintf("%5d %4.0f%%  ", l.Games, 100*score), text, reportWidth))
		}
	}
	slices.SortStableFunc(advice, func(a, b scout.Advice) int { return int(a.Side) - int(b.Side) })
	for i, a := range advice {
		if i == 0 || a.Side != advice[i-1].Side {
			lines = append(lines, "", look.Title.Render("To prepare as "+a.Side.String()))
		}
		lines = append(lines, paragraph(openings.Moves(a.Position), 2), screen.Paint(look.Muted, paragraph(a.Text, 4)))
	}
	if !withErrors {
		lines = append(lines, "", look.Muted.Render("--errors adds the mistakes that they have made in the opening."))
	}
	return strings.Join(lines, "\n")
}

type scoutJSON struct {
	Player  string       `json:"player"`
	Games   int          `json:"games"`
	Rating  int          `json:"rating,omitempty"` // on Lichess's scale
	White   []lineJSON   `json:"white"`
	Black   []lineJSON   `json:"black"`
	Prepare []adviceJSON `json:"prepare"`
}

type lineJSON struct {
	Moves   []rules.Move `json:"moves"`
	Games   int          `json:"games"`
	Score   *float64     `json:"score"`
	Opening string       `json:"opening"`
}

type adviceJSON struct {
	Topic scout.Topic  `json:"topic"`
	Color store.Seat   `json:"color"`
	Moves []rules.Move `json:"moves"`
	Text  string       `json:"text"`
}

func newScoutJSON(o scout.Opponent, advice []scout.Advice) scoutJSON {
	lines := func(side rules.Color) []lineJSON {
		out := []lineJSON{}
		for _, l := range o.Lines(side) {
			out = append(out, lineJSON{movesTo(l.Position), l.Games, ifKnown(l.Score()), l.Position.Opening().Name})
		}
		return out
	}
	out := scoutJSON{o.Name, o.Games(), o.Rating, lines(rules.White), lines(rules.Black), []adviceJSON{}}
	for _, a := range advice {
		out.Prepare = append(out.Prepare, adviceJSON{a.Topic, store.SeatOf(a.Side), movesTo(a.Position), a.Text})
	}
	return out
}
