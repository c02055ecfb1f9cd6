package coach_test

import (
	"slices"
	"strings"
	"testing"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
)

// levels has a rating for each level.
var levels = []int{800, 1500, 2200}

func search(t testing.TB, pool *uci.Pool, r uci.Request) uci.Line {
	t.Helper()
	r.Depth = 20
	result, err := pool.Search(t.Context(), uci.Live, r)
	if err != nil {
		t.Fatal(err)
	}
	return result.Best()
}

// find sets the move that led to a position against the engine's choice.
func find(t testing.TB, pool *uci.Pool, after *rules.Position, nodes int) review.Finding {
	t.Helper()
	f := review.Finding{Best: search(t, pool, uci.Request{Position: after.Previous(), Nodes: nodes})}
	if f.Played = f.Best; f.Best.First() != after.LastMove() {
		f.Played = search(t, pool, uci.Request{Position: after.Previous(), Nodes: nodes, Only: []rules.Move{after.LastMove()}})
	}
	return f
}

func judged(after *rules.Position, f review.Finding, rating int) review.Move {
	judge := review.Judge{Curve: chance.Fitted(), Model: human.Embedded()}
	return judge.Try(review.Game{Final: after, Ratings: [2]int{rating, rating}}, after.Previous(), f)
}

func TestCoachingCases(t *testing.T) {
	const legal = "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5"
	pool := enginetest.Pool(t)
	for _, c := range []struct {
		name, fen, moves string
		verdict          review.Verdict // zero for any sound one
		cause            cause.Key
		says, never      []string
		marked           string
	}{
		{name: "a missed queen and a lost bishop is not a pin", fen: "4k3/7p/8/q7/8/8/3B1PP1/4K3 w", moves: "Bc3",
			verdict: review.Blunder, cause: cause.MissedCapture, says: []string{"Bxa5", "queen", "Qxc3", "bishop"}, never: []string{"pin"}},
		{name: "a fork is praised and marked", fen: "8/6k1/8/2r5/3N4/8/P7/4K3 w", moves: "Ne6+",
			verdict: review.Best, says: []string{"fork", "king", "rook on c5"}, marked: "g7 c5"},
		{name: "a knight put where the queen takes it", moves: "e4 e5 Nf3 Nc6 Ng5",
			verdict: review.Blunder, cause: cause.GuardedSquare, says: []string{"3...Qxg5", "knight"}, marked: "g5"},
		{name: "taking a free knight earns no praise", moves: "e4 e5 Nf3 Nc6 Ng5 Qxg5",
			verdict: review.Best, says: []string{"knight on g5"}, never: []string{"Well", "Nicely", "Good", "Excellent", "fine"}},
		{name: "the scholar's mate ignores a threat", moves: "e4 e5 Bc4 Nc6 Qh5 Nf6",
			verdict: review.Blunder, cause: cause.AllowedMate, says: []string{"ignores the threat", "4.Qxf7#"}, marked: "e8"},
		{name: "the queen in Légal's mate is not hanging", moves: legal,
			verdict: review.Best, says: []string{"pawn"}, never: []string{"Bxd1", "hang", "safe"}},
		{name: "taking that queen is the blunder", moves: legal + " Bxd1",
			verdict: review.Blunder, cause: cause.AllowedMate, says: []string{"6.Bxf7+", "Ke7 7.Nd5#"}},
		{name: "stalemate in place of mate", fen: "7k/8/5K2/8/8/8/8/6Q1 w", moves: "Qg6",
			verdict: review.Blunder, cause: cause.AllowedStalemate, says: []string{"stalemate", "Qg7#"}},
		{name: "a slower mate is no error", fen: "7k/8/5K2/8/8/8/8/6Q1 w", moves: "Qg2", says: []string{"Qg7#"}},
		{name: "fool's mate is checkmate", moves: "f3 e6 g4 Qh4#", says: []string{"checkmate"}, never: []string{"stalemate"}, marked: "e1"},
		{name: "the only legal move", fen: "7k/8/8/8/8/8/6q1/7K w", moves: "Kxg2", verdict: review.Forced, says: []string{"draws"}},
		{name: "Black moves first", fen: "r4rk1/1pp3p1/p2p1qPn/3Pp3/2P1B1b1/5N2/PP2QPPR/1K1R4 b - - 4 26", moves: "Qxg6",
			verdict: review.Blunder, cause: cause.MiscountedExchange, says: []string{"27.Bxg6", "26...", "queen"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			after := rulestest.Position(t, c.fen, c.moves)
			f := find(t, pool, after, 30_000)
			for _, rating := range levels {
				m := judged(after, f, rating)
				r := coach.Audience{Level: coach.LevelFor(rating), Student: coach.SeatOf(m.Mover())}.OnMove([]review.Move{m}, 0)
				t.Log(r.Text)
				if m.Verdict != c.verdict && (c.verdict != "" || m.Verdict.IsError()) || r.Cause != c.cause {
					t.Errorf("at %d: %s by %q, want %s by %q", rating, m.Verdict, r.Cause, c.verdict, c.cause)
				}
				for _, words := range slices.Concat(c.says, c.never) {
					if want := slices.Contains(c.says, words); strings.Contains(r.Text, words) != want {
						t.Errorf("at %d: %q should contain %q: %t", rating, r.Text, words, want)
					}
				}
				for name := range strings.FieldsSeq(c.marked) {
					if !slices.ContainsFunc(r.Marks.Squares, func(m coach.Mark) bool { return m.Square.String() == name }) {
						t.Errorf("at %d: %s is not among the marks %v", rating, name, r.Marks.Squares)
					}
				}
			}
		})
	}
}

