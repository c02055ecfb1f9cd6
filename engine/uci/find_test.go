package uci

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

func TestACommandLineIsSplitAsItsPlatformDoes(t *testing.T) {
	for _, c := range []struct {
		system, line string
		want         []string
	}{
		{"windows", `lc0 --weights=C:\nets\a.pb.gz`, []string{"lc0", `--weights=C:\nets\a.pb.gz`}},
		{"windows", ` "C:\Program Files\lc0.exe"  -w="\\nas\my nets\" ""`, []string{`C:\Program Files\lc0.exe`, `-w=\\nas\my nets\`, ""}},
		{"windows", `C:\Users\O'Brien\lc0 -v`, []string{`C:\Users\O'Brien\lc0`, "-v"}},
		{"windows", `"lc0 -v`, nil},
		{"linux", `lc0 -w my\ net 'a b'`, []string{"lc0", "-w", "my net", "a b"}},
	} {
		got, err := splitCommand(c.line, c.system)
		if !slices.Equal(got, c.want) || (err != nil) != (c.want == nil) {
			t.Errorf("%s on %s: got %q, %v", c.line, c.system, got, err)
		}
	}
}

func TestEachInstalledProgramIsListedOnce(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links")
	}
	dir := t.TempDir()
	first, link, second := filepath.Join(dir, "first"), filepath.Join(dir, "link"), filepath.Join(dir, "second")
	err := errors.Join(os.WriteFile(first, nil, 0o755), os.Symlink(first, link), os.WriteFile(second, nil, 0o755))
	if err != nil {
		t.Fatal(err)
	}
	got, err := FindStockfishes(filepath.Join(dir, "missing"), first, link, second)
	if err != nil || got[0][0] != first || got[1][0] != second {
		t.Errorf("got %v, %v", got, err)
	}
}
