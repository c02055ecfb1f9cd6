package history_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"kibitz/engine/enginetest"
	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/history"
	"kibitz/tutor/jobs"
	"kibitz/tutor/settings"
	"kibitz/tutor/tutortest"
)

// batchGames is how many games an import stores at a time.
const batchGames = 500

const scholars = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"

// played returns a short game with the players and any more tags, given as name and value.
func played(white, black string, tags ...string) string {
	text := fmt.Sprintf("[White %q]\n[Black %q]\n", white, black)
	for tag := range slices.Chunk(tags, 2) {
		text += fmt.Sprintf("[%s %q]\n", tag[0], tag[1])
	}
	return text + "\n" + scholars + "\n\n"
}

func gamesOf(name string, n int, tags ...string) (text string) {
	for i := range n {
		text += played(name, fmt.Sprint(name, "'s opponent ", i), tags...)
	}
	return text
}

func bring(t testing.TB, tu *tutortest.Tutor, o history.Options, texts ...string) history.Report {
	t.Helper()
	var files []pgn.File
	for _, text := range texts {
		files = append(files, pgn.Stream("games.pgn", strings.NewReader(text)))
	}
	r, err := tu.Importer.Import(t.Context(), files, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func entries(t testing.TB, tu *tutortest.Tutor) []store.Entry {
	t.Helper()
	all, err := tu.Library.Entries()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func own(t testing.TB, tu *tutortest.Tutor) int {
	t.Helper()
	return len(slices.DeleteFunc(slices.Clone(entries(t, tu)), func(e store.Entry) bool { return e.Student == "" }))
}

func TestOddButHonestGamesAreImported(t *testing.T) {
	for _, text := range []string{
		"1. e4 (1. d4 -- 2. c4) e5 (1... Z0 2. d4) *", "{Played at the club} 1. e4 e5 1-0",
		"[Result \"0.5-0.5\"]\n\n1. e4 e5 0.5-0.5", "1. e4 e5 2. Nf3",
	} {
		if r := bring(t, tutortest.New(t), history.Options{}, text); r.Imported != 1 || len(r.Skipped) > 0 {
			t.Errorf("%s: %+v", text, r)
		}
	}
}

func TestABadGameIsSkippedWithItsPlaceAndTheRestArrive(t *testing.T) {
	for bad, reason := range map[string]string{
		"[White \"a\"]\n\n1. e4 e5 2. Ke3 *\n\n":                                            "Ke3",
		"[FEN \"bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1\"]\n\n1. e4 *\n\n": "960",
		"[Variant \"Bughouse\"]\n\n*\n\n":                                                   "ughouse",
	} {
		r := bring(t, tutortest.New(t), history.Options{}, gamesOf("ann", 4)+bad+gamesOf("bea", 7))
		if r.Imported != 11 || len(r.Skipped) != 1 {
			t.Fatalf("%+v", r)
		}
		if s := r.Skipped[0]; s.Game != 5 || s.Line < 21 || s.Line > 23 || !strings.Contains(s.Reason, reason) {
			t.Errorf("%+v, want %q", s, reason)
		}
	}
}

func TestEscapeCodesAreNotStored(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, history.Options{}, "[White \"\x1b]0;x\a\x1b[31mann\"]\n\n1. e4 {\x1b[2J} *")
	g, err := tu.Library.Game(1)
	if err != nil || strings.ContainsAny(g.PGN+entries(t, tu)[0].Players[0], "\x1b\a") {
		t.Errorf("%q, %v", g.PGN, err)
	}
}

func TestTheSameGameIsStoredOnceAndALookalikeIsKept(t *testing.T) {
	const link = "https://lichess.org/abcdEFGH"
	first := played("Polgar, Judit", "bea", "Date", "2024.05.01", "UTCTime", "10:00:00", "Round", "3", "Site", link)
	for text, same := range map[string]bool{
		first: true,
		played("Judit Polgar", "Bea", "Date", "2024.05.01"):                         true,
		played("Polgar, J.", "bea"):                                                 true,
		played("renamed", "bea", "Site", link+"wxyz/black#3"):                       true,
		"e4 e5 {again} Bc4 Nc6 Qh5 Nf6 Qxf7#":                                       false,
		played("Polgar, Sofia", "bea"):                                              false,
		played("Polgar, Judit", "bea", "Date", "2024.05.02"):                        false,
		played("Polgar, Judit", "bea", "Round", "4"):                                false,
		played("Polgar, Judit", "bea", "Date", "2024.05.01", "UTCTime", "10:02:00"): false,
		played("Polgar, Judit", "bea", "Site", "https://lichess.org/otherone"):      false,
	} {
		if r := bring(t, tutortest.New(t), history.Options{}, first, text); (r.Duplicates == 1) != same || r.Imported+r.Duplicates != 2 {
			t.Errorf("%s: %+v", text, r)
		}
	}
}

func TestBareMovesAreAKnownGameOnlyIfTheyAreMany(t *testing.T) {
	long := strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 10) + "*\n\n"
	tu := tutortest.New(t)
	if r := bring(t, tu, history.Options{}, `[White "ann"] [Black "bea"] `+long, long, "1. e4 {solid} *", "1. e4 (1. d4) *"); r.Imported != 3 {
		t.Errorf("%+v", r)
	}
	var exported strings.Builder
	if err := tu.Library.Export(&exported); err != nil {
		t.Fatal(err)
	}
	if r := bring(t, tu, history.Options{}, exported.String()); r.Duplicates != 3 {
		t.Errorf("%+v", r)
	}
}

func TestImportingAgainLosesNothing(t *testing.T) {
	tu := tutortest.New(t)
	const id = 2
	bring(t, tu, history.Options{}, gamesOf("ann", 2))
	_, err := tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {})
	_, unnoted := tu.Library.Note(id, 0, "mine")
	_, undrilled := store.Cards.Change(tu.DB, "card", func(c *store.Card) { c.Memory.Lapses = 2 })
	if err = errors.Join(err, unnoted, undrilled, tu.Library.Delete(id-1)); err != nil {
		t.Fatal(err)
	}
	r := bring(t, tu, history.Options{}, gamesOf("ann", 2))
	review, _ := tu.Library.Open(id)
	card, _ := store.Cards.Load(tu.DB, "card")
	if r.Imported != 1 || r.Duplicates != 1 || !review.Complete() || review.Game.Notes[0] != "mine" || card.Memory.Lapses != 2 {
		t.Errorf("%+v, %+v, %+v", r, review.Game.Game, card)
	}
}

