package cli

import (
	"kibitz/analysis/review"
	"kibitz/analysis/strength"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
)

// sides is a value for each player.
type sides[T any] struct {
	White T `json:"white"`
	Black T `json:"black"`
}

func bySide[T any](of func(rules.Color) T) sides[T] {
	return sides[T]{of(rules.White), of(rules.Black)}
}

type reviewJSON struct {
	ID store.GameID `json:"id,omitempty"`
	sides[string]
	Result   rules.Result             `json:"result"`
	FEN      string                   `json:"fen"`
	Opening  string                   `json:"opening"`
	Engine   string                   `json:"engine"`
	Effort   string                   `json:"effort"`
	Accuracy sides[float64]           `json:"accuracy"`
	Strength sides[strength.Estimate] `json:"estimated_rating"`
	Summary  []string                 `json:"summary"`
	Moves    []moveJSON               `json:"moves"`
}

type moveJSON struct {
	Number          int               `json:"number"`
	Color           string            `json:"color"`
	UCI             rules.Move        `json:"uci"`
	SAN             string            `json:"san"`
	Verdict         review.Verdict    `json:"verdict"`
	LiveVerdict     review.Verdict    `json:"live_verdict,omitempty"`
	Praise          bool              `json:"praise"`
	Loss            float64           `json:"loss"`
	Basis           review.Basis      `json:"basis,omitempty"`
	Chance          float64           `json:"chance"`
	Before          uci.Score         `json:"before"`
	After           uci.Score         `json:"after"`
	Best            rules.Move        `json:"best"`
	BestLine        []rules.Move      `json:"best_line"`
	Refutation      []rules.Move      `json:"refutation,omitempty"`
	Alternatives    []alternativeJSON `json:"alternatives,omitempty"`
	Likeliest       rules.Move        `json:"likeliest"`
	Findability     float64           `json:"findability"`
	Temptation      float64           `json:"temptation"`
	Surprise        float64           `json:"surprise"`
	Instructiveness float64           `json:"instructiveness"`
	EngineMove      bool              `json:"engine_move"`
	Cause           string            `json:"cause"`
	Motifs          []string          `json:"motifs"`
	Comment         string            `json:"comment"`
	Note            string            `json:"note,omitempty"`
}

type alternativeJSON struct {
	UCI  rules.Move `json:"uci"`
	SAN  string     `json:"san"`
	Loss float64    `json:"loss"`
}

func reviewAsJSON(t *tutor.Tutor, r library.Review) reviewJSON {
	score := r.Game.Score
	out := reviewJSON{
		ID: r.Game.ID, sides: bySide(score.Tags.Player), Result: score.Result, FEN: score.Start.FEN(),
		Opening: score.Final.Opening().Name, Engine: r.Analysis.Engine, Effort: r.Analysis.Effort(len(r.Moves)).String(),
		Accuracy: bySide(func(c rules.Color) float64 { return rounded(review.TallyOf(r.Moves, c).Accuracy, 1) }),
		Strength: bySide(func(c rules.Color) strength.Estimate { return t.Library.Strength(r, c) }),
		Summary:  append([]string{}, t.Library.Audience(r.Game).OnGame(r.Moves, r.Game.Score.Result).Sentences()...),
		Moves:    make([]moveJSON, len(r.Moves)),
	}
	for i, remark := range t.Library.Remarks(r) {
		out.Moves[i] = moveAsJSON(r.Moves[i], remark)
		out.Moves[i].Note = r.Game.Notes[i]
	}
	return out
}

func moveAsJSON(m review.Move, remark coach.Remark) moveJSON {
	out := moveJSON{
		Number: m.Position.MoveNumber(), Color: string(store.SeatOf(m.Mover())), UCI: m.Move, SAN: m.SAN(),
		Verdict: m.Verdict, LiveVerdict: m.Live, Praise: m.Praise != "", Loss: rounded(m.Loss, 2), Basis: m.Basis, Chance: rounded(m.Chance, 4),
		Before: m.Best.Score, After: m.Played.Score, Best: m.Best.First(), BestLine: m.Best.Moves,
		Likeliest: m.Likeliest, Findability: rounded(m.Findability, 4), Temptation: rounded(m.Temptation, 4), Surprise: rounded(m.Surprise(), 2),
		Instructiveness: rounded(m.Instructiveness(), 2), EngineMove: m.EngineMove(),
		Cause: string(remark.Cause), Motifs: append([]string{}, remark.Motifs...), Comment: remark.Text,
	}
	if m.Verdict.IsError() {
		out.Refutation = m.Refutation()
	}
	for _, a := range m.Sound {
		out.Alternatives = append(out.Alternatives, alternativeJSON{a.Line.First(), m.Position.SAN(a.Line.First()), rounded(a.Loss, 2)})
	}
	return out
}
