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
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor"
	"kibitz/tutor/install"
)

// checks are made in order. The database's comes before any that reads the settings.
var checks = []struct {
	name string
	look func(context.Context, patient) (Status, string)
}{
	{"engine", engine},
	{"model", model},
	{"data folder", folder},
	{"database", database},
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

// patient is a tutor with the embedded model, and the file of the one that was asked for.
type patient struct {
	*tutor.Tutor
	modelFile string
}

// Examine makes every check.
func Examine(ctx context.Context, o tutor.Options) ([]Finding, error) {
	modelFile := o.Model
	o.Model = ""
	t, err := tutor.New(o)
	if err != nil {
		return nil, err
	}
	defer t.Close()
	return patient{t, modelFile}.examine(ctx), ctx.Err()
}

// Check makes every check on a tutor that is in use.
func Check(ctx context.Context, t *tutor.Tutor) []Finding {
	return patient{t, t.ModelFile()}.examine(ctx)
}

func (p patient) examine(ctx context.Context) []Finding {
	findings := make([]Finding, len(checks))
	for i, check := range checks {
		findings[i].Name = check.name
		findings[i].Status, findings[i].Detail = check.look(ctx, p)
	}
	return findings
}

// engine has the engine search, since a handshake alone proves little.
func engine(ctx context.Context, p patient) (Status, string) {
	engines, err := p.Engines()
	if err != nil {
		return Problem, withCure(err)
	}
	name, err := engines.Name(ctx)
	if err == nil {
		_, err = engines.Search(ctx, uci.Live, uci.Request{Position: rules.Start(), Depth: 1})
	}
	if err != nil {
		return Problem, withCure(err)
	}
	return OK, fmt.Sprintf("%s (%s)", name, strings.Join(engines.Command(), " "))
}

func withCure(err error) string {
	if errors.Is(err, uci.ErrNotFound) {
		return err.Error()
	}
	return err.Error() + "; check --engine and KIBITZ_ENGINE, or run `kibitz setup stockfish`"
}

func model(_ context.Context, p patient) (Status, string) {
	if p.modelFile == "" {
		return OK, "the built-in network " + p.Model().ID()
	}
	m, err := human.Load(p.modelFile)
	if err != nil {
		return Problem, err.Error() + "; leave --model out to use the built-in network"
	}
	return OK, fmt.Sprintf("the network %s (%s)", m.ID(), p.modelFile)
}

func folder(_ context.Context, p patient) (Status, string) {
	probe, err := os.CreateTemp(p.Home, ".doctor")
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return OK, p.Home + " (made when first needed)"
	case err == nil:
		err = errors.Join(probe.Close(), os.Remove(probe.Name()))
	}
	if err != nil {
		return Problem, fmt.Sprintf("cannot write in %s: %v; KIBITZ_HOME names another folder", p.Home, errors.Unwrap(err))
	}
	return OK, p.Home
}

// database reads every record, since damage may lie where no screen has looked yet.
func database(_ context.Context, p patient) (Status, string) {
	records, err := p.DB.Verify()
	if err == nil {
		err = p.Reload()
	}
	if err != nil {
		return Problem, err.Error()
	}
	return OK, fmt.Sprintf("%s (games: %d)", p.DB.Path(), records["games"])
}

func maia(_ context.Context, p patient) (Status, string) {
	if folder, installed := install.MaiaPath(p.Home); installed {
		return OK, folder
	}
	return Note, "optional opponents, not installed; `kibitz setup maia` fetches them"
}
