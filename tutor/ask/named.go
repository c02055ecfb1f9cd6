package ask

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/tutor/coach"
	"kibitz/tutor/llm/gate"
)

// mostMoves is how many separate moves of one question are analysed.
const mostMoves = 3

// placed is a mention on the board: the moves that it could mean in a position.
type placed struct {
	from    *rules.Position
	moves   []rules.Move
	preface string // says which position that is, if it is not plain
}

var (
	pastTense  = anyOf(`was|were|did|didnt|instead|(would|should|could)(nt)?( i| it)? have|had|played`)
	ofOpponent = anyOf(`he|she|they|his|her|their|opponents?|bots?|computer`)
	ofStudent  = anyOf(`i|my|me`)
	// leadsOn comes before a move that a question looks beyond, and goesOn between two moves of one line.
	leadsOn = pattern(`\b(after|against|answer|meet|(respond|reply|response) to|if \w+ plays?|is)\s+$`)
	goesOn  = pattern(`^[\s,!?]*(and )?(then )?(\w+ (plays?|goes|replies) )?$`)
)

// onMentions answers a question that names moves: with the verdict on each, or with its topic once they are played.
func (q *inquiry) onMentions(ctx context.Context, named []mention, t topic) (Answer, error) {
	boardless := q.position == nil
	q.position = cmp.Or(q.position, rules.Start())
	var answers []Answer
	for len(named) > 0 && len(answers) < mostMoves {
		first := named[0]
		at, err := q.place(first)
		if err != nil && boardless {
			if a, found := q.onLesson(); found {
				return a, nil
			}
			return saying(needsBoard), nil
		}
		if named = named[1:]; err == nil {
			at, named, err = q.follow(at, first, named)
		}
		if err != nil {
			answers = append(answers, saying(err.Error()+"."))
			continue
		}
		beyond := t.name == "threat" || t.name == "opening" || t.onBoard && t.name != "last move" && leadsOn.MatchString(q.text[:first.start]) && !strings.HasPrefix(q.words, "is ")
		a, err := q.onPlaced(ctx, at, t, beyond && len(answers) == 0 && len(named) == 0)
		if err != nil {
			return Answer{}, err
		}
		if boardless && at.from.IsStart() && len(answers) == 0 {
			at.preface = "From the starting position:"
		}
		a.Text = sentences(at.preface, a.Text)
		answers = append(answers, a)
	}
	if len(named) > 0 {
		answers = append(answers, saying(fmt.Sprintf("I look at %d moves at a time, so ask again for the rest.", mostMoves)))
	}
	return merged(answers), nil
}

func (q *inquiry) onPlaced(ctx context.Context, at placed, t topic, beyond bool) (Answer, error) {
	move, err := q.strongest(ctx, at)
	if err != nil {
		return Answer{}, err
	}
	if !beyond {
		return q.onMove(ctx, at.from, move)
	}
	then := *q
	then.position = at.from.Play(move)
	a, err := then.onBoard(ctx, t)
	a.Text, a.Board = "After "+at.from.LineSAN(move)+": "+a.Text, cmp.Or(a.Board, then.position)
	return a, err
}

// place finds the position in which a mention is meant. The error is a sentence on why it is illegal.
func (q *inquiry) place(m mention) (placed, error) {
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
func (q *inquiry) positionsFor(m mention) []*rules.Position {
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
	switch theirs := q.meansOpponent(); {
	case theirs && now.Turn() == q.student() && now.Pass() != nil:
		return slices.Concat(wasPlayed, []*rules.Position{now.Pass(), now})
	case !theirs && (pastTense.MatchString(q.words) || now.Turn() != q.student()):
		return slices.Concat(wasPlayed, own, []*rules.Position{now})
	case m.text == "":
		return []*rules.Position{now}
	}
	return append([]*rules.Position{now}, wasPlayed...)
}

// meansOpponent reports whether the question is about a move of the other side's.
func (q *inquiry) meansOpponent() bool {
	side := strings.ToLower(q.student().Other().String())
	whose := anyOf(`(if|can|could|did|does|would|will) (the |my )?(he|she|they|opponent|bot|computer|` + side + `)`)
	return whose.MatchString(q.words)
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
func (q *inquiry) follow(at placed, last mention, rest []mention) (placed, []mention, error) {
	start, line := at.from, []rules.Move(nil)
	for ; len(rest) > 0 && goesOn.MatchString(q.text[last.end:rest[0].start]); last, rest = rest[0], rest[1:] {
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

func illegal(m mention, p *rules.Position, reason error) error {
	if p.Ending() != "" {
		reason = fmt.Errorf("the game has ended in %s", p.Ending())
	}
	if why, castling := strings.CutPrefix(reason.Error(), "cannot castle"); castling {
		return fmt.Errorf("%s cannot legally castle%s", p.Turn(), why)
	}
	return fmt.Errorf("%s is not a legal move for %s here: %w", cmp.Or(m.text, "That"), p.Turn(), reason)
}

// strongest returns the best of the moves that a mention could mean.
func (q *inquiry) strongest(ctx context.Context, at placed) (rules.Move, error) {
	const nodes = 100_000 // enough to choose which to look at properly
	if len(at.moves) == 1 {
		return at.moves[0], nil
	}
	engines, err := q.Engines.Pool()
	if err != nil {
		return rules.Move{}, err
	}
	found, err := engines.Search(ctx, uci.Live, uci.Request{Position: at.from, Nodes: nodes, Only: at.moves})
	if err != nil {
		return rules.Move{}, err
	}
	return found.Best().First(), nil
}

// merged makes one answer of those on several moves. The board and the line are the first's. A language
// model is asked only if all the moves are legal, and in one position.
func merged(answers []Answer) Answer {
	all := answers[0]
	for _, a := range answers[1:] {
		all.Text, all.Lesson = coach.Paragraphs(all.Text, a.Text), cmp.Or(all.Lesson, a.Lesson)
		if a.facts.Position != all.facts.Position {
			all.facts = gate.Facts{}
			continue
		}
		for _, l := range a.facts.Lines {
			if l.Role == gate.Asked || l.Role == gate.Played || l.Role == gate.Refutation {
				all.facts.Lines = append(slices.DeleteFunc(all.facts.Lines, func(known gate.Line) bool {
					return known.Role == gate.Popular && known.Moves[1].Key() == l.Moves[1].Key()
				}), l)
			}
		}
		all.facts.Numbers = append(all.facts.Numbers, slices.DeleteFunc(a.facts.Numbers, func(n gate.Number) bool {
			return n.Move.IsZero() || slices.Contains(all.facts.Numbers, n)
		})...)
	}
	return all
}
