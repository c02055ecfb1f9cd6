// Package spoken is the screen-reader mode: it reads lines and writes plain ones, and never redraws.
//
// The student is always in one activity, such as a game or a drill card, which may open another. A line is one of
// that activity's commands, a question about its board or to the coach, or a move. Like the screens it holds no chess:
// it calls the same functions of tutor, and puts their notation into words.
package spoken

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"kibitz/analysis/ending"
	"kibitz/engine/crash"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/ask"
	"kibitz/tutor/attempt"
	"kibitz/tutor/drill"
	"kibitz/tutor/endgame"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
	"kibitz/tutor/play"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
)

// Services are those that the mode uses.
type Services struct {
	Settings *settings.Student
	Engines  *engines.Engines
	Library  *library.Library
	Profiles *profile.Profiles
	Tables   *play.Tables
	Drills   *drill.Drills
	Course   *endgame.Course
	Coach    *ask.Coach
	Now      func() time.Time
}

// session is one run of the mode.
type session struct {
	Services
	ctx   context.Context
	lines chan string // closed at the end of the input
	out   io.Writer

	readErr, writeErr error
	moveNumber        int // of the move under discussion, which need not be said; 0 for none
	conversation
}

// Run opens a destination, and returns when the student quits, the input ends or the context does. Everything is saved by then.
func Run(ctx context.Context, services Services, to screen.Destination, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &session{Services: services, ctx: ctx, lines: make(chan string), out: out}
	go s.read(in)
	if err := s.open(to); !errors.Is(err, errQuit) {
		return err
	}
	return nil
}

func (s *session) open(to screen.Destination) error {
	switch to := to.(type) {
	case screen.Home, screen.Welcome:
		return s.menu()
	case screen.Play:
		if to.Resume {
			return s.resume("")
		}
		return s.play(play.Options{Rating: to.Rating, Opponent: to.Opponent, Color: to.Color, Clock: to.Clock, Serious: to.Serious, Seed: to.Seed, From: to.From})
	case screen.Review:
		return s.review(store.GameID(to.Game), to.Score)
	case screen.Drill:
		return s.drill(drill.Request(to))
	case screen.Endgames:
		return s.ending(ending.Topic(to.Topic), false)
	case screen.Analyse:
		return s.analyseGame(store.GameID(to.Game), to.Score)
	case screen.Enter:
		return errors.New("entering a game has no screen-reader mode: write its moves in a text file, and run `kibitz import FILE`")
	}
	return errors.New("this command has no screen-reader mode: `kibitz review` steps through a game, and its retry has you find the moves")
}

// read passes on the lines of the input. It stays blocked on an input that outlasts the session.
func (s *session) read(in io.Reader) {
	defer crash.Guard()
	defer close(s.lines)
	scanner := bufio.NewScanner(in)
	for scanner.Scan() {
		select {
		case s.lines <- strings.Join(strings.Fields(pgn.Clean(scanner.Text())), " "):
		case <-s.ctx.Done():
			return
		}
	}
	s.readErr = scanner.Err()
}

// say writes each line of some texts as a sentence, with its moves in words.
func (s *session) say(texts ...string) {
	for line := range strings.Lines(plain(strings.Join(texts, "\n"), s.moveNumber)) {
		line = strings.TrimSpace(line)
		if line == "" || s.writeErr != nil {
			continue
		}
		if !strings.ContainsAny(line[len(line)-1:], ".?!:") {
			line += "."
		}
		_, s.writeErr = fmt.Fprintln(s.out, line)
	}
}

func (s *session) sayf(format string, args ...any) { s.say(fmt.Sprintf(format, args...)) }

func (s *session) sayFeedback(f attempt.Feedback) { s.say(f.Headline, f.Text) }
