package cli

import (
	"strings"
	"testing"
	"unicode"
)

func TestPlainOutputKeepsToASCIIWhenAsked(t *testing.T) {
	t.Setenv("KIBITZ_HOME", t.TempDir())
	out, errs, status := runOn("1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1", "review", "-", "--effort", "quick", "--ascii")
	if status != 0 || strings.ContainsFunc(out, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("%s\n%s", out, errs)
	}
}

func TestAParagraphNeverBreaksCastling(t *testing.T) {
	if text := paragraph(strings.Repeat("x", reportWidth-4)+" O-O-O", 0); !strings.Contains(text, "O-O-O") {
		t.Error(text)
	}
}
