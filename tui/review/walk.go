package review

import (
	"context"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tui/desk"
	"kibitz/tui/screen"
	"kibitz/tutor/coach"
	"kibitz/tutor/retry"
	"kibitz/tutor/study"
)

// walk is the page that steps through the game.
type walk struct {
	*Screen
	ply  int
	from *report // where esc leads; nil if the screen opened on this page

	threat  *coach.Remark // shown in place of the remark on the move
	looking screen.Request
	note    *textinput.Model // set until the note being written is stored, so that a failure loses no words
}

var (
	previousErrorKey = screen.Key("", "up", "k", "[")
	nextErrorKey     = screen.Key("", "down", "j", "]")
	bestKey          = screen.Key("best line", "b")
	refutationKey    = screen.Key("refutation", "w")
	threatsKey       = screen.Led(screen.Keys.Threats, "threats", "x")
	tryKey           = screen.Key("try a move", "t", "enter", "a")
	playOnKey        = screen.Key("play on from here", "p")
	guessKey         = screen.Key("guess the moves from here", "u")
	repertoireKey    = screen.Key("add to my repertoire", "*")
	retryKey         = screen.Key("retry the errors", "r")
	reportKey        = screen.Key("report", "s")
	noteKey          = screen.Key("note your thoughts", "n")
	slipKey          = screen.Key("mark a mouse slip", "m")
)

func (w *walk) position() *rules.Position { return w.game.positions[w.ply] }

// move returns the move that led to the position shown, or the zero Move at the start.
func (w *walk) move() review.Move {
	if w.ply == 0 {
		return review.Move{}
	}
	return w.game.Moves[w.ply-1]
}

func (w *walk) remark() coach.Remark {
	if w.threat != nil {
		return *w.threat
	}
	return w.game.remark(w.ply)
}

const aboutVerdicts = "Verdicts weigh a move by how often players of this rating really go on to win, so they may differ " +
	"from Lichess's. Accuracy is Lichess's. Click the graph or a move to go there."

func (w *walk) chrome() screen.Chrome {
	if w.note != nil {
		return noteChrome
	}
	keys, m, open := screen.Keys, w.move(), len(w.position().Moves()) > 0
	side, own := w.game.Game.Student.Color()
	_, taught := w.lesson()
	_, echoed := w.echo()
	back := screen.When(w.from != nil, screen.Described(keys.Back, "report"))
	return screen.Chrome{
		About: aboutVerdicts,
		Keys: []key.Binding{
			screen.Pair(keys.Left, keys.Right, "step"), screen.Pair(previousErrorKey, nextErrorKey, "errors"),
			screen.When(w.stalled(), resumeKey), screen.When(len(w.remark().Line) > 0, screen.Described(keys.Line, "line")),
			screen.When(taught, lessonKey), screen.When(echoed, echoKey), screen.Described(tryKey, "try"), screen.When(m.Verdict != "", screen.Described(bestKey, "best")),
			back, screen.When(w.from == nil, reportKey), askKey,
			screen.When(open, threatsKey), screen.When(w.game.Complete(), retryKey), screen.When(w.ply > 0 && w.stored(), noteKey),
		},
		More: []key.Binding{
			screen.Pair(keys.First, keys.Last, "start, end"), screen.When(m.Verdict.IsError(), refutationKey),
			screen.When(w.frame.Has(screen.Play{}), playOnKey), screen.When(w.ply < len(w.game.Moves), guessKey), screen.When(w.ply > 0, repertoireKey),
			screen.When(own && w.ply > 0 && m.Mover() == side, slipKey),
		},
	}
}

func (w *walk) update(msg tea.Msg) tea.Cmd {
	if w.note != nil {
		return w.writeNote(msg)
	}
	switch msg := msg.(type) {
	case coach.Remark:
		w.threat = &msg
	case tea.KeyPressMsg:
		if c := w.chrome(); key.Matches(msg, slices.Concat(c.Keys, c.More, []key.Binding{reportKey})...) && !w.step(msg) {
			return w.press(msg)
		}
	case tea.MouseWheelMsg:
		w.goTo(w.ply + screen.Wheel(msg))
	case tea.MouseMotionMsg:
		w.point(image.Pt(msg.X, msg.Y))
	case tea.MouseClickMsg:
		if p := w.position(); p.Side(p.Turn()).Has(w.layout().SquareAt(msg.X, msg.Y)) {
			return w.onBoard(w.layout().SquareAt(msg.X, msg.Y))
		}
		w.point(image.Pt(msg.X, msg.Y))
	}
	return nil
}

