// Package ask is the question box that Play, Review, Position and Home share: a conversation with the coach
// beside the board that it is about.
package ask

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/ask"
	"kibitz/tutor/coach"
	"kibitz/tutor/query"
)

// Services are those that the screen uses.
type Services struct {
	Coach *ask.Coach
}

// Screen is one conversation.
type Screen struct {
	services Services
	frame    *screen.Frame
	coach    *ask.Coach
	scene    query.Scene

	exchanges []exchange
	field     textinput.Model
	offered   int // which suggestion is in the field, from 1; 0 for none
	scroll    int // rows from the latest question
	flipped   bool
	line      desk.Line

	answering, rewording screen.Request
}

// exchange is a question and what has come of it so far.
type exchange struct {
	question string
	answer   ask.Answer
	trouble  error // why there is no answer, or no model's
}

// The replies to the screen's work, which is always on the latest question.
type (
	answered exchange
	reworded exchange
)

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Ask) *Screen {
	s := &Screen{services: t, frame: f, coach: t.Coach, scene: query.Scene{Position: to.Position, Game: store.GameID(to.Game)}, flipped: to.Flipped}
	if to.Flipped {
		s.scene.Asker = coach.SeatOf(rules.Black)
	}
	s.field = screen.NewField("type a question", ask.LongestQuestion)
	s.field.Prompt = "ask> "
	return s
}

// Init implements screen.Screen.
func (s *Screen) Init() tea.Cmd { return nil }

var (
	lessonKey = screen.Keys.Lesson
	gameKey   = screen.Described(screen.Keys.Review, "that game")
	pageKey   = screen.Key("", "ctrl+g")
	upKey     = screen.Key("", "up")
	downKey   = screen.Key("", "down")
	earlier   = screen.Key("", "pgup")
	later     = screen.Key("", "pgdown")
)

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	c := screen.Chrome{Title: "Ask the coach", Input: screen.Text, Blank: s.field.Value() == "", More: []key.Binding{screen.Keys.Flip},
		About: "The coach answers from the engine's lines, the lessons and your games. Name a move as Nf3 or in words, and it is analysed first."}
	if s.services.Coach.ModelOn() {
		c.Status = s.frame.Theme.Muted.Render("language model on")
	}
	if s.line.Active() {
		c.Keys = s.line.Keys()
		return c
	}
	a := s.latest().answer
	_, moves := s.proof()
	c.Keys = []key.Binding{
		screen.Described(screen.Keys.Select, "ask"), screen.When(len(moves) > 0, screen.Described(screen.Keys.Line, "line")),
		screen.When(a.Lesson != nil, lessonKey), screen.When(a.Game != 0, gameKey),
		screen.When(destinationOf(a.Page) != nil, screen.Key(a.Page.Name, "ctrl+g")),
		screen.When(len(s.exchanges) > 0, screen.Pair(earlier, later, "scroll")), screen.Pair(upKey, downKey, "suggest"),
	}
	return c
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if cmd, taken := s.line.Update(s.frame, msg); taken {
		return cmd
	}
	switch msg := msg.(type) {
	case answered:
		s.exchanges[len(s.exchanges)-1] = exchange(msg)
		return s.reword(exchange(msg))
	case reworded:
		s.exchanges[len(s.exchanges)-1] = exchange(msg)
	case tea.MouseWheelMsg:
		s.scrollBy(screen.Wheel(msg))
	case tea.PasteMsg:
		s.field, _ = s.field.Update(msg)
	case tea.KeyPressMsg:
		return s.press(msg)
	}
	return nil
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch a := s.latest().answer; {
	case key.Matches(msg, screen.Keys.Select):
		return s.ask(strings.TrimSpace(s.field.Value()))
	case key.Matches(msg, screen.Keys.Line):
		from, moves := s.proof()
		return s.line.Play(s.frame, "The line", from, moves)
	case key.Matches(msg, lessonKey) && a.Lesson != nil:
		return screen.Go(screen.Lesson{Key: a.Lesson.Key})
	case key.Matches(msg, gameKey) && a.Game != 0:
		return screen.Go(screen.Review{Game: uint64(a.Game), Ply: a.Ply})
	case key.Matches(msg, pageKey) && destinationOf(a.Page) != nil:
		return screen.Go(destinationOf(a.Page))
	case key.Matches(msg, screen.Keys.Flip):
		s.flipped = !s.flipped
	case key.Matches(msg, downKey):
		s.suggest(1)
	case key.Matches(msg, upKey):
		s.suggest(-1)
	case key.Matches(msg, earlier):
		s.scrollBy(2 - s.room().Y)
	case key.Matches(msg, later):
		s.scrollBy(s.room().Y - 2)
	default:
		s.field, _ = s.field.Update(msg)
	}
	return nil
}

