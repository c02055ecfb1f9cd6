package query

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/retrieval"
	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/history"
	"kibitz/tutor/profile"
	"kibitz/tutor/progress"
)

// dashboard returns what Progress shows for the call's speed, or for all speeds if the student plays only bullet.
func (q *inquiry) dashboard(ctx context.Context) (progress.Dashboard, error) {
	d, err := q.Dashboards.Read(ctx, cmp.Or(progress.Speeds(q.Speed), progress.NoBullet), nil)
	if err == nil && d.Games == 0 && q.Speed == "" {
		d, err = q.Dashboards.Read(ctx, progress.AllSpeeds, nil)
	}
	if err == nil && d.Games == 0 {
		err = refuse("I cannot tell, because I have no %s of yours without help. Play a few Serious games, or import some.", sentences(string(q.Speed), "game"))
	}
	return d, err
}

// profile returns the student's, once it rests on something.
func (q *inquiry) profile() (profile.Profile, error) {
	p, err := q.Profiles.Open()
	switch {
	case err != nil || len(p.Games) > 0:
		return p, err
	case p.Waiting > 0:
		return p, refusal("I cannot tell until the mistakes in your games are counted. That goes on while kibitz is open, and `kibitz import` does it too.")
	}
	return p, refusal("I cannot tell yet, because I have counted no mistakes in games of yours. Play a few Serious games or import some, and look at Blindspots. " +
		"Until then, before each move, check what your opponent could take or threaten after it.")
}

func rates(c progress.Chart, where string) string {
	var parts []string
	for _, b := range c.Buckets {
		if !b.Thin {
			parts = append(parts, fmt.Sprintf("%.0f%% "+where, 100*b.Share(), strings.ToLower(b.Name)))
		}
	}
	return coach.Series(parts, "and")
}

func (q *inquiry) onPhases(ctx context.Context) (Answer, error) {
	d, err := q.dashboard(ctx)
	all := rates(d.Phases, "in the %s")
	if err != nil || all == "" {
		return Answer{}, cmp.Or[error](err, unreviewed)
	}
	a := saying(cmp.Or(d.Phases.Claim, "It is early to tell."), "Your mistakes and blunders, as a share of your moves, are "+all+".",
		when(strings.HasPrefix(d.Numbers.Claim, "You"), d.Numbers.Claim)).on(ProgressPage, "")
	for _, b := range d.Phases.Buckets {
		if strings.EqualFold(b.Name, q.Phase) {
			a.Text = coach.Paragraphs(fmt.Sprintf("In the %s, %d of your %d moves were mistakes or blunders, of whatever cause.", q.Phase, b.Count, b.Of), a.Text)
		}
	}
	if i := slices.IndexFunc(d.Skills, func(s profile.Skill) bool { return s.Key == string(skill.Endings) }); i >= 0 && q.Phase == rules.Endgame.String() {
		a.Text = coach.Paragraphs(q.standingOf(d.Skills[i]), a.Text)
		return a.on(EndgamesPage, ""), nil
	} else if q.Phase == rules.Opening.String() {
		a.Text = sentences(a.Text, d.OpeningClaim)
	}
	return a, nil
}

// standingOf sets a skill beside the student's peers'.
func (q *inquiry) standingOf(s profile.Skill) string {
	verdict := map[skill.Standing]string{skill.Worse: "you are weaker than your peers", skill.Better: "you are ahead of your peers"}[s.Estimate.Standing]
	lead := when(verdict != "", q.goodOrBad(s.Estimate.Standing == skill.Better))
	return sentences(lead, fmt.Sprintf("In %s %s.", profile.InSentence(s.Name), cmp.Or(verdict, "you are not clearly better or worse than your peers")), s.Claim())
}

func (q *inquiry) onSkill(context.Context) (Answer, error) {
	p, err := q.profile()
	s, found := p.Skill(cmp.Or(q.Topic, string(skill.Tactics)))
	if err != nil || !found {
		return Answer{}, cmp.Or[error](err, unreviewed)
	}
	if b, isNamed := blindspotNamed(p, q.Words); isNamed {
		a := saying(b.Name+":", b.Claim(), b.Advice).on(DrillPage, b.Key)
		a.Lesson, _ = LessonFor(b)
		return a, nil
	}
	return withFirstPattern(saying(q.standingOf(s), s.Price(), s.Advice), s), nil
}

