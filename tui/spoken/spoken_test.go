package spoken

import (
	"context"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"kibitz/analysis/ending"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/endgame"
	"kibitz/tutor/tutortest"
)

func servicesOf(t *testing.T, tu *tutortest.Tutor) Services {
	if err := tu.Settings.Change(func(s *store.Settings) { s.NoPause = true }); err != nil {
		t.Fatal(err)
	}
	return Services{tu.Settings, tu.Engines, tu.Library, tu.Profiles, tu.Tables, tu.Drills, tu.Course, tu.Coach, tu.Tutor.Now}
}

// unspoken matches what a screen reader must not be given: anything but printable ASCII, and notation.
var unspoken = regexp.MustCompile(`[^\n -~]|\b[KQRBN][a-h1-8]?x?[a-h][1-8]|\b[a-h]x[a-h][1-8]|O-O|\d\.\.\.|->`)

// hear types lines, which are set apart by "|", and checks that the output is plain and has some texts in order.
func hear(t *testing.T, tu *tutortest.Tutor, to screen.Destination, lines string, want ...string) string {
	t.Helper()
	var out strings.Builder
	if err := Run(t.Context(), servicesOf(t, tu), to, strings.NewReader(strings.ReplaceAll(lines, "|", "\r\n")), &out); err != nil {
		t.Fatalf("%v, after:\n%s", err, &out)
	}
	if found := unspoken.FindString(out.String()); found != "" {
		t.Errorf("%q is not plain:\n%s", found, &out)
	}
	rest := out.String()
	for _, text := range want {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%q is missing, or too early:\n%s", text, &out)
		}
	}
	return out.String()
}

func TestTheFirstRunAsksForARatingOnce(t *testing.T) {
	tu := tutortest.New(t)
	hear(t, tu, screen.Home{}, "strong|1350 chess.com|\x1b[31mfoo|resume|what is a skewer?", "What is your rating?", "A rating is a number", "Your rating is 1350.", "Menu:", `"foo" is not`, "no unfinished game", "A skewer attacks")
	if out := hear(t, tu, screen.Home{}, "quit|help", "Menu:"); strings.Contains(out, "rating") {
		t.Error(out)
	}
}

func TestAGameIsPlayedInWordsAndResumed(t *testing.T) {
	tu := tutortest.New(t)
	from := parse(t, "r3k3/ppp5/8/4q3/8/5N2/PPP2PPP/3R2K1 w - - 0 20")
	hear(t, tu, screen.Play{From: from, Seed: 1}, "attacks e5|legal f3|white knights|rank 1|file e|hint|threats|rook d8|line|takeback|knight takes e5|moves|clock",
		"White: king g1; rook d1", "Black queen e5. Attacked by White knight f3. Defended by nothing.", "knight takes e5", "White: knight f3.",
		"Rank 1: White rook d1, White king g1.", "File e: Black queen e5, Black king e8.", "Hint 1 of 3", "Threats.",
		"You: rook d8, check.", "Blunder.", "Best was knight takes e5.", "\nBlack: ", "Taken back", "You: knight takes e5. A queen is taken.", "\nBlack: ",
		"Move 20: White knight takes e5. Black", "no clock", "Game 1 is saved")
	hear(t, tu, screen.Play{Resume: true}, "resign|e4|review|next", "Last move, Black:", "You resigned.", "Your accuracy", "The game is over.", "Black won.", "Move 20, White: knight takes e5.")
}

func TestASeriousGameKeepsItsSeal(t *testing.T) {
	tu := tutortest.New(t)
	out := hear(t, tu, screen.Home{}, "|play serious white 10+5|h4|rook h3|hint|threats|takeback|verdict|what should I play?|line|square e1|leave|review 1|analyse 1|next|next|next|next|assess|threats",
		"Each move adds 5 seconds", "White king e1", "is a Serious game that is still going on")
	if strings.Count(out, "A Serious game allows no help") != 5 || strings.Count(out, "still going on") != 3 || strings.Contains(out, "Best") {
		t.Error(out)
	}
}

func TestADoubtedMoveIsPlayedOnlyWhenConfirmed(t *testing.T) {
	tu := tutortest.New(t)
	if err := tu.Settings.Change(func(s *store.Settings) { s.AskFirst = true }); err != nil {
		t.Fatal(err)
	}
	from := parse(t, "r3k3/ppp5/8/4q3/8/5N2/PPP2PPP/3R2K1 w - - 0 20")
	hear(t, tu, screen.Play{From: from}, "Rd8|no|last", "Are you sure?", "Not played.", "No move has been played.")
}

// interrupter cancels a context once a text has been written.
type interrupter struct {
	at     string
	cancel context.CancelFunc
}

func (w interrupter) Write(p []byte) (int, error) {
	if strings.HasPrefix(string(p), w.at) {
		w.cancel()
	}
	return len(p), nil
}