// ask puts a question to the coach, in place of any that is still unanswered.
func (s *Screen) ask(question string) tea.Cmd {
	if question == "" {
		return nil
	}
	if s.answering.Pending() {
		s.exchanges = s.exchanges[:len(s.exchanges)-1]
	}
	if n, _ := strconv.Atoi(question); n > 0 && n <= len(s.latest().answer.Nearest) {
		question = s.latest().answer.Nearest[n-1]
	}
	var before ask.Answer
	for _, e := range s.exchanges {
		if e.answer.Name != "" {
			before = e.answer
		}
	}
	s.rewording.Cancel()
	s.field.Reset()
	s.exchanges, s.scroll, s.offered = append(s.exchanges, exchange{question: question}), 0, 0
	coach, scene := s.coach, s.scene
	return s.frame.Latest(&s.answering, func(ctx context.Context) tea.Msg {
		answer, err := coach.Reply(ctx, scene, before, question)
		return answered{question, answer, err}
	})
}

// reword asks the language model, if one is on, while the floor is shown.
func (s *Screen) reword(e exchange) tea.Cmd {
	if !s.coach.WantsModel(e.answer) {
		return nil
	}
	coach := s.coach
	return s.frame.Latest(&s.rewording, func(ctx context.Context) tea.Msg {
		e.answer, e.trouble = coach.Consult(ctx, e.answer)
		return reworded(e)
	})
}

func (s *Screen) latest() exchange {
	if len(s.exchanges) == 0 {
		return exchange{}
	}
	return s.exchanges[len(s.exchanges)-1]
}

// proof returns the line of the latest answer, or else its lesson's example.
func (s *Screen) proof() (*rules.Position, []rules.Move) {
	a := s.latest().answer
	if a.From == nil && a.Lesson != nil {
		return a.Lesson.Example.Position, a.Lesson.Example.Moves
	}
	return a.From, a.Line
}

// destinationOf returns the screen that an answer leads to, or nil.
func destinationOf(page query.Page) screen.Destination {
	return map[string]screen.Destination{
		query.DrillPage: screen.Drill{Blindspot: page.Key}, query.BlindspotsPage: screen.Blindspots{Key: page.Key}, query.EndgamesPage: screen.Endgames{Topic: page.Key},
		query.ProgressPage: screen.Progress{}, query.GamesPage: screen.Games{}, query.OpeningsPage: screen.Openings{},
		"play": screen.Play{Choose: true}, "import": screen.Games{Import: true}, "enter": screen.Enter{}, "analyse": screen.Analyse{}, "scout": screen.Scout{},
		"settings": screen.Settings{}, "status": screen.Status{},
	}[page.Name]
}

// suggestions returns questions that can be answered here.
func (s *Screen) suggestions() []string {
	if nearest := s.latest().answer.Nearest; nearest != nil {
		return nearest
	}
	anywhere := []string{"What is a skewer?", "What should I work on?"}
	p := s.scene.Position
	if p == nil {
		return append(anywhere, "Why did I lose my last game?", "Am I better with White or Black?", "When did I last miss a fork?", "What is the plan in the French?", "How do I mate with a rook?")
	}
	here := []string{"What should I play?", "What is the threat?", "What is the plan?", "Is my king safe?", "Which is my worst piece?"}
	if p.Previous() != nil {
		here = append(here, "Why was that bad?")
	}
	return slices.Concat(here, []string{"Have I been here before?"}, anywhere)
}

// suggest puts the next or the previous suggestion in the field.
func (s *Screen) suggest(by int) {
	all := append([]string{""}, s.suggestions()...)
	s.offered = (s.offered + by + len(all)) % len(all)
	s.field.SetValue(all[s.offered])
	s.field.CursorEnd()
}
