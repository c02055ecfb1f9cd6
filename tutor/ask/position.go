package ask

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/llm/gate"
	"kibitz/tutor/study"
)

// study assesses the position as the Position screen does, so that the two agree.
func (q *inquiry) study(ctx context.Context) (study.Study, error) {
	return q.studyOf(ctx, q.position)
}

func (q *inquiry) studyOf(ctx context.Context, p *rules.Position) (study.Study, error) {
	s := study.Glance(q.Engines.Model(), p, q.Library.ReviewInput(q.review.Game).Ratings[p.Turn()], q.audience.Site)
	s.Planner = q.planner
	return s.Searched(ctx, q.Engines)
}

// factsOf returns what a language model is told of a study.
func (q *inquiry) factsOf(s study.Study) gate.Facts {
	lines := make([]uci.Line, len(s.Judged))
	for i, m := range s.Judged {
		lines[i] = m.Played
	}
	facts := gate.OfPosition(s.Position, s.Rating, lines...).WithThreat(s.AfterPass).WithPeers(s.Odds).For(q.student())
	if !q.ModelOn() {
		return facts // the search would be for nobody
	}
	for _, found := range q.lessons().Search(lesson.Query{Words: q.text, Position: s.Position}, 1) {
		facts.Lessons = passages(found.Lesson)
	}
	return facts
}

// fromStudy answers with what a function makes of the position's study.
func (q *inquiry) fromStudy(ctx context.Context, word func(study.Study) Answer) (Answer, error) {
	s, err := q.study(ctx)
	if err != nil {
		return Answer{}, err
	}
	a := word(s)
	a.facts = q.factsOf(s)
	return a, nil
}

func (q *inquiry) onBest(ctx context.Context) (Answer, error) {
	return q.fromStudy(ctx, func(s study.Study) Answer {
		best := s.Judged[0]
		a := Answer{Remark: q.audience.OnCandidate(best)}
		var sound []string
		var trap string
		for _, m := range s.Judged[1:] {
			if !m.Verdict.IsError() && (best.Best.Score.Mate <= 0 || m.Played.Score.Mate == best.Best.Score.Mate) {
				sound = append(sound, m.SAN())
			} else if m.Verdict.IsSerious() && trap == "" {
				trap = sentences("Avoid "+m.SAN()+".", q.audience.OnCandidate(m).Text)
			}
		}
		a.Text = sentences(fmt.Sprintf("%s's best move is %s.", best.Mover(), best.SAN()), point(best, a.Remark), q.popularity(best))
		if len(sound) > 0 {
			a.Text += " Also sound: " + strings.Join(sound, ", ") + "."
		}
		a.Text = coach.Paragraphs(a.Text, trap)
		return a
	})
}

// onHint gives the first stage of a hint. No language model is asked, since it would be told the move.
func (q *inquiry) onHint(ctx context.Context) (Answer, error) {
	s, err := q.study(ctx)
	if err != nil {
		return Answer{}, err
	}
	return Answer{Remark: q.audience.Hints(s.Position, s.Best)[0]}, nil
}

func (q *inquiry) onThreat(ctx context.Context) (Answer, error) {
	// The opponent's threats in the opponent's own turn are those that a pass would reveal.
	if passed := q.position.Pass(); q.review.Game.Student != "" && q.position.Turn() != q.student() && len(q.mentions()) == 0 && passed != nil && len(passed.Moves()) > 0 {
		q.position = passed
	}
	return q.fromStudy(ctx, func(s study.Study) Answer {
		return Answer{Remark: q.audience.OnThreat(s.Position, s.Best, s.AfterPass)}
	})
}

func (q *inquiry) onStanding(ctx context.Context) (Answer, error) {
	return q.fromStudy(ctx, func(s study.Study) Answer {
		return saying(sentences(q.audience.OnStanding(s.Judged[0]), q.audience.OnMethod(s.Position, s.Best), q.audience.OnComfort(s.Judged)))
	})
}

func (q *inquiry) onPlan(ctx context.Context) (Answer, error) {
	q.planner = coach.SeatOf(q.student())
	return q.fromStudy(ctx, func(s study.Study) Answer {
		a := Answer{Remark: q.audience.OnCandidate(s.Judged[0])}
		var urgent string
		if threat := q.audience.OnThreat(s.Position, s.Best, s.AfterPass); threat.From != nil || s.Position.InCheck() {
			urgent = threat.Text
		}
		best := s.Judged[0]
		advice := sentences(s.Focus, "Start with "+best.SAN()+".", point(best, a.Remark))
		if best.Mover() != q.student() {
			advice = sentences(s.Plan, fmt.Sprintf("It is %s's move, and the best is %s.", best.Mover(), best.SAN()))
		}
		a.Text = coach.Paragraphs(sentences(q.audience.OnStanding(best), urgent), advice)
		var isLinked bool
		if a.Lesson, isLinked = lesson.ByKey(coach.LessonOn(s.Position)); !isLinked && s.Position.Phase() != rules.Endgame {
			a.Lesson, _ = lesson.ForOpening(s.Position.Opening().Name)
		}
		return a
	})
}

func (q *inquiry) onOpening(context.Context) (Answer, error) {
	name := q.position.Opening().Name
	if name == "" {
		return saying("I know no name for this position."), nil
	}
	a := saying("The opening is the " + name + ".")
	if l, found := lesson.ForOpening(name); found {
		a.Lesson, a.Text = l, coach.Paragraphs(a.Text, gist(l))
	}
	return a, nil
}

// onSquare says who attacks and defends a square that the question speaks of.
func (q *inquiry) onSquare() (Answer, bool) {
	named := squareNamed().FindStringSubmatch(q.text)
	if named == nil || q.position == nil {
		return Answer{}, false
	}
	p, s := q.position, rules.ParseSquare(strings.ToLower(named[1]+named[2]))
	bearing := func(side rules.Color) string { return cmp.Or(menOn(p, p.Attackers(s, side)), "nothing") }
	man := motif.PieceAt(p, s)
	if man.IsZero() {
		return saying(fmt.Sprintf("The square %s is empty. White covers it with %s, and Black with %s.", s, bearing(rules.White), bearing(rules.Black))), true
	}
	text := fmt.Sprintf("%s's %s on %s is attacked by %s, and defended by %s.", man.Color(), man.Kind(), s, bearing(man.Color().Other()), bearing(man.Color()))
	return saying(text + " That only counts the men: ask for the threat to see what a move can do."), true
}
