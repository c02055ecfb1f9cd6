package spoken

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/query"
	"kibitz/tutor/retry"
	"kibitz/tutor/study"
)

// walk is a reviewed game being stepped through.
type walk struct {
	*session
	game     library.Review
	audience coach.Audience
	reminder profile.Reminder
	ply      int          // the number of moves played on the board
	remark   coach.Remark // the last that was said
}

// review goes through a game that is not stored, or else a stored one, or with 0 the last.
func (s *session) review(id store.GameID, score *pgn.Game) (err error) {
	g := library.Game{Score: score}
	if score == nil && id == 0 {
		g, err = s.Library.LastGame()
	} else if score == nil {
		g, err = s.Library.Game(id)
	}
	if err != nil {
		return err
	}
	if !g.Sealed() {
		s.say("Reviewing the game.")
	}
	w := &walk{session: s, audience: s.Library.Audience(g)}
	if w.game, err = s.Library.Review(s.ctx, g, library.ReviewOptions{Priority: uci.Live}); err != nil {
		return err
	}
	w.reminder, _ = s.Profiles.ReminderOn(g) // the review stands without it
	if g.ID != 0 {
		_ = s.Library.MarkLooked(g.ID) // a failure only leaves the game on Home
	}
	w.summarise()
	s.say("Type next for each move, error for the next error, retry to solve the key moments first, or help.")
	scene := func() (query.Scene, error) { return query.Scene{Position: w.board(), Game: g.ID}, nil }
	return left(s.run(activity{commands: w.commands(), board: w.board, scene: scene, enter: "next"}))
}

func (w *walk) board() *rules.Position { return w.game.Game.Score.Final.History()[w.ply] }

func (w *walk) commands() []command {
	return []command{
		{"next n", "", "goes on a move, as enter alone does", act(func() error { return w.goTo(w.ply + 1) })},
		{"previous back p", "", "goes back a move", act(func() error { return w.goTo(w.ply - 1) })},
		{"error", "", "goes on to the next error; previous error goes back to one", act(func() error { return w.toError(1) })},
		{"next", "error", "", w.byError(1)},
		{"previous back", "error", "", w.byError(-1)},
		{"go move", "with a number", "goes to that move, as in go 12 or go 12 black. So do start and end", w.toMove},
		{"start", "", "", act(func() error { return w.goTo(0) })},
		{"end", "", "", act(func() error { return w.goTo(len(w.game.Moves)) })},
		{"errors", "", "lists the errors", w.tell(w.errorList)},
		{"best", "", "gives the best line in place of the move", w.tell(w.bestLine)},
		{"line", "", "gives the moves behind the remark", w.tell(func() string { return proof(w.remark) })},
		{"threats threat", "", "says what the side to move has to watch for", act(func() error { return w.threats(w.audience, w.board()) })},
		{"retry", "alone or with all", "has you find a better move: at an error, for that one; elsewhere, at the key moments", w.retry},
		{"analyse analyze", "", "lets you try moves from here", act(func() error {
			if err := w.analyse(w.game.Game.Score.Final, w.ply); err != nil {
				return err
			}
			w.say("Back in the review.")
			return nil
		})},
		{"summary", "", "repeats the summary", act(func() error { w.summarise(); return nil })},
	}
}

func (w *walk) summarise() {
	score := w.game.Game.Score
	name := func(side rules.Color) string {
		if w.audience.Student == coach.SeatOf(side) {
			return "you"
		}
		return cmp.Or(score.Tags.Player(side), "unnamed")
	}
	w.moveNumber = 0
	w.sayf("White: %s. Black: %s. %s.", name(rules.White), name(rules.Black), coach.Capital(Result(score.Result)))
	w.say(score.Final.Opening().Name, Tallies(w.game.Moves))
	w.say(w.audience.OnGame(w.game.Moves, score.Result).Sentences()...)
}

// Result says a game's result in words.
func Result(r rules.Result) string {
	return cmp.Or(map[rules.Result]string{rules.WhiteWins: "White won", rules.BlackWins: "Black won", rules.Draw: "drawn"}[r], "unfinished")
}

