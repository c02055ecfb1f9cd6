package history_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"kibitz/engine/enginetest"
	"kibitz/tutor/history"
	"kibitz/tutor/jobs"
	"kibitz/tutor/tutortest"
)

func sample(t *testing.T, name string) string {
	return string(enginetest.Unpacked(t, "testdata/"+name+".pgn"))
}

func exported(t *testing.T, tu *tutortest.Tutor) string {
	t.Helper()
	var text strings.Builder
	if err := tu.Library.Export(&text); err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

var asStudent = history.Options{Player: "student"}

func TestASecondCopyAddsWhatItKnowsAndTakesNothingAway(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, asStudent, sample(t, "game-bare"))
	if _, err := tu.Library.Note(1, 4, "my {own} plan"); err != nil {
		t.Fatal(err)
	}
	r := bring(t, tu, asStudent, sample(t, "game-annotated"))
	merged := exported(t, tu)
	if r.Merged != 1 || r.Imported != 0 || !strings.Contains(r.Summary(), "merged") || !strings.Contains(merged, "Here the plan is d4. My note: my (own) plan") {
		t.Errorf("%+v: %s", r, merged)
	}
	for _, again := range []string{sample(t, "game-bare"), sample(t, "game-annotated"), merged} {
		if r := bring(t, tu, asStudent, again); r.Duplicates != 1 || r.Merged != 0 || exported(t, tu) != merged {
			t.Errorf("%+v: %s", r, exported(t, tu))
		}
	}
}

func TestVariationsAndBetterTagsAreMerged(t *testing.T) {
	tu := tutortest.New(t)
	bring(t, tu, history.Options{},
		`[White "Polgar, J."] [Black "bea"] [Date "2024.??.??"] [ECO "C20"] 1. e4 {mine} e5 (1... c5 2. Nf3) 2. Qh5 *`,
		`[White "Judit Polgar"] [Black "bea"] [ECO "C23"] [WhiteElo "2700"] 1. e4! {coach's} e5 (1... c5 2. c3 {solid}) (1... e6) 2. Qh5 1-0`)
	got := exported(t, tu)
	for _, want := range []string{
		`"Judit Polgar"`, `"2024.??.??"`, `[ECO "C20"]`, `"2700"`, `[Result "1-0"]`, "e4 $1 { mine coach's }", "(1... c5 2. Nf3 (2. c3 { solid })) (1... e6)",
	} {
		if !strings.Contains(got, want) || len(entries(t, tu)) != 1 {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

func TestTheWholeGameReplacesItsStumpInEitherOrder(t *testing.T) {
	cut, whole := sample(t, "cut-download"), sample(t, "cut-download")+" 6. e5 e6 1-0"
	withoutLinks := func(text string) string { return regexp.MustCompile(`\[Link .*\]\n`).ReplaceAllString(text, "") }
	for _, edit := range []func(string) string{strings.Clone, withoutLinks} {
		tu := tutortest.New(t)
		if r := bring(t, tu, asStudent, edit(cut)); r.Imported != 2 || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0].Reason, "cut short") {
			t.Fatalf("%+v", r)
		}
		if _, err := tu.Worker.ReviewAll(t.Context(), func(jobs.Progress) {}); err != nil {
			t.Fatal(err)
		}
		r := bring(t, tu, asStudent, edit(whole))
		if all := entries(t, tu); r.Completed != 1 || len(all) != 2 || all[0].Moves != 12 || all[0].Partial || !all[0].AwaitsReview() {
			t.Errorf("%+v: %+v", r, all[0])
		}
		other := tutortest.New(t)
		if r := bring(t, other, asStudent, edit(whole), edit(cut)); r.Imported != 2 || r.Warnings != nil || entries(t, other)[0].Moves != 12 {
			t.Errorf("the whole game first: %+v", r)
		}
	}
}

func TestAGameInProgressIsCompletedButAShorterGameIsAnother(t *testing.T) {
	const tags = `[White "ann"] [Black "bea"] [Date "2024.05.01"] `
	for first, games := range map[string]int{"1. e4 e5 *": 1, "1. e4 e5 1-0": 2, "1. e4 c5 *": 2} {
		tu := tutortest.New(t)
		if bring(t, tu, history.Options{}, tags+first, tags+scholars); len(entries(t, tu)) != games {
			t.Errorf("after %s: %+v", first, entries(t, tu))
		}
	}
}

func TestAnUnknownDateStaysUnknownUntilACopyCorrectsIt(t *testing.T) {
	tu, text := tutortest.New(t), sample(t, "undated")
	dates := func() (all []string) {
		for _, e := range entries(t, tu) {
			all = append(all, history.Date(&e))
		}
		return all
	}
	r := bring(t, tu, asStudent, text, played("student", "x", "Date", "2201.11.03"), played("student", "y", "Date", "01/02/2021"))
	if want := []string{"2021-11-03", "undated", "undated", "undated"}; !slices.Equal(dates(), want) || len(r.Warnings) != 2 {
		t.Errorf("%v, with the warnings %v", dates(), r.Warnings)
	}
	r = bring(t, tu, asStudent, strings.Replace(text, "????.??.??", "2021.11.04", 1), played("student", "x", "Date", "2021.11.05"), played("student", "y", "Date", "2021.02.01"))
	if want := []string{"2021-11-05", "2021-11-04", "2021-11-03", "2021-02-01"}; !slices.Equal(dates(), want) || r.Merged != 3 {
		t.Errorf("%v: %+v", dates(), r)
	}
}

func TestAMostTakesTheLatestGamesAndCountsTheRest(t *testing.T) {
	tu, text := tutortest.New(t), played("ann", "undated")
	for _, year := range []string{"2021", "2024", "2019", "2023", "2020", "2018", "2017", "2022"} {
		text += played("ann", year, "Date", year)
	}
	r := bring(t, tu, history.Options{Max: 2}, text)
	if all := entries(t, tu); r.LeftOut != 7 || len(all) != 2 || all[0].Players[1] != "2024" || all[1].Players[1] != "2023" || r.Own != 2 {
		t.Errorf("%+v: %+v", r, all)
	}
}
