package ask_test

import (
	"strings"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/ask"
	"kibitz/tutor/lesson"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/tutortest"
)

const (
	freeQueen = "4k3/7p/8/q7/8/8/3B1PP1/4K3 w"
	backRank  = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w"
	scholar   = "e4 e5 Bc4 Nc6 Qh5"
)

func wantAnswer(t *testing.T, tu *tutortest.Tutor, scene ask.Scene, question string, wants ...string) ask.Answer {
	t.Helper()
	a, err := tu.Coach.Reply(t.Context(), scene, question)
	if err != nil {
		t.Fatalf("%q: %v", question, err)
	}
	for _, want := range wants {
		if !strings.Contains(a.Text, want) {
			t.Errorf("%q: no %q in %q", question, want, a.Text)
		}
	}
	return a
}

func TestAnswersComeFromTheFacts(t *testing.T) {
	tu := tutortest.New(t)
	for _, c := range []struct{ fen, moves, question, want string }{
		{backRank, "", "what should I play?", "best move is Ra8#"},
		{backRank, "", "who is winning", "White has a forced mate in one"},
		{backRank, "", "why was that bad?", "cannot tell which move"},
		{backRank, "Ra8", "what now", "White has won"},
		{freeQueen, "", "why not Bc3?", "1.Bc3 is a blunder"},
		{freeQueen, "", "should I take the queen?", "1.Bxa5 is the best move"},
		{freeQueen, "", "why not Be3?", "Be3 is not a legal move for White here: the bishop on d2 is pinned"},
		{freeQueen, "", "can I castle?", "White cannot legally castle"},
		{freeQueen, "", "is my bishop on d2 defended", "attacked by the queen on a5, and defended by the king on e1"},
		{backRank, "h3", "what is he threatening?", "Ra8#"},
		{"", scholar, "what if he plays Qxf7?", "If it were White's move: 4.Qxf7# is the best move"},
		{"", scholar, "what about Nf6 Qxf7", "After 3...Nf6: 4.Qxf7#"},
		{"", scholar + " Nf6", "why was that bad?", "3...Nf6 is a blunder"},
		{freeQueen, "", "is the bishop pinned", "bishop on d2 is pinned to the king on e1 by the queen on a5"},
		{freeQueen, "", "who's up on material", "Black is ahead in material by 5"},
		{freeQueen, "", "what are my legal moves", "Bb4, Bxa5"},
		{freeQueen, "", "am I in check", "Neither king"},
		{freeQueen, "", "is this checkmate", "not over. It is White's move"},
		{freeQueen, "", "what time is it", "I cannot answer that"},
		{freeQueen, "", "which of my pieces is worst placed", "I cannot answer that for this position"},
		{backRank, "Ra8", "who won", "White has won"},
		{"7k/8/5KQ1/8/8/8/8/8 b", "", "is the game over", "Black is not in check, and has no legal move"},
		{"8/8/4k3/8/8/4K3/8/8 w", "", "why not Kd4", "insufficient material"},
		{"", scholar, "is it ok to go knight f6", "3...Nf6 is a blunder"},
		{"", scholar, "is f7 in trouble", "pawn on f7 is attacked"},
		{"7k/8/5KQ1/8/8/8/8/8 b", "", "why didn't white win", "stalemate"},
		{"", "e4 c5", "what opening is this", "Sicilian"},
		{"", "e4 c5", "what is the capital of France?", "I cannot answer that"},
	} {
		wantAnswer(t, tu, ask.Scene{Position: rulestest.Position(t, c.fen, c.moves)}, c.question, c.want)
	}
}

