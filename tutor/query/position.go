package query

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
	"kibitz/tutor/study"
)

func (q *inquiry) onBest(ctx context.Context) (Answer, error) {
	p, supposed := q.position, ""
	if q.Side != "" && q.side() != p.Turn() && q.turnOf(q.side()) != nil {
		p, supposed = q.turnOf(q.side()), "If it were "+q.side().String()+"'s move:"
	}
	s, err := q.studyOf(ctx, p)
	if err != nil {
		return Answer{}, err
	}
	best := s.Judged[0]
	a := Answer{Remark: q.audience.OnCandidate(best)}
	var sound, traps []string
	for _, m := range s.Judged[1:] {
		if coach.IsSound(m) && (best.Best.Score.Mate <= 0 || m.Played.Score.Mate == best.Best.Score.Mate) {
			sound = append(sound, m.SAN())
		} else if m.Verdict.IsSerious() {
			traps = append(traps, sentences("Avoid "+m.SAN()+".", q.audience.OnCandidate(m).Text))
		}
	}
	a.Text = sentences(supposed, q.onTactic(best), fmt.Sprintf("%s's best move is %s.", best.Mover(), best.SAN()), point(best, a.Remark), q.popularity(best))
	if len(sound) > 0 {
		a.Text += " Also sound: " + strings.Join(sound, ", ") + "."
	}
	switch {
	case q.Topic != "avoid":
		a.Text = coach.Paragraphs(a.Text, sentences(traps[:min(len(traps), 1)]...))
	case traps == nil:
		a.Text = coach.Paragraphs("None of the moves that people usually consider here is a mistake.", a.Text)
	default:
		a.Text = coach.Paragraphs(append(traps, a.Text)...)
	}
	return a, nil
}

// onTactic says whether the best move mates or wins material, if that was asked.
func (q *inquiry) onTactic(best review.Move) string {
	mate := best.Best.Score.Mate
	found := mate > 0 || q.Topic == "tactic" && cause.Point(best).Material.Net > 0
	lead := q.yesOrNo(truths{So: found, Can: found})
	switch {
	case q.Topic != "tactic" && q.Topic != "mate":
		return ""
	case mate > 0:
		return sentences(lead, q.audience.OnStanding(best))
	case found:
		return lead
	case q.Topic == "mate" && chance.IsWinning(best.Best.Score):
		return sentences("I see no mate within my search, so it is some way off.", q.audience.OnStanding(best), q.audience.OnMethod(best.Position, best.Best))
	case q.Topic == "mate":
		return sentences(lead, "I find no forced mate for "+best.Mover().String()+".")
	}
	return sentences(lead, "I find no tactic that mates or wins material for "+best.Mover().String()+".")
}

func (q *inquiry) onHint(ctx context.Context) (Answer, error) {
	s, err := q.study(ctx)
	if err != nil {
		return Answer{}, err
	}
	return Answer{Remark: q.audience.Hints(s.Position, s.Best)[coach.HintIdea]}, nil
}

func (q *inquiry) onThreats(ctx context.Context) (Answer, error) {
	victim := q.student().Other()
	if q.Topic != "own" {
		q.Side = cmp.Or(q.Side, "theirs")
		victim = q.side().Other()
	}
	p := cmp.Or(q.turnOf(victim), q.position) // a side that is in check has only that to think of
	threat, err := study.Threat(ctx, q.Engines, q.audience, p)
	a, found := Answer{Remark: threat}, threat.From != nil || p.InCheck()
	if p.Turn() == victim {
		a.Text = sentences(q.yesOrNo(truths{So: found, Bad: found, Good: !found}), a.Text)
	}
	return a, err
}

// scoreOf returns the score of a study for a side.
func scoreOf(s study.Study, side rules.Color) uci.Score {
	if side != s.Position.Turn() {
		return s.Best.Score.Negated()
	}
	return s.Best.Score
}

