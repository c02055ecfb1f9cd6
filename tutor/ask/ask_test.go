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
	"kibitz/tutor/query"
	"kibitz/tutor/tutortest"
)

const (
	freeQueen = "4k3/7p/8/q7/8/8/3B1PP1/4K3 w"
	backRank  = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w"
	scholar   = "e4 e5 Bc4 Nc6 Qh5"
)

func wantAnswer(t *testing.T, tu *tutortest.Tutor, scene query.Scene, question string, wants ...string) ask.Answer {
	t.Helper()
	a, err := tu.Coach.Reply(t.Context(), scene, ask.Answer{}, question)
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
		{freeQueen, "", "is my bishop on d2 defended", "attacked by the queen on a5, and is defended by the king on e1"},
		{backRank, "h3", "what is he threatening?", "Ra8#"},
		{"", scholar, "what if he plays Qxf7?", "If it were White's move: 4.Qxf7# is the best move"},
		{"", scholar, "what about Nf6 Qxf7", "After 3...Nf6: 4.Qxf7#"},
		{"", scholar + " Nf6", "why was that bad?", "3...Nf6 is a blunder"},
		{freeQueen, "", "is the bishop pinned", "bishop on d2 is pinned to the king on e1 by the queen on a5"},
		{freeQueen, "", "who's up on material", "Black is ahead in material by 5"},
		{freeQueen, "", "what are my legal moves", "Bb4, Bxa5"},
		{freeQueen, "", "am I in check", "No. Neither king"},
		{freeQueen, "", "is this checkmate", "No. The game is not over."},
		{freeQueen, "", "what time is it", "I cannot answer that"},
		{freeQueen, "", "which of my pieces is worst placed", "least active piece is the bishop on d2"},
		{backRank, "Ra8", "who won", "White has won"},
		{"7k/8/5KQ1/8/8/8/8/8 b", "", "is the game over", "Black is not in check, and has no legal move"},
		{"8/8/4k3/8/8/4K3/8/8 w", "", "why not Kd4", "insufficient material"},
		{"", scholar, "is it ok to go knight f6", "No. 3...Nf6 is a blunder"},
		{"", scholar, "is f7 in trouble", "pawn on f7 is hanging. It is attacked"},
		{"7k/8/5KQ1/8/8/8/8/8 b", "", "why didn't white win", "stalemate"},
		{"", "e4 e5 Nf3 Nc6", "should i trade queens", "no trade of queens on the board"},
		{"", "d4 d5 c4 e6 Nc3 Nf6", "as Black, what's my plan here?", "It is White's move, and the best is"},
		{"4k3/R7/8/3KP3/8/8/8/7r b", "", "how do i hold the draw", "Philidor's position"},
		{"8/8/8/8/p4K2/8/8/7k w", "", "can my king catch the pawn", "No. White's king cannot catch the pawn on a4"},
		{"8/8/8/8/p3K3/8/8/7k w", "", "can my king catch the pawn", "Yes. White's king catches the pawn on a4"},
		{"", scholar, "is my king safe", "No. Black's king is in danger. White threatens 4.Qxf7#"},
		{"", scholar, "whose king is in more danger?", "Black's king is the less safe"},
		{"", "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7 Kxf7 Qf3 Ke6", "whose king is in more danger?", "Black's king is the less safe"},
		{"", "e4 e5", "which king is weaker", "Neither king is in danger yet"},
		{"", "e4 e5", "is my kign safe", "Yes. White's king is safe for now"},
		{"", scholar, "am I winning or losing?", "level"},
		{freeQueen, "", "is anything hanging", "Yes. White has nothing hanging.\n\nBlack has the queen on a5 hanging"},
		{"4k3/pp4p1/8/3P4/8/7P/7P/4K3 w", "", "how is my pawn structure", "doubled pawns on h2 and h3, and a passed pawn on d5"},
		{"", "e4 e5", "what do I play after Nf3 Nc6", "After 2.Nf3 Nc6: White's best move"},
		{"", "e4 c5", "what opening is this", "Sicilian"},
		{"", "e4 c5", "what is the capital of France?", "I cannot answer that"},
	} {
		wantAnswer(t, tu, query.Scene{Position: rulestest.Position(t, c.fen, c.moves)}, c.question, c.want)
	}
}

func TestWithNoBoardNoEngineIsNeeded(t *testing.T) {
	tu := tutortest.Open(t, t.TempDir(), "no-such-engine")
	for question, want := range map[string]string{
		"What is a skewer?": `"The skewer"`, "what is the plan in the Sicilian": "Sicilian", "what is en passant": "very next move",
		"how does the knight move": "jumps", "what should I play?": "without a position", "why not Bxf7": "without a position",
		"what should I work on": "cannot tell yet", "why did I lose": "no game", "who is the best player ever": "cannot answer",
		"what is the best defence against scholar's mate": "From the lesson", "what is 1.e4 c5": "Sicilian",
		"how does promotion work": "This is promotion", "how do I beat the London": "London", "teach me the Spanish": "Ruy Lopez", "explain pins to me like I'm five": "The pin",
		"how do I beat the philidor?": "The Philidor guards e5", "what does +1.5 mean?": "a pawn and a half", "why is it a draw when he cant move": "Stalemate",
		"how do I stop hanging pieces?": `"Loose pieces"`, "how do I get to 1700?": "1700 is", "can I castle through check": "No. The king may not",
		"how do i import my games": "kibitz import", "\x1b[2J\xff": "I ",
	} {
		wantAnswer(t, tu, query.Scene{}, question, want)
	}
	for _, question := range []string{" ", strings.Repeat("why ", ask.LongestQuestion)} {
		if _, err := tu.Coach.Reply(t.Context(), query.Scene{}, ask.Answer{}, question); err == nil {
			t.Errorf("a question of %d characters is accepted", len(question))
		}
	}
}