func TestTheStudentIsAskedOnlyWhenItIsOpen(t *testing.T) {
	var strangers string
	for i := range batchGames {
		strangers += played(fmt.Sprint("w", i), fmt.Sprint("b", i))
	}
	for name, c := range map[string]struct {
		earlier string
		files   []string
		asked   bool
		own     int
	}{
		"one player's games":         {"", []string{gamesOf("ann", 5) + played("x", "y")}, false, 5},
		"a name on each site":        {"", []string{gamesOf("ann", 3, "Site", "lichess.org"), gamesOf("ann99", 3, "Site", "Chess.com")}, false, 6},
		"two people's files":         {"", []string{gamesOf("ann", 3), gamesOf("bea", 3)}, true, 0},
		"a titled player's":          {"", []string{gamesOf("ann", 5, "WhiteTitle", "GM")}, true, 0},
		"a master's":                 {"", []string{gamesOf("ann", 5, "WhiteElo", "2350")}, true, 0},
		"a master of the past":       {"", []string{gamesOf("Morphy", 5, "Date", "1858.??.??")}, true, 0},
		"a strong amateur's":         {"", []string{gamesOf("ann", 5, "WhiteElo", "2350", "Site", "lichess.org")}, false, 5},
		"a name the other way round": {gamesOf("Doe, Jane", 2), []string{played("x", "jane doe")}, false, 3},
		"a game in each file":        {"", []string{played("ann", "x"), played("y", "ANN")}, false, 2},
		"a known name":               {gamesOf("ann", 2), []string{played("x", "ann")}, false, 3},
		"a single game":              {"", []string{played("ann", "x")}, true, 0},
		"a match":                    {"", []string{played("ann", "x") + played("x", "ann")}, true, 0},
		"somebody else's games":      {gamesOf("ann", 2), []string{gamesOf("master", 5)}, true, 2},
		"a run late in a big file":   {"", []string{strangers + gamesOf("ann", 3)}, true, 0},
	} {
		tu, asked := tutortest.New(t), false
		if c.earlier != "" {
			bring(t, tu, history.Options{}, c.earlier)
		}
		bring(t, tu, history.Options{Ask: func([]history.Candidate) string { asked = true; return "" }}, c.files...)
		if asked != c.asked || own(t, tu) != c.own {
			t.Errorf("%s: asked %v, and %d games are theirs", name, asked, own(t, tu))
		}
	}
}