func TestWithNoBoardNoEngineIsNeeded(t *testing.T) {
	tu := tutortest.Open(t, t.TempDir(), "no-such-engine")
	for question, want := range map[string]string{
		"What is a skewer?": `"The skewer"`, "what is the plan in the Sicilian": "Sicilian", "what is en passant": "very next move",
		"how does the knight move": "jumps", "what should I play?": "without a position", "why not Bxf7": "without a position",
		"what should I work on": "cannot tell yet", "why did I lose": "no game", "who is the best player ever": "cannot answer",
		"what is the best defence against scholar's mate": "From the lesson", "what is 1.e4 c5": "Sicilian",
		"how does promotion work": "Promotion", "how do I beat the London": "London", "teach me the Spanish": "Ruy Lopez", "explain pins to me like I'm five": "The pin",
		"\x1b[2J\xff": "cannot answer",
	} {
		wantAnswer(t, tu, ask.Scene{}, question, want)
	}
	for _, question := range []string{" ", strings.Repeat("why ", ask.LongestQuestion)} {
		if _, err := tu.Coach.Reply(t.Context(), ask.Scene{}, question); err == nil {
			t.Errorf("a question of %d characters is accepted", len(question))
		}
	}
}

func TestASeriousGameGetsNoHelpByAnyRoute(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, "1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 *", "white", func(g *store.Game) { g.Origin, g.Ongoing = store.Played, true })
	wantAnswer(t, tu, ask.Scene{Game: g.ID}, "why did I lose?", "Serious game")
	pasted := ask.Scene{Position: rulestest.Position(t, g.Score.Final.FEN(), "")}
	wantAnswer(t, tu, pasted, "what should I play?", "Serious game")
	wantAnswer(t, tu, ask.Scene{}, "where did I go wrong?", "Serious game")
}

// withHistory returns a student who has been mated in the same way three times, and the review of the last.
func withHistory(t *testing.T) (*tutortest.Tutor, library.Review, profile.Profile) {
	t.Helper()
	tu := profiletest.New(t, 3)
	p, err := tu.Profiles.Refresh(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := tu.Library.Open(3)
	if err != nil {
		t.Fatal(err)
	}
	return tu, r, p
}

func TestTheStudentsOwnGamesAreDrawnOn(t *testing.T) {
	tu, r, _ := withHistory(t)
	if _, err := tu.Library.Note(1, 5, "I wanted to chase the \x1b[31mqueen"); err != nil {
		t.Fatal(err)
	}
	if a := wantAnswer(t, tu, ask.Scene{}, "what should I work on?", "3 times"); a.Lesson == nil {
		t.Error("the blindspot has no lesson")
	}
	if a := wantAnswer(t, tu, ask.Scene{}, "when did I write about chasing?", "Game 1", "You wrote"); strings.Contains(a.Text, "\x1b") {
		t.Error("a note's escape code is shown")
	}
	if a := wantAnswer(t, tu, ask.Scene{}, "why did I lose?", "3...Nf6"); a.Game != r.Game.ID || a.Ply != 6 {
		t.Errorf("the answer leads to ply %d of game %d", a.Ply, a.Game)
	}
	mated := ask.Scene{Position: r.Game.Score.Final, Game: r.Game.ID}
	wantAnswer(t, tu, mated, "why was my move bad?", "3...Nf6 is a blunder: your win chance")
	wantAnswer(t, tu, ask.Scene{Position: mated.Position.Previous(), Game: r.Game.ID}, "why not g6?", "In place of 3...Nf6: 3...g6")

	if echoes, err := tu.Coach.Echoes(r); err != nil || len(echoes) != 1 || echoes[5].Times != 2 {
		t.Errorf("the echoes are %+v, %v", echoes, err)
	}
	first, _ := tu.Library.Open(1)
	if echoes, err := tu.Coach.Echoes(first); err != nil || len(echoes) != 0 {
		t.Errorf("the first game echoes later ones: %+v, %v", echoes, err)
	}
}

func TestALessonLeadsToADrillOnlyIfThatHasCards(t *testing.T) {
	tu := tutortest.New(t)
	for key, hasCards := range map[string]bool{"fork": true, "pawn-fork": true, "outposts": false} {
		l, _ := lesson.ByKey(key)
		if blindspot, err := tu.Coach.DrillFor(l); err != nil || (blindspot != "") != hasCards {
			t.Errorf("%s leads to %q, %v", key, blindspot, err)
		}
	}
}
