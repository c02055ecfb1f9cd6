package bot

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"kibitz/engine/enginetest"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// at returns the position after some moves from a FEN.
func at(t testing.TB, fen, moves string) *rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err == nil {
		p, err = p.PlayText(moves)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func reply(t testing.TB, b Bot, turn Turn) Reply {
	t.Helper()
	r, err := b.Reply(t.Context(), turn)
	if err != nil || !turn.Position.Legal(r.Move) {
		t.Fatalf("in %s: move %v, error %v", turn.Position, r.Move, err)
	}
	return r
}

// playOut lets two bots play until the game ends or some plies have passed.
func playOut(t testing.TB, p *rules.Position, white, black Bot, plies int) *rules.Position {
	t.Helper()
	for ; plies > 0 && p.Ending() == ""; plies-- {
		p = p.Play(reply(t, [...]Bot{white, black}[p.Turn()], Turn{Position: p}).Move)
	}
	return p
}

func TestASeedRepeatsAGame(t *testing.T) {
	pool := enginetest.Pool(t)
	game := func(seed uint64) []rules.Move {
		b := Bot{Rating: 1500, Seed: seed, Pool: pool}
		_, moves := playOut(t, rules.Start(), b, b, 12).Played()
		return moves
	}
	first, other, again := game(7), game(8), game(7)
	if !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("seed 7 played %v and then %v; seed 8 played %v", first, again, other)
	}
}

func TestItsOpeningsAsWhiteVary(t *testing.T) {
	for _, b := range []Bot{{Rating: 1500, Pool: enginetest.Pool(t)}, {Rating: MaxRating}} {
		firsts, openings := map[rules.Move]bool{}, map[rules.Key]bool{}
		for b.Seed = range uint64(20) {
			p := playOut(t, rules.Start(), b, Bot{Rating: 1500}, 3)
			firsts[p.History()[1].LastMove()], openings[p.Key()] = true, true
		}
		if len(firsts) < 2 || len(openings) < 5 {
			t.Errorf("20 games of %s had %d first moves and %d positions after the second", b.Name(), len(firsts), len(openings))
		}
	}
}

func TestAWinningBotNeitherRepeatsNorStalemates(t *testing.T) {
	for _, c := range []struct{ fen, moves, bad, other string }{
		{"6k1/5ppp/8/8/8/8/5PPP/1Q4K1 w", "Qc2 Kf8 Qb1 Kg8", "Qc2", "h3"},
		{"7k/8/5K2/8/8/8/8/6Q1 w", "", "Qg6", "Qg2"},
	} {
		p := at(t, c.fen, c.moves)
		bad, _ := p.ParseMove(c.bad)
		other, _ := p.ParseMove(c.other)
		for _, pool := range []*uci.Pool{nil, enginetest.Pool(t)} {
			for seed := range uint64(4) {
				b := Bot{Rating: MinRating, Seed: seed, Pool: pool}
				if got := reply(t, b, Turn{Position: p, Only: []rules.Move{bad, other}}).Move; got != other {
					t.Errorf("in %s it played %s, not %s", p, p.SAN(got), c.other)
				}
			}
		}
	}
}

func TestItPlaysOnWhenTheEngineFails(t *testing.T) {
	pool := uci.NewPool([]string{"true"}, 1)
	defer pool.Close()
	if r := reply(t, Bot{Rating: 1500, Pool: pool}, Turn{Position: rules.Start()}); r.Fault == nil {
		t.Error("the fault was not reported")
	}
}

func TestItPlaysWithAnOfficialMaia(t *testing.T) {
	maia, err := human.Load(enginetest.Shared(t, "data/maia/maia-1100.pb.gz"))
	if err != nil {
		t.Fatal(err)
	}
	ours := Bot{Rating: 1100}
	theirs := Bot{Rating: 1100, Model: maia}
	if playOut(t, rules.Start(), ours, ours, 20).Key() == playOut(t, rules.Start(), theirs, theirs, 20).Key() {
		t.Error("the model made no difference")
	}
}

