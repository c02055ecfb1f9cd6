package coach

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/analysis/cause"
	"kibitz/analysis/ending"
	"kibitz/analysis/motif"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/syzygy"
)

// scene is one move of a game, with the voice that speaks of it.
type scene struct {
	voice
	review.Move
	game   []review.Move // up to and including the move
	step   motif.Step
	mover  rules.Color
	isLast bool // of the game so far
}

func (a Audience) scene(moves []review.Move, i int) scene {
	m := moves[i]
	return scene{a.at(m.Position), m, moves[:i+1], stepOf(m.Position, m.Move), m.Position.Turn(), i == len(moves)-1}
}

func stepOf(p *rules.Position, m rules.Move) motif.Step {
	return motif.NewLine(p, []rules.Move{m}).Step(0)
}

// OnMove returns the remark on one of a game's reviewed moves, which are in order with none left out. It
// reads the earlier moves so as not to repeat itself. A sound move that does nothing in particular gets
// no text.
func (a Audience) OnMove(moves []review.Move, i int) Remark {
	s := a.scene(moves, i)
	if a.Live && !a.plays(s.mover) && i == len(moves)-1 && s.step.After.Ending() == "" {
		return Remark{} // sound or not, or else silence would tell
	}
	if s.Verdict.IsError() {
		return s.onError()
	}
	r, method := s.onSound(), s.textbook()
	switch {
	case method == "" || s.step.After.Ending() != "":
	case r.Text == "" || s.Position.Occupied().Count() <= syzygy.MostPieces && s.Praise == "" && cause.Shortfall(s.Move).Key == "":
		r = Remark{Text: method}
	default:
		r.Add(method)
	}
	return r
}

// played returns the move with its number.
func (s scene) played() string { return s.Position.LineSAN(s.step.Move) }

// best returns the best move with its number.
func (s scene) best() string { return s.Position.LineSAN(s.Best.Moves[0]) }

func (s scene) onSound() Remark {
	var r Remark
	switch ending := s.step.After.Ending(); {
	case ending == rules.Checkmate:
		f := cause.Purpose(s.Position, s.Played)
		r.prove(f)
		r.Marks.mark(s.step.EnemyKing().Square, Check)
		r.Text = prose(s.tell(f).clause(), s.praise(f))
		return r
	case ending != "" && s.isLast:
		return Remark{Text: prose(s.played() + " draws by " + string(ending))}
	case ending != "" && !slices.ContainsFunc(s.game, func(m review.Move) bool { return m.Position.Ending() != "" }):
		return Remark{Text: prose("a draw could have been claimed here, by " + string(ending))}
	case s.Verdict == review.Forced:
		return Remark{Text: prose("this is the only legal move", s.comingMate(), s.lastChance())}
	}
	if c := cause.Shortfall(s.Move); c.Key != "" {
		return s.onHarmless(c)
	}
	if s.Best.Score.Mate > 0 && s.Best.Score.Mate < 3 && s.Played.Score.Mate > s.Best.Score.Mate {
		quicker := cause.Purpose(s.Position, s.Best)
		r.prove(quicker)
		r.Text = prose(s.played() + " still forces mate, but there was a quicker way: " + s.tell(quicker).clause())
		return r
	}
	f := cause.Point(s.Move)
	if s.Played.Score.Mate < 0 || s.Audience.Live && f.Ply > 0 && f.Theme != cause.Mate {
		f = cause.Fact{} // nothing else matters; or the point is for the student to find
	}
	var deed string
	if !f.IsZero() && f.Theme != cause.Recapture && (f.Theme != cause.Evasion || f.Also != nil) { // which the board shows
		deed = s.tell(f).clause()
		r.prove(f)
		r.Marks.targets(f, s.step.After)
	}
	if s.Audience.Live {
		r.From, r.Line = nil, nil
	}
	r.Text = prose(deed, s.comingMate(), s.praise(f), s.lastChance(), s.opening())
	return r
}

