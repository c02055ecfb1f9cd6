package tui

import (
	"kibitz/tui/ask"
	"kibitz/tui/blindspots"
	"kibitz/tui/drill"
	"kibitz/tui/games"
	"kibitz/tui/home"
	"kibitz/tui/lesson"
	"kibitz/tui/openings"
	"kibitz/tui/play"
	"kibitz/tui/position"
	"kibitz/tui/progress"
	"kibitz/tui/report"
	"kibitz/tui/review"
	"kibitz/tui/screen"
	"kibitz/tui/settings"
	"kibitz/tui/status"
	"kibitz/tui/welcome"
	"kibitz/tutor"
)

// routes is the table of screens.
func routes(t *tutor.Tutor) screen.Routes {
	return screen.Routes{
		route(t, drill.New),
		route(t, games.New),
		route(t, home.New),
		route(t, progress.New),
		route(t, openings.New),
		route(t, play.New),
		route(t, position.New),
		route(t, blindspots.New),
		route(t, report.New),
		route(t, review.New),
		route(t, ask.New),
		route(t, lesson.New),
		route(t, status.New),
		route(t, settings.New),
		route(t, welcome.New),
	}
}

func route[D screen.Destination, S screen.Screen](t *tutor.Tutor, open func(*tutor.Tutor, *screen.Frame, D) S) screen.Route {
	return screen.NewRoute(func(f *screen.Frame, to D) S { return open(t, f, to) })
}