// blindspotNamed returns the blindspot that has every word of its name in a text.
func blindspotNamed(p profile.Profile, text string) (profile.Blindspot, bool) {
	asked := retrieval.Stems(text)
	for _, b := range p.Blindspots {
		name := retrieval.Stems(b.Name)
		if len(name) > 1 && !slices.ContainsFunc(name, func(stem string) bool { return !slices.Contains(asked, stem) }) {
			return b, true
		}
	}
	return profile.Blindspot{}, false
}

// withFirstPattern ends an answer on a skill with the pattern to look at first, and gives the lesson on that.
func withFirstPattern(a Answer, s profile.Skill) Answer {
	first := s.Blindspot
	if patterns := s.Patterns(); len(patterns) > 0 {
		first = patterns[0]
		a.Text = coach.Paragraphs(a.Text, sentences("Look first at "+profile.InSentence(first.Name)+".", first.Claim()))
	}
	a.Lesson, _ = LessonFor(first)
	return a.on(DrillPage, s.Key)
}

func (q *inquiry) onClock(ctx context.Context) (Answer, error) {
	p, err := q.profile()
	if err != nil {
		return Answer{}, err
	}
	s, _ := p.Skill(string(skill.Clock))
	if s.Chances == 0 {
		return Answer{}, refusal("I cannot tell, because none of your games had a clock.")
	}
	habit := func(key, what string) string {
		b, _ := p.Find(key)
		if !b.Compared {
			return b.Claim()
		}
		asked := when(q.Topic != "" && strings.HasSuffix(strings.ToLower(key), q.Topic), q.yesOrNo(truths{So: b.WorseThanPeers, Bad: b.WorseThanPeers}))
		return sentences(asked, "You "+when(!b.WorseThanPeers, "do not clearly ")+what+" more than your opponents.", b.Claim())
	}
	parts := []string{q.standingOf(s), habit(profile.Rushing, "rush"), habit(profile.RunningShort, "run short of time")}
	if i := slices.Index([]string{"rushing", "short"}, q.Topic); i >= 0 {
		q.Whether = ""
		parts = []string{parts[1+i], parts[2-i], q.standingOf(s)}
	}
	d, err := q.dashboard(ctx)
	if err != nil {
		return Answer{}, err
	}
	lost := *q
	lost.Args = Args{Result: history.Lost, Kind: "on-time", Speed: q.Speed}
	flagged, _, _ := lost.counted(ctx) // with none it refuses
	forfeits := fmt.Sprintf("You lost %d of your %s on time.", len(flagged), coach.Plural(d.Reviewed, "reviewed game"))
	switch q.Topic {
	case "forfeits":
		parts = []string{forfeits, parts[2], parts[0]}
	case "errors":
		parts = []string{sentences(d.Clocks.Claim, "By the time that you had left, your mistakes and blunders as a share of your moves are "+rates(d.Clocks, "with %s")+"."), parts[0]}
	default:
		parts = append(parts, forfeits)
	}
	return saying(coach.Paragraphs(parts...)).on(BlindspotsPage, s.Key).teaching("clock"), nil
}

func (q *inquiry) onStrengths(context.Context) (Answer, error) {
	p, err := q.profile()
	if err != nil {
		return Answer{}, err
	}
	best := slices.MinFunc(slices.DeleteFunc(slices.Clone(p.Skills), func(s profile.Skill) bool { return s.Chances == 0 && s.Key == string(skill.Clock) }),
		func(a, b profile.Skill) int {
			isAhead := map[skill.Standing]int{skill.Better: 1}
			return cmp.Or(isAhead[b.Estimate.Standing]-isAhead[a.Estimate.Standing], cmp.Compare(a.Estimate.Ratio, b.Estimate.Ratio))
		})
	q.Whether = ""
	return saying("So far your best skill is "+profile.InSentence(best.Name)+".", q.standingOf(best)).on(BlindspotsPage, best.Key), nil
}

