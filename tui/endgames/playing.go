package endgames

import (
	"context"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/endgame"
	"kibitz/tutor/lesson"
)

// playing is the page of one ending: a topic's, or a question of the placement test.
type playing struct {
	*Screen
	test *endgame.Placement // nil in a topic

	attempt  endgame.Attempt // its Position is nil until it is dealt
	standing string          // in its topic, once it is over
	failure  error           // why it could not be dealt
	flipped  bool

	trial desk.Trial
	line  desk.Line
	work  screen.Request
}

type stepped struct {
	attempt  endgame.Attempt
	standing string
	err      error
}

// play deals a topic's next position, or a test's.
func (s *Screen) play(topic ending.Topic, test *endgame.Placement) tea.Cmd {
	s.playing = &playing{Screen: s, test: test, trial: desk.NewTrial()}
	course := s.services.Course
	warm := s.frame.Do(func(ctx context.Context) tea.Msg {
		endgame.Referee{Engines: course.Engines}.Warm(ctx)
		return nil
	})
	return tea.Batch(warm, s.playing.step(func(context.Context, endgame.Attempt) (endgame.Attempt, error) {
		if test != nil {
			return course.Question(*test)
		}
		return course.Begin(topic)
	}))
}

func (p *playing) step(take func(context.Context, endgame.Attempt) (endgame.Attempt, error)) tea.Cmd {
	course, a := p.services.Course, p.attempt
	return p.frame.Latest(&p.work, func(ctx context.Context) tea.Msg {
		next, err := take(ctx, a)
		if err != nil || !next.IsOver() {
			return stepped{next, "", err}
		}
		topic, err := course.Topic(next.Topic)
		return stepped{next, topic.Standing(), err}
	})
}

// isOver reports whether the ending is finished. A question of the test has one try.
func (p *playing) isOver() bool { return p.attempt.IsOver() || p.test != nil && p.attempt.Helped }

type keymap struct{ again, next, line, hint, lesson, analyse, leave key.Binding }

func (p *playing) keys() keymap {
	a, when, shared := p.attempt, screen.When, screen.Keys
	isDealt, next := a.Position != nil, "next position"
	if p.to.Once {
		next = "done"
	}
	return keymap{
		again:   when(p.trial.Refuted && !p.isOver(), screen.Led(shared.TakeBack, "try again", "enter")),
		next:    when(p.isOver(), screen.Led(shared.Next, next, "enter", "space")),
		line:    when(p.trial.Refuted && len(a.Remark.Line) > 0, shared.Line),
		hint:    when(isDealt && !p.isOver() && p.test == nil, shared.Hint),
		lesson:  when(isDealt && p.test == nil, shared.Lesson),
		analyse: when(p.isOver(), screen.Key("analyse", "a")),
		leave:   when(p.to.Topic == "" && !p.trial.Busy(), screen.Described(shared.Back, "topics")),
	}
}

func (p *playing) chrome() screen.Chrome {
	k := p.keys()
	c := screen.Chrome{Keys: []key.Binding{k.again, k.next, k.line, k.hint, k.lesson, k.analyse, k.leave}}
	if p.attempt.Position == nil {
		return c
	}
	l, _ := lesson.ByKey(string(p.attempt.Topic))
	c.Detail, c.More = l.Title, append(p.trial.Keys(), screen.Keys.Flip)
	if p.test != nil {
		c.Detail = fmt.Sprintf("Placement test, %d of %d", p.test.Asked+1, endgame.PlacementQuestions)
	}
	if !p.isOver() {
		c.Input = screen.Moves
	}
	if p.line.Active() {
		c.Keys = p.line.Keys()
	}
	return c
}

func (p *playing) update(msg tea.Msg) tea.Cmd {
	if cmd, taken := p.line.Update(p.frame, msg); taken {
		return cmd
	}
	switch msg := msg.(type) {
	case stepped:
		p.trial.Judged(msg.attempt.Turn, msg.err)
		if msg.err != nil && p.attempt.Position == nil {
			p.failure = msg.err
			return nil
		}
		p.attempt, p.standing = msg.attempt, msg.standing
		return screen.Fail(msg.err)
	case tea.KeyPressMsg:
		if cmd, taken := p.press(msg); taken {
			return cmd
		}
	}
	if p.attempt.Position == nil || p.isOver() {
		return nil
	}
	m, made := p.trial.Update(msg, p.toMoveIn(), p.layout())
	if !made {
		return nil
	}
	return p.step(func(ctx context.Context, a endgame.Attempt) (endgame.Attempt, error) { return a.Try(ctx, m) })
}

