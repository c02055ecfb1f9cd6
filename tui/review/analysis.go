package review

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tui/chart"
	"kibitz/tui/screen"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/retry"
)

// analysis is the engine's work on the game.
type analysis struct {
	request screen.Request
	settled int
	failure error // why the game could not be read, or the work stopped

	deepening screen.Request
	deeper    *game // waits here while the student is trying moves against the review that is shown
}

type (
	opened struct {
		game *game
		err  error
	}
	progressed struct {
		moves   []review.Move
		settled int
	}
	sketched []float64 // White's chances by ply
	analysed opened
	deepened opened
	// edited brings the game's record after a note or a slip was stored.
	edited struct{ record store.Game }
)

// open reads the game and what is stored of its review.
func (s *Screen) open() tea.Cmd {
	t, id, score := s.services, store.GameID(s.to.Game), s.to.Score
	return s.frame.Do(func(context.Context) tea.Msg {
		if score != nil {
			return opened{game: newGame(t, t.Library.Judge(library.Game{Score: score}, review.Analysis{}))}
		}
		if id == 0 {
			last, err := t.Library.LastGame()
			if err != nil {
				return opened{err: err}
			}
			id = last.ID
		}
		r, err := t.Library.OpenMainLine(id)
		if err != nil {
			return opened{err: err}
		}
		return opened{game: newGame(t, r)}
	})
}

// analyse finishes the review, going on from what is stored.
func (s *Screen) analyse() tea.Cmd {
	t, g := s.services, s.game.Game
	s.analysis.failure = nil
	return s.frame.Stream(&s.analysis.request, func(ctx context.Context, report func(tea.Msg)) tea.Msg {
		if chances, err := t.Library.Sketch(ctx, g); err == nil { // the review reports a failure
			report(sketched(chances))
		}
		r, err := t.Library.Review(ctx, g, library.ReviewOptions{Priority: uci.Live, Progress: func(sofar review.Analysis, settled, _ int) {
			report(progressed{t.Library.Verdicts(g, sofar).Moves, settled})
		}})
		return analysed{newGame(t, r), err}
	})
}

// deepen takes a quick review, such as the queue makes, to the standard effort, and tests its reasons. It
// yields the engines to the
// student's tries.
func (s *Screen) deepen() tea.Cmd {
	t, r := s.services, s.game.Review
	if !r.Complete() || s.game.isExplained && s.services.Library.IsThorough(r) {
		return nil
	}
	return s.frame.Latest(&s.analysis.deepening, func(ctx context.Context) tea.Msg {
		deeper, err := t.Library.Review(ctx, r.Game, library.ReviewOptions{Effort: review.Standard, Priority: uci.Background})
		if err != nil {
			return nil // the quick review stands
		}
		return deepened{game: newGame(t, deeper)}
	})
}

// adopt shows the deeper review, if one has come and the page does not hang on the old one.
func (s *Screen) adopt() tea.Cmd {
	switch s.page.(type) {
	case *walk, *report:
		if deeper := s.analysis.deeper; deeper != nil && !s.line.Active() {
			deeper.Review = deeper.WithGame(s.game.Game)
			s.game, s.analysis.deeper = deeper, nil
			return s.enrich()
		}
	}
	return nil
}

// receive takes the replies that change the game, whatever page is shown.
func (s *Screen) receive(msg tea.Msg) (cmd tea.Cmd, taken bool) {
	switch msg := msg.(type) {
	case opened:
		s.game, s.analysis.failure = msg.game, msg.err
		if msg.err != nil {
			return nil, true
		}
		side, _ := s.game.viewpoint()
		s.flipped = side == rules.Black
		cmd = tea.Batch(s.enrich(), s.deepen())
		if !s.game.Complete() && len(s.game.Moves) > 0 {
			cmd = s.analyse()
		}
		s.begin()
	case sketched:
		s.game.sketch = msg
	case progressed:
		s.game.Moves, s.analysis.settled = msg.moves, msg.settled
	case analysed:
		msg.game.Review = msg.game.WithGame(s.game.Game) // with the notes made meanwhile
		s.game, s.analysis.failure = msg.game, msg.err
		if _, still := s.page.(*waiting); still {
			s.begin()
		}
		cmd = s.enrich()
	case deepened:
		s.analysis.deeper = msg.game
	case answered:
		s.answering.answer = msg
	case explained:
		s.game.take(msg)
	case profile.Reminder:
		s.game.reminder = msg
	case echoes:
		s.game.echoes = msg
	case rephrased:
		s.game.rephrased = msg
	case edited:
		s.game.Review = s.game.WithGame(library.Game{Game: msg.record, Score: s.game.Game.Score})
		s.game.summarise()
		return s.page.update(msg), true
	default:
		return nil, false
	}
	return cmd, true
}

// begin turns to the first page. In the student's own game that waits for the review, which chooses
// the moments to think about.
func (s *Screen) begin() {
	_, own := s.game.Game.Student.Color()
	switch moments := retry.KeyMoments(s.game.Review); {
	case s.to.Ply > 0:
		s.page = &walk{Screen: s, ply: min(s.to.Ply, len(s.game.Moves))}
	case own && s.analysis.request.Pending():
	case s.to.Notes && len(s.game.Game.Notes) > 0:
		first := slices.Min(slices.Collect(maps.Keys(s.game.Game.Notes)))
		s.page = &walk{Screen: s, ply: min(first+1, len(s.game.Moves))}
	case len(moments) > 0 && s.game.Complete():
		s.page = newQuiz(s, "Key moment", moments, &report{Screen: s})
	default:
		s.page = &report{Screen: s}
	}
}

var resumeKey = screen.Key("continue the review", "c")

func (s *Screen) stored() bool { return s.game.Game.ID != 0 }

func (s *Screen) stalled() bool { return s.game != nil && s.analysis.failure != nil }

// progress returns a meter of the engine's work.
func (s *Screen) progress(width int) string {
	t := s.frame.Theme
	return chart.Meter(float64(s.analysis.settled)/float64(len(s.game.Moves)), width, t.Accent, t)
}

// unfinished says why the coach has nothing to say yet, or "" if the review is complete.
func (s *Screen) unfinished() string {
	switch t := s.frame.Theme; {
	case errors.Is(s.analysis.failure, context.Canceled):
		return "The review was stopped."
	case s.stalled():
		return t.Warning.Render("The review stopped.") + " " + screen.Sentence(s.analysis.failure)
	case s.analysis.request.Pending():
		return fmt.Sprintf("Reviewing: %d of %d moves are settled.", s.analysis.settled, len(s.game.Moves))
	}
	return ""
}

// status is the right of the header: the review's progress, and then the result.
func (s *Screen) status() string {
	t, score := s.frame.Theme, s.game.Game.Score
	if s.analysis.request.Pending() {
		return t.Accent.Render(fmt.Sprintf("reviewing %d/%d", s.analysis.settled, len(s.game.Moves)))
	}
	name := fmt.Sprint("game ", s.game.Game.ID)
	switch {
	case s.analysis.deepening.Pending():
		name = "looking deeper"
	case !s.stored():
		name = "not stored"
	}
	if score.Result == rules.Unfinished {
		return t.Muted.Render(name)
	}
	return t.Muted.Render(name+" "+t.Separator+" ") + string(score.Result)
}
