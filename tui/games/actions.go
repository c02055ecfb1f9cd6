package games

import (
	"context"
	"fmt"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
)

// action is a key and what it does.
type action struct {
	key    key.Binding
	footer bool
	do     func() tea.Cmd
}

var seats = []store.Seat{store.SeatOf(rules.White), store.SeatOf(rules.Black)}

var periods = []struct {
	name string
	days int
}{{}, {"last week", 7}, {"last month", 31}, {"last 3 months", 92}, {"last year", 366}}

// next returns the value after one, going round by way of the zero value.
func next[T comparable](value T, values ...T) (after T) {
	if i := slices.Index(values, value) + 1; i < len(values) {
		return values[i]
	}
	return after
}

func (s *Screen) actions() []action {
	q, some := &s.query, len(s.listed) > 0
	onGame := func(does string, keys ...string) key.Binding { return screen.When(some, screen.Key(does, keys...)) }
	filter := func(does, name string, edit func()) action {
		return action{key: screen.Key(does, name), do: func() tea.Cmd {
			edit()
			s.relist(false)
			return nil
		}}
	}
	unfilter := filter("clear", "esc", func() { *q, s.period = history.Query{}, 0 })
	unfilter.key, unfilter.footer = screen.When(*q != history.Query{}, unfilter.key), true
	return []action{
		{onGame("open", "enter"), true, s.open},
		{screen.When(len(s.sheets) > 0, screen.Key("finish "+coach.Plural(len(s.sheets), "scoresheet"), "F")), true, func() tea.Cmd {
			return screen.Go(screen.Enter{Sheet: s.sheets[len(s.sheets)-1].Key})
		}},
		{screen.Key("search", "/"), true, s.askSearch},
		{screen.Key("import", "i"), true, s.askImport},
		{screen.Key("enter a game", "n"), true, func() tea.Cmd { return screen.Go(screen.Enter{}) }},
		{onGame("export", "x"), true, func() tea.Cmd { return s.askExport(s.chosen()) }},
		{onGame("delete", "D", "delete"), true, s.askDelete},
		unfilter,
		{onGame("analysis board", "a"), false, s.analyse},
		{onGame("edit tags and moves", "e"), false, func() tea.Cmd { return screen.Go(screen.Enter{Game: uint64(s.selected().ID)}) }},
		{onGame("guess the moves", "u"), false, func() tea.Cmd { return screen.Go(screen.Guess{Game: uint64(s.selected().ID)}) }},
		{onGame("mark for export", "space"), false, s.mark},
		{onGame("export all that are listed", "X"), false, func() tea.Cmd { return s.askExport(s.listed) }},
		{screen.Key("sync your accounts", "y"), false, s.sync},
		{onGame("say which side was mine", "m"), false, s.reseat},
		filter("colour", "c", func() { q.Color = next(q.Color, seats...) }),
		filter("result", "r", func() { q.Outcome = next(q.Outcome, history.Won, history.Drawn, history.Lost) }),
		filter("this game's opening", "o", s.toggleOpening),
		filter("source", "f", func() { q.Source = next(q.Source, history.Sources...) }),
		filter("speed", "t", func() { q.Speed = next(q.Speed, history.Speeds...) }),
		filter("date", "d", s.nextPeriod),
		filter("sort", "s", func() { q.Order, q.Reversed = next(q.Order, history.Orders[1:]...), false }),
		filter("reverse the order", "S", func() { q.Reversed = !q.Reversed }),
	}
}

func (s *Screen) analyse() tea.Cmd {
	e := s.selected()
	return screen.Go(screen.Analyse{Game: uint64(e.ID), Flipped: e.Student == store.SeatOf(rules.Black)})
}

func (s *Screen) mark() tea.Cmd {
	s.marked[s.selected().ID] = !s.marked[s.selected().ID]
	s.move(1)
	return nil
}

// chosen returns the games that are marked, or else the one at the cursor.
func (s *Screen) chosen() (games []*store.Entry) {
	for i := range s.entries {
		if s.marked[s.entries[i].ID] {
			games = append(games, &s.entries[i])
		}
	}
	if games == nil {
		return s.listed[s.cursor : s.cursor+1]
	}
	return games
}

func (s *Screen) sync() tea.Cmd {
	s.services.Queue.Sync()
	return nil
}

func (s *Screen) toggleOpening() {
	if e := s.selected(); e != nil && s.query.Opening == "" {
		s.query.Opening = e.Opening.Family()
	} else {
		s.query.Opening = ""
	}
}

func (s *Screen) nextPeriod() {
	s.period, s.query.Since = (s.period+1)%len(periods), (time.Time{})
	if s.period > 0 {
		s.query.Since = s.services.Now().AddDate(0, 0, -periods[s.period].days)
	}
}

func (s *Screen) askDelete() tea.Cmd {
	e := s.selected()
	if e.Origin == store.Study {
		return s.frame.Confirm(fmt.Sprintf("Delete the study %s? This cannot be undone.", name(e, rules.White)), deletion{e.ID})
	}
	return s.frame.Confirm(fmt.Sprintf("Delete %s against %s (%s), with its review and your notes? This cannot be undone.",
		name(e, rules.White), name(e, rules.Black), history.Date(e)), deletion{e.ID})
}

func (s *Screen) reseat() tea.Cmd {
	e := s.selected()
	if e.Origin == store.Played {
		return screen.Toast("You played this game here.")
	}
	if e.Origin == store.Study {
		return screen.Toast("A study is nobody's game.")
	}
	seat, toast := next(e.Student, seats...), "This game is other people's."
	if side, plays := seat.Color(); plays {
		toast = "In this game you are " + name(e, side) + "."
	}
	return s.frame.Change(toast, func(context.Context) error { return s.services.Library.ChooseSeat(e.ID, seat) })
}
