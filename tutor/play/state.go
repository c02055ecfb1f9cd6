package play

import (
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
)

// State is a game at one moment, as the student may see it. It never changes.
type State struct {
	store.Match
	Side     rules.Color // the student's
	Name     string      // the opponent's
	Position *rules.Position
	Clock    Clock
	Result   rules.Result

	// Moves and Remarks have an entry for each move played, with no verdict or text where none may be shown:
	// in a Serious game and on the opponent's last move, until the game is over.
	Moves      []review.Move
	Remarks    []coach.Remark
	LastOwn    int  // the index of the student's last move, or -1
	Judging    bool // its verdict is on the way
	Explaining bool // a verdict is on show, and its remark is on the way

	Advice   *Advice
	Summary  *coach.Summary // once the game is over and reviewed
	Standing *Standing      // once a rated game is over

	Focus    string // names the blindspot to keep in mind, if there is one
	Reminder string // once the game is over: on a blindspot that showed again, unless a remark has said so

	CanTakeBack bool
	Forked      bool  // another kibitz went on with the game, so this one has a new number
	Trouble     error // why the engine is of no help
	Unsaved     error // why the game is waiting to be stored
}

// State returns the game as it stands.
func (g *Game) State() State {
	g.mu.Lock()
	defer g.mu.Unlock()
	return State{
		Match: g.Match, Side: g.side, Name: g.guest.name, Position: g.position, Clock: g.clock(), Result: g.result,
		Moves: slices.Clone(g.moves), Remarks: slices.Clone(g.remarks), LastOwn: g.lastOwn(),
		Judging:    g.judging.running() || g.unjudged != nil && g.connecting.running(),
		Explaining: g.isExplaining(),
		Advice:     g.advice, Summary: g.summary, Standing: g.standing,
		Focus: g.relapses.focus, Reminder: g.relapses.reminder,
		CanTakeBack: g.mayTakeBack() == nil, Forked: g.forked, Trouble: g.trouble, Unsaved: g.unsaved,
	}
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.Result != rules.Unfinished }

// ToMove reports whether the game is waiting for the student.
func (s State) ToMove() bool { return !s.Over() && s.Position.Turn() == s.Side }

// RemarkOn returns the remark on a move, with the marks that hold in a position: the one after it, or after the reply.
func (s State) RemarkOn(index int, shown *rules.Position) coach.Remark {
	remark := s.Remarks[index]
	if shown.Previous() != s.Moves[index].Position {
		remark.Marks = lasting(remark.Marks, shown)
	}
	return remark
}

// Announcement says how a game that is over ended, as a heading and a sentence.
func (s State) Announcement() (heading, reason string) {
	winner, loser := "You", s.Name
	heading = "You won"
	switch s.Points {
	case 0:
		heading, winner, loser = "You lost", loser, winner
	case 0.5:
		heading = "Draw"
	}
	switch drawn := s.Result == rules.Draw; {
	case s.Ending == ByTime && drawn:
		return heading, "Time ran out, but the other side could never mate."
	case s.Ending == ByTime:
		return heading, loser + " ran out of time."
	case s.Ending == ByResignation:
		return heading, loser + " resigned."
	case s.Ending == ByAdjudication:
		return heading, "The matter is settled."
	case drawn:
		return heading, "Drawn by " + s.Ending + "."
	}
	return heading, winner + " gave checkmate."
}

// Rematch returns the options for another game on the same terms: with the other colour from the usual start,
// or the same one from any other or with a line to follow. A bot that follows the student's rating still does.
func (s State) Rematch(following bool) Options {
	first := s.Position.History()[0]
	o := Options{Rating: s.Rating, Opponent: s.Opponent, Clock: ClockName(s.Control), Serious: s.Serious, From: first, Goal: s.Goal, Sparring: s.Sparring}
	side := s.Side
	if s.Line != nil {
		o.Line, _ = first.PlayLine(s.Line)
	} else if first.IsStart() {
		side = side.Other()
	}
	o.Color = string(store.SeatOf(side))
	if following && s.Standing != nil {
		o.Rating = s.Standing.Rating
	}
	return o
}

// lasting returns those of the marks on a position that still hold after the reply to it: attacks by and on
// pieces that have stayed where they were.
func lasting(marks coach.Marks, now *rules.Position) coach.Marks {
	stayed := func(s rules.Square) bool { return now.At(s) != rules.NoPiece && now.At(s) == now.Previous().At(s) }
	return coach.Marks{
		Squares: slices.DeleteFunc(slices.Clone(marks.Squares), func(m coach.Mark) bool {
			return m.Kind != coach.Attack || !stayed(m.Square) || now.Attackers(m.Square, now.At(m.Square).Color().Other()) == 0
		}),
		Arrows: slices.DeleteFunc(slices.Clone(marks.Arrows), func(a coach.Arrow) bool {
			return a.Kind != coach.Attack || !stayed(a.From) || !stayed(a.To) || !now.AttacksFrom(a.From).Has(a.To)
		}),
	}
}
