// Package doctor reports on everything that kibitz depends on. It changes nothing, and works when they do not.
// A check is one function and one line in the table below.
package doctor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"kibitz/engine/human"
	"kibitz/engine/syzygy"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/ask"
	"kibitz/tutor/engines"
	"kibitz/tutor/install"
	"kibitz/tutor/library"
	"kibitz/tutor/settings"
)

// checks are made in order. The database's comes before any that reads the settings.
var checks = []struct {
	name string
	look func(context.Context, *Doctor) (Status, string)
}{
	{"engine", engine},
	{"model", model},
	{"data folder", folder},
	{"database", database},
	{"endgame tables", tables},
	{"maia", maia},
	{"lessons", lessons},
	{"puzzles", puzzles},
	{"review queue", queue},
	{"language model", languageModel},
	{"gate", gate},
}

// Status is how a dependency is.
type Status string

// The statuses.
const (
	OK      Status = "ok"
	Note    Status = "note" // something optional is absent or limited
	Problem Status = "problem"
)

// Finding is the report on one dependency. Its detail says how to cure a problem.
type Finding struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail"`
}

// Doctor checks all that kibitz depends on.
type Doctor struct {
	Home      string
	DB        *store.DB
	Library   *library.Library
	Settings  *settings.Student
	Engines   *engines.Engines
	Coach     *ask.Coach
	ModelFile string // the network that was asked for, which may not load; "" for the built-in one
}

// Examine makes every check.
func (d *Doctor) Examine(ctx context.Context) []Finding {
	findings := make([]Finding, len(checks))
	for i, check := range checks {
		findings[i].Name = check.name
		findings[i].Status, findings[i].Detail = check.look(ctx, d)
	}
	return findings
}

// engine has the engine search, since a handshake alone proves little.
func engine(ctx context.Context, d *Doctor) (Status, string) {
	if err := d.Engines.Check(ctx); err != nil {
		return Problem, withCure(err)
	}
	pool, _ := d.Engines.Pool() // which has just searched
	name, _ := pool.Name(ctx)
	working := fmt.Sprintf("%s (%s)", name, strings.Join(pool.Command(), " "))
	if skipped := pool.Skipped(); len(skipped) > 0 {
		return Note, fmt.Sprintf("%s; another was passed over: %v", working, skipped[0])
	}
	return OK, working
}

func withCure(err error) string {
	if errors.Is(err, uci.ErrNotFound) {
		return err.Error()
	}
	return err.Error() + "; check --engine and KIBITZ_ENGINE, or run `kibitz setup stockfish`"
}

func model(_ context.Context, d *Doctor) (Status, string) {
	if d.ModelFile == "" {
		return OK, "the built-in network " + d.Engines.Model().ID()
	}
	m, err := human.Load(d.ModelFile)
	if err != nil {
		return Problem, err.Error() + "; leave --model out to use the built-in network"
	}
	return OK, fmt.Sprintf("the network %s (%s)", m.ID(), d.ModelFile)
}

func folder(_ context.Context, d *Doctor) (Status, string) {
	probe, err := os.CreateTemp(d.Home, ".doctor")
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return OK, d.Home + " (made when first needed)"
	case err == nil:
		err = errors.Join(probe.Close(), os.Remove(probe.Name()))
	}
	if err != nil {
		return Problem, fmt.Sprintf("cannot write in %s: %v; KIBITZ_HOME names another folder", d.Home, errors.Unwrap(err))
	}
	return OK, d.Home
}

// database checks every record, since damage may lie where no screen has looked yet.
func database(_ context.Context, d *Doctor) (Status, string) {
	var records map[string]int
	_, err := d.DB.Upgrade(func() {})
	if err == nil {
		records, err = d.DB.Verify()
	}
	if err == nil {
		err = d.Settings.Reload()
	}
	if err != nil {
		return Problem, err.Error()
	}
	return OK, fmt.Sprintf("%s (games: %d)", d.DB.Path(), records["games"])
}

// tables reads every file again, whatever is remembered of it.
func tables(_ context.Context, d *Doctor) (Status, string) {
	set := d.Engines.OpenTables(syzygy.File.Check)
	about, cure := install.AboutTables(set), " `kibitz setup syzygy` fetches them, and `syzygy5` those for rook endings too."
	if d.Engines.HasOwnTables() {
		cure = " KIBITZ_SYZYGY names the folder."
	}
	switch {
	case len(set.Faults) > 0:
		return Problem, strings.ReplaceAll(errors.Join(set.Faults...).Error(), "\n", "; ") + "." + cure
	case set.Lacks(install.SmallTables()) != nil:
		return Note, about + cure
	}
	return OK, fmt.Sprintf("%d in %s", set.Count(), set.Folder)
}

func maia(_ context.Context, d *Doctor) (Status, string) {
	if folder, installed := install.MaiaPath(d.Home); installed {
		return OK, folder
	}
	return Note, "optional opponents, not installed; `kibitz setup maia` fetches them"
}
