package cli

import (
	"cmp"
	"fmt"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/chart"
	"kibitz/tui/desk"
	"kibitz/tui/spoken"
	"kibitz/tui/theme"
	"kibitz/tutor"
	"kibitz/tutor/library"
)

const (
	reportWidth = 78
	graphHeight = 6
)

// printReview writes a review for a person to read.
func (p *program) printReview(t *tutor.Tutor, r library.Review) error {
	look, score := p.theme(t), r.Game.Score
	names := bySide(func(c rules.Color) string { return cmp.Or(score.Tags.Player(c), c.String()) })
	parts := []string{look.Title.Render(names.White+" - "+names.Black) + "  " + string(score.Result) + "  " + look.Muted.Render(score.Final.Opening().Name)}
	if len(r.Moves) == 0 {
		return p.print(parts[0] + "\nThe game has no moves.\n")
	}
	graph := chart.Eval{Chances: make([]float64, len(r.Moves))}
	for i, m := range r.Moves {
		graph.Chances[i] = m.WhiteChance()
		graph.Markers = append(graph.Markers, chart.Marker{Ply: i, Verdict: string(m.Verdict)})
	}
	if p.screenReader {
		parts = append(parts, spoken.Tallies(r.Moves))
	} else {
		parts = append(parts, look.Muted.Render("White's win chance")+"\n"+graph.Render(reportWidth, graphHeight, look), tallyTable(r.Moves, look))
	}
	reminder, _ := t.Profiles.ReminderOn(r.Game) // the review stands without it
	for i, remark := range t.Library.Remarks(r) {
		if m := r.Moves[i]; m.Verdict.IsError() || m.Praise != "" {
			parts = append(parts, verdictLine(m, look)+"\n"+paragraph(reminder.Into(remark, m, i).Text, 2))
		}
	}
	if summary := t.Library.Audience(r.Game).OnGame(r.Moves, r.Game.Score.Result).Sentences(); len(summary) > 0 {
		parts = append(parts, paragraph(strings.Join(summary, " "), 0))
	}
	return p.print(strings.Join(parts, "\n\n") + "\n")
}

func tallyTable(moves []review.Move, look *theme.Theme) string {
	const row = "%-6s %8s %8s %11s %8s %13s %9s %9s"
	rows := []string{look.Muted.Render(fmt.Sprintf(row, "", "accuracy", "opening", "middlegame", "endgame", "inaccuracies", "mistakes", "blunders"))}
	accuracy := func(t review.Tally) string {
		if t.Moves == 0 {
			return "-"
		}
		return fmt.Sprintf("%.0f%%", t.Accuracy)
	}
	for _, side := range rules.Colors {
		all := review.TallyOf(moves, side)
		in := func(phase rules.Phase) string { return accuracy(review.TallyIn(moves, side, phase)) }
		rows = append(rows, fmt.Sprintf(row, side, accuracy(all), in(rules.Opening), in(rules.Middlegame), in(rules.Endgame),
			fmt.Sprint(all.Inaccuracies), fmt.Sprint(all.Mistakes), fmt.Sprint(all.Blunders)))
	}
	return strings.Join(rows, "\n")
}

func verdictLine(m review.Move, look *theme.Theme) string {
	style, move := look.Verdict(string(m.Verdict)), m.Position.LineSAN(m.Move)
	switch m.Praise {
	case review.OnlyMove:
		return style.Render(move + "! the only good move")
	case review.Sacrifice:
		return style.Render(move + "! a sound sacrifice")
	}
	change := fmt.Sprintf("  %s, best was %s", desk.Evidence(m, m.Mover(), "", look), m.Position.SAN(m.Best.First()))
	if m.EngineMove() {
		change += " (an engine move)"
	}
	return style.Render(move+m.Verdict.Symbol()+" "+string(m.Verdict)) + look.Muted.Render(change)
}