func TestNobodysGamesAreClaimedLaterAndCanBeGivenBack(t *testing.T) {
	tu := tutortest.New(t)
	if r := bring(t, tu, history.Options{}, played("ann", "bea", "BlackElo", "900")); r.Own != 0 || len(r.Candidates) != 2 {
		t.Fatalf("%+v", r)
	}
	r := bring(t, tu, history.Options{Player: "BEA"}, played("bea", "cy"))
	if g, _ := tu.Library.Game(1); r.Claimed != 1 || r.Own != 1 || g.Student != "black" || tu.Settings.Choices().Rating != 900 {
		t.Errorf("%+v, %+v", r, g.Game)
	}
	if n, err := tu.Importer.Disown("bea"); n != 2 || err != nil || own(t, tu) != 0 || tu.Settings.Choices().Rating != 0 {
		t.Errorf("disowned %d: %v", n, err)
	}
}

func TestTheRatingFollowsTheLatestGamesUntilOneIsSet(t *testing.T) {
	tu := tutortest.New(t)
	rated := func(date, elo, control string) string {
		return played("ann", "x", "Site", "Chess.com", "Date", date, "WhiteElo", elo, "TimeControl", control)
	}
	_ = tu.Settings.Change(settings.AssumeBeginner) // which is not setting one
	bring(t, tu, history.Options{Player: "ann"}, rated("2024.03.01", "500", "60")+rated("2024.02.01", "820", "600")+rated("2024.01.01", "700", "600"))
	if s := tu.Settings.Choices(); s.Rating != 820 || s.Site != pgn.ChessCom {
		t.Errorf("%+v", s)
	}
	_ = tu.Settings.Change(func(s *store.Settings) { s.Rating = 1000 })
	if bring(t, tu, history.Options{}, rated("2024.04.01", "850", "600")); tu.Settings.Choices().Rating != 1000 {
		t.Errorf("%+v", tu.Settings.Choices())
	}
}

func TestAFileThatFailsKeepsWhatArrivedAndStopsNoOther(t *testing.T) {
	tu := tutortest.New(t)
	cut := io.MultiReader(strings.NewReader(gamesOf("ann", 3)), iotest.ErrReader(io.ErrUnexpectedEOF))
	files := []pgn.File{pgn.Stream("cut", cut), pgn.Stream("letter", strings.NewReader("Dear Ann,")), pgn.Stream("good", strings.NewReader(played("x", "ann")))}
	if r, err := tu.Importer.Import(t.Context(), files, history.Options{}); r.Own != 4 || !errors.Is(err, io.ErrUnexpectedEOF) || !errors.Is(err, pgn.ErrNoGames) {
		t.Errorf("%+v, %v", r, err)
	}
}

