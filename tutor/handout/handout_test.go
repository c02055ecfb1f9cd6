package handout_test

import (
	"regexp"
	"strings"
	"testing"

	"kibitz/store"
	"kibitz/tutor/handout"
	"kibitz/tutor/tutortest"
)

func TestNotesStayTextAndApartAndCanBeLeftOut(t *testing.T) {
	tu := tutortest.New(t)
	tutortest.Store(t, tu, `[White "<script>alert(1)</script>"] [Event "<img src=x>"] 1. e4 e5 2. Bc4 {secret [%cal Gc4f7]} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0`,
		"black", func(g *store.Game) { g.Notes = map[int]string{5: "secret <b>plan</b>"} })
	write := func(r handout.Request) (string, int) {
		var out strings.Builder
		noted, err := tu.Handouts.Write(t.Context(), &out, r)
		if err != nil {
			t.Fatal(err)
		}
		return strings.Join(strings.Fields(out.String()), " "), noted
	}
	for format, wants := range map[handout.Format][]string{
		handout.Annotated: {"My note: secret <b>plan</b> [kibitz: Blunder.", "[%eval #1]", "({ [kibitz: Better is] } 3..."},
		handout.Page:      {"private notes and comments", "secret &lt;b&gt;plan", "&lt;script&gt;", "3...Nf6?? Blunder", `href="#queen"`},
	} {
		text, noted := write(handout.Request{Format: format})
		for _, want := range wants {
			if !strings.Contains(text, want) || noted != 1 {
				t.Errorf("%d games have notes, and %q is not in %s", noted, want, text)
			}
		}
		if active := regexp.MustCompile(`<(script|img|link|b)\b|https?:|href="[^#]|url\([^#]`).FindString(text); format == handout.Page && active != "" {
			t.Errorf("the page has %s", active)
		}
	}
	for format := range handout.Page + 1 {
		if text, noted := write(handout.Request{Format: format, NoNotes: true}); strings.Contains(text, "secret") || noted != 0 || !strings.Contains(text, "Qxf7#") {
			t.Errorf("without notes: %s", text)
		}
	}
}
