package tui

import (
	"kibitz/tui/analyse"
	"kibitz/tui/ask"
	"kibitz/tui/basics"
	"kibitz/tui/blindspots"
	"kibitz/tui/drill"
	"kibitz/tui/endgames"
	"kibitz/tui/games"
	"kibitz/tui/guess"
	"kibitz/tui/home"
	"kibitz/tui/lesson"
	"kibitz/tui/openings"
	"kibitz/tui/play"
	"kibitz/tui/progress"
	"kibitz/tui/report"
	"kibitz/tui/review"
	"kibitz/tui/scoresheet"
	"kibitz/tui/scout"
	"kibitz/tui/screen"
	"kibitz/tui/settings"
	"kibitz/tui/status"
	"kibitz/tui/welcome"
	"kibitz/tutor"
)

// routes is the table of screens, each with the services that it uses.
func routes(t *tutor.Tutor) screen.Routes {
	return screen.Routes{
		route(analyse.New, analyse.Services{Library: t.Library, Settings: t.Settings, Engines: t.Engines, Notebook: t.Notebook, Books: t.Books}),
		route(ask.New, ask.Services{Coach: t.Coach}),
		route(basics.New, basics.Services{Settings: t.Settings}),
		route(blindspots.New, blindspots.Services{Library: t.Library, Settings: t.Settings, Profiles: t.Profiles, Focuses: t.Focuses, Coach: t.Coach, Now: t.Now}),
		route(drill.New, drill.Services{Drills: t.Drills, Now: t.Now}),
		route(endgames.New, endgames.Services{Course: t.Course, Engines: t.Engines}),
		route(games.New, games.Services{Library: t.Library, Settings: t.Settings, Importer: t.Importer, Queue: t.Queue, Sheets: t.Sheets, Handouts: t.Handouts, Now: t.Now}),
		route(guess.New, guess.Services{Library: t.Library, Settings: t.Settings, Engines: t.Engines, Drills: t.Drills}),
		route(home.New, home.Services{Sheets: t.Sheets, Library: t.Library, Settings: t.Settings, Profiles: t.Profiles, Focuses: t.Focuses, Drills: t.Drills, Now: t.Now}),
		route(lesson.New, lesson.Services{Coach: t.Coach}),
		route(openings.New, openings.Services{Books: t.Books, Engines: t.Engines}),
		route(play.New, play.Services{Home: t.Home, Settings: t.Settings, Tables: t.Tables, Books: t.Books, Now: t.Now}),
		route(progress.New, progress.Services{Dashboards: t.Dashboards}),
		route(report.New, report.Services{Profiles: t.Profiles, Focuses: t.Focuses}),
		route(review.New, review.Services{Library: t.Library, Settings: t.Settings, Engines: t.Engines, Profiles: t.Profiles, Coach: t.Coach, Books: t.Books}),
		route(scoresheet.New, scoresheet.Services{Sheets: t.Sheets, Now: t.Now}),
		route(scout.New, scout.Services{Books: t.Books}),
		route(settings.New, settings.Services{Settings: t.Settings}),
		route(status.New, status.Services{Home: t.Home, Coach: t.Coach, Doctor: t.Doctor}),
		route(welcome.New, welcome.Services{Home: t.Home, Settings: t.Settings, Engines: t.Engines, Importer: t.Importer}),
	}
}

func route[T any, D screen.Destination, S screen.Screen](open func(T, *screen.Frame, D) S, services T) screen.Route {
	return screen.NewRoute(func(f *screen.Frame, to D) S { return open(services, f, to) })
}
