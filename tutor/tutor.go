// Package tutor is what screens and commands share: the student's data folder, settings and games, and the
// two judges. The packages below it hold one activity each, and take a [Tutor].
package tutor

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/adrg/xdg"

	"kibitz/engine/human"
	"kibitz/engine/uci"
	"kibitz/store"
)

// Options say where things are. Each has a default.
type Options struct {
	Home   string           // the data folder; else KIBITZ_HOME; else the platform's
	Engine string           // a UCI command line; else KIBITZ_ENGINE; else Stockfish, wherever it is
	Model  string           // a network's file; else the embedded one
	Jobs   int              // engines to keep busy; else one for each core
	Now    func() time.Time // the clock, in the student's time zone
}

// Tutor is safe for concurrent use. Close it to end its engines.
type Tutor struct {
	Home string
	DB   *store.DB
	Now  func() time.Time

	options Options
	model   *human.Model // nil for the embedded one, which is decoded when first needed

	scales  engineScales
	loading sync.Mutex // held from reading the stored settings to keeping them, so that the latest are kept

	mu       sync.Mutex
	settings store.Settings
	engines  *uci.Pool
}

// mostJobs bounds the engines, each of which takes some 150 MB.
const mostJobs = 256

// New returns a tutor with the default settings. It does not read the database, and creates nothing.
func New(o Options) (*Tutor, error) {
	if o.Jobs < 0 || o.Jobs > mostJobs {
		return nil, fmt.Errorf("the number of engines is from 1 to %d, not %d", mostJobs, o.Jobs)
	}
	home := cmp.Or(o.Home, os.Getenv("KIBITZ_HOME"), filepath.Join(xdg.DataHome, "kibitz"))
	o.Engine = cmp.Or(o.Engine, os.Getenv("KIBITZ_ENGINE"))
	t := &Tutor{Home: home, DB: store.At(filepath.Join(home, "kibitz.db")), Now: o.Now, options: o}
	if t.Now == nil {
		t.Now = time.Now
	}
	if o.Model != "" {
		var err error
		if t.model, err = human.Load(o.Model); err != nil {
			return nil, fmt.Errorf("cannot use the model: %w", err)
		}
	}
	return t, nil
}

// Open returns a tutor with the student's settings.
func Open(o Options) (*Tutor, error) {
	t, err := New(o)
	if err != nil {
		return nil, err
	}
	return t, t.Reload()
}

// Close ends every search and engine.
func (t *Tutor) Close() {
	t.mu.Lock()
	engines := t.engines
	t.mu.Unlock()
	if engines != nil {
		engines.Close()
	}
}

// ModelFile returns the file of the human model, or "" for the embedded one.
func (t *Tutor) ModelFile() string { return t.options.Model }

// Model returns the human model.
func (t *Tutor) Model() *human.Model {
	if t.model == nil {
		return human.Embedded()
	}
	return t.model
}
