package review_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

const (
	legalsMate = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#"
	operaGame  = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#"
)

func analyst(t *testing.T) review.Analyst {
	return review.Analyst{Engines: enginetest.Pool(t), Judge: review.Judge{Curve: chance.Fitted(), Model: human.Embedded()}}
}

func game(t *testing.T, fen, moves string) review.Game {
	return review.Game{Final: rulestest.Position(t, fen, moves), Ratings: [2]int{1200, 1200}}
}

func reviewed(t *testing.T, an review.Analyst, g review.Game) review.Analysis {
	t.Helper()
	a, err := an.Review(t.Context(), g, review.Analysis{}, review.Quick, nil)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestVerdictsOnCasesThatOtherToolsGetWrong(t *testing.T) {
	an := analyst(t)
	sound := []review.Verdict{review.Best, review.Good, review.Book}
	blunder, best := []review.Verdict{review.Blunder}, []review.Verdict{review.Best}
	for _, c := range []struct {
		name, fen, moves string
		index            int
		want             []review.Verdict
	}{
		{"a queen left and a bishop lost", "4k3/7p/8/q7/8/8/3B1PP1/4K3 w", "Bc3", 0, blunder},
		{"a hung knight", rules.StartFEN, "e4 e5 Nf3 Nc6 Ng5 Qxg5", 4, blunder},
		{"taking the hung knight", rules.StartFEN, "e4 e5 Nf3 Nc6 Ng5 Qxg5", 5, best},
		{"allowing scholar's mate", rules.StartFEN, "e4 e5 Bc4 Nc6 Qh5 Nf6", 5, blunder},
		{"Legal's offer of the queen", rules.StartFEN, legalsMate, 8, best},
		{"taking Legal's queen", rules.StartFEN, legalsMate, 9, blunder},
		{"the only legal move", rules.StartFEN, legalsMate, 11, []review.Verdict{review.Forced}},
		{"stalemate", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg6", 0, blunder},
		{"a slower mate", "7k/8/5K2/8/8/8/8/6Q1 w", "Qg2", 0, sound},
		{"a named opening that loses", rules.StartFEN, "f3 e5 g4 Qh4#", 2, blunder},
		{"checkmate", rules.StartFEN, "f3 e6 g4 Qh4#", 3, sound},
		{"Black moving first", "r4rk1/1pp3p1/p2p1qPn/3Pp3/2P1B1b1/5N2/PP2QPPR/1K1R4 b - - 4 26", "Qxf3 gxf3", 0, blunder},
	} {
		g := game(t, c.fen, c.moves)
		a := reviewed(t, an, g)
		for _, g.Ratings = range [][2]int{{600, 600}, {1500, 1500}, {2600, 2600}} {
			if m := an.Judge.At(g, a, c.index); !slices.Contains(c.want, m.Verdict) || m.Praise != "" && m.SAN() == "Qxg5" {
				t.Errorf("%s, rated %d: %s is %q (praised: %v), want %v", c.name, g.Ratings[0], m.SAN(), m.Verdict, m.Praise, c.want)
			}
		}
	}
}

func TestTheEnginesOwnChoiceIsNoErrorEvenIfTheScoreThenFalls(t *testing.T) {
	g := game(t, rules.StartFEN, "e4")
	line := func(p *rules.Position, centipawns int, move string) review.Evaluation {
		return review.Evaluation{Best: uci.Line{Score: uci.Score{Centipawns: centipawns}, Moves: rulestest.Line(t, p, move)}, Nodes: 8000, Effort: review.Quick}
	}
	a := review.Analysis{Positions: []review.Evaluation{line(rules.Start(), 300, "e4"), line(g.Final, 300, "e5")}}
	if m := (review.Judge{Curve: chance.Lichess}).At(g, a, 0); m.Verdict.IsError() || m.Loss != 0 {
		t.Errorf("got %s with a loss of %v", m.Verdict, m.Loss)
	}
}

func TestAnErrorComesWithSoundAlternativesAndPeers(t *testing.T) {
	an, g := analyst(t), game(t, rules.StartFEN, "e4 e5 Nf3 Nc6 Ng5")
	m := an.Judge.At(g, reviewed(t, an, g), 4)
	if len(m.Sound) < 2 || m.Sound[0].Line.First() != m.Best.First() || m.Sound[1].Loss >= 4 {
		t.Errorf("the sound moves are %v", m.Sound)
	}
	if m.Findability <= m.Temptation || m.Surprise() <= 0 || m.Position.Play(m.Move).SAN(m.Refutation()[0]) != "Qxg5" {
		t.Errorf("findability %v, temptation %v, refutation %v", m.Findability, m.Temptation, m.Refutation())
	}
}

func TestAnAlternativeThatOnlyLooksSoundIsNotOffered(t *testing.T) {
	an, g := analyst(t), game(t, rules.StartFEN, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 h6")
	a, err := an.Review(t.Context(), g, review.Analysis{}, review.Standard, nil)
	if err != nil {
		t.Fatal(err)
	}
	if m := an.Judge.At(g, a, 7); len(m.Sound) != 1 || m.Position.SAN(m.Sound[0].Line.First()) != "d5" {
		t.Errorf("the sound moves are %v, not d5 alone", m.Sound)
	}
}

func TestACancelledReviewKeepsWhatItHasAndResumes(t *testing.T) {
	an, g := analyst(t), game(t, rules.StartFEN, operaGame)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	a, err := an.Review(ctx, g, review.Analysis{}, review.Quick, func(review.Analysis, int, int) { cancel() })
	if !errors.Is(err, context.Canceled) || a.Effort(33) != 0 || !slices.ContainsFunc(a.Positions, func(e review.Evaluation) bool { return e.Effort > 0 }) {
		t.Fatalf("got %v, with effort %v", err, a.Effort(33))
	}
	var stored review.Analysis
	if text, err := json.Marshal(a); err != nil || json.Unmarshal(text, &stored) != nil {
		t.Fatal("the analysis cannot be stored", err)
	}
	if a, err = an.Review(t.Context(), g, stored, review.Quick, nil); err != nil || a.Effort(33) != review.Quick {
		t.Fatalf("resuming gave %v, with effort %v", err, a.Effort(33))
	}
	for _, m := range an.Judge.Game(g, a) {
		if m.Verdict == "" || m.Praise != "" && m.Position.LastMove().To == m.Move.To && m.Position.Previous().Captured(m.Position.LastMove()) != rules.NoKind {
			t.Errorf("%s is %q (praised: %v)", m.SAN(), m.Verdict, m.Praise)
		}
	}
}

func TestAReviewIsRepeatableWhateverTheNumberOfEngines(t *testing.T) {
	an, g := analyst(t), game(t, rules.StartFEN, "Nf3 Nf6 g3 g6 Bg2 Bg7 O-O O-O d3 d6 c3 c6 a3 a6 Re1 Re8 Qc2 Qc7 h3 h6 Kh2 Kh7 e4 e5 Nd4 exd4")
	alone := review.Analyst{Engines: uci.NewPool(enginetest.Stockfish(t), 1), Judge: an.Judge}
	defer alone.Engines.Close()
	for _, effort := range []review.Effort{review.Quick, review.Standard} {
		first, err := an.Review(t.Context(), g, review.Analysis{}, effort, nil)
		second, errAlone := alone.Review(t.Context(), g, review.Analysis{}, effort, nil)
		if diff := cmp.Diff(first, second); diff != "" || err != nil || errAlone != nil {
			t.Error(effort, diff, err, errAlone)
		}
	}
}

func TestLichessEvalsSteerTheSearchAndGiveNoVerdict(t *testing.T) {
	const moves = "1. e4 {[%eval 0.3]} e5 {[%eval 0.3]} 2. Nf3 {[%eval 0.3]} Nc6 {[%eval 9]} 3. Bb5 {[%eval 9]} *"
	an, nodes := analyst(t), map[string]int{}
	for _, annotator := range []string{"lichess.org", "kibitz"} {
		score, err := pgn.Parse(`[Site "https://lichess.org/abcdefgh"] [Annotator "` + annotator + `"] ` + moves)
		if err != nil {
			t.Fatal(err)
		}
		g := review.Game{Final: score.Final, Ratings: [2]int{1200, 1200}, Evals: review.LichessEvals(score)}
		a := reviewed(t, an, g)
		if m := an.Judge.At(g, a, 3); m.Verdict.IsError() {
			t.Errorf("by %s's evals, %s is a %s", annotator, m.SAN(), m.Verdict)
		}
		nodes[annotator] = a.Positions[3].Nodes
	}
	if nodes["lichess.org"] <= nodes["kibitz"] {
		t.Errorf("a verdict that Lichess contradicts was searched no further: %v", nodes)
	}
}

func TestALiveVerdictStandsUntilASettledOneReplacesIt(t *testing.T) {
	an, g := analyst(t), game(t, rules.StartFEN, "e4 e5 Nf3 Nc6 Ng5")
	f, err := an.Foresee(t.Context(), g.Final.Previous(), g.Player(rules.White)).Finding(t.Context(), g.Final.LastMove())
	if err != nil {
		t.Fatal(err)
	}
	a := review.Analysis{}.WithLive(4, f)
	if moves := an.Judge.Game(g, a); moves[4].Verdict != review.Blunder || moves[3].Verdict != "" {
		t.Errorf("live, the verdicts are %q and %q", moves[3].Verdict, moves[4].Verdict)
	}
	f.Played.Score = f.Best.Score
	if a, err = an.Review(t.Context(), g, a.WithLive(4, f), review.Quick, nil); err != nil {
		t.Fatal(err)
	}
	if m := an.Judge.At(g, a, 4); m.Verdict != review.Blunder || m.Live.IsError() {
		t.Errorf("settled, the verdict is %q and the live one %q", m.Verdict, m.Live)
	}
}
