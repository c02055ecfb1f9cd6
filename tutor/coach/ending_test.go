package coach_test

import (
	"fmt"
	"regexp"
	"testing"

	"kibitz/analysis/review"
	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/tutor/library"
	"kibitz/tutor/tutortest"
)

// textbookErrors are composed positions, each with an error and the words of the principle that it breaks.
var textbookErrors = []struct{ fen, move, principle string }{
	{"7k/8/8/5Q2/8/8/8/K7 w", "Qf7", "stalemate"},
	{"8/8/8/6k1/1P6/8/8/7K b", "Kg4", "square"},
	{"8/8/8/8/P4k2/8/8/7K w", "Kg2", "square"},
	{"8/8/4k3/8/8/3K4/4P3/8 w", "e4", "opposition|key square"},
	{"8/4k3/8/8/3K4/4P3/8/8 w", "e4", "opposition|key square"},
	{"3k4/8/8/8/8/8/2P5/3K4 w", "c4", "key square|lead with the king"},
	{"8/4k3/4P3/4K3/8/8/8/8 b", "Kd8", "straight back"},
	{"8/3k4/8/4K3/4P3/8/8/8 b", "Kd8", "opposition"},
	{"8/8/3k4/8/2KP4/8/8/8 b", "Ke6", "opposition|in front"},
	{"4k3/8/3KP3/8/8/8/8/8 w", "Ke5", "without check|seventh"},
	{"8/3k4/K7/P7/8/8/8/8 b", "Kd6", "shut the king in|corner"},
	{"8/8/1K2k3/8/P7/8/8/8 w", "Kb5", "seventh rank|corner"},
	{"8/8/3p1K2/1k1P4/8/8/8/8 w", "Ke6", "zugzwang"},
	{"7K/8/k1P5/7p/8/8/8/8 w", "Kh7", "both pawns"},
	{"7k/ppp5/8/PPP5/8/8/8/7K w", "c6", "break"},
	{"2k5/8/p1P5/P2K4/8/8/8/8 w", "c7", "triangul|lose a move"},
	{"8/8/7p/3Kp3/4Pk2/8/7P/8 w", "h4", "tempo|spare"},
	{"8/8/4k3/8/7P/3B2K1/8/8 b", "Kd5", "corner"},
	{"4k3/8/8/4K2P/8/8/8/3B4 w", "h6", "corner"},
	{"8/8/8/4K3/8/1Q6/2p5/1k6 b", "Kc1", "corner|stalemate"},
	{"K7/1Q6/8/8/8/8/3pk3/8 w", "Kb8", "check or pin"},
	{"K7/R7/6k1/6p1/8/8/8/8 w", "Ra1", "cut"},
	{"7R/8/8/8/1pk3K1/8/8/8 w", "Kg5", "king back|tempo"},
	{"4k3/7R/8/3KP3/8/8/8/r7 b", "Ra8", "third rank"},
	{"4k3/R7/1r2P3/4K3/8/8/8/8 b", "Rb8", "from behind"},
	{"1r4k1/R7/6PK/8/8/8/8/8 b", "Rb1", "back rank"},
	{"3r4/8/8/6k1/3P4/3K4/8/R7 w", "Kc4", "cut"},
	{"R7/6k1/P4r2/1K6/8/8/8/8 b", "Kf7", "check|from the side"},
	{"4k3/R7/4KP2/8/8/8/8/1r6 b", "Kd8", "short side|check"},
	{"1n6/1PK5/8/8/8/8/8/7k b", "Nd7", "knight can be taken|fork|check"},
}

func TestRemarksNameThePrincipleOfATextbookError(t *testing.T) {
	t.Setenv("KIBITZ_SYZYGY", enginetest.Shared(t, "data/syzygy"))
	tu, named, errors := tutortest.New(t), 0, 0
	for _, c := range textbookErrors {
		score, err := pgn.Parse(fmt.Sprintf("[WhiteElo \"1600\"]\n[BlackElo \"1600\"]\n[FEN %q]\n\n%s *", c.fen, c.move))
		if err != nil {
			t.Fatal(c.fen, err)
		}
		r, err := tu.Library.Review(t.Context(), library.Game{Score: score}, library.ReviewOptions{Effort: review.Standard})
		if err != nil {
			t.Fatal(err)
		}
		text := tu.Settings.Audience(r.Moves[0].Mover()).OnMove(r.Moves, 0).Text
		isError, isNamed := r.Moves[0].Verdict.IsError(), regexp.MustCompile("(?i)"+c.principle).MatchString(text)
		t.Logf("%s %s, %s, named %v: %s", c.fen, c.move, r.Moves[0].Verdict, isNamed, text)
		if isError {
			errors++
		}
		if isError && isNamed {
			named++
		}
	}
	if t.Logf("%d named of %d errors", named, errors); named < 27 {
		t.Error("too few")
	}
}
