package opening

import (
	"slices"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/engine/uci"
)

// game returns a game whose plies lose so many centipawns. With no losses it is not reviewed.
func game(t *testing.T, moves string, result rules.Result, losses ...int) Game {
	var judged []review.Move
	for _, cp := range losses {
		m := review.Move{Verdict: review.Good, Grader: review.Grader{Curve: chance.Lichess}, Played: uci.Line{Score: uci.Score{Centipawns: -cp}}}
		m.Loss = m.Grader.Fall(m.Best.Score, m.Played.Score)
		judged = append(judged, m)
	}
	return Game{Result: result, Line: LineOf(rulestest.Position(t, "", moves), judged)}
}

func TestTranspositionsMergeAndARepetitionCountsOnce(t *testing.T) {
	tree := Tree{rules.Black, []Game{
		game(t, "d4 d5 Nf3 Nf6", "0-1"), game(t, "Nf3 d5 d4 Nf6 Ng1 Ng8 Nf3 c5", rules.Draw), game(t, "Nf3 d5 d4 c5", "1-0"),
		game(t, "d4 d5 Nf3", rules.Unfinished), game(t, "e4 e5", "0-1"),
	}}
	p := rulestest.Position(t, "", "d4 d5 Nf3")
	n := tree.At(p)
	if n.Record != (Record{4, 1, 1, 1}) || len(n.Branches) != 2 || p.SAN(n.Branches[0].Move) != "Nf6" {
		t.Fatalf("%+v", n)
	}
	if score, _ := n.Branches[0].Score(); score != 0.75 {
		t.Errorf("score %v", score)
	}
}

func TestALineKeepsItsMovesAndOnlyThoseFromTheStart(t *testing.T) {
	final := rulestest.Position(t, "", "h4 g5 hxg5 h6 gxh6 a6 h7 a5 hxg8=N")
	if _, want := final.Played(); !slices.Equal(LineOf(final, nil).Moves(), want) {
		t.Errorf("%v", LineOf(final, nil).Moves())
	}
	if l := LineOf(rulestest.Position(t, "4k3/8/8/8/8/8/4P3/4K3 w", "e4"), nil); l == "" || l.Len() != 0 {
		t.Errorf("%q", l)
	}
}

func TestLeaksAreRepeatedUnsoundMovesByCountTimesCost(t *testing.T) {
	small, unreviewed, large := game(t, "e4 e5 Qh5", "0-1", 0, 0, 45), game(t, "e4 e5 Qh5", "0-1"), game(t, "e4 c5 Ba6", "0-1", 0, 0, 100)
	once, sound, theirs := game(t, "g4", "0-1", 300), game(t, "b3", "0-1", 20), game(t, "d4 g5", "1-0", 0, 200)
	tree := Tree{rules.White, []Game{large, large, once, sound, sound, theirs, theirs, small, unreviewed, unreviewed, unreviewed, unreviewed}}
	var got []string
	for _, l := range tree.Leaks() {
		p, _ := l.Position()
		got = append(got, p.SAN(l.Move))
	}
	if !slices.Equal(got, []string{"Qh5", "Ba6"}) || tree.Leaks()[0].Games != 5 {
		t.Errorf("%v", got)
	}
}

func TestANamedOpeningMayLoseALittleMore(t *testing.T) {
	m := review.Move{Loss: 3.5, Grader: review.Grader{Curve: chance.Lichess}, Played: uci.Line{Score: uci.Score{Centipawns: -38}}}
	for verdict, want := range map[review.Verdict]bool{review.Good: true, review.Book: false} {
		if m.Verdict = verdict; LineOf(rulestest.Position(t, "", "f4"), []review.Move{m}).cost(0).Unsound() != want {
			t.Errorf("a %s move: want unsound %v", verdict, want)
		}
	}
}

func TestARepertoireFindsWhereAGameLeftIt(t *testing.T) {
	g, err := pgn.Parse("1. d4 d5 (1... Nf6 2. c4 e6 3. Nc3) (1... e6 2. c4) 2. c4 (2. g4? Bxg4) (2. -- e5) e6 *")
	if err != nil {
		t.Fatal(err)
	}
	r := Repertoire{}
	r.Add(g.Start, g.Main, rules.White)
	for moves, want := range map[string]string{
		"e4 e5": "e2e4", "d4 f5": "f7f5", "d4 d5 g4": "g2g4", "d4 d5 c4 e6 Nc3": "", "d4": "",
		"d4 e6 c4 Nf6 Nf3": "g1f3", // by transposition
	} {
		if _, line := rulestest.Position(t, "", moves).Played(); r.Follower().Follow(line).Move.String() != want {
			t.Errorf("%s leaves with %q, want %q", moves, r.Follower().Follow(line).Move, want)
		}
	}
	if r.Choices() != [2]int{0, 2} {
		t.Errorf("choices %v", r.Choices())
	}
}
