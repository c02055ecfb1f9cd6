package spoken

import (
	"cmp"
	"errors"
	"strings"

	"kibitz/engine/rules"
	"kibitz/tutor/coach"
	"kibitz/tutor/drill"
	"kibitz/tutor/query"
)

// cardInHand is the card being answered.
type cardInHand struct {
	*session
	attempt drill.Attempt
}

func (c *cardInHand) set() error {
	for c.attempt.Stage == drill.Showing {
		c.attempt = c.attempt.Advance()
	}
	card, shown := c.attempt.Card, c.board()
	c.moveNumber = shown.MoveNumber()
	if origin := card.Origin(c.Now()); origin != "" {
		c.say("From " + origin)
	}
	if shown.IsStart() {
		c.say("The starting position.")
	} else if card.Ending() == "" { // which gives its own
		c.say(Pieces(shown))
	}
	if last := lastMove(shown); last != "" && !card.Passes {
		c.say("Last move, " + last)
	}
	if c.attempt.Stage == drill.Playing { // its game may have been resumed and finished elsewhere
		c.attempt, _ = c.attempt.Settle()
	}
	c.report()
	return c.run(activity{commands: c.commands(), board: c.board, move: c.move, scene: c.scene, enter: "next"})
}

// board returns the position that a sighted student would see, which stays behind while they have to picture moves.
func (c *cardInHand) board() *rules.Position {
	if a := c.attempt; a.Frozen != nil && a.Stage == drill.Thinking {
		return a.Frozen
	} else if a.Card.Passes && a.Stage == drill.Thinking {
		return a.Card.Position
	}
	return c.attempt.Position
}

func (c *cardInHand) scene() (query.Scene, error) {
	if c.attempt.Stage != drill.Over {
		return query.Scene{}, errThinkFirst
	}
	p := c.attempt.Card.Position
	return query.Scene{Position: p, Asker: coach.SeatOf(p.Turn())}, nil
}

// prompts say what each stage is waiting for, where its task does not.
var prompts = map[drill.Stage]string{
	drill.Learning: "Type next.", drill.Asking: "Type yes or no.", drill.Playing: "Type play to start, or skip.", drill.Over: "Type next.",
}

// notNow says what the card is waiting for instead.
func (c *cardInHand) notNow() error {
	return errors.New(cmp.Or(prompts[c.attempt.Stage], "Type a move, hint, answer or skip."))
}

func (c *cardInHand) commands() []command {
	step := func(stage drill.Stage, take func(drill.Attempt) (drill.Attempt, error)) func(string) error {
		return func(string) error {
			if c.attempt.Stage != stage {
				return c.notNow()
			}
			return c.follow(take(c.attempt))
		}
	}
	answer := func(yes bool) func(string) error {
		return step(drill.Asking, func(a drill.Attempt) (drill.Attempt, error) { return a.Answer(yes) })
	}
	return []command{
		{"hint", "", "gives the idea, then the piece, then the move. The card comes back tomorrow", step(drill.Thinking, drill.Attempt.Hint)},
		{"answer", "", "gives up, and says the answer", step(drill.Thinking, drill.Attempt.Reveal)},
		{"task", "", "repeats what to do", act(func() error { c.report(); return nil })},
		{"yes y", "", "answers a card's question, as does no", answer(true)},
		{"no n", "", "", answer(false)},
		{"play", "", "starts a card's game or ending", act(c.playOut)},
		{"undo takeback", "", "drops the last move of a line that you are entering", step(drill.Thinking, func(a drill.Attempt) (drill.Attempt, error) { return a.TakeBack(), nil })},
		{"line", "", "gives the solution once the card is over, or the moves that refute your try", c.tell(func() string { return proof(c.attempt.Remark) })},
		{"next", "", "goes on, as enter alone does", act(c.next)},
		{"skip", "", "passes over the card", act(func() error {
			if c.attempt.Stage == drill.Over {
				return errDone
			}
			return cmp.Or(c.Drills.Skip(c.attempt.Card), errDone)
		})},
		{"retire", "", "never sets the card again", act(func() error {
			if sure, err := c.confirm("Never set this card again?"); !sure {
				return err
			}
			return cmp.Or(c.Drills.Retire(c.attempt.Card), errDone)
		})},
	}
}

func (c *cardInHand) next() error {
	switch c.attempt.Stage {
	case drill.Over:
		return errDone
	case drill.Learning:
		return c.follow(c.attempt.Learn(), nil)
	default:
		return c.notNow()
	}
}

func (c *cardInHand) move(text string) error {
	if c.attempt.Stage != drill.Thinking {
		return c.notNow()
	}
	m, err := readMove(c.attempt.Position, text)
	if err != nil {
		return err
	}
	return c.follow(c.attempt.Try(c.ctx, m))
}

// follow takes the attempt's next state, and says the moves that it plays and how it then stands.
func (c *cardInHand) follow(a drill.Attempt, err error) error {
	if err != nil {
		return err
	}
	var played []string
	for a.Stage == drill.Showing {
		a = a.Advance()
		played = append(played, lastMove(a.Position))
	}
	if c.attempt.Frozen != nil && a.Frozen == nil && a.Stage == drill.Thinking && a.Card.Hidden > 0 {
		played = append([]string{"The board now has the moves that you pictured."}, played...)
	}
	c.attempt = a
	c.report(played...)
	return nil
}

func (c *cardInHand) report(played ...string) {
	a := c.attempt
	c.moveNumber = a.Position.MoveNumber()
	feedback := a.Feedback()
	headline, text := feedback.Headline, feedback.Text
	if a.Stage == drill.Asking {
		text, _, _ = strings.Cut(text, "\n") // the rest names the screen's keys
	}
	if a.Stage == drill.Learning && a.Position != a.Card.Position {
		headline = lastMove(a.Position) // with its side
	}
	c.say(headline, strings.Join(played, "\n"), text)
	if a.HasAddendum() {
		c.say(a.Addendum(c.ctx))
	}
	if a.Stage == drill.Over && a.Card.Topic != "" {
		c.say("This card trains: "+a.Card.Topic, a.Card.Claim)
	}
	c.say(prompts[a.Stage])
}

// playOut plays the game or the ending that answers a card.
func (c *cardInHand) playOut() error {
	a := c.attempt
	if a.Stage != drill.Playing {
		return c.notNow()
	}
	if topic := a.Card.Ending(); topic != "" {
		if err := c.ending(topic, true); err != nil {
			return err
		}
		return c.follow(a.Settle())
	}
	g, err := c.Tables.Start(c.ctx, a.GameOptions())
	if err == nil {
		err = (&table{session: c.session, game: g, isForCard: true}).sit()
	}
	if err != nil {
		return err
	}
	return c.follow(a.Settle())
}
