package lesson

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/assets"
)

func TestEveryCauseAndMotifHasItsLesson(t *testing.T) {
	var causes []cause.Key
	var kinds []motif.Kind
	for _, l := range All() {
		causes, kinds = append(causes, l.Causes...), append(kinds, l.Motifs...)
	}
	for _, key := range cause.Keys() {
		if l, ok := ForCause(key); !ok || !slices.Contains(l.Causes, key) {
			t.Errorf("the cause %s has no lesson", key)
		}
	}
	for _, kind := range motif.Kinds() {
		if l, ok := forMotif(kind); !ok || !slices.Contains(l.Motifs, kind) {
			t.Errorf("the motif %s has no lesson", kind)
		}
	}
	if len(causes) != len(cause.Keys()) || len(kinds) != len(motif.Kinds()) {
		t.Errorf("a cause or motif is unknown, or has two lessons: %v, %v", causes, kinds)
	}
	if l, ok := ForCause(""); ok {
		t.Errorf("an error with no cause has the lesson %s", l.Key)
	}
}

func TestLessonsAreWholeAndShort(t *testing.T) {
	if len(All()) < 60 {
		t.Errorf("only %d lessons", len(All()))
	}
	key := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)
	for _, l := range All() {
		if found, _ := ByKey(l.Key); found != l || !key.MatchString(l.Key) {
			t.Errorf("the key %q is repeated or malformed", l.Key)
		}
		if n := len(strings.Fields(l.Text)); n < 25 || n > 90 {
			t.Errorf("%s has %d words", l.Key, n)
		}
		if l.Topic == "" || l.Title == "" || l.Example.Note == "" || len(l.Example.Moves) == 0 {
			t.Errorf("%s lacks a part", l.Key)
		}
		if !slices.Contains(cause.Keys(), l.Drill.Cause) && !slices.Contains(motif.Kinds(), l.Drill.Motif) && !l.IsTopic() {
			t.Errorf("%s leads to no drill: %+v", l.Key, l.Drill)
		}
	}
}

func TestOpeningsFindTheirLesson(t *testing.T) {
	for _, l := range All() {
		for _, name := range l.Openings {
			if found, _ := ForOpening(name); found != l || !strings.Contains(assets.Openings, "\t"+name) {
				t.Errorf("%s: no opening is called %q, or another lesson has it", l.Key, name)
			}
		}
		name := l.Example.Position.Opening().Name
		if found, _ := ForOpening(name); l.Openings != nil && found != l {
			t.Errorf("the example of %s is the %q", l.Key, name)
		}
	}
	for _, name := range []string{"", "Grob Opening"} {
		if l, ok := ForOpening(name); ok {
			t.Errorf("%q has the lesson %s", name, l.Key)
		}
	}
}

func TestAFaultyFileIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"lessons: [{key: x, tilte: y}]":              "tilte",
		"lessons: [{key: x, example: {line: Ke2}}]":  "the example of x",
		"lessons: [{key: x, example: {after: e5}}]":  "the example of x",
		"lessons: [{key: x, example: {fen: 8/8 w}}]": "the example of x",
	} {
		_, err := read(fstest.MapFS{"lessons/a.yaml": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "a.yaml") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func forMotif(kind motif.Kind) (*Lesson, bool) {
	return first(func(l *Lesson) bool { return slices.Contains(l.Motifs, kind) })
}
