package calibrate_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/calibrate"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

// following returns the evidence of games whose results follow a curve.
func following(truth chance.Curve, games int) calibrate.Evidence {
	e, dice := calibrate.Evidence{Source: "made-up games"}, rand.New(rand.NewPCG(1, 2))
	for game := range games {
		o := chance.Outcome{Game: game, Score: uci.Score{Centipawns: dice.IntN(1200) - 600}, In: chance.Situation{Rating: 900, Material: 50, Ply: 40}}
		if dice.Float64() < truth.Chance(o.Score, o.In) {
			o.Points = 1
		}
		e.Outcomes = append(e.Outcomes, o)
	}
	return e
}

// ruthless is the curve of players who win whenever they are ahead.
var ruthless = chance.Logistic{{2}, {2}, {2}}

func adopt(t *testing.T, tu *tutortest.Tutor, e calibrate.Evidence) bool {
	t.Helper()
	adopted, err := tu.Calibrator.Adopt(tu.Calibrator.Refit(e))
	if err != nil {
		t.Fatal(err)
	}
	return adopted
}

func TestOnlyARefitThatIsBetterOnHeldOutGamesIsAdopted(t *testing.T) {
	tu := tutortest.New(t)
	for name, e := range map[string]calibrate.Evidence{
		"no games":                  {},
		"too few games":             following(ruthless, calibrate.LeastGames-1),
		"games that suit the curve": following(chance.Fitted(), 600),
	} {
		if adopt(t, tu, e) || tu.Settings.Curve() != chance.Curve(chance.Fitted()) {
			t.Errorf("%s changed the curve", name)
		}
	}
	if !adopt(t, tu, following(ruthless, 300)) || adopt(t, tu, following(ruthless, 300)) {
		t.Fatal("games that do not suit the curve should change it once")
	}

	reopened := tutortest.Open(t, tu.Home, "no-such-engine")
	lead, in := uci.Score{Centipawns: 200}, chance.Situation{Rating: 900, Material: 50, Ply: 40}
	if got, before := reopened.Settings.Curve().Chance(lead, in), chance.Fitted().Chance(lead, in); got < before+0.05 {
		t.Errorf("the judge gives two pawns %.2f, and gave them %.2f", got, before)
	}
	if err := reopened.Calibrator.Reset(); err != nil || reopened.Settings.Curve().ID() != chance.Fitted().ID() {
		t.Errorf("after a reset the curve is %s, %v", reopened.Settings.Curve().ID(), err)
	}
}

func TestDriftLooksAtRecentGamesOnly(t *testing.T) {
	tu, e := tutortest.New(t), following(ruthless, 200)
	for i := range e.Outcomes[calibrate.RecentGames:] {
		o := &e.Outcomes[calibrate.RecentGames+i]
		o.Points = 1 - o.Points
	}
	if d := tu.Calibrator.RecentDrift(e); d.Games != calibrate.RecentGames || d.Value <= 0 || !d.Clear() {
		t.Errorf("leaders who always won lately show the drift %+v", d)
	}
}

const scholarsMate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"

func TestTheStudentsEvidenceIsTheirFinishedUnaidedGames(t *testing.T) {
	tu := tutortest.New(t)
	add := func(text string, seat store.Seat) {
		g := tutortest.Store(t, tu, text, seat)
		if _, err := tu.Library.Review(t.Context(), g, library.ReviewOptions{Effort: review.Quick}); err != nil {
			t.Fatal(err)
		}
	}
	add(scholarsMate, "black")
	add("1. d4 1-0", "")
	add("1. d4 *", "white")
	add(`[Site "kibitz"] [White "You"] 1. c4 1-0`, "white") // coached
	e, err := tu.Calibrator.Student(t.Context())
	if err != nil || len(e.Outcomes) != 7 {
		t.Fatalf("got %v, %v, want the seven positions of one game", e.Outcomes, err)
	}
	if black, white := e.Outcomes[5], e.Outcomes[6]; black.Points != 0 || white.Points != 1 || white.Score.Mate != 1 {
		t.Errorf("the last two outcomes are %+v and %+v", black, white)
	}
}

func fromText(ctx context.Context, tu *tutortest.Tutor, s calibrate.Search, text string) (calibrate.Evidence, error) {
	return tu.Calibrator.Games(ctx, s, "a file", func(yield func(library.Game, error) bool) {
		for score, err := range pgn.Games(strings.NewReader(text)) {
			if !yield(library.Game{Score: score}, err) {
				return
			}
		}
	})
}

func TestAFileIsSampledThroughoutAndScoredByOurEngine(t *testing.T) {
	tu, s := tutortest.New(t), calibrate.Search{Positions: 20, Seed: 1}
	e, err := fromText(t.Context(), tu, s, strings.Repeat("[WhiteElo \"1900\"]\n1. f3 e5 2. g4 { [%eval 9.0] } 0-1\n\n", 100))
	if err != nil || len(e.Outcomes) != s.Positions {
		t.Fatalf("got %d outcomes, %v", len(e.Outcomes), err)
	}
	late := 0
	for _, o := range e.Outcomes {
		if o.In.Rating != 1900 || o.In.Ply == 3 && (o.Score.Mate != 1 || o.Points != 1) {
			t.Errorf("got %+v", o)
		}
		late += o.Game / 51
	}
	if late < 5 || late > 15 {
		t.Errorf("%d of 20 positions are from the second half of the file", late)
	}
	if _, err := fromText(t.Context(), tu, s, "1. e4 e5 *"); !errors.Is(err, calibrate.ErrNoResults) {
		t.Errorf("an unfinished game: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	s.Progress = func(string, int, int) { cancel() }
	if _, err := fromText(ctx, tu, s, scholarsMate); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search: %v", err)
	}
}

func TestSelfPlayGivesOutcomes(t *testing.T) {
	e, err := tutortest.New(t).Calibrator.SelfPlay(t.Context(), calibrate.Search{Positions: 100, Seed: 1}, 1)
	if err != nil || len(e.Outcomes) != calibrate.PerGame || e.Outcomes[0].In.Rating != 1600 {
		t.Errorf("got %+v, %v", e.Outcomes, err)
	}
}