func TestTheSameErrorReadsDifferentlyAtEachLevel(t *testing.T) {
	after := rulestest.Position(t, "", "e4 e5 Nf3 Nc6 Ng5")
	m := judged(after, find(t, enginetest.Pool(t), after, 10_000), 1500)
	habit := coach.Habit(cause.GuardedSquare)
	for level, want := range map[coach.Level]bool{coach.Beginner: true, coach.Club: false, coach.Advanced: false} {
		text := coach.Audience{Level: level, Student: coach.SeatOf(rules.White)}.OnMove([]review.Move{m}, 0).Text
		if strings.Contains(text, habit) != want {
			t.Errorf("%v: %q should give the habit: %t", level, text, want)
		}
	}
}

func TestHintsGiveTheMoveAwayLast(t *testing.T) {
	p := rulestest.Position(t, "8/6k1/8/2r5/3N4/8/P7/4K3 w", "")
	hints := coach.Audience{}.Hints(p, search(t, enginetest.Pool(t), uci.Request{Position: p, Nodes: 10_000}))
	idea, piece, move := hints[coach.HintIdea].Text, hints[coach.HintPiece].Text, hints[coach.HintMove].Text
	if !strings.Contains(idea, "two things") || squareName.MatchString(idea) {
		t.Errorf("the idea is %q", idea)
	}
	if !strings.Contains(piece, "knight on d4") || strings.Contains(piece, "e6") {
		t.Errorf("the piece is %q", piece)
	}
	if !strings.Contains(move, "Ne6+") {
		t.Errorf("the move is %q", move)
	}
}

func TestEveryCauseHasANameAndAHabit(t *testing.T) {
	for _, key := range cause.Keys() {
		if coach.Name(key) == "" || coach.Habit(key) == "" {
			t.Errorf("%s has no lesson", key)
		}
	}
}

func TestAMatingLineNeedsNoScore(t *testing.T) {
	p := rulestest.Position(t, "", "f3 e6")
	_, played := rulestest.Position(t, "", "f3 e6 g4 Qh4#").Played()
	if text := (coach.Audience{}).OnTry(p, uci.Line{Moves: p.Moves()[:1]}, uci.Line{Moves: played[2:]}, nil).Text; !strings.Contains(text, "Qh4#") || strings.Contains(text, "draw") {
		t.Error(text)
	}
}

func TestAnAddedSentenceTakesThePlaceOfPeers(t *testing.T) {
	r := coach.Remark{Text: "It hangs. Better was 3.Nf3. Most see it. Look first.", Peers: "Most see it."}
	if r.Add("It is back."); r.Text != "It hangs. Better was 3.Nf3. Look first. It is back." {
		t.Error(r.Text)
	}
}

func TestANamedGambitIsNotCalledAnOversight(t *testing.T) {
	p := rulestest.Position(t, rules.StartFEN, "e4 e5")
	line := func(centipawns int, moves string) uci.Line {
		return uci.Line{Score: uci.Score{Centipawns: centipawns}, Moves: rulestest.Line(t, p, moves)}
	}
	r := coach.Audience{}.OnLeak(p, line(40, "Nf3 Nc6"), line(-60, "f4 exf4 Nf3 g5 h4 g4"))
	if !strings.Contains(r.Text, "King's Gambit") || !strings.Contains(r.Text, "2...exf4") {
		t.Error(r.Text)
	}
}

func TestEverySettingThatIsNamedHasItsLesson(t *testing.T) {
	for _, key := range coach.SettingLessons() {
		if _, found := lesson.ByKey(key); !found {
			t.Errorf("there is no lesson %q", key)
		}
	}
}
