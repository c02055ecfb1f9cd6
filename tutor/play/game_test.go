package play_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"
	"go.uber.org/goleak"

	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/play"
	"kibitz/tutor/tutortest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const noEngine = "no-such-engine"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// student returns a tutor whose bot does not pause, with an engine's command line or else with Stockfish.
func student(t *testing.T, engine string) *tutortest.Tutor {
	t.Helper()
	tu := tutortest.Open(t, t.TempDir(), engine)
	must(t, tu.Settings.Change(func(s *store.Settings) { s.NoPause = true }))
	return tu
}

// stopTime freezes a tutor's clock, and returns the way to move it on.
func stopTime(tu *tutortest.Tutor) (pass func(time.Duration)) {
	var passed atomic.Int64
	began := time.Now()
	tu.Now = func() time.Time { return began.Add(time.Duration(passed.Load())) }
	return func(d time.Duration) { passed.Add(int64(d)) }
}

// player is a student at a game.
type player struct {
	*play.Game
	t     testing.TB
	tutor *tutortest.Tutor
}

func seated(t testing.TB, tu *tutortest.Tutor, g *play.Game, err error) player {
	t.Helper()
	must(t, err)
	t.Cleanup(func() { must(t, g.Close()) })
	return player{g, t, tu}
}

func start(t testing.TB, tu *tutortest.Tutor, o play.Options) player {
	t.Helper()
	g, err := tu.Tables.Start(t.Context(), o)
	return seated(t, tu, g, err)
}

func resume(t *testing.T, tu *tutortest.Tutor) player {
	t.Helper()
	g, err := tu.Tables.Resume(t.Context(), 0)
	return seated(t, tu, g, err)
}

// until returns the first state that passes a test.
func (p player) until(passes func(play.State) bool) (s play.State) {
	p.t.Helper()
	ctx, stop := context.WithTimeout(p.t.Context(), 2*time.Minute)
	defer stop()
	p.Watch(ctx, func(now play.State) {
		if ctx.Err() == nil {
			if s = now; passes(s) {
				stop()
			}
		}
	})
	if !passes(s) {
		p.t.Fatalf("the game stopped at %+v", s)
	}
	return s
}

func (p player) turn() play.State {
	p.t.Helper()
	return p.until(func(s play.State) bool { return s.Over() || s.ToMove() && !s.Judging && !s.Explaining })
}

// plays makes the student's moves, and returns the state after the last reply.
func (p player) plays(moves ...string) play.State {
	p.t.Helper()
	for _, text := range moves {
		position := p.turn().Position
		m, err := position.ParseMove(text)
		must(p.t, err)
		must(p.t, p.Move(position, m))
	}
	return p.turn()
}

func (p player) stored() library.Game {
	p.t.Helper()
	g, err := p.tutor.Library.Game(p.State().Game)
	must(p.t, err)
	return g
}

func line(t *testing.T, moves string) *rules.Position { return rulestest.Position(t, "", moves) }

func reviewed(s play.State) bool { return s.Summary != nil }

func TestABlunderGetsItsVerdictAndCanBeTakenBack(t *testing.T) {
	p := start(t, student(t, ""), play.Options{Line: line(t, "e4 e5 Nf3 Nc6 Ng5 Qxg5")})
	s := p.plays("e4", "Nf3", "Ng5")
	if m := s.Moves[4]; m.Verdict != review.Blunder || m.After >= m.Chance || len(m.Peers) == 0 || !strings.Contains(s.Remarks[4].Text, "Qxg5") {
		t.Errorf("3.Ng5 is %s, from %.2f to %.2f: %s", m.Verdict, m.Chance, m.After, s.Remarks[4].Text)
	}
	must(t, p.TakeBack())
	if g := p.stored(); len(p.State().Moves) != 4 || len(g.Score.Main.Moves) != 4 || !g.Ongoing || !g.Assisted || !g.Fresh {
		t.Errorf("after taking back: %+v", g.Game)
	}
	if m := p.plays("Bc4").Moves[4]; m.Verdict != review.Book {
		t.Errorf("3.Bc4 is %q", m.Verdict)
	}
}

func TestTheBotsErrorIsNotBetrayedBeforeTheReply(t *testing.T) {
	p := start(t, student(t, ""), play.Options{Line: line(t, "e4 e5 Nf3 Qg5")})
	p.plays("e4", "Nf3")
	// The game's own review runs only when the machine is idle, so its result is brought forward.
	r, err := p.tutor.Library.Review(t.Context(), p.stored(), library.ReviewOptions{Effort: review.Quick})
	must(t, err)
	must(t, p.SetAnalysis(r.Analysis))
	s := p.State()
	if s.Moves[3].Verdict != "" || s.Remarks[3].Text != "" {
		t.Errorf("2...Qg5 shows as %q: %s", s.Moves[3].Verdict, s.Remarks[3].Text)
	}
	for _, want := range []string{"Hint 1", "Hint 2", "Hint 3"} {
		if must(t, p.Hint(t.Context())); !strings.HasPrefix(p.State().Advice.Title, want) {
			t.Errorf("%+v, want %s", p.State().Advice, want)
		}
	}
	if hint := p.State().Advice.Text; !strings.Contains(hint, "Nxg5") {
		t.Errorf("the last hint is %q", hint)
	}
	if s = p.plays("Nxg5"); s.Moves[3].Verdict != review.Blunder || s.Advice != nil {
		t.Errorf("after the reply 2...Qg5 is %q, with the advice %v", s.Moves[3].Verdict, s.Advice)
	}
}

