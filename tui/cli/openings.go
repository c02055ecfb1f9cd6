package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/store"
	tui "kibitz/tui/openings"
	"kibitz/tui/theme"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/openings"
)

// How much is listed unless a flag says otherwise: a page or two for people, and more for programs.
const (
	outlineMoves     = 20
	leaksPrinted     = 5
	leaksInJSON      = 25
	departuresListed = 10
)

type openingsFlags struct {
	color, moves               string
	repertoire                 []string
	draft, gaps, traps, export bool
	size, leaks                int
	forget, replace, asJSON    bool
}

// openingsReport is what the command prints.
type openingsReport struct {
	book       openings.Book
	sides      []rules.Color
	from       *rules.Position
	outlines   [2][]*openings.Limb
	weak       []opening.Standing
	conflicts  []openings.Conflict
	leaks      int // in all
	repairs    []openings.Repair
	departures []openings.Departure
}

func openingsCommand(p *program) *cobra.Command {
	var f openingsFlags
	cmd := &cobra.Command{
		Use: "openings", Short: "Show your opening tree and its leaks, and build your repertoire", Args: cobra.NoArgs,
		Example: "  kibitz openings --color black --moves \"e4 c5\"\n  kibitz openings --repertoire sicilian.pgn\n  kibitz openings --gaps --color white",
	}
	cmd.Flags().StringVar(&f.color, "color", "", "only your games as this `side`, white or black; also whose a repertoire is")
	cmd.Flags().StringVar(&f.moves, "moves", "", "start the tree after these `moves`")
	cmd.Flags().IntVar(&f.size, "size", outlineMoves, "how many of the most played moves to show for each colour")
	cmd.Flags().IntVar(&f.leaks, "leaks", 0, fmt.Sprintf("how many leaks to explain (default %d, or %d as JSON)", leaksPrinted, leaksInJSON))
	cmd.Flags().StringArrayVar(&f.repertoire, "repertoire", nil, "add this PGN `file` to your repertoire; may be given again")
	cmd.Flags().BoolVar(&f.draft, "draft", false, "add what you already play to your repertoire")
	cmd.Flags().BoolVar(&f.gaps, "gaps", false, "show how much your repertoire covers, and the commonest moves that it does not")
	cmd.Flags().BoolVar(&f.traps, "traps", false, "show the errors that peers most often make in your lines")
	cmd.Flags().BoolVar(&f.export, "export", false, "write your repertoire as PGN")
	cmd.Flags().BoolVar(&f.replace, "replace", false, "with --repertoire: replace the colour's repertoire, and do not add to it")
	cmd.Flags().BoolVar(&f.forget, "forget-repertoire", false, "remove your repertoire")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "write JSON")
	p.encodingFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("gaps", "traps", "export")
	cmd.MarkFlagsMutuallyExclusive("json", "export")
	cmd.MarkFlagsMutuallyExclusive("repertoire", "forget-repertoire")
	cmd.RunE = p.withTutor(func(ctx context.Context, t *tutor.Tutor, _ []string) error {
		r, err := f.check()
		if err != nil {
			return err
		}
		if err := p.changeRepertoire(ctx, t, f, r.sides); err != nil {
			return err
		}
		defer saveViews(t)
		if r.book, err = t.Books.Current(ctx); err != nil {
			return err
		}
		switch {
		case f.export:
			return t.Books.Export(p.out, r.sides...)
		case f.gaps:
			return p.printGaps(ctx, t, r, f)
		case f.traps:
			return p.printTraps(ctx, t, r, f)
		}
		if err := r.fill(f); err != nil {
			return err
		}
		if f.asJSON {
			return p.printJSON(r.json())
		}
		return p.print(r.text(p.theme(t), p.screenReader))
	})
	return cmd
}

// check reads the flags, and fills in their defaults.
func (f *openingsFlags) check() (r openingsReport, err error) {
	f.color, r.sides = strings.ToLower(f.color), []rules.Color{rules.White, rules.Black}
	if f.color != "" {
		r.sides = slices.DeleteFunc(r.sides, func(c rules.Color) bool { return store.SeatOf(c) != store.Seat(f.color) })
	}
	switch {
	case len(r.sides) == 0:
		return r, fmt.Errorf("the colour is white or black, not %q", f.color)
	case f.size < 0 || f.leaks < 0:
		return r, errors.New("--size and --leaks cannot be negative")
	case f.gaps && f.asJSON && f.color == "":
		return r, errors.New("--gaps --json is for one colour: add --color white or --color black")
	case f.replace && f.repertoire == nil:
		return r, errors.New("--replace goes with --repertoire FILE")
	case f.asJSON:
		f.leaks = cmp.Or(f.leaks, leaksInJSON)
	}
	f.leaks = cmp.Or(f.leaks, leaksPrinted)
	r.from, err = rules.Start().PlayText(f.moves)
	return r, err
}

