package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/analysis/rating"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tui/screen"
	"kibitz/tui/spoken"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/study"
)

func positionCommand(p *program) *cobra.Command {
	var moves string
	var level int
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "position [FEN]",
		Short:   "Assess a position for a rating: who stands better, the threats, and which likely moves are traps",
		Example: "  kibitz position --moves \"e4 e5 Bc4 Nc6 Qh5\" --rating 900\n  kibitz position \"8/6k1/8/2r5/3N4/8/P7/4K3 w\" --json",
	}
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, args []string) error {
		var scale pgn.RatingScale
		if !cmd.Flags().Changed("rating") {
			level, scale = t.Settings.Rating(), t.Settings.Choices().RatingScale()
		} else if level < rating.Lowest || level > rating.Highest {
			return fmt.Errorf("--rating must be from %d to %d, not %d", rating.Lowest, rating.Highest, level)
		}
		position, err := study.At(strings.Join(args, " "), moves)
		if err != nil {
			return err
		}
		s, err := study.Glance(t.Engines.Model(), position, level, scale).Searched(ctx, t.Engines)
		if errors.Is(err, uci.ErrNotFound) {
			p.notef("kibitz: showing only what people play here, because there is %v", err)
		} else if err != nil {
			return err
		}
		if asJSON {
			return p.printJSON(newPositionJSON(s))
		}
		_, err = fmt.Fprint(p.out, p.plain(p.positionText(s)))
		return err
	})
	cmd.Flags().StringVar(&moves, "moves", "", "the `moves` to play first, in UCI or SAN")
	cmd.Flags().IntVar(&level, "rating", 0, "the `rating` to assess it for, on Lichess's scale (default yours)")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write JSON")
	return cmd
}

type positionJSON struct {
	FEN        string          `json:"fen"`
	Rating     int             `json:"rating"`
	Ending     rules.Ending    `json:"ending,omitempty"`
	Chance     float64         `json:"chance"`
	Best       rules.Move      `json:"best"`
	Score      *uci.Score      `json:"score,omitempty"` // absent if no engine searched
	Line       []rules.Move    `json:"line,omitempty"`
	Human      []choiceJSON    `json:"human"`
	Candidates []candidateJSON `json:"candidates,omitempty"`
	Advice     []string        `json:"advice"`
}

type choiceJSON struct {
	UCI         rules.Move `json:"uci"`
	SAN         string     `json:"san"`
	Probability float64    `json:"probability"`
}

type candidateJSON struct {
	choiceJSON
	Verdict review.Verdict `json:"verdict"`
	Loss    float64        `json:"loss"`
	Trap    bool           `json:"trap"`
	Comment string         `json:"comment"`
}

func newPositionJSON(s study.Study) positionJSON {
	out := positionJSON{
		FEN: s.Position.FEN(), Rating: s.Rating, Ending: s.Position.Ending(), Chance: rounded(s.Chance, 4),
		Best: s.Best.First(), Line: s.Best.Moves, Human: []choiceJSON{}, Advice: s.Advice(),
	}
	for _, c := range s.Raw {
		out.Human = append(out.Human, choiceJSON{c.Move, s.Position.SAN(c.Move), c.Probability})
	}
	if !out.Best.IsZero() {
		out.Score = &s.Best.Score
		for _, c := range s.Candidates {
			out.Candidates = append(out.Candidates, candidateJSON{choiceJSON{c.Move, c.SAN, c.Share}, c.Verdict, rounded(c.Loss, 2), c.Verdict.IsSerious(), c.Remark.Text})
		}
	}
	return out
}

// positionText writes a study as a plain page of 80 columns.
func (p *program) positionText(s study.Study) string {
	var b strings.Builder
	row := func(head, text string) {
		b.WriteString(strings.TrimRight(hanging(head, text, screen.MinWidth), " ") + "\n")
	}
	if p.screenReader {
		row = func(head, text string) { b.WriteString(coach.Joined(": ", strings.TrimSpace(head), text) + "\n") }
		fmt.Fprintf(&b, "%s\n%s\n\n", spoken.Pieces(s.Position), s.Title())
	} else {
		fmt.Fprintf(&b, "%s\n%s\n%s\n\n", diagram(s.Position), s.Title(), s.Position.FEN())
	}
	for _, part := range [][2]string{{"Standing", s.Standing}, {"Threats", s.Threat.Text}, {"Focus", s.Focus}} {
		if part[1] != "" {
			row(fmt.Sprintf("%-10s", part[0]), part[1])
		}
	}
	if len(s.Candidates) > 0 {
		fmt.Fprintf(&b, "\nWhat players rated %d choose\n", s.DisplayRating())
	}
	for _, c := range s.Candidates {
		row(fmt.Sprintf("  %-7s %8s  %-9s", c.SAN, coach.Percent(c.Share), c.Label()), c.Remark.Text)
	}
	if p.screenReader {
		return b.String() + s.Shift.Text + "\n"
	}
	if len(s.Shift.Trends) > 0 {
		b.WriteString("\nBy rating ")
		for _, level := range s.Shift.Ratings {
			fmt.Fprintf(&b, "%6d", level)
		}
		for _, trend := range s.Shift.Trends {
			fmt.Fprintf(&b, "\n  %-8s", trend.SAN)
			for _, share := range trend.Shares {
				fmt.Fprintf(&b, "%5.0f%%", 100*share)
			}
		}
		b.WriteString("\n")
	}
	return b.String()
}

// diagram draws a position in letters, from White's side.
func diagram(p *rules.Position) string {
	var b strings.Builder
	for rank := 7; rank >= 0; rank-- {
		fmt.Fprintf(&b, "%d ", rank+1)
		for file := range 8 {
			letter := byte('.')
			if piece := p.At(rules.SquareAt(file, rank)); piece != rules.NoPiece {
				letter = piece.Letter()
			}
			fmt.Fprintf(&b, " %c", letter)
		}
		b.WriteString("\n")
	}
	return b.String() + "   a b c d e f g h\n"
}