func TestASeriousGameShowsNothingUntilItIsOverAndIsRated(t *testing.T) {
	tu := student(t, "")
	p := start(t, tu, play.Options{Serious: true, Seed: 1})
	s := p.plays("f3", "Kf2")
	if slices.ContainsFunc(s.Moves, func(m review.Move) bool { return m.Verdict != "" }) {
		t.Error("a verdict shows")
	}
	for _, err := range []error{p.Hint(t.Context()), p.ShowThreats(t.Context()), p.TakeBack()} {
		if !errors.Is(err, play.ErrSerious) {
			t.Errorf("help: %v", err)
		}
	}
	must(t, p.Resign())
	s = p.until(reviewed)
	r, err := tu.Library.Open(s.Game)
	must(t, err)
	if !r.Complete() || r.Game.Ongoing || r.Game.Assisted || r.Game.Score.Result != rules.BlackWins || s.Moves[2].Verdict == "" {
		t.Errorf("stored as %+v, complete: %v", r.Game.Game, r.Complete())
	}
	if s.Standing.Games != 1 || s.Standing.Change >= 0 {
		t.Errorf("the standing is %+v", s.Standing)
	}
	must(t, tu.Settings.Change(func(s *store.Settings) { s.FollowRating = true }))
	if next, _ := tu.Tables.Usual(play.Options{}); next.Rating != s.Standing.Rating {
		t.Errorf("the next bot is rated %d", next.Rating)
	}
}

func TestAreYouSureIsAskedOnlyOfABlunderAndOnlyIfWanted(t *testing.T) {
	tu := student(t, "")
	p := start(t, tu, play.Options{From: rulestest.Position(t, "7k/8/5K2/8/8/8/8/6Q1 w", "")})
	must(t, p.ShowThreats(t.Context()))
	in := p.State().Position
	doubts := func(text string) bool {
		m, _ := in.ParseMove(text)
		return p.Doubts(t.Context(), in, m)
	}
	unasked := doubts("Qg6")
	must(t, tu.Settings.Change(func(s *store.Settings) { s.AskFirst = true }))
	if unasked || !doubts("Qg6") || doubts("Qg7") {
		t.Error("only the stalemate should be doubted, and only with the setting on")
	}
	p.plays("Qg6")
	if s := p.until(reviewed); s.Result != rules.Draw || s.Moves[0].Verdict != review.Blunder {
		t.Errorf("stalemate gave %s and %q", s.Result, s.Moves[0].Verdict)
	}
	must(t, p.TakeBack())
	if p.plays("Qg7"); p.stored().Score.Result != rules.WhiteWins {
		t.Errorf("the reopened game is stored as %s", p.stored().PGN)
	}
}

func TestAGameResumesWithItsBotSeedAndClocks(t *testing.T) {
	tu := student(t, noEngine)
	pass := stopTime(tu)
	p := start(t, tu, play.Options{Rating: 1700, Color: "black", Clock: "3+2"})
	p.turn()
	pass(10 * time.Second)
	left := p.plays("h6")
	// The first game is not closed, as after kill -9.
	again := resume(t, tu)
	s := again.turn()
	if s.Position.FEN() != left.Position.FEN() || s.Seed != left.Seed || s.Rating != 1700 || s.Side != rules.Black ||
		s.Left != [2]time.Duration{184 * time.Second, 172 * time.Second} {
		t.Errorf("resumed as %+v", s)
	}
	pass(time.Minute)
	must(t, again.Close())
	if got := resume(t, tu).State().Clock.Left(rules.Black, tu.Now()); got != 112*time.Second {
		t.Errorf("after leaving in thought, %v are left", got)
	}
}

func TestTwoKibitzesOnOneGameLoseNothing(t *testing.T) {
	tu := student(t, noEngine)
	first := start(t, tu, play.Options{Line: line(t, "e4 e5")})
	first.plays("e4")
	second := resume(t, tu)
	a, b := first.plays("Nf3"), second.plays("Nc3")
	must(t, errors.Join(first.Close(), second.Close()))
	if a.Game == b.Game || a.Forked || !b.Forked || !strings.Contains(first.stored().PGN, "2. Nf3") || !strings.Contains(second.stored().PGN, "2. Nc3") {
		t.Errorf("stored:\n%s%s", first.stored().PGN, second.stored().PGN)
	}
}