func (w *walk) goTo(ply int) {
	w.looking.Cancel()
	w.ply, w.threat = min(max(ply, 0), len(w.game.Moves)), nil
}

// step reports whether a key was one that moves through the game.
func (w *walk) step(msg tea.KeyPressMsg) bool {
	switch keys := screen.Keys; {
	case key.Matches(msg, keys.Left):
		w.goTo(w.ply - 1)
	case key.Matches(msg, keys.Right):
		w.goTo(w.ply + 1)
	case key.Matches(msg, keys.First):
		w.goTo(0)
	case key.Matches(msg, keys.Last):
		w.goTo(len(w.game.Moves))
	case key.Matches(msg, previousErrorKey):
		w.seekError(-1)
	case key.Matches(msg, nextErrorKey):
		w.seekError(1)
	default:
		return false
	}
	return true
}

// seekError goes to the nearest error of either side, or note, in a direction, if there is one.
func (w *walk) seekError(by int) {
	for ply := w.ply + by; ply > 0 && ply <= len(w.game.Moves); ply += by {
		if w.game.Moves[ply-1].Verdict.IsError() || w.game.Game.Notes[ply-1] != "" {
			w.goTo(ply)
			return
		}
	}
}

func (w *walk) press(msg tea.KeyPressMsg) tea.Cmd {
	switch m := w.move(); {
	case key.Matches(msg, screen.Keys.Line):
		return w.line.Play(w.frame, "Line", w.remark().From, w.remark().Line)
	case key.Matches(msg, bestKey):
		return w.line.Play(w.frame, "Best", m.Position, m.Best.Moves)
	case key.Matches(msg, refutationKey):
		return w.line.Play(w.frame, "Refutation", w.position(), m.Refutation())
	case key.Matches(msg, threatsKey):
		return w.showThreat()
	case key.Matches(msg, tryKey):
		return w.onBoard(rules.NoSquare)
	case key.Matches(msg, playOnKey):
		return w.playOn(w.position())
	case key.Matches(msg, guessKey):
		return screen.Go(screen.Guess{Game: uint64(w.game.Game.ID), Score: w.to.Score, Ply: w.ply})
	case key.Matches(msg, repertoireKey):
		side, plays := w.game.Game.Student.Color()
		if !plays {
			side = m.Mover()
		}
		return desk.AddToRepertoire(w.frame, w.services.Books, side, w.position())
	case key.Matches(msg, screen.Keys.Ask):
		return screen.Go(screen.Ask{Position: w.position(), Game: uint64(w.game.Game.ID), Flipped: w.flipped})
	case key.Matches(msg, lessonKey):
		l, _ := w.lesson()
		return screen.Go(screen.Lesson{Key: l.Key})
	case key.Matches(msg, echoKey):
		e, _ := w.echo()
		return screen.Go(screen.Review{Game: uint64(e.Nearest.Game), Ply: e.Nearest.Index + 1})
	case key.Matches(msg, retryKey):
		w.goTo(w.ply)
		return w.retry()
	case key.Matches(msg, resumeKey):
		return w.analyse()
	case key.Matches(msg, noteKey):
		w.startNote()
	case key.Matches(msg, slipKey):
		return w.markSlip()
	case key.Matches(msg, reportKey, screen.Keys.Back):
		w.goTo(w.ply)
		if w.from == nil {
			w.from = &report{Screen: w.Screen}
		}
		w.page = w.from
	}
	return nil
}

// onBoard opens the game on the analysis board, with the piece on a square picked up.
func (w *walk) onBoard(held rules.Square) tea.Cmd {
	return screen.Go(screen.Analyse{Game: uint64(w.game.Game.ID), Score: w.to.Score, Position: w.position(), Held: held.Set(), Flipped: w.flipped})
}

// retry sets all the errors as puzzles, and then comes back to the page.
func (s *Screen) retry() tea.Cmd {
	errors := retry.Errors(s.game.Review)
	if len(errors) == 0 {
		return screen.Toast("There is no error to retry in this game.")
	}
	s.page = newQuiz(s, "Retry", errors, s.page)
	return nil
}

// showThreat looks for the threats in the position, or puts them away.
func (w *walk) showThreat() tea.Cmd {
	if w.threat != nil {
		w.goTo(w.ply)
		return nil
	}
	t, audience, p := w.services, w.game.audience, w.position()
	return w.frame.Latest(&w.looking, func(ctx context.Context) tea.Msg {
		threat, err := study.Threat(ctx, t.Engines, audience, p)
		if err != nil {
			return err
		}
		return threat
	})
}
