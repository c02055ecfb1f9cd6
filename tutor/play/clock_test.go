package play_test

import (
	"errors"
	"os"
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/play"
)

func (p player) timeLeft() time.Duration {
	s := p.State()
	return s.Clock.Left(s.Side, p.tutor.Now())
}

func TestTheClockStandsWhileTheBoardIsHidden(t *testing.T) {
	tu := student(t, noEngine)
	pass := stopTime(tu)
	p := start(t, tu, play.Options{Clock: "1+0", Serious: true})
	pass(10 * time.Second)
	p.SetHidden(true)
	p.until(func(s play.State) bool { return !s.Clock.Running() })
	pass(time.Hour)
	p.SetHidden(false)
	p.until(func(s play.State) bool { return s.Clock.Running() })
	pass(5 * time.Second)
	if s := p.plays("e4"); s.Over() || p.timeLeft() != 45*time.Second {
		t.Errorf("after 15 seconds in sight, %v is left and the result is %s", p.timeLeft(), s.Result)
	}
}

func TestTimeInWhichTheProgramWasStoppedIsNotTakenOff(t *testing.T) {
	p := start(t, student(t, noEngine), play.Options{Clock: "0.05+0", Serious: true})
	p.Freeze(4 * time.Second)
	if s := p.plays("e4"); s.Ending == play.ByTime && len(s.Moves) == 0 {
		t.Error("three seconds ran out while the program was stopped")
	}
}

func TestTheClockStandsWhileAMoveCannotBeSaved(t *testing.T) {
	tu := student(t, noEngine)
	pass := stopTime(tu)
	p := start(t, tu, play.Options{Clock: "1+0", Serious: true})
	position := p.turn().Position
	path := tu.DB.Path()
	must(t, errors.Join(os.Rename(path, path+".away"), os.Mkdir(path, 0o700)))
	pass(10 * time.Second)
	if err := p.Move(position, position.Moves()[0]); err == nil {
		t.Fatal("the move was taken")
	}
	pass(time.Hour)
	must(t, errors.Join(os.Remove(path), os.Rename(path+".away", path)))
	if s := p.plays("e4"); s.Over() || p.timeLeft() != 50*time.Second {
		t.Errorf("%v is left and the result is %s", p.timeLeft(), s.Result)
	}
}

func TestAGameIsWrittenOnTheScaleThatTheStudentKnows(t *testing.T) {
	tu := student(t, noEngine)
	must(t, tu.Settings.Change(func(s *store.Settings) { s.Rating, s.Site = 1400, pgn.ChessCom }))
	p := start(t, tu, play.Options{})
	p.plays("e4")
	g := p.stored()
	if tags := g.Score.Tags; tags.Get("WhiteElo") != "1400" || tags.Get("BlackElo") != "1400" || tags.Get("RatingScale") != "chess.com rapid" {
		t.Errorf("the tags are %v", tags)
	}
	if got := tu.Library.ReviewInput(g).Ratings; got != [2]int{1696, 1696} {
		t.Errorf("it is judged at %v", got)
	}
}
