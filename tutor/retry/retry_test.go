package retry_test

import (
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/retry"
	"kibitz/tutor/tutortest"
)

func TestWhichErrorsAreSet(t *testing.T) {
	white := rules.Start()
	black := white.Play(white.Moves()[0])
	erred := func(p *rules.Position, v review.Verdict, loss, findability float64) review.Move {
		return review.Move{Position: p, Chance: 0.5, Verdict: v, Loss: loss, Findability: findability, Peers: human.Odds{{}}}
	}
	r := library.Review{Moves: []review.Move{
		erred(white, review.Mistake, 12, 0.5),
		erred(black, review.Blunder, 40, 0.9),
		erred(white, review.Inaccuracy, 6, 0.9),
		erred(white, review.Blunder, 90, 0.01), // only an engine would solve it
		erred(white, review.Blunder, 50, 0.9),  // a slip
		erred(white, review.Mistake, 11, 0.1),
		erred(white, review.Blunder, 30, 0.5),
		erred(white, review.Blunder, 40, 0.5),
		erred(white, review.Good, 1, 0.5),
		{Position: white, Chance: 0.3, Verdict: review.Blunder, Loss: 30, Findability: 1, Best: uci.Line{Score: uci.Score{Centipawns: -900}}}, // hopeless
	}}
	if got := retry.Errors(r); len(got) != 8 || retry.KeyMoments(r) != nil {
		t.Errorf("in other people's game the errors are %v and the key moments %v", got, retry.KeyMoments(r))
	}
	r.Game.Student, r.Moves[4].MouseSlip = store.SeatOf(rules.White), true
	if got := retry.KeyMoments(r); !slices.Equal(got, []int{0, 6, 7}) {
		t.Errorf("the key moments are %v", got)
	}
	if got := retry.Errors(r); !slices.Equal(got, []int{0, 2, 3, 5, 6, 7}) {
		t.Errorf("the errors are %v", got)
	}
}

func TestAPuzzle(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, `[FEN "6k1/5ppp/8/8/8/4q3/6PP/R2R3K w - - 0 1"] 1. h3 *`, store.SeatOf(rules.White))
	r, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick})
	if err != nil {
		t.Fatal(err)
	}
	for steps, want := range map[string]retry.Outcome{
		"Ra8": retry.Solved, "Rd8": retry.Solved, "h3": retry.Open, "Rg1": retry.Open, "hint hint": retry.Open,
		"h3 Rd8": retry.Helped, "hint Ra8": retry.Helped, "hint hint hint": retry.Seen, "reveal": retry.Seen,
	} {
		p := retry.NewPuzzle(tu.Library.Audience(g), r.Moves[0])
		for step := range strings.FieldsSeq(steps) {
			switch step {
			case "hint":
				p.Hint()
			case "reveal":
				p.Reveal()
			default:
				move, _ := p.Position().ParseMove(step)
				try, err := tu.Library.Try(t.Context(), r, p.Position(), move)
				if err != nil {
					t.Fatal(err)
				}
				p.Answer(try)
			}
			if text := p.Remark.Text; p.Outcome == retry.Open && (strings.Contains(text, "a8") || strings.Contains(text, "d8")) {
				t.Errorf("%s gives the answer away: %s", steps, text)
			}
		}
		if p.Outcome != want {
			t.Errorf("%s: the outcome is %d, want %d", steps, p.Outcome, want)
		}
	}
}