// Tallies says each side's accuracy and errors, on a line each.
func Tallies(moves []review.Move) string {
	var lines []string
	for _, side := range sides {
		if t := review.TallyOf(moves, side); t.Moves > 0 {
			lines = append(lines, side.String()+": "+Tally(t)+".")
		}
	}
	return strings.Join(lines, "\n")
}

// Tally says one side's accuracy and errors.
func Tally(t review.Tally) string {
	return fmt.Sprintf("accuracy %.0f%%, %s, %s, %s", t.Accuracy,
		coach.Plural(t.Inaccuracies, "inaccuracy"), coach.Plural(t.Mistakes, "mistake"), coach.Plural(t.Blunders, "blunder"))
}

// goTo puts a ply on the board, and says the move that led to it with its verdict and remark.
func (w *walk) goTo(ply int) error {
	moves := w.game.Moves
	if ply > len(moves) {
		return errors.New("that was the last move")
	}
	w.ply, w.remark = max(ply, 0), (coach.Remark{})
	if w.ply == 0 {
		w.say("The start of the game.")
		return nil
	}
	i := ply - 1
	moves[i], _ = w.Library.Explained(w.ctx, moves[i]) // with no engine, the remark says what the lines alone prove
	m := moves[i]
	w.remark, w.moveNumber = w.reminder.Into(w.audience.OnMove(moves, i), m, i), m.Position.MoveNumber()
	side, isOwn := w.game.Game.Student.Color()
	label := "Your win chance "
	if !isOwn {
		side, label = m.Mover(), m.Mover().String()+"'s win chance "
	}
	w.say(fmt.Sprintf("Move %d, %s %s", w.moveNumber, lastMove(w.board()), w.verdict(m, side, label)), w.remark.Text)
	if note := w.game.Game.Notes[i]; note != "" {
		w.say("Your note: " + note)
	}
	return nil
}

func (w *walk) byError(direction int) func(string) error {
	return func(rest string) error {
		if !slices.Contains([]string{"error", "mistake"}, strings.ToLower(rest)) {
			return errors.New("step by move with next and previous, or by error with next error and previous error")
		}
		return w.toError(direction)
	}
}

func (w *walk) toError(direction int) error {
	indices := retry.Errors(w.game)
	for ply := w.ply + direction; ply > 0 && ply <= len(w.game.Moves); ply += direction {
		if slices.Contains(indices, ply-1) {
			return w.goTo(ply)
		}
	}
	return errors.New(map[int]string{1: "there is no later error", -1: "there is no earlier error"}[direction])
}

// toMove goes to a move by its number: the side's that is named, or else the student's or White's.
func (w *walk) toMove(text string) error {
	number, name, _ := strings.Cut(strings.TrimPrefix(strings.ToLower(text), "to "), " ")
	side, _ := cmp.Or(store.Seat(name), w.game.Game.Student).Color()
	i := slices.IndexFunc(w.game.Moves, func(m review.Move) bool { return strconv.Itoa(m.Position.MoveNumber()) == number && m.Mover() == side })
	if i < 0 {
		return errors.New("name a move of the game, as in go 12 or go 12 black")
	}
	return w.goTo(i + 1)
}

func (w *walk) errorList() (text string) {
	for _, i := range retry.Errors(w.game) {
		m := w.game.Moves[i]
		text += fmt.Sprintf("Move %d, %s: %s. %s.\n", m.Position.MoveNumber(), m.Mover(), words(m.Position, m.Move), m.Verdict.Title())
	}
	return cmp.Or(text, "There are no errors to go over.")
}

// longestLine is how many plies of an engine's line are said. It is chosen as what a listener can hold.
const longestLine = 6

func (w *walk) bestLine() string {
	if w.ply == 0 {
		return "Go to a move first."
	}
	m := w.game.Moves[w.ply-1]
	return line(m.Position, m.Best.Moves[:min(len(m.Best.Moves), longestLine)])
}

func (s *session) threats(audience coach.Audience, p *rules.Position) error {
	if ending := audience.OnEnding(p); ending != "" {
		s.say(ending)
		return nil
	}
	remark, err := study.Threat(s.ctx, s.Engines, audience, p)
	s.say(remark.Text)
	return err
}
