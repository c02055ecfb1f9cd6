package history_test

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/history"
	"kibitz/tutor/source"
	"kibitz/tutor/source/sourcetest"
	"kibitz/tutor/tutortest"
)

var onSites = sourcetest.Games("ann", time.Date(2024, 1, 1, 12, 0, 0, 0, time.UTC), 60)

func fresh(tu *tutortest.Tutor) (n int) {
	games, _ := store.Games.LoadAll(tu.DB)
	for _, g := range games {
		if g.Fresh {
			n++
		}
	}
	return n
}

func TestAnAccountIsFetchedThenSyncedThenDeepened(t *testing.T) {
	for _, site := range source.Sites() {
		tu, server, ann := tutortest.New(t), sourcetest.New(t, onSites[:50]...), source.Account{Site: site, Name: "Ann"}
		r, err := tu.Importer.Fetch(t.Context(), ann, history.Options{Max: 30})
		if s := tu.Settings.Choices(); err != nil || r.Own != 30 || fresh(tu) != 0 || s.Site != site || s.Rating != sourcetest.Rating || history.Accounts(s)[0] != ann {
			t.Fatalf("%s: %+v, %v, %+v", site, r, err, s)
		}
		if err := tu.Library.Delete(entries(t, tu)[0].ID); err != nil {
			t.Fatal(err)
		}
		server.Add(onSites[50:]...)
		if r, err = tu.Importer.Sync(t.Context(), history.Options{}); err != nil || r.Imported != 10 || fresh(tu) != 10 {
			t.Errorf("%s: a sync gave %+v, %v", site, r, err)
		}
		if r, err = tu.Importer.Fetch(t.Context(), ann, history.Options{Max: history.All}); err != nil || r.Imported != 21 || r.Duplicates != 39 || fresh(tu) != 10 {
			t.Errorf("%s: going further back gave %+v, %v", site, r, err)
		}
	}
}

func TestACutStreamKeepsWhatArrivedAndASyncFillsTheGap(t *testing.T) {
	tu, server := tutortest.New(t), sourcetest.New(t, onSites...)
	server.Fail(sourcetest.Cut)
	r, err := tu.Importer.Fetch(t.Context(), source.Account{Site: pgn.Lichess, Name: "ann"}, history.Options{})
	if err == nil || r.Imported == 0 || r.Imported == len(onSites) {
		t.Fatalf("%+v, %v", r, err)
	}
	if _, err = tu.Importer.Sync(t.Context(), history.Options{}); err != nil || own(t, tu) != len(onSites) || fresh(tu) != 0 {
		t.Errorf("%d games, %d fresh: %v", own(t, tu), fresh(tu), err)
	}
}

func TestAnExportOfFetchedGamesIsNotStoredAgain(t *testing.T) {
	tu := tutortest.New(t)
	bughouse := onSites[3]
	bughouse.Variant = "bughouse"
	sourcetest.New(t, onSites[0], onSites[1], onSites[2], bughouse)
	r, err := tu.Importer.Bring(t.Context(), "https://www.chess.com/member/ann", history.Options{})
	if err != nil || r.Imported != 3 || len(r.Skipped) != 1 || !strings.Contains(r.Skipped[0].Reason, "bughouse") {
		t.Fatalf("%+v, %v", r, err)
	}
	name := t.TempDir() + "/my games.pgn"
	if _, err := history.WriteFile(name, func(w io.Writer) error { return tu.Library.Export(w) }); err != nil {
		t.Fatal(err)
	}
	if _, err := history.WriteFile(name, func(w io.Writer) error { return tu.Library.Export(w) }); err == nil {
		t.Error("a file was replaced")
	}
	if r, err = tu.Importer.Bring(t.Context(), "'"+name+"' ", history.Options{}); err != nil || r.Imported != 0 || r.Duplicates != 3 {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestAFailedFetchSavesNoAccountAndOnlyTheSiteSaysNoSuchUser(t *testing.T) {
	tu, server := tutortest.New(t), sourcetest.New(t, onSites[0])
	if _, err := tu.Importer.Fetch(t.Context(), source.Account{Site: pgn.Lichess, Name: "nobody"}, history.Options{}); !errors.Is(err, source.ErrNoAccount) {
		t.Error(err)
	}
	page := sourcetest.Answer(http.StatusNotFound, "<html>Not found</html>")
	server.Fail(page, page)
	if _, err := tu.Importer.Fetch(t.Context(), source.Account{Site: pgn.Lichess, Name: "ann"}, history.Options{}); err == nil || errors.Is(err, source.ErrNoAccount) {
		t.Error(err)
	}
	if _, err := tu.Importer.Sync(t.Context(), history.Options{}); !errors.Is(err, history.ErrNoAccounts) {
		t.Error(err)
	}
}
