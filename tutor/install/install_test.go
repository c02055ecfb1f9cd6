package install

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"kibitz/engine/enginetest"
)

func mirror(t *testing.T, handler http.HandlerFunc) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	t.Setenv("KIBITZ_DOWNLOAD_URL", server.URL+"/")
}

// engine is the least that passes for one.
const engine = `#!/bin/sh
while read word rest; do case $word in
	uci) echo uciok;; isready) echo readyok;; go) echo info depth 1 score cp 5 pv e2e4; echo bestmove e2e4;;
esac; done`

// release makes an archive the official build for the length of a test, and serves it.
func release(t *testing.T, name, program, content string) []byte {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	members := [][2]string{{"../../escaped", "x"}, {"stockfish/src/main.cpp", "x"}, {"stockfish/Copying.txt", "GPL"}, {program, content}}
	var out bytes.Buffer
	if strings.HasSuffix(name, ".zip") {
		z := zip.NewWriter(&out)
		for _, m := range members {
			w, _ := z.Create(m[0])
			fmt.Fprint(w, m[1])
		}
		_ = z.Close()
	} else {
		z := gzip.NewWriter(&out)
		w := tar.NewWriter(z)
		_ = w.WriteHeader(&tar.Header{Name: "stockfish/AUTHORS", Typeflag: tar.TypeSymlink, Linkname: "../../escaped"})
		for _, m := range members {
			_ = w.WriteHeader(&tar.Header{Name: m[0], Size: int64(len(m[1]))})
			fmt.Fprint(w, m[1])
		}
		_, _ = w.Close(), z.Close()
	}
	official := stockfishBuilds
	t.Cleanup(func() { stockfishBuilds = official })
	stockfishBuilds = map[string]asset{platform: {name, int64(out.Len()), fmt.Sprintf("%x", sha256.Sum256(out.Bytes()))}}
	mirror(t, http.FileServerFS(fstest.MapFS{name: {Data: out.Bytes()}}).ServeHTTP)
	return out.Bytes()
}

// contents lists everything under a folder.
func contents(dir string) string {
	var names []string
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		names = append(names, filepath.Base(name))
		return nil
	})
	return strings.Join(names[1:], " ")
}

func TestStockfishArrivesWithItsLicenceAndNothingElse(t *testing.T) {
	for archive, extension := range map[string]string{"sf.tar.gz": "", "sf.zip": ".exe"} {
		release(t, archive, "stockfish/sf"+extension, engine)
		root := t.TempDir()
		dir := filepath.Join(root, "downloads")
		var done, total int64
		program, err := Stockfish(t.Context(), dir, func(d, n int64) { done, total = d, n })
		if err != nil || done != total || total != StockfishSize() {
			t.Fatalf("%v after %d of %d bytes", err, done, total)
		}
		if got := contents(root); got != "downloads stockfish-19 Copying.txt SOURCE.txt stockfish"+extension {
			t.Errorf("installed %s", got)
		}
		text, _ := os.ReadFile(program)
		if found, ok := StockfishPath(dir); !ok || found != program || string(text) != engine {
			t.Errorf("%s holds %q", found, text)
		}
		mirror(t, http.NotFound)
		if again, err := Stockfish(t.Context(), dir, nil); again != program {
			t.Errorf("a second call gave %q, %v", again, err)
		}
	}
}

const brokenEngine = "#!/bin/sh\necho version GLIBC_2.35 not found >&2; exit 1"

func TestABuildThatCannotStartIsNotKeptAndSaysWhy(t *testing.T) {
	release(t, "sf.tar.gz", "stockfish/sf", brokenEngine)
	dir := t.TempDir()
	_, err := Stockfish(t.Context(), dir, nil)
	if err == nil || !strings.Contains(err.Error(), "GLIBC_2.35 not found") || contents(dir) != "" {
		t.Errorf("got %v, and left %q", err, contents(dir))
	}
}

func TestAnInstalledStockfishThatCannotStartIsReplaced(t *testing.T) {
	release(t, "sf.tar.gz", "stockfish/sf", engine)
	dir := t.TempDir()
	program, _ := StockfishPath(dir)
	if err := errors.Join(os.Mkdir(filepath.Dir(program), 0o755), os.WriteFile(program, []byte(brokenEngine), 0o755)); err != nil {
		t.Fatal(err)
	}
	_, err := Stockfish(t.Context(), dir, nil)
	if text, _ := os.ReadFile(program); err != nil || string(text) != engine {
		t.Errorf("got %v, and the program %q", err, text)
	}
}

func TestAFailureLeavesNothing(t *testing.T) {
	archive := string(release(t, "sf.tar.gz", "stockfish/other", engine))
	for want, body := range map[string]string{
		"does not hold": archive, "digest": "x" + archive[1:], "larger": archive + "x", "has 5 bytes": archive[:5], "broke off": archive[:5], "404": "",
	} {
		mirror(t, func(w http.ResponseWriter, _ *http.Request) {
			switch want {
			case "broke off":
				w.Header().Set("Content-Length", fmt.Sprint(len(archive)))
			case "404":
				w.WriteHeader(http.StatusNotFound)
			}
			fmt.Fprint(w, body)
		})
		dir := t.TempDir()
		if _, err := Stockfish(t.Context(), dir, nil); err == nil || !strings.Contains(err.Error(), want) || contents(dir) != "" {
			t.Errorf("%s: got %v, and left %q", want, err, contents(dir))
		}
	}
}

func TestCancellingLeavesNothingNotEvenAnOldAttempt(t *testing.T) {
	release(t, "sf.tar.gz", "stockfish/sf", engine)
	dir, old := t.TempDir(), time.Now().Add(-2*abandonedAfter)
	killed := filepath.Join(dir, stagePrefix+"1")
	if err := errors.Join(os.Mkdir(killed, 0o755), os.Chtimes(killed, old, old)); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Stockfish(ctx, dir, func(_, _ int64) { cancel() }); !errors.Is(err, context.Canceled) || contents(dir) != "" {
		t.Errorf("got %v, and left %q", err, contents(dir))
	}
}

func TestTheOfficialMaiaNetworksInstallWholeAndAreRepaired(t *testing.T) {
	files, dir := http.FileServer(http.Dir(enginetest.Shared(t, "data/maia"))), t.TempDir()
	mirror(t, func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, "1300") {
			files.ServeHTTP(w, r)
		}
	})
	if _, err := Maia(t.Context(), dir, nil); err == nil || contents(dir) != "" {
		t.Fatalf("with one network missing: %v, and left %q", err, contents(dir))
	}
	mirror(t, files.ServeHTTP)
	for range 2 {
		var done int64
		folder, err := Maia(t.Context(), dir, func(d, _ int64) { done = d })
		if found, ok := MaiaPath(dir); err != nil || !ok || found != folder || done != totalSize(maiaNetworks) {
			t.Fatalf("%v after %d bytes", err, done)
		}
		if err := os.WriteFile(filepath.Join(folder, "maia-1500.pb.gz"), []byte("damaged"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
