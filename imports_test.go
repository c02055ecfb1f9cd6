package main

import (
	"os/exec"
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

func TestImportsPointOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		if layer(paths[0]) < 0 {
			t.Errorf("%s is in none of the layers", paths[0])
		}
		for _, imported := range paths[1:] {
			if strings.HasPrefix(imported, "kibitz/") && layer(imported) < layer(paths[0]) {
				t.Errorf("%s imports %s, which is above it", paths[0], imported)
			}
			for library, keeper := range keepers {
				if strings.HasPrefix(imported, library) && !strings.HasPrefix(paths[0], keeper) {
					t.Errorf("%s imports %s, which is for %s alone", paths[0], imported, keeper)
				}
			}
		}
	}
}
