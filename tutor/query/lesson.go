package query

import (
	"context"
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/skill"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/lesson"
	"kibitz/tutor/profile"
)

func (q *inquiry) onLesson(context.Context) (Answer, error) {
	l, found := lesson.ByKey(q.Topic)
	if !found {
		return Answer{}, refusal("Name a lesson.")
	}
	a := saying(`From the lesson "` + l.Title + `": ` + l.Text)
	if other, found := lesson.ByKey(q.Also); found && other != l {
		a.Text = coach.Paragraphs(l.Title+": "+Gist(l), other.Title+": "+Gist(other))
	}
	a.Lesson = l
	if l.IsTopic() {
		return a.on(EndgamesPage, l.Key), nil
	}
	return a, nil
}

// Gist returns a lesson's first paragraph.
func Gist(l *lesson.Lesson) string {
	first, _, _ := strings.Cut(l.Text, "\n")
	return first
}

// LessonFor returns the lesson on a blindspot's commonest cause. A habit, which has no cause of its own,
// gets the lesson that its name and advice find.
func LessonFor(b profile.Blindspot) (*lesson.Lesson, bool) {
	if l, found := lesson.ForCause(b.Typical().Cause); found && profile.SkillOf(b.Key) != string(skill.Clock) {
		return l, true
	}
	if len(b.Pattern.Causes) == 0 {
		for _, found := range lesson.Search(b.Name+" "+b.Advice, 1) {
			return found, true
		}
		return nil, false
	}
	return lesson.ForCause(b.Pattern.Causes[0])
}

// DrillFor returns the key of a blindspot whose drill practises a lesson and has cards today. It is "" if
// none has, as for a quiet cause that the student's games do not show: the example can then be played out.
func (c *Catalogue) DrillFor(l *lesson.Lesson) (string, error) {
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
