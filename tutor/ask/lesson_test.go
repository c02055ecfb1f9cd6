package ask

import (
	"os"
	"strings"
	"testing"
)

func hasLesson(question string) bool {
	q := inquiry{text: question, words: plain(question)}
	return len(q.fittingLessons()) > 0
}

func TestALessonMustDoMoreThanShareAWord(t *testing.T) {
	for _, question := range []string{
		"what time is it", "how do I learn French", "my clock is broken", "how far is London", "how do I get a promotion at work",
		"how do I change my pin number", "where can I buy a fork", "how do I trade stocks", "can you help me plan my wedding",
		"what's a good game to play tonight", "should I move to a new house", "is the queen of England alive", "how does a microwave work",
	} {
		if hasLesson(question) {
			t.Errorf("%q gets a lesson", question)
		}
	}
}

func TestMostQuestionsOnChessGetALesson(t *testing.T) {
	text, err := os.ReadFile("../lesson/testdata/tuning.txt")
	if err != nil {
		t.Fatal(err)
	}
	var asked, answered int
	for line := range strings.Lines(string(text)) {
		_, question, _ := strings.Cut(strings.TrimSpace(line), " ")
		if asked++; hasLesson(question) {
			answered++
		} else {
			t.Logf("no lesson for %q", question)
		}
	}
	if answered < asked*85/100 {
		t.Errorf("%d of %d get a lesson", answered, asked)
	}
}
