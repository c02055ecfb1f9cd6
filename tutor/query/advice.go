package query

import (
	"context"
	"errors"
	"fmt"

	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// onWeaknesses names the costliest skills and goes into the focus, or while it is too early for those, the most urgent blindspot.
func (q *inquiry) onWeaknesses(context.Context) (Answer, error) {
	p, err := q.profile()
	if err != nil {
		return Answer{}, err
	} else if len(p.Blindspots) == 0 {
		return saying("I have found no mistake that you repeat.").teaching("blunder-check"), nil
	}
	skills := p.TopSkills()
	if len(skills) == 0 {
		top := p.Blindspots[0]
		a := saying("It is early to tell. So far, work on this first: "+profile.InSentence(top.Name)+".", top.Claim(), top.Advice)
		a.Lesson, _ = LessonFor(top)
		return a.on(DrillPage, top.Key), nil
	}
	s, lead := skills[0], skills[0].Name+":"
	f, hasFocus, err := q.Focuses.Current(p)
	if focused, isSkill := p.Skill(f.Key); hasFocus && isSkill {
		s, lead = focused, "Your focus is "+profile.InSentence(focused.Name)+"."
	}
	return withFirstPattern(saying(coach.Paragraphs(p.Diagnosis(), sentences(lead, s.Claim(), s.Price(), s.Advice))), s), err
}

func (q *inquiry) onNext(ctx context.Context) (Answer, error) {
	switch q.Topic {
	case "rating":
		return q.onGoal(ctx)
	case "endgame":
		return q.nextEnding()
	case "game":
		return q.nextReview()
	}
	h, err := q.Drills.History()
	if err != nil {
		return Answer{}, err
	}
	p, err := q.Profiles.Open()
	if err != nil {
		return Answer{}, err
	}
	a, left := saying("Today's drill is done.").on(DrillPage, ""), coach.Plural(h.MinutesLeft(), "minute")
	if h.Left > 0 {
		a.Text = "Start with today's drill, which takes about " + left + "."
	}
	const reviewMinutes = 5 // the least in which anything else can be done
	more := "Then"
	if q.Minutes == 0 {
		more = "If you have more time,"
	}
	if h.Left > 0 && q.Minutes > 0 && q.Minutes <= h.MinutesLeft()+reviewMinutes {
		a.Text = fmt.Sprintf("Spend the %s on today's drill, which has about %s left.", coach.Plural(q.Minutes, "minute"), left)
	} else if loss, found, _ := q.Library.LatestLoss(); found { // the profile has read the same list
		a.Text, a.Game = sentences(a.Text, more, fmt.Sprintf("review game %d, a loss that you have not looked at, and play a Serious game.", loss.ID)), loss.ID
	} else {
		a.Text = sentences(a.Text, more, "play a Serious game, and review it.")
	}
	f, hasFocus, err := q.Focuses.Current(p)
	if hasFocus {
		a.Text = coach.Paragraphs(a.Text, sentences("Your focus is "+profile.InSentence(f.Blindspot.Name)+".", f.Plan(q.Settings.Minutes())))
	}
	return a, err
}

// onGoal says how far off a rating is, and what would win the most points.
func (q *inquiry) onGoal(ctx context.Context) (Answer, error) {
	a, err := q.onWeaknesses(ctx)
	if why, refused := errors.AsType[refusal](err); refused {
		a, err = saying(string(why)).teaching("blunder-check"), nil
	}
	now := q.Settings.DisplayRating(q.Settings.Rating())
	lead := "I cannot say how long that takes, but I can say where your points go."
	if q.Rating > now {
		lead = sentences(fmt.Sprintf("%d is %d points above your %d.", q.Rating, q.Rating-now, now), lead)
	} else if q.Rating > 0 {
		lead = fmt.Sprintf("At %d you are already past %d. This is where your points go now.", now, q.Rating)
	}
	a.Text = coach.Paragraphs(lead, a.Text)
	return a, err
}

func (q *inquiry) nextEnding() (Answer, error) {
	syllabus, err := q.Course.Open()
	i, left := syllabus.Next()
	if err != nil || !left {
		return saying("You have passed every topic of the endgame course, and none is due.").on(EndgamesPage, ""), err
	}
	t := syllabus[i]
	return saying(`Your next ending is "`+t.Lesson.Title+`".`, t.Experience()).on(EndgamesPage, string(t.Key)).teaching(t.Lesson.Key), nil
}

func (q *inquiry) nextReview() (Answer, error) {
	loss, found, err := q.Library.LatestLoss()
	if err != nil || !found {
		return saying("You have no recent loss that you have not looked at. Review your next game as soon as it ends.").on(GamesPage, ""), err
	}
	a := saying("Review your latest loss that you have not looked at.", title(&loss)+".")
	a.Game = loss.ID
	return a, nil
}