func TestAnInterruptEndsTheWaitForALineAndKeepsTheGame(t *testing.T) {
	tu := tutortest.New(t)
	ctx, cancel := context.WithCancel(t.Context())
	silent, keyboard := io.Pipe()
	defer func() { _ = keyboard.Close() }()
	err := Run(ctx, servicesOf(t, tu), screen.Play{}, io.MultiReader(strings.NewReader("e4\n"), silent), interrupter{"Black:", cancel})
	if _, unfinished := tu.Tables.Unfinished(); !errors.Is(err, context.Canceled) || unfinished != nil {
		t.Error(err, unfinished)
	}
}

func TestAReviewStepsByErrorAndSetsItAgain(t *testing.T) {
	tu := tutortest.New(t)
	tutortest.Store(t, tu, "[Black \"Ri\x1b[31mval\"]\n1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1", "white")
	hear(t, tu, screen.Review{}, "|next error|best|error|retry|is Bb5 good?|knight g5|bishop b5|go 1 black|previous error",
		"Black: Rival. Black won.", "1 blunder", "Move 1, White: pawn e4.", "Move 3, White: knight g5. Blunder. Your win chance", "queen takes g5", "The line: White",
		"no later error", "Find a better move", "once you have answered", "is the game's move", "Bishop b5 is sound", "0 of 1", "Move 1, Black: pawn e5", "no earlier error")
}

func TestEachWayOfAnsweringACardIsRecorded(t *testing.T) {
	for name, c := range map[string]struct {
		edit   func(*store.Card)
		lines  string
		want   []string
		solved int
	}{
		"moves": {func(*store.Card) {}, "what is best?|knight e6|knight takes c5||", []string{
			"Black: king g7; rook c5.", "Last move, Black: rook c5.", "once you have answered", "Right so far.\nBlack: king f6.", "Solved.", "1 of 1 solved"}, 1},
		"a wrong try": {func(*store.Card) {}, "Nc6|line|hint|answer|next", []string{"Not knight c6.", "rook takes c6", "Hint 1 of 3", "The answer."}, 0},
		"a whole line": {func(c *store.Card) { c.Kind = "calculation" }, "Kd2|undo|Ne6|knights|Kf6|Nxc5|next", []string{
			"So far: king d2", "So far: knight e6, check", "White: knight d4.", "Solved."}, 1},
		"pictured moves": {func(c *store.Card) { c.Kind, c.Hidden, c.Mistake = "visualisation", 1, c.Best }, "Ne6|Nxc5|next", []string{"rook c6.", "Picture rook c5", "Solved."}, 1},
		"a question": {func(c *store.Card) { c.Question, c.Lead = &store.Question{Text: "Is Rc5 safe?", Move: c.Lead[0]}, nil }, "Ne6|no|Ne6|Nxc5|next", []string{
			"Type yes or no.", "Type yes or no.", "Black: rook c5.", "Solved."}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			s, card := drilltest.New(t), drilltest.Puzzle(t, drilltest.ForkFEN, drilltest.ForkMoves)
			c.edit(&card)
			s.Owe(card)
			out := hear(t, s.Tutor, screen.Drill{Count: 1}, c.lines, c.want...)
			if h, err := s.Drills.History(); err != nil || h.Today.Tried != 1 || h.Today.Solved != c.solved {
				t.Errorf("%+v, %v\n%s", h.Today, err, out)
			}
		})
	}
}

func TestACardsGameIsPlayedWithoutHelpAndSettlesIt(t *testing.T) {
	s, card := drilltest.New(t), drilltest.Puzzle(t, drilltest.ForkFEN, drilltest.ForkMoves)
	card.Kind, card.Mistake, card.PlayOut = "playout", card.Best, &store.PlayOut{Aim: store.Win, Rating: 1600}
	s.Owe(card)
	hear(t, s.Tutor, screen.Drill{Kind: "playout"}, "play|Ne6|hint|resign|next", "Type play", "rated 1600", "allows no help", "Goal missed.", "0 of 1 solved")
}

func TestAnEndingIsPlayedToItsResult(t *testing.T) {
	tu := tutortest.New(t)
	var out strings.Builder
	s := &session{Services: servicesOf(t, tu), ctx: t.Context(), lines: make(chan string), out: &out}
	go s.read(strings.NewReader("rook b7\nrook a8\n"))
	exercise := endgame.Exercise{Topic: "ladder-mate", Position: parse(t, "7k/8/8/8/8/8/RR6/K7 w"), Goal: ending.Win}
	err := s.playEnding(tu.Course.Practise(exercise))
	if !errors.Is(err, errDone) || !strings.Contains(out.String(), "White: rook b7.\nBlack: king g8.\nWhite: rook a8, checkmate.\nSolved.") {
		t.Errorf("%v:\n%s", err, &out)
	}
}