// comingMate shows the short mate that no move would have stopped.
func (s scene) comingMate() string {
	f := cause.MateAgainst(s.Move)
	if f.IsZero() || s.Audience.Live {
		return ""
	}
	return "nothing helps any more: " + s.tell(f).clause()
}

// staysDrawn reports whether an endgame is a draw both before the move and after it. A textbook ending is measured as
// the remark that names its result measures it.
func (s scene) staysDrawn() bool {
	if ending.Of(s.Position).Topic != "" {
		return ending.ResultOf(s.Best.Score) == ending.Draw && ending.ResultOf(s.Played.Score) == ending.Draw
	}
	return s.Position.Phase() == rules.Endgame && max(s.Best.Score.Worth(), -s.Played.Score.Worth()) < edge/2
}

// onHarmless speaks of a move that misses or gives up something, yet hardly changes the result.
func (s scene) onHarmless(c cause.Cause) Remark {
	var r Remark
	r.prove(c.Main())
	s.Audience.Live = false
	if c.Omitted {
		r.Text = prose(s.played() + " does no harm, but there was more: " + s.tell(c.Missed).clause())
		if cause.SwingOf(s.Move) == cause.AlreadyLost {
			r.Text = prose("it would hardly change the result, but " + s.tell(c.Missed).clause())
		}
		return r
	}
	r.Marks.coming(c.Allowed, s.step.After)
	state := map[cause.Swing]string{
		cause.StillWinning: s.does(s.mover, "are", "is") + " still winning",
		cause.AlreadyLost:  "the position was already lost",
	}[cause.SwingOf(s.Move)]
	switch {
	case state != "":
	case s.staysDrawn():
		state = "it was a draw anyway"
	case s.Played.Score.Centipawns >= -edge/2:
		state = s.does(s.mover, "get", "gets") + " enough in return"
	default:
		state = "no other move was much better"
	}
	r.Text = prose("now "+s.tell(c.Allowed).clause(), state, s.lastChance())
	return r
}

// praise returns a word of approval for the student's move, if it has earned one.
func (s scene) praise(f cause.Fact) string {
	switch {
	case s.Praise != "" && s.plays(s.mover):
		return s.pick("well found", "excellent", "a fine move") + ": " + s.find()
	case s.Praise != "":
		return s.find()
	case s.plays(s.mover) && striking(f):
		return s.pick("well spotted", "nicely done", "good eye")
	default:
		return ""
	}
}

// find says why a move is praised.
func (s scene) find() string {
	what := "it is the only good move"
	if s.Praise == review.Sacrifice {
		what = "it is a sound sacrifice of the " + s.Sacrificed().Kind().String()
	}
	if s.Temptation > seldom {
		return what
	}
	return what + ", and " + strings.Replace(s.rarity(s.Temptation), "only", "just", 1)
}

// striking reports whether a move makes a tactic that wins more than a pawn.
func striking(f cause.Fact) bool {
	return f.Theme == cause.Tactic && f.Ply == 0 && f.Kind != motif.Promotion && f.Material.Net > 1
}

// lastChance says when a loss that is now certain could last be prevented. It says so once.
func (s scene) lastChance() string {
	now := len(s.game) - 1
	doom, ok := cause.Doomed(s.game, now)
	if !ok || doom.LastChance != now-2 && !s.Verdict.IsError() || !doom.Mate && s.Played.Score.Mate < 0 {
		return ""
	}
	then := s.scene(s.game, doom.LastChance)
	if cause.SwingOf(then.Move) == cause.AlreadyLost {
		return "" // the engine sees no mate there only because it is too far off
	}
	loss := "losing material"
	if doom.Mate {
		loss = "mate"
	}
	return fmt.Sprintf("the last chance to avoid %s was on move %d, with %s", loss, then.Position.MoveNumber(), then.best())
}

// opening names the opening at the move that gives it a new name.
func (s scene) opening() string {
	if s.Verdict != review.Book {
		return ""
	}
	name, was := s.step.After.Opening().Family(), s.Position.Opening().Family()
	if name == was || was != "" && strings.HasPrefix(name, was) {
		return ""
	}
	return "this opening is known as the " + name
}
