// Package blindspots is the screen that says why the student loses: their skills by cost, the blindspots inside
// each, and their examples.
package blindspots

import (
	"context"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/ask"
	"kibitz/tutor/focus"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/query"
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
	focus    focus.Focus // zero if there is none
	chosen   string      // the key of the skill under the cursor
	inside   bool        // the rows are that skill's blindspots
	pattern  string      // the key of the one of those under the cursor
	names    renamed
	renaming screen.Request
	examples *examples // nil while the ranking is shown
}

// New returns the screen.
func New(t Services, f *screen.Frame, to screen.Blindspots) *Screen {
	return &Screen{services: t, frame: f, chosen: profile.SkillOf(to.Key), pattern: to.Key, inside: to.Key != profile.SkillOf(to.Key)}
}

type (
	loaded struct {
		profile profile.Profile
		focus   focus.Focus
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
		return loaded{p, current, err}
	})
}

var (
	drillKey  = screen.Key("drill", "d")
	lessonKey = screen.Key("lesson", "e")
	focusKey  = screen.Key("focus", "f")
	insideKey = screen.Led(screen.Keys.Right, "inside", "i")
	outKey    = screen.Described(screen.Keys.Back, "skills")
	bulletKey = screen.Key("count bullet games", "b")
)

// Chrome implements screen.Screen.
func (s *Screen) Chrome() screen.Chrome {
	keys, some := screen.Keys, !IsEmpty(s.profile)
	c := screen.Chrome{
		Title: "Blindspots",
		About: "A skill's cost is the points in 100 games that playing it like someone rated 200 higher would win back; " +
			"the truth should lie in its brackets four times in five. Players of one rating are much alike, so your counts are drawn toward " +
			"your peers', and worse or better is said only of a gap too wide for luck. Recent games weigh most. " +
			"New positions in drills raise mastery to 80%; only real games finish it. " + strings.Join(s.profile.Caveats(), " "),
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
	bullet := bulletKey
	if s.services.Settings.Choices().CountBullet {
		bullet = screen.Described(bulletKey, "leave out bullet games")
	}
	choose := screen.Pair(keys.Up, keys.Down, "choose")
	switch {
	case !some:
		c.Keys, c.More = screen.SupplyKeys(), []key.Binding{bullet}
	default:
		examples := screen.When(len(s.current().Events) > 0, screen.Described(keys.Select, "examples"))
		inside := screen.When(!s.inside && len(s.skill().Patterns()) > 0, insideKey)
		c.Keys = []key.Binding{choose, examples, inside, drill, focusKey, screen.When(s.inside, outKey)}
		c.More = []key.Binding{lessonKey, bullet}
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
		if IsEmpty(s.profile) {
			return nil
		}
		if i, ok := s.rowAt(msg.Y); msg.X >= s.width() || ok && i == s.cursor() {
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
		s.inside = s.inside && len(s.skill().Patterns()) > 0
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
	switch keys := screen.Keys; {
	case key.Matches(msg, bulletKey):
		return s.reloadAfter(func() error {
			return s.services.Settings.Change(func(s *store.Settings) { s.CountBullet = !s.CountBullet })
		})
	case IsEmpty(s.profile):
		return screen.Supply(msg)
	case key.Matches(msg, outKey, keys.Left):
		s.inside = false
	case key.Matches(msg, insideKey):
		s.chosen, s.inside = s.skill().Key, len(s.skill().Patterns()) > 0
	case key.Matches(msg, keys.Select):
		return s.openExamples()
	case key.Matches(msg, focusKey):
		p, chosen := s.profile, s.current().Key
		return s.reloadAfter(func() error { return s.services.Focuses.Choose(p, chosen) })
	case key.Matches(msg, lessonKey):
		if l, found := query.LessonFor(s.current()); found {
			return screen.Go(screen.Lesson{Key: l.Key})
		}
	case key.Matches(msg, drillKey):
		return screen.Go(screen.Drill{Blindspot: s.current().Key})
	default:
		s.move(screen.Travel(msg, s.mostRows()))
	}
	return nil
}

// skill returns the chosen skill, which keeps the cursor when the ranking changes. At first it is the costliest.
func (s *Screen) skill() profile.Skill {
	chosen, ok := s.profile.Skill(s.chosen)
	if !ok && len(s.profile.Skills) > 0 {
		return s.profile.Skills[0]
	}
	return chosen
}

// listed returns what has rows: the skills, or the blindspots inside one.
func (s *Screen) listed() (all []profile.Blindspot) {
	if s.inside {
		return s.skill().Patterns()
	}
	for _, skill := range s.profile.Skills {
		all = append(all, skill.Blindspot)
	}
	return all
}

// cursor returns the rank of the chosen row.
func (s *Screen) cursor() int {
	key := s.chosen
	if s.inside {
		key = s.pattern
	}
	return max(slices.IndexFunc(s.listed(), func(b profile.Blindspot) bool { return b.Key == key }), 0)
}

// current returns what is under the cursor, with its examples in the order in which they are shown.
func (s *Screen) current() profile.Blindspot {
	switch {
	case s.examples != nil:
		return s.examples.of
	case s.inside:
		return s.listed()[s.cursor()]
	}
	b := s.skill().Blindspot
	b.Events = s.skill().Showcase()
	return b
}

func (s *Screen) move(by int) {
	all := s.listed()
	if len(all) == 0 {
		return
	}
	key := all[screen.Within(s.cursor()+by, len(all))].Key
	if s.inside {
		s.pattern = key
	} else {
		s.chosen = key
	}
}
