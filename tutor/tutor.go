// Package tutor wires the student's services together. It does nothing else: each package below it takes the few
// services that it uses, and so does each screen.
package tutor

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"kibitz/store"
	"kibitz/tutor/ask"
	"kibitz/tutor/calibrate"
	"kibitz/tutor/doctor"
	"kibitz/tutor/drill"
	"kibitz/tutor/endgame"
	"kibitz/tutor/engines"
	"kibitz/tutor/entering"
	"kibitz/tutor/focus"
	"kibitz/tutor/handout"
	"kibitz/tutor/history"
	"kibitz/tutor/jobs"
	"kibitz/tutor/library"
	"kibitz/tutor/notebook"
	"kibitz/tutor/openings"
	"kibitz/tutor/play"
	"kibitz/tutor/profile"
	"kibitz/tutor/progress"
	"kibitz/tutor/puzzle"
	"kibitz/tutor/query"
	"kibitz/tutor/settings"
)

// Options say where things are. Each has a default.
type Options struct {
	engines.Options
	Home string           // the data folder; else KIBITZ_HOME; else the platform's
	Now  func() time.Time // the clock, in the student's time zone
	// Notify is told of slow work that has to come before any other.
	Notify func(string)
}

// Tutor holds the services of one data folder. Close it to end its engines.
type Tutor struct {
	Home string
	Now  func() time.Time

	Settings   *settings.Student
	Engines    *engines.Engines
	Library    *library.Library
	Importer   *history.Importer
	Profiles   *profile.Profiles
	Focuses    *focus.Focuses
	Books      *openings.Books
	Notebook   *notebook.Notebook
	Sheets     *entering.Sheets
	Handouts   *handout.Handouts
	Tables     *play.Tables
	Puzzles    puzzle.Pool
	Course     *endgame.Course
	Drills     *drill.Drills
	Dashboards *progress.Dashboards
	Coach      *ask.Coach
	Calibrator *calibrate.Calibrator
	Doctor     *doctor.Doctor
	Worker     *jobs.Worker
	Queue      *jobs.Queue

	db *store.DB
}

// Folder returns the data folder.
func (o Options) Folder() string {
	return cmp.Or(o.Home, os.Getenv("KIBITZ_HOME"), filepath.Join(xdg.DataHome, "kibitz"))
}

// New returns a tutor with the default settings. It does not read the database, and creates nothing.
func New(o Options) (*Tutor, error) {
	home, now := o.Folder(), o.Now
	if now == nil {
		now = time.Now
	}
	db := store.At(filepath.Join(home, "kibitz.db"))
	student := settings.New(db)
	judges, err := engines.New(o.Options, home, db, student)
	if err != nil {
		return nil, err
	}
	games := library.New(db, student, judges, now)
	t := &Tutor{Home: home, Now: now, Settings: student, Engines: judges, Library: games, Puzzles: puzzle.In(home), db: db}
	t.Importer = &history.Importer{DB: db, Library: games, Settings: student, Now: now}
	t.Profiles = &profile.Profiles{DB: db, Library: games, Settings: student, Now: now}
	t.Focuses = &focus.Focuses{DB: db, Now: now}
	t.Books = &openings.Books{DB: db, Library: games, Settings: student, Engines: judges}
	t.Notebook = &notebook.Notebook{Library: games, Books: t.Books, Now: now}
	t.Sheets = &entering.Sheets{DB: db, Library: games, Engines: judges, Now: now}
	t.Handouts = &handout.Handouts{Library: games, Settings: student, Profiles: t.Profiles, Now: now}
	t.Tables = &play.Tables{Home: home, Library: games, Settings: student, Engines: judges, Profiles: t.Profiles, Focuses: t.Focuses, Now: now}
	t.Course = &endgame.Course{DB: db, Settings: student, Engines: judges, Profiles: t.Profiles, Now: now}
	t.Drills = &drill.Drills{
		DB: db, Library: games, Settings: student, Engines: judges, Profiles: t.Profiles, Focuses: t.Focuses, Books: t.Books, Course: t.Course,
		Puzzles: t.Puzzles, Now: now,
	}
	t.Dashboards = &progress.Dashboards{Library: games, Settings: student, Drills: t.Drills, Profiles: t.Profiles}
	t.Coach = &ask.Coach{DB: db, Catalogue: &query.Catalogue{
		Library: games, Settings: student, Engines: judges, Profiles: t.Profiles, Focuses: t.Focuses, Books: t.Books, Course: t.Course,
		Drills: t.Drills, Dashboards: t.Dashboards, Now: now,
	}}
	t.Calibrator = &calibrate.Calibrator{Library: games, Settings: student, Engines: judges, Now: now}
	t.Doctor = &doctor.Doctor{Home: home, DB: db, Library: games, Settings: student, Engines: judges, Coach: t.Coach, ModelFile: o.Model}
	t.Worker = &jobs.Worker{DB: db, Library: games, Engines: judges, Profiles: t.Profiles, Focuses: t.Focuses, Dashboards: t.Dashboards, Books: t.Books}
	t.Queue = jobs.NewQueue(t.Worker, t.Importer, student)

	student.OnChange, games.OnChange, games.BeforeDelete = t.Queue.Wake, t.Queue.Wake, t.Drills.Detach
	return t, nil
}

// Open returns a tutor with the student's settings, having upgraded a data folder that an older kibitz wrote.
func Open(ctx context.Context, o Options) (*Tutor, error) {
	t, err := New(o)
	if err != nil {
		return nil, err
	}
	if o.Notify == nil {
		o.Notify = func(string) {}
	}
	return t, t.open(ctx, o.Notify)
}

func (t *Tutor) open(ctx context.Context, notify func(string)) error {
	kept, err := t.db.Upgrade(func() { notify("Upgrading the database, which is done once.") })
	if err != nil {
		return err
	}
	_ = t.Puzzles.Upgrade(func() { notify("Upgrading the puzzle pool.") }) // whatever uses the pool reports its faults
	if err := t.Settings.Reload(); err != nil || kept == "" {
		return err
	}
	notify("The old file is kept as " + kept + "; delete it when you like.")
	if err := t.Worker.Derive(ctx); !store.IsDamagedRecord(err) { // which stops only what needs that record
		return err
	}
	return nil
}

// Backup copies the database to a new file.
func (t *Tutor) Backup(file string) error { return t.db.Backup(file) }

// Restore replaces the database by a backup, and returns the name under which the one that was there is kept, or "".
func (t *Tutor) Restore(ctx context.Context, backup, label string) (kept string, err error) {
	if kept, err = t.db.Restore(backup, label); err == nil && t.Settings.Reload() == nil {
		_ = t.Worker.Derive(ctx) // a backup of an older format brings nothing derived; a failure only leaves that for later
	}
	return kept, err
}

// Close ends every search and engine.
func (t *Tutor) Close() { t.Engines.Close() }