func TestAMoveThatCannotBeStoredIsNotMade(t *testing.T) {
	tu := student(t, noEngine)
	p := start(t, tu, play.Options{})
	in := p.plays("e4").Position
	intact, err := os.ReadFile(tu.DB.Path())
	must(t, errors.Join(err, os.WriteFile(tu.DB.Path(), []byte("damaged"), 0o600)))
	if err := p.Move(in, in.Moves()[0]); !errors.Is(err, store.ErrDamaged) || p.State().Position != in {
		t.Errorf("got %v, and the position %s", err, p.State().Position)
	}
	must(t, os.WriteFile(tu.DB.Path(), intact, 0o600))
	must(t, p.Move(in, in.Moves()[0]))
}

func TestAFlagLosesUnlessTheOtherSideCannotMate(t *testing.T) {
	for fen, want := range map[string]rules.Result{"4k3/p7/8/8/8/8/8/Q3K3 w": rules.BlackWins, "4k3/8/8/8/8/8/8/Q3K3 w": rules.Draw} {
		tu := student(t, noEngine)
		pass := stopTime(tu)
		p := start(t, tu, play.Options{From: rulestest.Position(t, fen, ""), Clock: "1+0"})
		p.plays("Kd1")
		pass(time.Minute)
		if s := p.plays("Kc1"); s.Result != want || len(s.Moves) != 2 || p.stored().Score.Tags.Get("Termination") != "Time forfeit" {
			t.Errorf("%s: %s", fen, p.stored().PGN)
		}
	}
	if s := start(t, student(t, noEngine), play.Options{Clock: "0.01"}).until(play.State.Over); s.Ending != play.ByTime {
		t.Errorf("a student who never moves ends by %s", s.Ending)
	}
}

func TestASeedRepeatsAGameThatNeedsNoEngine(t *testing.T) {
	var games [2]play.State
	for i := range games {
		p := start(t, student(t, noEngine), play.Options{Seed: 7, Color: "random", Rating: 2000})
		for games[i] = p.turn(); !games[i].Over() && len(games[i].Moves) < 30; {
			games[i] = p.plays(games[i].Position.Moves()[0].String())
		}
	}
	if a, b := games[0], games[1]; a.Position.FEN() != b.Position.FEN() || a.Side != b.Side || a.Trouble == nil {
		t.Errorf("%s, then %s; trouble: %v", a.Position, b.Position, a.Trouble)
	}
}

func TestTheGameGoesOnWhenItsEnginesDie(t *testing.T) {
	// This engine shakes hands, and exits when it is asked to search.
	dying := shellquote.Join("sh", "-c", `while read c r; do case $c in
		uci) echo "id name Stockfish 15.1"; echo uciok;; isready) echo readyok;; go) exit;; esac; done`)
	for _, opponent := range []string{"", dying} {
		p := start(t, student(t, dying), play.Options{Opponent: opponent})
		if s := p.plays("Nf3", "Ng1"); len(s.Moves) != 4 || s.Trouble == nil {
			t.Errorf("%d moves, and the trouble %v", len(s.Moves), s.Trouble)
		}
	}
}

func TestDrawOffers(t *testing.T) {
	tu := student(t, "")
	for fen, want := range map[string]bool{"4k3/p7/8/8/8/8/8/Q3K3 w": true, "q3k3/8/8/8/8/8/P7/4K3 w": false} {
		p := start(t, tu, play.Options{From: rulestest.Position(t, fen, ""), Serious: true})
		if accepted, err := p.OfferDraw(t.Context()); err != nil || accepted != want || p.State().Over() != want {
			t.Errorf("%s: accepted %v, %v", fen, accepted, err)
		}
		if want {
			p.until(reviewed)
		}
	}
	if _, err := tu.Tables.Unfinished(); !errors.Is(err, play.ErrNoneUnfinished) {
		t.Errorf("a game without moves was stored: %v", err)
	}
}

func TestMaiaAsTheOpponent(t *testing.T) {
	tu := student(t, noEngine)
	if _, err := tu.Tables.Start(t.Context(), play.Options{Opponent: play.Maia}); !errors.Is(err, play.ErrNoMaia) {
		t.Errorf("before setup: %v", err)
	}
	must(t, os.Symlink(enginetest.Shared(t, "data/maia"), filepath.Join(tu.Home, "maia-v1")))
	p := start(t, tu, play.Options{Opponent: play.Maia, Rating: 2400})
	if s := p.plays("e4"); s.Rating != 1900 || p.stored().Score.Tags.Player(rules.Black) != "Maia" {
		t.Errorf("stored as %s", p.stored().PGN)
	}
}

func TestAGameAgainstTheNoviceResumesAndCountsInNoRating(t *testing.T) {
	tu := student(t, "")
	p := start(t, tu, play.Options{Opponent: play.Novice, Rating: 2000, Serious: true, Seed: 1})
	p.plays("e4")
	must(t, p.Close())
	p = resume(t, tu)
	must(t, p.Resign())
	if s := p.State(); s.Name != "kibitz novice" || s.Rating != 600 || s.Rated || !p.stored().Assisted {
		t.Errorf("%s played on the terms %+v", s.Name, s.Match)
	}
}