func (p *program) changeRepertoire(ctx context.Context, t *tutor.Tutor, f openingsFlags, sides []rules.Color) (err error) {
	if f.forget {
		for _, side := range sides {
			err = errors.Join(err, t.Books.Forget(side))
		}
	}
	if err == nil && f.repertoire != nil {
		err = p.adopt(t, f)
	}
	if err != nil || !f.draft {
		return err
	}
	book, err := t.Books.Current(ctx)
	if err != nil {
		return err
	}
	drafted, err := book.Draft(sides...)
	if err == nil {
		p.notef("%s", drafted)
	}
	return err
}

func (p *program) adopt(t *tutor.Tutor, f openingsFlags) error {
	files, err := p.pgnFiles(f.repertoire...)
	if err != nil {
		return err
	}
	adopted, err := t.Books.Adopt(files, store.Seat(f.color), f.replace)
	if errors.Is(err, openings.ErrWhose) {
		return fmt.Errorf("%w: add --color white or --color black", err)
	}
	if err == nil {
		p.notef("%s", adopted)
	}
	return err
}

func (r *openingsReport) fill(f openingsFlags) (err error) {
	for _, side := range r.sides {
		r.outlines[side] = r.book.Outline(side, r.from, f.size)
		_, conflicts, err := r.book.Contents(side)
		r.conflicts = append(r.conflicts, conflicts...)
		if err != nil {
			return err
		}
	}
	r.weak = r.book.Weak(r.sides...)
	leaks := r.book.Leaks(r.sides...)
	r.leaks = len(leaks)
	if r.repairs, err = r.book.Repairs(leaks, f.leaks); err != nil {
		return err
	}
	r.departures, err = r.book.Departures()
	r.departures = slices.DeleteFunc(r.departures, func(d openings.Departure) bool { return !slices.Contains(r.sides, d.Side) })
	return err
}

func (r openingsReport) text(look *theme.Theme, isSpoken bool) string {
	if r.book.Games() == 0 {
		return strings.Join(append([]string{"No openings yet: `kibitz play --serious` a few games, or `kibitz import` yours."}, r.conflictLines(look)...), "\n")
	}
	var lines []string
	table := tui.Table{Theme: look, Label: tui.OutlineLabel}
	for _, side := range r.sides {
		games := coach.Plural(r.book.Trees[side].At(r.from).Games, "game") + ", any speed"
		lines = append(lines, look.Title.Render("As "+side.String())+"  "+look.Muted.Render(games))
		rows := append([]string{table.OptionHeading()}, table.Outline(r.outlines[side])...)
		if isSpoken {
			rows = spokenOutline(r.outlines[side])
		}
		lines = append(append(lines, rows...), "")
	}
	return strings.Join(slices.Concat(lines, r.weakLines(look), r.leakLines(look), r.departureLines(look), r.conflictLines(look)), "\n")
}

func (r openingsReport) leakLines(look *theme.Theme) []string {
	if r.leaks == 0 {
		return []string{paragraph(tui.NoLeaks(r.book), 0)}
	}
	lines := []string{look.Title.Render("Leaks") + "  " + look.Muted.Render(fmt.Sprintf("the worst %d of %d; `kibitz drill --kind leak` drills them", len(r.repairs), r.leaks))}
	for _, leak := range r.repairs {
		start, moves := leak.From.Played()
		figures := fmt.Sprintf("%s, %.1f points each", coach.Plural(leak.Games, "time"), leak.Loss())
		lines = append(lines, "", look.Bad.Bold(true).Render(leak.From.LineSAN(leak.Move))+"  "+figures+"  "+look.Muted.Render(leak.From.Opening().Family()))
		if len(moves) > 0 {
			lines = append(lines, paragraph("After "+start.LineSAN(moves...)+".", 2))
		}
		lines = append(lines, paragraph(leak.Reason.Text+" "+leak.Advice(), 2))
	}
	return lines
}

func (r openingsReport) departureLines(look *theme.Theme) []string {
	if len(r.departures) == 0 {
		return nil
	}
	by := openings.Leavers(r.departures)
	counts := fmt.Sprintf("left first by you in %d, by your opponent in %d, by nobody in %d", by[openings.Student], by[openings.Opponent], by[openings.Nobody])
	lines := []string{"", look.Title.Render("Repertoire") + "  " + look.Muted.Render(counts)}
	for _, d := range r.departures[:min(len(r.departures), departuresListed)] {
		lines = append(lines, paragraph(fmt.Sprintf("Game %d: %s", d.Game, d), 2))
	}
	return lines
}

func (r openingsReport) weakLines(look *theme.Theme) (lines []string) {
	for _, s := range r.weak {
		lines = append(lines, look.Bad.Bold(true).Render(s.Family), paragraph(openings.OnStanding(s), 2), "")
	}
	if lines == nil {
		return nil
	}
	return append([]string{look.Title.Render("The openings that go worst"), ""}, lines...)
}

func (r openingsReport) conflictLines(look *theme.Theme) (lines []string) {
	for _, c := range r.conflicts[:min(len(r.conflicts), departuresListed)] {
		lines = append(lines, paragraph(openings.Moves(c.Position)+": "+c.String(), 2))
	}
	if lines == nil {
		return nil
	}
	return append([]string{"", look.Title.Render("Conflicts") + "  " + look.Muted.Render(fmt.Sprint(len(r.conflicts), " in all"))}, lines...)
}
