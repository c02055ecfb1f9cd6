// Package blindspots is the screen of the student's blindspots: their ranking, the examples of each, and a
// map of all the mistakes.
package blindspots

import (
	"context"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/ask"
	"kibitz/tutor/focus"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/settings"
)

// Services are those that the screen uses.
type Services struct {
	Library  *library.Library
	Settings *settings.Student
	Profiles *profile.Profiles
	Focuses  *focus.Focuses
	Coach    *ask.Coach
	Now      func() time.Time
}

// Screen is the Blindspots screen.
type Screen struct {
	services Services
	frame    *screen.Frame

	loading  screen.Request
	loaded   bool
	profile  profile.Profile
	focus    string // the key of the blindspot that is the focus
	chosen   string // the key of the one under the cursor
	showMap  bool
	showRare bool
	names    renamed
	renaming screen.Request
	examples *examples // nil while the ranking is shown
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Blindspots) *Screen {
	return &Screen{services: t, frame: f, chosen: to.Key}
}

type (
	loaded struct {
		profile profile.Profile
		focus   string
		err     error
	}
	// renamed has the language model's names for blindspots, by their keys.
	renamed map[string]string
)

// Init shows what is stored. The job queue brings it up to date.
func (s *Screen) Init() tea.Cmd { return s.reloadAfter(func() error { return nil }) }

func (s *Screen) reloadAfter(change func() error) tea.Cmd {
	return s.frame.Latest(&s.loading, func(context.Context) tea.Msg {
		if err := change(); err != nil {
			return err
		}
		p, err := s.services.Profiles.Open()
		if err != nil {
			return loaded{err: err}
		}
		current, _, err := s.services.Focuses.Current(p)
		return loaded{p, current.Key, err}
	})
}

var (
	drillKey  = screen.Key("drill this now", "d")
	lessonKey = screen.Key("lesson", "e")
	rareKey   = screen.Key("all", "a")
	mapKey    = screen.Key("map", "m")
	bulletKey = screen.Key("count bullet games", "b")
)

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	keys, some := screen.Keys, len(s.profile.Blindspots) > 0
	_, rare := s.profile.Fold(s.focus)
	c := screen.Chrome{
		Title: "Blindspots",
		About: "A chance is a position in which the best move, or one that at least 5% of your peers play, shows the pattern. " +
			"Peers are the misses expected of players at your rating in the very same positions; ! marks a gap too wide for luck. " +
			"Urgency weighs what the mistakes cost, how recent they are and how far you have trained them. " +
			"Drills raise mastery to 80%; only fewer misses in real games finish it.",
	}
	if some {
		c.Status = s.frame.Theme.Muted.Render(Summary(s.profile))
	}
	drill := screen.When(some && s.frame.Has(screen.Drill{}), drillKey)
	if s.examples != nil {
		c.Detail, c.Status = s.current().Name, ""
		c.Keys, c.More = s.examples.keys(drill)
		return c
	}
	c.Keys = []key.Binding{
		screen.When(some, screen.Pair(keys.Up, keys.Down, "choose")), screen.When(some, screen.Described(keys.Select, "examples")),
		drill, screen.When(some && !s.roomy(), mapKey), screen.When(some, lessonKey), screen.When(len(rare) > 0, rareKey),
	}
	if !some {
		c.Keys = screen.SupplyKeys()
	} else if s.showMap && !s.roomy() {
		c.Keys[3] = screen.Described(mapKey, "ranking")
	}
	if c.More = []key.Binding{bulletKey}; s.services.Settings.Choices().CountBullet {
		c.More[0] = screen.Described(bulletKey, "leave out bullet games")
	}
	return c
}

// Update implements screen.Screen.
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	if s.examples != nil {
		if cmd, taken := s.updateExamples(msg); taken {
			return cmd
		}
	}
	switch msg := msg.(type) {
	case loaded:
		return s.take(msg)
	case renamed:
		s.names = msg
	case screen.Returned, screen.GamesChanged:
		return s.Init()
	case tea.KeyPressMsg:
		return s.press(msg)
	case tea.MouseWheelMsg:
		s.move(screen.Wheel(msg))
	case tea.MouseClickMsg:
		if i, ok := s.rowAt(msg.X, msg.Y); ok && i == s.cursor() {
			return s.openExamples()
		} else if ok {
			s.move(i - s.cursor())
		}
	}
	return nil
}

func (s *Screen) take(l loaded) tea.Cmd {
	s.loaded = true
	if l.err == nil || len(l.profile.Games) > 0 {
		s.profile, s.focus = l.profile, l.focus
		if _, rare := s.profile.Fold(s.focus); slices.ContainsFunc(rare, s.isChosen) {
			s.showRare = true
		}
	}
	return tea.Batch(screen.Fail(l.err), s.rename())
}

// rename has a language model, if one is on, name the top blindspots. The status page counts its failures.
func (s *Screen) rename() tea.Cmd {
	t, p := s.services, s.profile
	return s.frame.Stream(&s.renaming, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		names, _ := t.Coach.Rename(ctx, p, func(sofar map[string]string) { report(renamed(sofar)) })
		return renamed(names)
	})
}

func (s *Screen) press(msg tea.KeyPressMsg) tea.Cmd {
	switch keys, all := screen.Keys, len(s.profile.Blindspots); {
	case key.Matches(msg, bulletKey):
		return s.reloadAfter(func() error {
			return s.services.Settings.Change(func(s *store.Settings) { s.CountBullet = !s.CountBullet })
		})
	case all == 0:
		return screen.Supply(msg)
	case key.Matches(msg, keys.Select, keys.Right):
		return s.openExamples()
	case key.Matches(msg, lessonKey):
		if l, found := ask.LessonFor(s.current()); found {
			return screen.Go(screen.Lesson{Key: l.Key})
		}
	case key.Matches(msg, rareKey):
		s.showRare = !s.showRare
	case key.Matches(msg, mapKey):
		s.showMap = !s.showMap
	case key.Matches(msg, drillKey):
		return screen.Go(screen.Drill{Blindspot: s.current().Key})
	default:
		s.move(screen.Travel(msg, s.rows()))
	}
	return nil
}

// listed returns the blindspots that have rows.
func (s *Screen) listed() []profile.Blindspot {
	if s.showRare {
		return s.profile.Blindspots
	}
	listed, _ := s.profile.Fold(s.focus)
	return listed
}

// cursor returns the rank of the chosen blindspot, which keeps the cursor when the ranking changes.
func (s *Screen) cursor() int {
	return max(slices.IndexFunc(s.listed(), s.isChosen), 0)
}

func (s *Screen) isChosen(b profile.Blindspot) bool { return b.Key == s.chosen }

// current returns the blindspot under the cursor, or the one whose examples are shown.
func (s *Screen) current() profile.Blindspot {
	if s.examples != nil {
		return s.examples.of
	}
	return s.listed()[s.cursor()]
}

func (s *Screen) move(by int) {
	if all := s.listed(); len(all) > 0 {
		s.chosen = all[screen.Within(s.cursor()+by, len(all))].Key
	}
}