func (q *inquiry) onConversion(ctx context.Context) (Answer, error) {
	d, err := q.dashboard(ctx)
	if err != nil || d.Reviewed == 0 {
		return Answer{}, cmp.Or[error](err, unreviewed)
	}
	won, saved := d.Turns.Buckets[0], d.Turns.Buckets[1]
	return saying(fmt.Sprintf("You won %d of the %s in which you were a piece up or its worth, and saved %d of the %d in which you were as far behind.",
		won.Count, coach.Plural(won.Of, "game"), saved.Count, saved.Of), d.Turns.Claim).on(ProgressPage, "").teaching("converting"), nil
}

// ratings returns the student's in the games that the call selects.
func (q *inquiry) ratings(ctx context.Context) (history.Trend, error) {
	games, err := q.selected(ctx)
	entries := make([]store.Entry, len(games))
	for i, e := range games {
		entries[i] = *e
	}
	return history.TrendOf(entries), err
}

func (q *inquiry) onTrend(ctx context.Context) (Answer, error) {
	var rating string
	t, err := q.ratings(ctx)
	if why, refused := errors.AsType[refusal](err); refused {
		rating = string(why)
	} else if err != nil {
		return Answer{}, err
	}
	d, err := q.dashboard(ctx)
	if n := len(t.Ratings); n > 1 {
		rating = fmt.Sprintf("Your %s rating went from %d to %d over your last %s.", t.Pool(), t.Ratings[0], t.Now(), sentences(coach.Plural(n, "game"), q.period()))
	}
	if d.Accuracy.Claim == "" {
		return saying(rating, "There are too few reviewed games to show whether your play is changing.").on(ProgressPage, ""), err
	}
	lead := "Your play shows no clear change."
	switch gain := cmp.Compare(d.Accuracy.Change-d.Blunders.Change, 0); {
	case gain > 0:
		lead = sentences(q.yesOrNo(truths{Better: true, Worse: false}), "Your play is improving.")
	case gain < 0:
		lead = sentences(q.yesOrNo(truths{Better: false, Worse: true}), "Your play has slipped.")
	}
	play := sentences(lead, fmt.Sprintf("Accuracy over %s: %s", coach.Plural(d.Reviewed, "game"), profile.InSentence(d.Accuracy.Claim)),
		"Blunders in 100 moves: "+profile.InSentence(d.Blunders.Claim))
	if q.period() != "" {
		return saying(coach.Paragraphs(rating, play)).on(ProgressPage, ""), err
	}
	return saying(coach.Paragraphs(play, rating)).on(ProgressPage, ""), err
}

func (q *inquiry) onRating(ctx context.Context) (Answer, error) {
	a := saying(fmt.Sprintf("I take your rating to be %d.", q.Settings.DisplayRating(q.Settings.Rating()))).on(ProgressPage, "")
	t, _ := q.ratings(ctx)
	if t.Now() > 0 { // with no games, the setting stands alone
		a.Text = fmt.Sprintf("Your latest %s rating is %d, and your highest in the last %s was %d.", t.Pool(), t.Now(), coach.Plural(len(t.Ratings), "game"), slices.Max(t.Ratings))
	} else if q.Speed != "" {
		a.Text = sentences("I have no rated "+string(q.Speed)+" game of yours.", a.Text)
	}
	if d, _ := q.dashboard(ctx); d.Estimate != nil {
		a.Text += fmt.Sprintf(" Your moves in the last %s suggest %d%s, and four times in five the truth lies from %d to %d.",
			coach.Plural(d.Estimate.Games, "game"), d.Estimate.Rating, d.Estimate.ScaleBeside(t), d.Estimate.Low, d.Estimate.High)
	}
	return a, ctx.Err()
}

func (q *inquiry) onTraining(context.Context) (Answer, error) {
	const days = 28
	h, err := q.Drills.History()
	var tried, solved int
	for _, day := range h.Recent(days) {
		tried, solved = tried+day.Tried, solved+day.Solved
	}
	return saying(fmt.Sprintf("Your streak is %s.", coach.Plural(h.Streak, "day")),
		fmt.Sprintf("In the last %d days you solved %d of %s.", days, solved, coach.Plural(tried, "card")),
		h.Headline()+".").on(DrillPage, ""), err
}
