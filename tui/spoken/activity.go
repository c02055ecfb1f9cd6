package spoken

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/query"
)

// The ways out of an activity. The end of the input is a quit.
var (
	errQuit  = errors.New("quit")
	errLeave = errors.New("leave") // for the activity that opened this one
	errDone  = errors.New("done")  // likewise, having finished it
)

// activity is what the student's lines mean for now.
type activity struct {
	commands []command
	board    func() *rules.Position      // nil if there is none
	move     func(text string) error     // nil if moves are not taken
	scene    func() (query.Scene, error) // what the coach is asked about, or why it must not be; nil for the board
	enter    string                      // the command that an empty line stands for

	// An activity that goes on by itself signals on changed. Its narrate says what is new, and reports whether
	// more is about to come: no line is taken until it has, so that piped lines meet the position that they are for.
	changed <-chan struct{}
	narrate func() (busy bool, err error)
}

// command is a first word and what it does. No name may read as a move.
type command struct {
	names string // the first is listed in the help
	takes string // what may follow, if anything
	about string
	run   func(rest string) error
}

// act is a command's body that takes nothing.
func act(run func() error) func(string) error { return func(string) error { return run() } }

// tell is a command's body that only says something.
func (s *session) tell(text func() string) func(string) error {
	return func(string) error { s.say(text()); return nil }
}

// run obeys lines until one ends the activity, and returns how it ended. Any other failure is said.
func (s *session) run(a activity) error {
	for {
		line, err := s.await(a)
		if err != nil {
			return err
		}
		if a.board != nil {
			s.moveNumber = a.board().MoveNumber()
		}
		switch err := s.obey(a, cmp.Or(line, a.enter)); {
		case s.ctx.Err() != nil:
			return s.ctx.Err()
		case errors.Is(err, errQuit), errors.Is(err, errLeave), errors.Is(err, errDone):
			return err
		case err != nil:
			s.say(screen.Sentence(err))
		}
	}
}

// left turns the end of an activity into the return of the command that opened it.
func left(err error) error {
	if errors.Is(err, errLeave) || errors.Is(err, errDone) {
		return nil
	}
	return err
}

// await returns the next line, narrating meanwhile.
func (s *session) await(a activity) (string, error) {
	for s.writeErr == nil {
		lines := s.lines
		if a.narrate != nil {
			if busy, err := a.narrate(); err != nil {
				return "", err
			} else if busy {
				lines = nil
			}
		}
		select {
		case <-a.changed:
		case <-s.ctx.Done():
			return "", s.ctx.Err()
		case line, more := <-lines:
			if !more {
				return "", cmp.Or(s.readErr, errQuit)
			}
			if slices.Contains([]string{"quit", "exit"}, strings.ToLower(line)) {
				return "", errQuit
			}
			return line, nil
		}
	}
	return "", s.writeErr
}

func (s *session) obey(a activity, line string) error {
	if line == "" {
		return nil
	}
	name, rest, _ := strings.Cut(line, " ")
	for _, c := range slices.Concat(a.commands, s.boardCommands(a), s.commonCommands(a)) {
		if slices.Contains(strings.Fields(c.names), strings.ToLower(name)) && (rest == "" || c.takes != "") {
			return c.run(rest)
		}
	}
	if a.board != nil {
		if text, isQuery := piecesNamed(a.board(), line); isQuery {
			s.say(text)
			return nil
		}
	}
	switch _, isMove := notationOf(line); {
	case rest != "" && strings.HasSuffix(line, "?"), s.chosen(line) != "":
		return s.ask(a, line)
	case isMove && a.move != nil:
		return a.move(line)
	case a.move != nil:
		return fmt.Errorf("%.40q is not a move or a command. Type help for the commands", line)
	}
	return fmt.Errorf("%.40q is not a command here. Type help for those that are", line)
}

func (s *session) commonCommands(a activity) []command {
	return []command{
		{"ask", "with a question", "asks the coach. So does any line that ends in a question mark", func(question string) error { return s.ask(a, question) }},
		{"leave menu", "", "goes back to where you came from", act(func() error { return errLeave })},
		{"help ?", "board", "", func(topic string) error { s.help(a, topic); return nil }},
	}
}

func (s *session) help(a activity, topic string) {
	list := func(commands []command) {
		for _, c := range commands {
			if c.about != "" {
				s.sayf("%s: %s", coach.Joined(", ", strings.Fields(c.names)[0], c.takes), c.about)
			}
		}
	}
	if strings.EqualFold(topic, "board") && a.board != nil {
		list(s.boardCommands(a))
		return
	}
	if a.move != nil {
		s.say("Type a move in notation, or in words: knight f3, pawn takes e5, castles kingside.")
	}
	list(a.commands)
	if a.board != nil {
		s.say("pieces, rank, file, square, attacks, defends, legal, last and moves tell you about the board; help board explains them.")
	}
	list(s.commonCommands(a))
	s.say("quit: saves everything and ends kibitz.")
}

// confirm asks a question until the answer is yes or no.
func (s *session) confirm(question string) (bool, error) {
	for {
		s.say(question + " Type yes or no.")
		line, err := s.await(activity{})
		line = strings.ToLower(line)
		if err != nil || line == "no" || line == "n" {
			return false, err
		} else if line == "yes" || line == "y" {
			return true, nil
		}
	}
}
