package analyse

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/study"
)

const usualLines = 3

// advice is what the engine, the human model, the coach and the student's games say of the position on the board.
type advice struct {
	hidden bool // by the student
	wanted int  // engine lines
	rating int

	asked               question
	deepening, coaching screen.Request
	recalling           screen.Request

	lines   []uci.Line
	coached coached
	played  played
	page    page
	chosen  int // the index of a candidate
}

// question is all that the advice depends on. The zero question is none.
type question struct {
	node           *pgn.Node
	rating, wanted int
	hidden         bool
}

// coached is the coach's part at one of its stages.
type coached struct {
	study   study.Study
	verdict review.Move // on the move that led here; zero until it is judged
	remark  coach.Remark
	err     error // why there are no verdicts
}

type (
	deepened []uci.Line
	// played is what happened here in the student's games, by the colour that they had.
	played [2]opening.Node
)

// advise starts the work for the position on the board, and stops it while the screen is out of sight.
func (s *Screen) advise() tea.Cmd {
	a := &s.advice
	q := question{s.node, a.rating, a.wanted, a.hidden}
	if s.frame.Hidden() {
		q = question{}
	}
	was := a.asked
	a.asked = q
	if q == was {
		return nil
	}
	a.deepening.Cancel()
	a.coaching.Cancel()
	if q.node == nil {
		return nil
	}
	if q.node.Position != a.coached.study.Position {
		a.lines, a.played, a.chosen = nil, played{}, 0
		a.coached = coached{study: study.Study{Position: q.node.Position, Rating: a.rating, RatingScale: s.services.Settings.Choices().RatingScale()}}
	}
	if a.hidden {
		return s.recall()
	}
	return tea.Batch(s.deepen(), s.coach(), s.recall())
}

func (s *Screen) deepen() tea.Cmd {
	t, p, wanted := s.services, s.node.Position, s.advice.wanted
	if p.Ending() != "" {
		return nil
	}
	return s.frame.Stream(&s.advice.deepening, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		var last deepened
		if t.Library.CheckSeal(p) == nil { // the coach reports a seal, as it does a failed engine
			_ = study.Deepen(ctx, t.Engines, p, wanted, func(lines []uci.Line) {
				last = lines
				report(last)
			})
		}
		return last
	})
}

// coach reports what people play, then the verdict on the last move, and then the study of the position.
func (s *Screen) coach() tea.Cmd {
	t, p, rating, game := s.services, s.node.Position, s.advice.rating, s.document.Review
	audience := t.Settings.Onlooker()
	if game.Game.Score != nil {
		audience = t.Library.Audience(game.Game)
	}
	return s.frame.Stream(&s.advice.coaching, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		c := coached{study: study.Study{Position: p, Rating: rating}, err: t.Library.CheckSeal(p)}
		if c.err != nil || ctx.Err() != nil {
			return c
		}
		c.study = study.Glance(t.Engines.Model(), p, rating, t.Settings.Choices().RatingScale())
		report(c)
		if before := p.Previous(); before != nil {
			if c.verdict, c.err = t.Library.Try(ctx, game, before, p.LastMove()); c.err != nil {
				return c
			}
			c.verdict, _ = t.Library.Explained(ctx, c.verdict) // with no engine, the remark says what the lines alone prove
			c.remark = audience.OnMove([]review.Move{c.verdict}, 0)
			report(c)
		}
		c.study, c.err = c.study.Searched(ctx, t.Engines)
		return c
	})
}

func (s *Screen) recall() tea.Cmd {
	books, p := s.services.Books, s.node.Position
	return s.frame.Latest(&s.advice.recalling, func(context.Context) tea.Msg {
		trees, err := books.Trees()
		if err != nil {
			return nil // Games reports it
		}
		return played{trees[rules.White].At(p), trees[rules.Black].At(p)}
	})
}

func (a *advice) receive(msg tea.Msg) (cmd tea.Cmd, taken bool) {
	switch msg := msg.(type) {
	case deepened:
		a.lines = msg
	case played:
		a.played = msg
	case coached:
		a.coached, a.chosen = msg, screen.Within(a.chosen, len(msg.study.Candidates))
		if !errors.Is(msg.err, uci.ErrNotFound) { // which the coach's page says
			cmd = screen.Fail(msg.err)
		}
	default:
		return nil, false
	}
	return cmd, true
}

// turn goes to the next topic or the previous one. Each of the peers' moves is a topic.
func (a *advice) turn(by int) {
	if next := a.chosen + by; a.page == peersPage && next >= 0 && next < len(a.coached.study.Candidates) {
		a.chosen = next
		return
	}
	a.page = (a.page + page(by) + pages) % pages
}

// candidate returns the peers' move that is being looked at, if one is.
func (a *advice) candidate() (study.Candidate, bool) {
	if all := a.coached.study.Candidates; a.page == peersPage && len(all) > 0 && !a.hidden {
		return all[a.chosen], true
	}
	return study.Candidate{}, false
}

// agreed returns a candidate that is called the best only if the engine's first line, which is deeper, starts with it.
func (a *advice) agreed(c study.Candidate) study.Candidate {
	switch {
	case len(a.lines) == 0 || c.Verdict == "":
	case c.Move == a.lines[0].First():
		c.Verdict = review.Best
	case c.Verdict == review.Best:
		c.Verdict = review.Good
	}
	return c
}

// marks returns those of the topic.
func (a *advice) marks() coach.Marks {
	switch c, isChosen := a.candidate(); {
	case a.hidden:
		return coach.Marks{}
	case isChosen:
		return c.Remark.Marks
	case a.page == movePage && a.coached.remark.Text != "":
		return a.coached.remark.Marks
	}
	return a.coached.study.Threat.Marks
}

// proof returns the line that goes with the topic.
func (a *advice) proof() (title string, from *rules.Position, moves []rules.Move) {
	st, remark := a.coached.study, a.coached.remark
	switch c, isChosen := a.candidate(); {
	case a.hidden:
		return "", nil, nil
	case isChosen:
		return "After " + c.SAN, c.Remark.From, c.Remark.Line
	case a.page == movePage && remark.From != nil:
		return "Line", remark.From, remark.Line
	case st.Threat.From != nil:
		return "The threat", st.Threat.From, st.Threat.Line
	}
	return "Best play", st.Position, st.Best.Moves
}