// toMoveIn returns the position in which the student can move now, or nil.
func (p *playing) toMoveIn() *rules.Position {
	if p.work.Pending() {
		return nil
	}
	return p.attempt.Now
}

func (p *playing) press(msg tea.KeyPressMsg) (cmd tea.Cmd, taken bool) {
	switch a, k := p.attempt, p.keys(); {
	case key.Matches(msg, k.leave):
		p.work.Cancel()
		p.playing, cmd = nil, p.load()
	case key.Matches(msg, screen.Keys.Flip):
		p.flipped = !p.flipped
	case p.work.Pending():
		return nil, false
	case key.Matches(msg, k.again):
		p.trial.Refuted = false
	case key.Matches(msg, k.next):
		cmd = p.next()
	case key.Matches(msg, k.line):
		cmd = p.line.Play(p.frame, "Refutation", a.Remark.From, a.Remark.Line)
	case key.Matches(msg, k.hint):
		cmd = p.step(func(ctx context.Context, a endgame.Attempt) (endgame.Attempt, error) { return a.Hint(ctx) })
	case key.Matches(msg, k.lesson):
		cmd = screen.Go(screen.Lesson{Key: string(a.Topic)})
	case key.Matches(msg, k.analyse):
		cmd = screen.Go(screen.Analyse{Position: a.Now, Flipped: p.isFlipped()})
	default:
		return nil, false
	}
	return cmd, true
}

func (p *playing) next() tea.Cmd {
	switch course := p.services.Course; {
	case p.to.Once:
		return screen.Back()
	case p.test == nil:
		return p.play(p.attempt.Topic, nil)
	default:
		test := p.test.After(p.attempt.IsSolved())
		if !test.IsOver() {
			return p.play("", &test)
		}
		p.playing = nil
		return p.frame.Change("The test is over: start with this topic.", func(context.Context) error { return course.Place(test) })
	}
}

func (p *playing) isFlipped() bool { return p.flipped != (p.attempt.Student() == rules.Black) }

func (p *playing) layout() desk.Layout { return desk.Arrange(p.frame, p.isFlipped()) }

func (p *playing) view() string {
	f, t, a := p.frame, p.frame.Theme, p.attempt
	if p.failure != nil {
		return screen.Empty(t, f.Width, f.Height, "The ending cannot be played", screen.Sentence(p.failure))
	}
	if a.Position == nil {
		return ""
	}
	l, shown := p.layout(), p.trial.OnBoard(a.Now, a.Turn)
	scene := desk.Scene{Board: p.trial.View(a.Now, a.Turn)}
	if p.line.Active() {
		scene.Board, scene.Prompt = p.line.View(), p.line.Prompt(l)
	} else if !p.isOver() {
		scene.Prompt = p.trial.Prompt(l)
	}
	scene.Players[a.Student()] = desk.Player{Name: "You", Position: shown}
	scene.Players[a.Student().Other()] = desk.Player{Name: a.Student().Other().String(), Position: shown}
	const steadyCoach = 10
	speaker, width := p.coach(), l.Panel.Dx()
	height := min(max(speaker.Height(width, t), steadyCoach), l.Panel.Dy())
	moves := desk.MoveList{Game: shown, Current: len(shown.History()) - 1}
	scene.Panel = coach.Joined("\n", speaker.Render(width, height, t), moves.Panel(width, l.Panel.Dy()-height, t))
	return l.Render(scene)
}

func (p *playing) coach() desk.Coach {
	t, a := p.frame.Theme, p.attempt
	panel := desk.Feedback(a.Feedback(), t)
	if a.IsOver() && p.test == nil {
		panel.Text = coach.Paragraphs(panel.Text, screen.Paint(t.Muted, p.standing))
	}
	return panel
}
