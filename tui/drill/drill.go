// Package drill is the screen on which the day's cards are answered, and its summary.
package drill

import (
	"context"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/puzzle"
)

// How long a position stands before the next move is played on it, by eye.
const (
	lastMovePause = 700 * time.Millisecond
	leadInPause   = 350 * time.Millisecond // among the earlier moves of a long lead-in
)

// Services are those that the screen uses.
type Services struct {
	Drills *drill.Drills
	Now    func() time.Time
}

// Screen runs one session after another.
type Screen struct {
	services Services
	frame    *screen.Frame
	request  drill.Request

	cards   []drill.Card
	results []result // of the cards that are behind; the next card is the one in hand
	attempt drill.Attempt
	summary *drill.Summary // set once the session is over
	failure error          // why there is no session
	scarce  bool           // Lichess's puzzles would help
	fetched int            // of those, so far

	addendum addendum
	flipped  bool
	trial    desk.Trial
	line     desk.Line

	work, timer, stocking, fetching, adding screen.Request
}

// result is what became of a card.
type result uint8

const (
	skipped result = iota
	missed
	solved
)

// The replies to the screen's work.
type (
	dealt struct {
		session drill.Session
		err     error
	}
	stepped struct {
		attempt drill.Attempt
		err     error
	}
	passedOver   struct{}
	addendum     string
	summed       drill.Summary
	fetchedSoFar int
	fetchEnded   struct {
		added int
		err   error
	}
	tick   struct{}
	retire struct{}
)

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Drill) *Screen {
	return &Screen{services: t, frame: f, request: drill.Request(to), trial: desk.NewTrial()}
}

// Init deals the session.
func (s *Screen) Init() tea.Cmd {
	t, request := s.services, s.request
	return s.frame.Latest(&s.work, func(context.Context) tea.Msg {
		session, err := t.Drills.Deal(request)
		return dealt{session, err}
	})
}

// inHand reports whether a card is on the board.
func (s *Screen) inHand() bool { return s.summary == nil && s.attempt.Position != nil }

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	switch msg := msg.(type) {
	case dealt:
		return s.start(msg)
	case stepped:
		s.trial.Judged(msg.attempt.Turn, msg.err)
		return tea.Batch(s.show(msg.attempt), screen.Fail(msg.err))
	case addendum:
		s.addendum = msg
		return nil
	case tick:
		return s.show(s.attempt.Advance())
	case retire:
		return s.passOver(s.services.Drills.Retire)
	case passedOver:
		return s.next()
	case summed:
		s.summary = (*drill.Summary)(&msg)
		return nil
	case fetchedSoFar:
		s.fetched = int(msg)
		return nil
	case fetchEnded:
		s.scarce = msg.err != nil
		if s.scarce {
			return screen.Fail(msg.err)
		}
		return screen.Toast(coach.Plural(msg.added, "puzzle") + " joined your pool.")
	case screen.Returned:
		if s.inHand() && s.attempt.Stage == drill.Playing {
			return s.step(drill.Attempt.Settle)
		}
		return nil
	}
	return s.input(msg)
}

func (s *Screen) start(msg dealt) tea.Cmd {
	s.failure = msg.err
	if msg.err != nil {
		return nil
	}
	s.cards, s.results, s.summary, s.attempt = msg.session.Cards, nil, nil, drill.Attempt{}
	s.scarce = msg.session.Scarce
	cmds, t := []tea.Cmd{s.begin(), screen.Fail(msg.session.Trouble)}, s.services
	if msg.session.Capped && len(s.cards) > 0 {
		cmds = append(cmds, screen.Toast(fmt.Sprintf("A day holds at most %d cards.", msg.session.Cap)))
	}
	if !s.stocking.Pending() && msg.session.Trouble == nil {
		cmds = append(cmds, s.frame.Latest(&s.stocking, func(ctx context.Context) tea.Msg { return t.Drills.Stock(ctx) }))
	}
	return tea.Batch(cmds...)
}

// fetch downloads puzzles. What has come is kept if the screen is left.
func (s *Screen) fetch() tea.Cmd {
	pool := s.services.Drills.Puzzles
	return s.frame.Stream(&s.fetching, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		result, err := pool.Fetch(ctx, puzzle.UsualFetch, func(read int) {
			if read%fetchStep == 0 {
				report(fetchedSoFar(read))
			}
		})
		return fetchEnded{result.Added, err}
	})
}

// fetchStep is the number of puzzles between reports of a download.
const fetchStep = 1000

// begin puts the next card on the board, or ends the session.
func (s *Screen) begin() tea.Cmd {
	s.timer.Cancel()
	s.trial.Reset()
	if t := s.services; len(s.results) == len(s.cards) {
		s.adding.Cancel()
		s.attempt = drill.Attempt{}
		return s.frame.Latest(&s.work, func(context.Context) tea.Msg {
			history, err := t.Drills.Summary()
			if err != nil {
				return dealt{err: err}
			}
			return summed(history)
		})
	}
	card := s.cards[len(s.results)]
	s.trial.Refuted, s.flipped = false, card.Position.Turn() == rules.Black
	cmd := s.show(s.services.Drills.Begin(card))
	if s.attempt.Stage == drill.Playing { // its game may have been resumed and finished elsewhere
		return s.step(drill.Attempt.Settle)
	}
	return cmd
}

// show takes the attempt's next state, and times the move that it has to play.
func (s *Screen) show(a drill.Attempt) tea.Cmd {
	s.adding.Cancel()
	s.attempt, s.addendum = a, ""
	if a.HasAddendum() {
		return s.frame.Latest(&s.adding, func(ctx context.Context) tea.Msg { return addendum(a.Addendum(ctx)) })
	}
	if a.Stage != drill.Showing {
		return nil
	}
	pause := lastMovePause
	if a.Advance().Stage == drill.Showing {
		pause = leadInPause
	}
	return s.frame.After(&s.timer, pause, tick{})
}

// step takes a step that may search or write, in the background.
func (s *Screen) step(take func(drill.Attempt) (drill.Attempt, error)) tea.Cmd {
	return s.stepWith(func(_ context.Context, a drill.Attempt) (drill.Attempt, error) { return take(a) })
}

func (s *Screen) stepWith(take func(context.Context, drill.Attempt) (drill.Attempt, error)) tea.Cmd {
	a := s.attempt
	return s.frame.Latest(&s.work, func(ctx context.Context) tea.Msg {
		next, err := take(ctx, a)
		return stepped{next, err}
	})
}

func (s *Screen) passOver(how func(drill.Card) error) tea.Cmd {
	card := s.attempt.Card
	return s.frame.Latest(&s.work, func(context.Context) tea.Msg {
		if err := how(card); err != nil {
			return err
		}
		return passedOver{}
	})
}

// next leaves the card in hand.
func (s *Screen) next() tea.Cmd {
	s.results = append(s.results, resultOf(s.attempt))
	return s.begin()
}

func resultOf(a drill.Attempt) result {
	switch {
	case a.Grade.Solved():
		return solved
	case a.Grade != 0:
		return missed
	}
	return skipped
}
