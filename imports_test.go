package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers lists the top-level folders. A package imports only its own and those to its right.
var layers = []string{"", "tui", "tutor", "store", "analysis", "engine", "assets"}

// keepers names the one folder that may import each of these libraries.
var keepers = map[string]string{
	"github.com/notnil/chess": "kibitz/engine/rules",
	"go.etcd.io/bbolt":        "kibitz/store",
	"charm.land/":             "kibitz/tui",
	"github.com/spf13/cobra":  "kibitz/tui/cli",
}

func layer(path string) int {
	folder, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(path, "kibitz"), "/"), "/")
	return slices.Index(layers, folder)
}

// packages returns what each package imports.
func packages(t *testing.T) map[string][]string {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := map[string][]string{}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		imports[paths[0]] = paths[1:]
	}
	return imports
}

func TestImportsPointOneWay(t *testing.T) {
	for path, imports := range packages(t) {
		if layer(path) < 0 {
			t.Errorf("%s is in none of the layers", path)
		}
		for _, imported := range imports {
			if strings.HasPrefix(imported, "kibitz/") && layer(imported) < layer(path) {
				t.Errorf("%s imports %s, which is above it", path, imported)
			}
			for library, keeper := range keepers {
				if strings.HasPrefix(imported, library) && !strings.HasPrefix(path, keeper) {
					t.Errorf("%s imports %s, which is for %s alone", path, imported, keeper)
				}
			}
		}
	}
}

// tutorLayers lists the packages inside tutor from the ground up. One imports only those on earlier lines.
var tutorLayers = [][]string{
	{"web", "coach", "schedule", "signature", "bot", "basics"},
	{"attempt", "install", "source", "puzzle", "settings", "practice", "lesson"},
	{"llm", "engines"},
	{"library", "study"},
	{"history", "profile", "openings", "retry", "calibrate", "entering", "guess"},
	{"focus", "notebook", "handout", "scout", "endgame"},
	{"play"},
	{"drill"},
	{"progress"},
	{"query"},
	{"question", "mcp"},
	{"ask"},
	{"jobs", "doctor"},
}

// tutorLayer returns the place in tutorLayers of a package or of the one that holds it, and that one's name.
func tutorLayer(path string) (int, string) {
	name, _, _ := strings.Cut(strings.TrimPrefix(path, "kibitz/tutor/"), "/")
	return slices.IndexFunc(tutorLayers, func(names []string) bool { return slices.Contains(names, name) }), name
}

// isProduct reports whether a package is part of the program, and not a tool or a helper of tests.
func isProduct(path string) bool {
	return !strings.HasSuffix(path, "test") && !strings.Contains(path, "/internal/") && !strings.HasPrefix(path, "kibitz/tutor/fit")
}

func TestImportsPointOneWayInsideTutorAndOnlyTheWiringTakesAllOfIt(t *testing.T) {
	for path, imports := range packages(t) {
		if !isProduct(path) {
			continue
		}
		if slices.Contains(imports, "kibitz/tutor") && path != "kibitz/tui" && path != "kibitz/tui/cli" {
			t.Errorf("%s takes the whole tutor, and not the services that it uses", path)
		}
		if !strings.HasPrefix(path, "kibitz/tutor/") {
			continue
		}
		own, name := tutorLayer(path)
		if own < 0 {
			t.Errorf("%s is in none of tutor's layers", path)
		}
		for _, imported := range imports {
			if other, otherName := tutorLayer(imported); strings.HasPrefix(imported, "kibitz/tutor/") && otherName != name && other >= own {
				t.Errorf("%s imports %s, which is not below it", path, imported)
			}
		}
	}
}

// owners says which folders may use what the compiler cannot keep to them.
var owners = []struct {
	what    string
	pattern *regexp.Regexp
	folders []string
}{
	{"the tables of games", regexp.MustCompile(`\bstore\.(Games|Analyses|Surveys|SetAside|Matches|Fingerprints|Looked|Entries|DeleteGame)\b`), []string{"tutor/library"}},
	{"the database", regexp.MustCompile(`\bstore\.(DB|Tx|At)\b|\.DB\b|\.Library\.(Write|Save(Analysis|Survey|Match|Progress))\(`), []string{"tutor", "store"}},
	{"the judge of games", regexp.MustCompile(`\breview\.(Judge|Analyst)\{|\.Judge\.`), []string{"tutor/library", "tutor/engines", "tutor/study", "analysis"}},
	{"an engine", regexp.MustCompile(`\.Analyst\(|\.Search\(ctx`), []string{"tutor", "analysis", "engine"}},
	{"the background work", regexp.MustCompile(`\.Worker\.|\.Queue\.Start\(|\.Profiles\.Refresh\(|\.Advance\(p\)|\.SaveViews\(`), []string{"tutor/jobs", "tutor/tutor.go", "tui/cli", "tui/tui.go"}},
}

func TestEachKindOfDataHasOneOwner(t *testing.T) {
	for path := range packages(t) {
		files, _ := filepath.Glob(filepath.Join(strings.TrimPrefix(path, "kibitz/"), "*.go"))
		for _, file := range files {
			source, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			if !isProduct(path) || strings.HasSuffix(file, "_test.go") {
				continue
			}
			for _, owner := range owners {
				isOwner := slices.ContainsFunc(owner.folders, func(folder string) bool { return strings.HasPrefix(filepath.ToSlash(file), folder) })
				if use := owner.pattern.Find(source); use != nil && !isOwner {
					t.Errorf("%s uses %s (%s), which is for %v alone", file, owner.what, use, owner.folders)
				}
			}
		}
	}
}
