package cli

import (
	"archive/zip"
	"bytes"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
)

func TestAFolderAZipAndBzip2AreImported(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	var zipped bytes.Buffer
	archive, folder := zip.NewWriter(&zipped), t.TempDir()
	for name, text := range map[string]string{"club/a.PGN": "1. d4 d5 *", "__MACOSX/._a.pgn": "\x00", "readme.txt": "1. c4 e5 *"} {
		member, _ := archive.Create(name)
		_, _ = member.Write([]byte(text))
	}
	packed, _ := hex.DecodeString("425a6839314159265359ec54d4e40000029900401126000200200021a1ea7a82180445e84f177245385090ec54d4e4")
	err := errors.Join(archive.Close(), os.WriteFile(filepath.Join(folder, "games.zip"), zipped.Bytes(), 0o600),
		os.WriteFile(filepath.Join(folder, "one.pgn"), []byte("1. Nf3 d5 *"), 0o600), os.WriteFile(filepath.Join(folder, "two.pgn.bz2"), packed, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	if out, errs, _ := runOn("", "import", folder, filepath.Join(folder, "games.zip"), "--no-review", "--json"); !strings.Contains(out, `"imported":3,`) {
		t.Errorf("%q, %q", out, errs)
	}
	if _, errs, status := runOn("", "import", t.TempDir()); status == 0 || !strings.Contains(errs, "holds no .pgn file") {
		t.Error(errs)
	}
}

func TestAFileInAnotherEncodingIsNamedAndASecondImportCorrectsIt(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	const game = `[Event "Клуб"] [White "Иванов, Иван"] [Black "Петров"] 1. e4 {хорошо} e5 1-0`
	saved, _ := charmap.Windows1251.NewEncoder().String(game)
	if _, errs, _ := runOn(saved, "import", "-", "--no-review"); !strings.Contains(errs, `"Èâàíîâ, Èâàí"`) || !strings.Contains(errs, "--encoding") {
		t.Error(errs)
	}
	runOn(saved, "import", "-", "--no-review", "--encoding", "windows-1251")
	runOn(saved, "import", "-", "--no-review") // which must not garble it again
	out, _, _ := runOn("", "export")
	if strings.Count(out, "[Event ") != 1 || !strings.Contains(out, "Иванов, Иван") || !strings.Contains(out, "{ хорошо }") || !strings.Contains(out, "Клуб") {
		t.Error(out)
	}
	if _, errs, status := runOn(saved, "import", "-", "--encoding", "morse"); status == 0 || !strings.Contains(errs, "not an encoding") {
		t.Error(errs)
	}
}
