package ask

import (
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/retrieval"
	"kibitz/analysis/skill"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/lesson"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/profile"
)

// The share of a question's words that a lesson must account for. They were set on the lessons' tuning
// questions, and on everyday ones that share a word with a lesson.
const (
	chessCoverage = 0.3  // if one of the words belongs to chess
	longCoverage  = 0.55 // of three everyday words or more
	shortCoverage = 0.8  // of fewer
)

// fits reports whether a lesson is about a question, and does not merely share a word with it. A lone
// everyday word, such as "time" or "pin", must be in the lesson's title, or be another name for its opening.
func fits(m lesson.Match, question string) bool {
	switch stems := retrieval.Stems(question); {
	case retrieval.OnChess(question):
		return m.Coverage >= chessCoverage
	case len(stems) > 2:
		return m.Coverage >= longCoverage
	case len(stems) == 1:
		return slices.Contains(retrieval.Stems(m.Title), stems[0]) ||
			m.Openings != nil && m.Coverage >= shortCoverage && !slices.Contains(retrieval.Stems(m.Text), stems[0])
	}
	return m.Coverage >= shortCoverage
}

// framing matches the words that ask for a lesson, and say nothing of which.
var framing = pattern(`\b(teach me|tips?|advice|like i'?a?m (five|5)|in simple terms|(main |typical )?(ideas?|plans?) (in|of|behind) the|(beat|play|play against|face) the)\b|(?P<subject>^how do(es)?( \S+){1,3}) works?\W*$`)

// fittingLessons returns the few lessons that are about the question, best first.
func (q *inquiry) fittingLessons() []lesson.Match {
	const offered = 3
	subject := framing().ReplaceAllString(q.text, "${subject} ")
	return slices.DeleteFunc(SearchLessons(subject, offered), func(m lesson.Match) bool { return !fits(m, subject) })
}

// onLesson answers from the lesson that best fits the question's words, if any fits well enough.
func (q *inquiry) onLesson() (Answer, bool) {
	found := q.fittingLessons()
	if len(found) == 0 || strings.HasPrefix(q.words, "who ") { // no lesson is about people
		return Answer{}, false
	}
	l := found[0].Lesson
	a := saying(`From the lesson "` + l.Title + `": ` + l.Text)
	a.Lesson, a.facts = l, gate.Facts{Task: gate.Answer, Rating: q.Settings.Rating()}
	var others []string
	for _, other := range found[1:] {
		others = append(others, `"`+other.Title+`"`)
		a.facts.Lessons = append(a.facts.Lessons, passages(other.Lesson)...)
	}
	if len(others) > 0 {
		a.Text = coach.Paragraphs(a.Text, "See also "+strings.Join(others, " and ")+".")
	}
	return a, true
}

var byWords = lesson.NewFinder(nil)

// SearchLessons returns at most limit lessons for some words, best first.
func SearchLessons(words string, limit int) []lesson.Match {
	return byWords.Search(lesson.Query{Words: words}, limit)
}

// namesOpening reports whether plain words hold the name of one of a lesson's openings.
func namesOpening(words string, l *lesson.Lesson) bool {
	return slices.ContainsFunc(append([]string{l.Key}, l.Openings...), func(name string) bool {
		first, _, _ := strings.Cut(plain(name), " ")
		return slices.Contains(strings.Fields(words), first)
	})
}

// gist returns a lesson's first paragraph.
func gist(l *lesson.Lesson) string {
	first, _, _ := strings.Cut(l.Text, "\n")
	return first
}

func passages(l *lesson.Lesson) []gate.Passage {
	if l == nil {
		return nil
	}
	return []gate.Passage{{Title: l.Title, Text: l.Text}}
}

// LessonFor returns the lesson on a blindspot's commonest cause. A habit, which has no cause of its own,
// gets the lesson that its name and advice find.
func LessonFor(b profile.Blindspot) (*lesson.Lesson, bool) {
	if l, found := lesson.ForCause(b.Typical().Cause); found && profile.SkillOf(b.Key) != string(skill.Clock) {
		return l, true
	}
	if len(b.Pattern.Causes) == 0 {
		for _, found := range SearchLessons(b.Name+" "+b.Advice, 1) {
			return found.Lesson, true
		}
		return nil, false
	}
	return lesson.ForCause(b.Pattern.Causes[0])
}

// DrillFor returns the key of a blindspot whose drill practises a lesson and has cards today. It is "" if
// none has, as for a quiet cause that the student's games do not show: the example can then be played out.
func (c *Coach) DrillFor(l *lesson.Lesson) (string, error) {
	var finding, avoiding []cause.Key
	for _, k := range cause.Keys() {
		if !slices.Contains(k.Motifs(), l.Drill.Motif) {
			continue
		}
		if k.IsMissed() {
			finding = append(finding, k)
		} else {
			avoiding = append(avoiding, k)
		}
	}
	for _, k := range slices.Concat([]cause.Key{l.Drill.Cause}, l.Causes, finding, avoiding) {
		if profile.Name(string(k)) == "" {
			continue
		}
		if session, err := c.Drills.Deal(drill.Request{Blindspot: string(k), Count: 1}); err != nil || len(session.Cards) > 0 {
			return string(k), err
		}
	}
	return "", nil
}
