package install

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/engine/syzygy"
)

func TestTablesResumeAndAreChecked(t *testing.T) {
	folder, home, wanted := enginetest.Shared(t, "data/syzygy"), t.TempDir(), []syzygy.Table{"KPvK", "KBNvK"}
	whole, _ := os.ReadFile(filepath.Join(folder, "KBNvK.rtbz"))
	var asked []string
	isCut := true
	mirror(t, func(w http.ResponseWriter, r *http.Request) {
		if asked = append(asked, r.URL.Path+r.Header.Get("Range")); isCut && r.URL.Path == "/KBNvK.rtbz" {
			w.Header().Set("Content-Length", "461840")
			_, _ = w.Write(whole[:1000])
			return
		}
		http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
	})
	_, err := Tables(t.Context(), home, wanted, nil)
	if set := syzygy.Open(TablesPath(home), syzygy.File.Check); err == nil || set.Faults != nil {
		t.Fatalf("a cut download gives %v, and leaves %v", err, set.Faults)
	}
	asked, isCut = nil, false
	var done, total int64
	if _, err := Tables(t.Context(), home, wanted, func(d, all int64) { done, total = d, all }); err != nil || done != total || strings.Join(asked, " ") != "/KBNvK.rtbzbytes=1000-" {
		t.Fatalf("%v, having asked for %v: %d of %d", err, asked, done, total)
	}
	path := filepath.Join(TablesPath(home), "KBNvK.rtbz")
	for _, spoilt := range []string{path, path + ".part"} {
		_ = os.WriteFile(spoilt, []byte("damaged"), 0o644)
	}
	if _, err := Tables(t.Context(), home, wanted, nil); err != nil || wanted[1].Files()[1].Check(path) != nil {
		t.Errorf("the damage is not mended: %v", err)
	}
}

func TestATableWithAnotherDigestIsNamedAndNotKept(t *testing.T) {
	mirror(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 7824)) })
	home := t.TempDir()
	_, err := Tables(t.Context(), home, []syzygy.Table{"KPvK"}, nil)
	if left, _ := os.ReadDir(TablesPath(home)); err == nil || !strings.Contains(err.Error(), "KPvK.rtbw is damaged") || len(left) > 0 {
		t.Errorf("%v, with %v left", err, left)
	}
}