func TestNoReplyWhenMatedOrCancelled(t *testing.T) {
	if _, err := (Bot{}).Reply(t.Context(), Turn{Position: at(t, rules.StartFEN, "f3 e6 g4 Qh4")}); !errors.Is(err, ErrNoMove) {
		t.Errorf("mated: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Bot{Pool: enginetest.Pool(t)}).Reply(ctx, Turn{Position: rules.Start()}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func TestItResignsOnlyWhenLongAndPlainlyLost(t *testing.T) {
	const queenDown, quiet = "6k1/5ppp/8/8/8/8/5PPP/2Q3K1 b", "h6 h3 Kh7 Kh2 Kg8 Qd2"
	pool := enginetest.Pool(t)
	for name, c := range map[string]struct {
		bot   Bot
		moves string
		want  bool
	}{
		"a queen down":       {Bot{Rating: 1800, Pool: pool}, quiet, true},
		"with no engine":     {Bot{Rating: 1800}, quiet, true},
		"only just":          {Bot{Rating: 1800, Pool: pool}, "h6 h3", false},
		"a beginner":         {Bot{Rating: 800, Pool: pool}, quiet, false},
		"with the queen too": {Bot{Rating: 1800, Pool: pool}, quiet + " Kh7", false},
	} {
		if got := reply(t, c.bot, Turn{Position: at(t, queenDown, c.moves)}).Resigns; got != c.want {
			t.Errorf("%s: resigns is %v", name, got)
		}
	}
}

func TestDrawOffers(t *testing.T) {
	const rookUp = "6k1/5pp1/7p/8/8/8/5PPP/R5K1 w"
	for _, pool := range []*uci.Pool{nil, enginetest.Pool(t)} {
		for name, c := range map[string]struct {
			fen  string
			side rules.Color
			want bool
		}{
			"at the start":   {rules.StartFEN, rules.Black, false},
			"a rook up":      {rookUp, rules.White, false},
			"a rook down":    {rookUp, rules.Black, true},
			"a level ending": {"r5k1/5pp1/7p/8/8/7P/5PP1/1R4K1 w", rules.White, true},
		} {
			if got := (Bot{Pool: pool}).AcceptsDraw(t.Context(), at(t, c.fen, ""), c.side); got != c.want {
				t.Errorf("%s, engine %v: accepts is %v", name, pool != nil, got)
			}
		}
	}
}

func TestThePauseFollowsDifficultyAndTheClock(t *testing.T) {
	quiet := at(t, "r1bq1rk1/pp2bppp/2n1pn2/3p4/3P4/2NBPN2/PP3PPP/R1BQ1RK1 w", "")
	recapture := at(t, rules.StartFEN, "e4 e5 d3 d6 h3 h6 Qg4 Bxg4")
	sum := func(turn Turn) (total time.Duration) {
		for seed := range uint64(10) {
			total += reply(t, Bot{Rating: 1800, Seed: seed}, turn).Pause
		}
		return total
	}
	hard, easy := sum(Turn{Position: quiet}), sum(Turn{Position: recapture})
	hurried := sum(Turn{Position: quiet, Left: 2 * time.Second})
	if hard < 2*easy || hurried > time.Second/2 || hard > 10*longestPause {
		t.Errorf("ten pauses took %v when hard, %v when easy and %v in time trouble", hard, easy, hurried)
	}
}

func TestAGuestPlays(t *testing.T) {
	guest, err := Invite(t.Context(), enginetest.Stockfish(t), 0)
	if err != nil {
		t.Fatal(err)
	}
	defer guest.Close()
	guest.Depth = 4
	p := at(t, rules.StartFEN, "f3 e6 g4")
	if r, err := guest.Reply(t.Context(), Turn{Position: p}); err != nil || p.SAN(r.Move) != "Qh4#" {
		t.Errorf("%s played %v: %v", guest.Name(), r.Move, err)
	}
	if guest.AcceptsDraw(t.Context(), p, rules.Black) {
		t.Error("it took a draw with mate in one")
	}
	if _, err := Invite(t.Context(), []string{"true"}, 0); !errors.Is(err, uci.ErrFailed) {
		t.Errorf("a program that is no engine: %v", err)
	}
}

func BenchmarkReply(b *testing.B) {
	bot := Bot{Rating: 1500, Pool: enginetest.Pool(b)}
	game := playOut(b, rules.Start(), bot, bot, 100).Previous().History()
	for i := 0; b.Loop(); i++ {
		reply(b, bot, Turn{Position: game[i%len(game)]})
	}
}

func TestLapsesOverlookAQueenThatTheWeakestBotTakes(t *testing.T) {
	p, _ := rules.Start().PlayText("e4 e5 Nf3 Qg5")
	taken := map[float64]int{}
	for _, lapses := range []float64{0, NoviceLapses} {
		for seed := range uint64(40) {
			reply, err := Bot{Lapses: lapses, Seed: seed}.Reply(t.Context(), Turn{Position: p})
			if err != nil {
				t.Fatal(err)
			}
			if p.Captured(reply.Move) == rules.Queen {
				taken[lapses]++
			}
		}
	}
	if taken[NoviceLapses] == 0 || taken[NoviceLapses] > taken[0]/2 {
		t.Errorf("times that the queen is taken, by lapses: %v", taken)
	}
}
