package spoken

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"kibitz/engine/crash"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/play"
	"kibitz/tutor/query"
)

// table is a game against the bot. narrator.go has what is said of it unasked.
type table struct {
	*session
	game *play.Game
	told
	isForCard bool // so it is left as soon as it is over
	rematch   *play.Options
}

func (s *session) play(o play.Options) error {
	g, err := s.Tables.Start(s.ctx, o)
	if err != nil {
		return err
	}
	return (&table{session: s, game: g}).sit()
}

func (s *session) resume(string) error {
	g, err := s.Tables.Resume(s.ctx, 0)
	if err != nil {
		return err
	}
	return (&table{session: s, game: g}).sit()
}

// sit follows the game until the student leaves it, and closes it.
func (t *table) sit() error {
	changed := make(chan struct{}, 1)
	go func() {
		defer crash.Guard()
		t.game.Watch(t.ctx, func(play.State) {
			select {
			case changed <- struct{}{}:
			default:
			}
		})
	}()
	t.introduce(t.game.State())
	ended := left(t.run(activity{commands: t.commands(), board: t.board, move: t.move, scene: t.scene, changed: changed, narrate: t.narrate}))
	if err := t.game.Close(); err != nil {
		return err
	}
	if state := t.game.State(); !state.Over() && state.Game != 0 {
		t.sayf("Game %d is saved. To go on with it, type resume in the menu, or run kibitz play --resume.", state.Game)
	}
	if ended == nil && t.rematch != nil {
		return t.play(*t.rematch)
	}
	return ended
}

func (t *table) board() *rules.Position { return t.game.State().Position }

func (t *table) scene() (query.Scene, error) {
	state := t.game.State()
	if state.Serious && !state.Over() {
		return query.Scene{}, play.ErrSerious
	}
	return query.Scene{Position: state.Position, Game: state.Game, Asker: coach.SeatOf(state.Side)}, nil
}

func (t *table) commands() []command {
	return []command{
		{"hint", "", "gives the idea, then the piece, then the move", t.advice(t.game.Hint)},
		{"threats threat", "", "says what to watch for", t.advice(t.game.ShowThreats)},
		{"takeback undo", "", "takes your last move back", act(t.takeBack)},
		{"verdict", "", "repeats the verdict on your last move, with what others play", act(t.repeatVerdict)},
		{"line", "", "gives the moves behind the coach's last remark", t.tell(func() string { return proof(t.remark) })},
		{"clock time", "", "says the time left", t.tell(func() string { return t.clocks(t.game.State()) })},
		{"draw", "", "offers a draw", act(t.offerDraw)},
		{"resign", "", "gives the game up at once", act(t.game.Resign)},
		{"review", "", "reviews the game, once it is over", t.afterGame(t.reviewGame)},
		{"rematch", "", "starts another, likewise", t.afterGame(func(state play.State) error {
			t.rematch = new(state.Rematch(t.Settings.Choices().FollowRating))
			return errDone
		})},
	}
}

func (t *table) move(text string) error {
	state := t.game.State()
	if state.Over() {
		return play.ErrOver
	}
	p := state.Position
	m, err := readMove(p, text)
	if err != nil {
		return err
	}
	if t.game.Doubts(t.ctx, p, m) {
		if sure, err := t.confirm("Are you sure? " + p.LineSAN(m) + " looks like a blunder. Play it?"); !sure {
			t.say("Not played.")
			return err
		}
	}
	return t.game.Move(p, m)
}

func (t *table) advice(give func(context.Context) error) func(string) error {
	return func(string) error {
		err := give(t.ctx)
		if advice := t.game.State().Advice; err == nil && advice != nil {
			t.remark = advice.Remark
			t.say(advice.Title + ". " + advice.Text)
		}
		return err
	}
}

func (t *table) takeBack() error {
	if err := t.game.TakeBack(); err != nil {
		return err
	}
	state := t.game.State()
	t.told = told{moves: len(state.Moves), isFocusSaid: true, trouble: t.trouble}
	t.sayf("Taken back to move %d, which is yours.", state.Position.MoveNumber())
	if last := lastMove(state.Position); last != "" {
		t.say("Last move, " + last)
	}
	return nil
}

func (t *table) repeatVerdict() error {
	state := t.game.State()
	switch {
	case state.Serious && !state.Over():
		return play.ErrSerious
	case state.LastOwn < 0 || state.Moves[state.LastOwn].Verdict == "":
		return errors.New("there is no verdict yet")
	}
	m := state.Moves[state.LastOwn]
	t.remark = state.Remarks[state.LastOwn]
	t.say(m.Position.LineSAN(m.Move)+". "+t.verdict(m, state.Side, "Win chance "), t.remark.Text, coach.OnPeers(m, t.Settings.DisplayRating(m.Rating)))
	return nil
}

func (t *table) offerDraw() error {
	accepted, err := t.game.OfferDraw(t.ctx)
	if err == nil && !accepted {
		t.say("Your opponent declines the draw.")
	}
	return err
}

func (t *table) afterGame(run func(play.State) error) func(string) error {
	return func(string) error {
		if state := t.game.State(); state.Over() {
			return run(state)
		}
		return errors.New("the game is still going on")
	}
}

// reviewGame ends the game first, so that all of its review is stored.
func (t *table) reviewGame(state play.State) error {
	if state.Game == 0 {
		return errors.New("the game has no moves")
	}
	if err := t.game.Close(); err != nil {
		return fmt.Errorf("the game's review could not be stored: %w", err)
	}
	return cmp.Or(t.review(state.Game, nil), errDone)
}