func TestAnInterruptedImportGoesOnWithoutGaps(t *testing.T) {
	const games = 2*batchGames + 1
	tu, text := tutortest.New(t), gamesOf("ann", games)
	ctx, cancel := context.WithCancel(t.Context())
	first, err := tu.Importer.Import(ctx, []pgn.File{pgn.Stream("a", strings.NewReader(text))}, history.Options{Progress: func(history.Report) { cancel() }})
	if r := bring(t, tu, history.Options{}, text); first.Imported == 0 || r.Duplicates != first.Imported || own(t, tu) != games {
		t.Errorf("%+v (%v), then %+v", first, err, r)
	}
}

func TestEntriesAreTheLatestFirst(t *testing.T) {
	tu, text := tutortest.New(t), ""
	for _, day := range rand.New(rand.NewPCG(1, 2)).Perm(60) {
		text += played("ann", "x", "Date", time.Date(2024, 1, 1+day, 0, 0, 0, 0, time.UTC).Format("2006.01.02"))
	}
	bring(t, tu, history.Options{}, text)
	all := entries(t, tu)
	for i, e := range all {
		if e.Time.YearDay() != 60-i {
			t.Fatalf("row %d of %d is of %v", i, len(all), e.Time)
		}
	}
}

func BenchmarkImport(b *testing.B) {
	files, _ := pgn.Files(enginetest.Shared(b, "data/games/rated.pgn.zst"))
	games := 0
	for b.Loop() {
		r, err := tutortest.New(b).Importer.Import(b.Context(), files, history.Options{})
		if games += r.Imported; err != nil || r.Imported == 0 {
			b.Fatal(r.Imported, err)
		}
	}
	b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
}

func TestGamesWithNoRatingLeaveTheAccountsRating(t *testing.T) {
	tu := tutortest.New(t)
	_ = tu.Settings.Change(func(s *store.Settings) { s.Rating, s.Followed = 1700, 1700 })
	if r := bring(t, tu, history.Options{Player: "ann"}, played("ann", "x")); r.Own != 1 || tu.Settings.Choices().Rating != 1700 {
		t.Errorf("%+v", tu.Settings.Choices())
	}
}

func TestTheLatestLossIsOfferedUntilItIsLookedAt(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, history.Options{Player: "ann"}, played("x", "ann", "Date", "2020"), played("y", "ann", "Date", "2021"), played("ann", "z", "Date", "2022"))
	for _, want := range []string{"y", "x", ""} {
		loss, found, err := tu.Library.LatestLoss()
		if err != nil || found != (want != "") || found && (loss.Players[0] != want || tu.Library.MarkLooked(loss.ID) != nil) {
			t.Errorf("want %q, got %+v, %v", want, loss, err)
		}
	}
}

func TestAQueryPicksAndOrdersGames(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, history.Options{Player: "ann"}, played("Cy", "ann", "Date", "2020.03.01", "WhiteElo", "900", "TimeControl", "60"),
		played("ann", "bea", "Date", "2021", "Site", "https://lichess.org/abcdefgh"), played("ann", "Di", "Date", "2022", "BlackElo", "1200"))
	all := entries(t, tu)
	for q, want := range map[history.Query]string{
		{}: "Di bea Cy", {Color: "black"}: "Cy", {Outcome: history.Won}: "Di bea", {Source: store.FromLichess}: "bea", {Speed: "bullet"}: "Cy",
		{Since: all[1].Time}: "Di bea", {Opening: "sicilian"}: "", {Search: "BISHOP 2020-03"}: "Cy",
		{Order: history.ByOpponent}: "bea Cy Di", {Order: history.ByRating, Reversed: true}: "Cy Di bea",
	} {
		var got []string
		for _, e := range q.Select(all) {
			side, _ := e.Student.Color()
			got = append(got, e.Players[side.Other()])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%+v gave %v", q, got)
		}
	}
}
