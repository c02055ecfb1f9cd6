package query

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
)

// mostMoves is how many separate moves of one question are analysed.
const mostMoves = 3

// placed is a mention on the board: the moves that it could mean in a position.
type placed struct {
	from    *rules.Position
	moves   []rules.Move
	preface string // says which position that is, if it is not plain
}

// goesOn comes between two moves of one line.
var goesOn = pattern(`^[\s,!?]*(and )?(then )?((if )?\w+ (plays?|goes|replies) )?$`)

// onNamedMoves gives the verdict on each move that the call names, or on the last of each line.
func (q *inquiry) onNamedMoves(ctx context.Context) (Answer, error) {
	named := MovesIn(q.Move)
	if len(named) == 0 {
		return Answer{}, refusal(`Name a move, as in "why not Nf3?"`)
	}
	var all Answer
	for count := 0; len(named) > 0 && count < mostMoves; count++ {
		first := named[0]
		at, whyNot := q.place(first)
		named = named[1:]
		if whyNot == nil {
			at, named, whyNot = q.follow(q.Move, at, first, named)
		}
		if len(named) > 0 || at.preface != "" && at.from != q.position && q.Whether != Can && !q.Past {
			q.Whether = "" // a yes would not say to what
		}
		var a Answer
		if whyNot != nil {
			a = saying(q.yesOrNo(truths{Can: false, Legal: false}), whyNot.Error()+".")
		} else if judged, err := q.onPlaced(ctx, at); err != nil {
			return Answer{}, err
		} else {
			a = judged
		}
		if count == 0 {
			all = a
		} else {
			all.Text, all.Lesson = coach.Paragraphs(all.Text, a.Text), cmp.Or(all.Lesson, a.Lesson)
		}
	}
	if len(named) > 0 {
		all.Text = coach.Paragraphs(all.Text, fmt.Sprintf("I look at %d moves at a time, so ask again for the rest.", mostMoves))
	}
	return all, nil
}

func (q *inquiry) onPlaced(ctx context.Context, at placed) (Answer, error) {
	a, err := q.onStrongest(ctx, at.from, at.moves)
	a.Text = sentences(at.preface, a.Text)
	return a, err
}

// playOn plays the moves that the call says come first, and returns them in notation.
func (q *inquiry) playOn() (string, error) {
	named := MovesIn(q.After)
	if len(named) == 0 {
		return "", refusal("I cannot read the moves that are to be played first.")
	}
	at, err := q.place(named[0])
	if err != nil {
		if passed := q.position.Pass(); passed != nil && named[0].isLegalIn(passed) {
			at.from, err = passed, nil
		}
	}
	p, line := at.from, []rules.Move(nil)
	for i := 0; i < len(named) && err == nil; i++ {
		moves, whyNot := named[i].find(p)
		if whyNot != nil {
			err = illegal(named[i], p, whyNot)
			break
		}
		move := slices.MaxFunc(moves, func(a, b rules.Move) int { return cmp.Compare(p.Exchange(a), p.Exchange(b)) })
		p, line = p.Play(move), append(line, move)
	}
	if err != nil {
		return "", refusal(err.Error() + ".")
	}
	q.position = p
	return at.from.LineSAN(line...), nil
}

// place finds the position in which a mention is meant. The error is a sentence on why it is illegal.
func (q *inquiry) place(m Mention) (placed, error) {
	var whyNot error
	for _, p := range q.positionsFor(m) {
		moves, err := m.find(p)
		if err != nil {
			whyNot = cmp.Or(whyNot, illegal(m, p, err))
			continue
		}
		at := placed{from: p, moves: moves}
		if played := q.playedFrom(p); slices.Contains(moves, played) {
			at.moves = []rules.Move{played}
		} else if !played.IsZero() {
			at.preface = "In place of " + p.LineSAN(played) + ":"
		} else if p != q.position {
			at.preface = "If it were " + p.Turn().String() + "'s move:"
		}
		return at, nil
	}
	return placed{}, whyNot
}

// positionsFor returns where a mention may be meant, the likeliest first: on the board, at one of the
// last two moves, at its move number, or as a threat of the other side's.
func (q *inquiry) positionsFor(m Mention) []*rules.Position {
	now, history := q.position, q.position.History()
	if i := m.ply - history[0].Ply(); m.ply != noPly && i >= 0 && i < len(history) {
		return history[i : i+1]
	}
	recent := slices.Clone(history[max(len(history)-3, 0) : len(history)-1])
	slices.Reverse(recent)
	wasPlayed := slices.DeleteFunc(slices.Clone(recent), func(p *rules.Position) bool {
		moves, _ := m.find(p)
		return !slices.Contains(moves, q.playedFrom(p))
	})
	own := slices.DeleteFunc(recent, func(p *rules.Position) bool { return q.review.Game.Student != "" && p.Turn() != q.student() })
	switch theirs := q.side() != q.student(); {
	case theirs && now.Turn() == q.student() && now.Pass() != nil:
		return slices.Concat(wasPlayed, []*rules.Position{now.Pass(), now})
	case !theirs && (q.Past || now.Turn() != q.student()):
		return slices.Concat(wasPlayed, own, []*rules.Position{now})
	case m.text == "":
		return []*rules.Position{now}
	}
	return append([]*rules.Position{now}, wasPlayed...)
}

// playedFrom returns the move that was made from a position on the way to the board's, or the zero Move.
func (q *inquiry) playedFrom(p *rules.Position) rules.Move {
	for later := q.position; later != nil; later = later.Previous() {
		if later.Previous() == p {
			return later.LastMove()
		}
	}
	return rules.Move{}
}

// follow goes along the mentions that continue a line, and returns the last of them with those left over.
func (q *inquiry) follow(text string, at placed, last Mention, rest []Mention) (placed, []Mention, error) {
	start, line := at.from, []rules.Move(nil)
	for ; len(rest) > 0 && goesOn().MatchString(text[last.End:rest[0].Start]); last, rest = rest[0], rest[1:] {
		next := at.from.Play(at.moves[0])
		moves, err := rest[0].find(next)
		if _, beside := rest[0].find(start); err != nil && beside == nil {
			break // one of a list
		} else if err != nil {
			return at, nil, illegal(rest[0], next, err)
		}
		line = append(line, at.moves[0])
		at = placed{next, moves, "After " + start.LineSAN(line...) + ":"}
	}
	return at, rest, nil
}

func illegal(m Mention, p *rules.Position, reason error) error {
	if p.Ending() != "" {
		reason = fmt.Errorf("the game has ended in %s", p.Ending())
	}
	if why, castling := strings.CutPrefix(reason.Error(), "cannot castle"); castling {
		return fmt.Errorf("%s cannot legally castle%s", p.Turn(), why)
	}
	return fmt.Errorf("%s is not a legal move for %s here: %w", cmp.Or(m.text, "That"), p.Turn(), reason)
}

// onStrongest gives the verdict on the best of some legal moves.
func (q *inquiry) onStrongest(ctx context.Context, p *rules.Position, moves []rules.Move) (Answer, error) {
	const nodes = 100_000 // enough to choose which to look at properly
	if len(moves) == 1 {
		return q.onMove(ctx, p, moves[0])
	}
	engines, err := q.Engines.Pool()
	if err != nil {
		return Answer{}, err
	}
	found, err := engines.Search(ctx, uci.Live, uci.Request{Position: p, Nodes: nodes, Only: moves})
	if err != nil {
		return Answer{}, err
	}
	return q.onMove(ctx, p, found.Best().First())
}