func TestASeriousGameGetsNoHelpByAnyRoute(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, "1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 *", "white", func(g *store.Game) { g.Origin, g.Ongoing = store.Played, true })
	wantAnswer(t, tu, query.Scene{Game: g.ID}, "why did I lose?", "Serious game")
	pasted := query.Scene{Position: rulestest.Position(t, g.Score.Final.FEN(), "")}
	wantAnswer(t, tu, pasted, "what should I play?", "Serious game")
	wantAnswer(t, tu, query.Scene{}, "where did I go wrong?", "Serious game")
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
	if a := wantAnswer(t, tu, query.Scene{}, "what should I work on?", "3 times"); a.Lesson == nil {
		t.Error("the blindspot has no lesson")
	}
	if a := wantAnswer(t, tu, query.Scene{}, "when did I write about chasing?", "Game 1", "You wrote"); strings.Contains(a.Text, "\x1b") {
		t.Error("a note's escape code is shown")
	}
	if a := wantAnswer(t, tu, query.Scene{}, "why did I lose?", "3...Nf6"); a.Game != r.Game.ID || a.Ply != 6 {
		t.Errorf("the answer leads to ply %d of game %d", a.Ply, a.Game)
	}
	mated := query.Scene{Position: r.Game.Score.Final, Game: r.Game.ID}
	wantAnswer(t, tu, mated, "why was my move bad?", "3...Nf6 is a blunder: your win chance")
	wantAnswer(t, tu, query.Scene{Position: mated.Position.Previous(), Game: r.Game.ID}, "why not g6?", "In place of 3...Nf6: 3...g6")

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

func TestTheStudentsRecordIsAnsweredFromTheirGames(t *testing.T) {
	tu, _, _ := withHistory(t)
	tutortest.Store(t, tu, "[White \"Me\"]\n[Black \"Ann_77\"]\n\n1. e4 c5 2. Nf3 d6 1-0", "white")
	for question, want := range map[string]string{
		"am I better with white or black?":              "You score more with White: 100% in 1 game, against 0% in 3 games with Black. In so few games",
		"how do I do against the sicillian":             "In 1 game in the Sicilian Defense you score 100%",
		"what went wrong in my game against ann_77?":    "you won as White against Ann_77",
		"what went wrong in my game against Zebedee?":   "I have no game against Zebedee",
		"show me games where I got mated":               "You have 3 reviewed lost games that ended in checkmate",
		"show me games where I lost a rook endgame":     "I have no reviewed lost game that reached a rook ending",
		"do I play too fast?":                           "none of your games had a clock",
		"how many blunders do I make a game as black":   "You make 1.0 blunders",
		"was move 3 a blunder in my last game as black": "Yes. 3...Nf6 is a blunder",
	} {
		wantAnswer(t, tu, query.Scene{}, question, want)
	}
	if a := wantAnswer(t, tu, query.Scene{}, "how are my endgames?"); a.Name != "phases" || a.Phase != "endgame" {
		t.Errorf("it is taken for %+v", a.Call)
	}
}

func TestAFollowUpKeepsTheSubject(t *testing.T) {
	tu, _, _ := withHistory(t)
	for _, talk := range [][]string{
		{"", "how do I score as White?", "and as black?", "In 3 games as Black you score 0%"},
		{"", "how does the knight move", "and the bishop?", "along a diagonal"},
		{"", "why did I lose my last game", "what was my accuracy in that game", "Game 3"},
		{scholar, "is my king safe", "and his?", "White's king is safe"},
		{scholar, "is Nf6 good?", "show me the line", "Qxf7#"},
	} {
		var scene query.Scene
		if talk[0] != "" {
			scene.Position = rulestest.Position(t, "", talk[0])
		}
		if a, err := tu.Coach.Reply(t.Context(), scene, wantAnswer(t, tu, scene, talk[1]), talk[2]); err != nil || !strings.Contains(a.Text, talk[3]) {
			t.Errorf("%q: %q, %v", talk, a.Text, err)
		}
	}
}

func BenchmarkAnswersWithNoSearch(b *testing.B) {
	tu := profiletest.New(b, 20)
	for _, question := range []string{"what is a skewer", "am I better with white or black", "how are my endgames", "why did I lose my last game", "what should I work on"} {
		b.Run(question, func(b *testing.B) {
			for b.Loop() {
				if _, err := tu.Coach.Reply(b.Context(), query.Scene{}, ask.Answer{}, question); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