// standings returns what is true of a side that has a score.
func standings(score uci.Score) truths {
	better, worse, losing := score.Worth() >= coach.SlightEdge, score.Worth() <= -coach.SlightEdge, chance.IsLosing(score)
	return truths{
		Winning: chance.IsWinning(score), Better: better, Level: !better && !worse, Worse: worse, Losing: losing,
		Holding: !losing, Good: !worse, Bad: worse,
	}
}

// shownPlies is how much of the engine's line backs an assessment.
const shownPlies = 8

func (q *inquiry) onStanding(ctx context.Context) (Answer, error) {
	s, err := q.study(ctx)
	if err != nil {
		return Answer{}, err
	}
	is := standings(scoreOf(s, q.side()))
	a := saying(q.audience.OnStanding(s.Judged[0]), materialOf(s.Position), q.audience.OnMethod(s.Position, s.Best), q.audience.OnComfort(s.Judged))
	a.From, a.Line = s.Position, s.Best.Moves[:min(len(s.Best.Moves), shownPlies)]
	lead := q.yesOrNo(is)
	switch {
	case q.Topic == "resign" && is[Losing]:
		lead = "It is lost with best play, but you give up nothing by playing on, and setting problems."
		a = a.teaching("saving-draws")
	case q.Topic == "resign":
		lead = "Play on."
	case q.Topic == "draw" && is[Better]:
		lead = "Play on for the win."
	case q.Topic == "draw" && is[Worse]:
		lead = "A draw would be a good result."
	case q.Topic == "draw":
		lead = "A draw would be a fair result."
	}
	a.Text = sentences(lead, a.Text)
	return a, nil
}

func (q *inquiry) onPlan(ctx context.Context) (Answer, error) {
	side := q.side()
	q.planner = coach.SeatOf(side)
	s, err := q.study(ctx)
	if err != nil {
		return Answer{}, err
	}
	return q.planIn(s, side), nil
}

func (q *inquiry) planIn(s study.Study, side rules.Color) Answer {
	best := s.Judged[0]
	a := Answer{Remark: q.audience.OnCandidate(best)}
	var urgent string
	if threat := q.audience.OnThreat(s.Position, s.Best, s.AfterPass); threat.From != nil || s.Position.InCheck() {
		urgent = threat.Text
	}
	advice := sentences(s.Focus, "Start with "+best.SAN()+".", point(best, a.Remark))
	if strings.Contains(s.Focus, s.Position.LineSAN(best.Move)) {
		advice = s.Focus
	}
	if best.Mover() != side {
		advice = sentences(cmp.Or(s.Plan, "I see no lasting plan for "+side.String()+" before the next move."),
			fmt.Sprintf("It is %s's move, and the best is %s.", best.Mover(), best.SAN()))
	}
	a.Text = coach.Paragraphs(advice, sentences(q.audience.OnStanding(best), urgent))
	var isLinked bool
	a.Lesson, isLinked = lesson.ByKey(coach.LessonOn(s.Position))
	if !isLinked && s.Position.Phase() != rules.Endgame {
		a.Lesson, _ = lesson.ForOpening(s.Position.Opening().Name)
	}
	return a
}

func (q *inquiry) onOpeningName(context.Context) (Answer, error) {
	name := q.position.Opening().Name
	if name == "" {
		return saying("I know no name for this position."), nil
	}
	a := saying("The opening is the "+name+".", bookOf(q.position))
	if l, found := lesson.ForOpening(name); found {
		a.Lesson, a.Text = l, coach.Paragraphs(a.Text, Gist(l))
	}
	return a, nil
}

// bookOf says where the moves that led to a position left the named openings.
func bookOf(p *rules.Position) string {
	if p.InBook() {
		return "The game is still on a named line."
	}
	for ; p.Previous() != nil; p = p.Previous() {
		if p.Previous().InBook() {
			return "The game left the named lines with " + p.Previous().LineSAN(p.LastMove()) + "."
		}
	}
	return ""
}
