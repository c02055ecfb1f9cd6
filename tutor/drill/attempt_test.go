package drill_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"kibitz/analysis/cause"
	"kibitz/engine/rules"
	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/tutortest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shown(a drill.Attempt) drill.Attempt {
	for a.Stage == drill.Showing {
		a = a.Advance()
	}
	return a
}

func begin(s *drilltest.Student, c store.Card) drill.Attempt {
	return shown(s.Drills.Begin(must(drill.OpenCard(c))))
}

// tryAll tries moves in turn, and lets the opponent reply.
func tryAll(t *testing.T, a drill.Attempt, moves ...string) drill.Attempt {
	t.Helper()
	for _, text := range moves {
		a = shown(must(a.Try(t.Context(), must(a.Position.ParseMove(text)))))
	}
	return a
}

// onDisk reads today's answers as a new process would.
func onDisk(s *drilltest.Student) []store.Answer {
	return must(store.DrillDays.Load(store.At(s.DB.Path()), store.Day(s.Time.Format(time.DateOnly)))).Answers
}

func fork(t *testing.T) store.Card {
	return drilltest.Puzzle(t, drilltest.ForkFEN, drilltest.ForkMoves)
}

func TestACardPlaysTheLastMoveAndTheReplies(t *testing.T) {
	s := drilltest.New(t)
	a := s.Drills.Begin(must(drill.OpenCard(fork(t))))
	if a.Stage != drill.Showing || a.Position.FEN() != drilltest.ForkFEN {
		t.Fatalf("began at %s", a.Position)
	}
	if a = tryAll(t, shown(a), "Ne6+"); a.Stage != drill.Thinking || a.Position.LastMove().String() != "g7f6" || a.Remark.Text != "" || onDisk(s) != nil {
		t.Fatalf("after the first move: %+v", a)
	}
	if a = tryAll(t, a, "Nxc5"); a.Stage != drill.Over || a.Grade != store.Good || !strings.Contains(a.Remark.Text, "fork") || onDisk(s)[0].Grade != store.Good {
		t.Errorf("at the end: %+v", a)
	}
	if c := must(store.Cards.Load(s.DB, a.Card.ID)); c.Memory.Last == "" || c.Memory.Due != "" {
		t.Errorf("a puzzle solved at first sight comes back: %+v", c.Memory)
	}
}

func TestEitherMatePasses(t *testing.T) {
	for _, mate := range []string{"Ra8#", "Rd8#"} {
		a := tryAll(t, begin(drilltest.New(t), drilltest.Puzzle(t, drilltest.TwoMatesFEN, drilltest.TwoMatesMoves)), mate)
		if !a.Grade.Solved() || len(a.Card.Accepted) != 2 || !strings.Contains(a.Remark.Text, mate) {
			t.Errorf("%s: grade %d, accepted %v, %q", mate, a.Grade, a.Card.Accepted, a.Remark.Text)
		}
	}
}

