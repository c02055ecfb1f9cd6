package pgn_test

import (
	"strings"
	"testing"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

func TestWritesExportFormat(t *testing.T) {
	g, err := pgn.Parse(`[ECO "A00"][Black "B"][FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9"] Kd7! {[%clk 0:01:02.5][%eval 1.5] ok} (Ke7) e4 1/2`)
	if err != nil {
		t.Fatal(err)
	}
	const want = `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "B"]
[Result "1/2-1/2"]
[ECO "A00"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 9"]

9... Kd7 $1 { [%eval 1.50] [%clk 0:01:02.5] ok } (9... Ke7) 10. e4 1/2-1/2

`
	var got strings.Builder
	if err := pgn.Write(&got, g); err != nil || got.String() != want {
		t.Errorf("got %v and\n%s", err, &got)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = "a\"] \\ } 1-0\n\n[Event \"x\"] {\x1b[2J"
	final, _ := rules.Start().PlayText("e4 e5")
	g := pgn.NewGame(pgn.Tags{{"White", text}, {"My \"tag\"", "x"}}, final, rules.Unfinished)
	g.Main.Moves[0].Comment = text + strings.Repeat(" % [x", 50)
	games, skipped, err := read(g.String())
	if len(games) != 1 || skipped != nil || err != nil || uci(games[0]) != "e2e4 e7e5" {
		t.Fatalf("got %v, %v, %v", games, skipped, err)
	}
	if got := games[0].Tags; got.Get("White") != `a"] \ } 1-0  [Event "x"] {` || got.Get("My__tag_") != "x" {
		t.Errorf("the tags are %q", got)
	}
	if got := games[0].Main.Moves[0].Comment; !strings.HasPrefix(got, `a"] \ ) 1-0 [Event "x"] ( % [x`) || strings.Contains(g.String(), "\n%") {
		t.Errorf("the comment is %q", got)
	}
	if got := extract(t, g.String()); len(got) != 1 || got[0] != "e2e4 e7e5" {
		t.Errorf("pgn-extract reads %q", got)
	}
}

func TestLinesFitEightyColumns(t *testing.T) {
	for line := range strings.Lines(string(sample(5, true))) {
		if len(line) > 80 {
			t.Errorf("too long: %q", line)
		}
	}
}