func TestTheEnginePassesASoundMoveAndRefutesAWrongOne(t *testing.T) {
	s := drilltest.New(t)
	card := drilltest.Puzzle(t, "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "Bb5 a6")
	if a := tryAll(t, begin(s, card), "Nf6"); !a.Grade.Solved() {
		t.Errorf("Nf6: %+v", a)
	}
	card.ID = "another"
	a := tryAll(t, begin(s, card), "Qh4")
	if a.Stage != drill.Thinking || a.Position.Key() != a.Card.Position.Key() || !strings.Contains(a.Remark.Text, "Nxh4") || strings.Contains(a.Remark.Text, "a6") ||
		a.Remark.Line[0].String() != "f3h4" || onDisk(s)[1].Grade != store.Lapse {
		t.Fatalf("Qh4: %+v", a.Remark)
	}
	if a = tryAll(t, a, "a6"); a.Stage != drill.Over || a.Grade != store.Lapse || len(onDisk(s)) != 2 {
		t.Errorf("the second try was graded: %+v", a)
	}
}

func TestAMoveThatCannotBeCheckedIsNotGraded(t *testing.T) {
	s := drilltest.New(t)
	s.Tutor = tutortest.Open(t, s.Home, "false")
	a := begin(s, fork(t))
	if next, err := a.Try(t.Context(), must(a.Position.ParseMove("a4"))); err == nil || next.Grade != 0 || onDisk(s) != nil {
		t.Errorf("error %v, grade %d", err, next.Grade)
	}
}

func TestHintsComeInStagesAndAreALapseAtOnce(t *testing.T) {
	s := drilltest.New(t)
	a := must(begin(s, fork(t)).Hint())
	if strings.Contains(a.Remark.Text, "knight") || a.Remark.Marks.Squares != nil || onDisk(s)[0].Grade != store.Lapse {
		t.Errorf("first hint: %+v", a.Remark)
	}
	if a = must(a.Hint()); !strings.Contains(a.Remark.Text, "knight") || strings.Contains(a.Remark.Text, "e6") {
		t.Errorf("second hint: %q", a.Remark.Text)
	}
	if a = must(must(a.Hint()).Hint()); !strings.Contains(a.Remark.Text, "Ne6+") || a.Hints != 3 {
		t.Errorf("last hint: %q", a.Remark.Text)
	}
}

func TestASolutionSeenIsNeverSolved(t *testing.T) {
	s := drilltest.New(t)
	if a := must(begin(s, fork(t)).Reveal()); a.Stage != drill.Over || a.Grade != store.Lapse || len(a.Remark.Line) != 3 {
		t.Fatalf("%+v", a)
	}
	tryAll(t, begin(s, fork(t)), "Ne6+", "Nxc5") // as in a second kibitz, or after a crash
	if answers, c := onDisk(s), must(store.Cards.Load(s.DB, fork(t).ID)); len(answers) != 1 || answers[0].Grade != store.Lapse || c.Memory.Due != "2030-05-07" {
		t.Errorf("answers %+v, memory %+v", answers, c.Memory)
	}
}

func TestAnAnswerThatCannotBeStoredIsNotShown(t *testing.T) {
	s := drilltest.New(t)
	a := begin(s, fork(t))
	if err := os.WriteFile(s.DB.Path(), []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	if next, err := a.Reveal(); err == nil || next.Stage != drill.Thinking || next.Remark.Text != "" {
		t.Errorf("error %v, attempt %+v", err, next)
	}
}

func TestOnlyThinkingTimeOnARepeatIsGraded(t *testing.T) {
	for think, want := range map[time.Duration]store.Grade{2 * time.Second: store.Easy, 20 * time.Second: store.Hard} {
		s := drilltest.New(t)
		s.Owe(fork(t))
		a := s.Drills.Begin(must(s.Drills.Deal(drill.Request{Count: 1})).Cards[0])
		for _, move := range []string{"Ne6+", "Nxc5"} {
			s.Time = s.Time.Add(time.Minute) // while the opponent moves
			a = shown(a)
			s.Time = s.Time.Add(think)
			a = must(a.Try(t.Context(), must(a.Position.ParseMove(move))))
		}
		if a.Grade != want {
			t.Errorf("%v a move: grade %d", think, a.Grade)
		}
	}
}

func TestAnOwnPositionSaysWhereItCameFromAndAfterwardsWhatWasPlayed(t *testing.T) {
	s := drilltest.New(t)
	s.Lose(drilltest.Mistake(t, cause.MissedFork, true, drilltest.ForkFEN, "Rc5", "Ne6+ Kf6 Nxc5 Ke5 a4", "a3"))
	cards := must(s.Drills.Deal(drill.Request{Blindspot: "missedFork"})).Cards
	c := cards[slices.IndexFunc(cards, func(c drill.Card) bool { return c.Source == "game" })]
	if origin := c.Origin(s.Time); origin != "your game against Rival, 18 days ago, move 32" || c.Topic == "" || c.Count != "1 time in your games" {
		t.Errorf("%q, %q, %q", origin, c.Topic, c.Count)
	}
	a := tryAll(t, shown(s.Drills.Begin(c)), "Ne6+", "Nxc5")
	trained := must(s.Drills.Summary()).Trained[0]
	if !strings.Contains(a.Remark.Text, "you played 32.a3") || trained.Before != 0 || trained.After != 0.05 || onDisk(s)[0].Mistake.Actor != rules.Knight {
		t.Errorf("%q, %+v", a.Remark.Text, onDisk(s))
	}
}

func TestAQuestionIsAnsweredAndThenItsMoveRefuted(t *testing.T) {
	for yes, want := range map[bool]store.Grade{false: store.Good, true: store.Lapse} {
		card := fork(t)
		card.Question, card.Lead = &store.Question{Text: "Is Rc5 safe?", Move: card.Lead[0]}, nil
		a := begin(drilltest.New(t), card)
		if a.Stage != drill.Asking {
			t.Fatalf("stage %d", a.Stage)
		}
		if a = tryAll(t, shown(must(a.Answer(yes))), "Ne6+", "Nxc5"); a.Stage != drill.Over || a.Grade != want {
			t.Errorf("%v: %+v", yes, a)
		}
	}
}

func TestANewKindSharesTheSessionAndTheSchedule(t *testing.T) {
	finished := false
	card := store.Card{ID: "won", FEN: rulestest.Position(t, "", "e4").FEN(), PlayOut: &store.PlayOut{Goal: "Win"}}
	defer drill.AddGameKind(card, func(drill.Attempt) (bool, bool, error) { return finished, false, nil })()
	s := drilltest.New(t)
	cards := must(s.Drills.Deal(drill.Request{Count: 1})).Cards
	a := must(s.Drills.Begin(cards[0]).Settle())
	if len(cards) != 1 || a.Stage != drill.Playing {
		t.Fatalf("%d cards, stage %d", len(cards), a.Stage)
	}
	finished = true
	if a = must(a.Settle()); a.Grade != store.Lapse || must(s.Drills.History()).Tomorrow != 1 {
		t.Errorf("%+v", a)
	}
}

func TestAQuestionWithNothingToFindEndsWithItsAnswer(t *testing.T) {
	card := store.Card{ID: "safe", FEN: drilltest.ForkFEN, Question: &store.Question{Move: fork(t).Lead[0], Yes: true}}
	if a := must(begin(drilltest.New(t), card).Answer(true)); a.Stage != drill.Over || !a.Grade.Solved() || a.Position.LastMove() != card.Question.Move {
		t.Errorf("%+v", a)
	}
}

func TestATryIsJudgedAlikeByAnEngineOnAnotherScale(t *testing.T) {
	s := drilltest.New(t)
	s.Tutor = tutortest.Disguised(t, s.Home, "Inflated", "100")
	must(store.CentipawnFactors.Change(s.DB, "Inflated", func(scale *float64) { *scale = 0.01 }))
	card := drilltest.Puzzle(t, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "e4 e5")
	if a := tryAll(t, begin(s, card), "c6"); !a.Grade.Solved() {
		t.Errorf("the Caro-Kann fails: %+v", a.Remark)
	}
}
