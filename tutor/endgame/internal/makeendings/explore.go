package main

import (
	"context"
	"hash/crc32"
	"math/rand/v2"

	"kibitz/analysis/ending"
	"kibitz/engine/rules"
	"kibitz/tutor/endgame"
	"kibitz/tutor/lesson"
)

// maker finds one topic's exercises.
type maker struct {
	topic               ending.Topic
	withTables, without endgame.Referee
}

// candidate is an exercise with the share of people who fail it at once.
type candidate struct {
	endgame.Exercise
	risk float64
}

// seeds are starts besides a topic's lesson, or in its place if that has too many pieces to be judged.
var seeds = map[ending.Topic][]string{
	"rook-behind":         {"1r6/8/6k1/P7/8/8/6K1/3R4 w", "8/5k2/1P6/7R/8/2r5/6K1/8 b"},
	"outside-passed-pawn": {"8/8/2k3p1/8/P1K3P1/8/8/8 w", "8/8/8/2k2p2/P4P2/2K5/8/8 w", "8/8/6p1/2pk2P1/P7/3K4/8/8 w"},
	"zugzwang":            {"8/7p/8/3Kp3/4Pk2/8/7P/8 w", "8/p7/3k4/3p4/3P1K2/8/P7/8 w"},
	"breakthrough":        {"8/1pp5/8/PPP3k1/8/8/8/6K1 w", "8/pp6/8/1PP2k2/P7/8/8/6K1 w", "8/8/p1p5/P1P5/1P4k1/8/8/6K1 w"},
	"distant-opposition":  {"8/2k5/8/4p3/4P3/8/2K5/8 w"},
}

// How many positions are weighed, in the tables and by search.
const tableDraws, searchDraws = 2500, 700

// explore weighs positions near the seeds, and near those that it has found good.
func (m maker) explore(ctx context.Context) (found []candidate, err error) {
	dice := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(m.topic))), 1))
	walk, seen := m.starts(), map[rules.Key]bool{}
	for _, p := range walk {
		seen[p.Key()] = true // the lesson shows it
	}
	draws := searchDraws
	if m.withTables.Engines.Tables().Covers(walk[0]) {
		draws = tableDraws
	}
	for tries := 0; draws > 0 && tries < 1_000_000; tries++ {
		from := walk[dice.IntN(len(walk))]
		if len(found) > 0 && dice.IntN(3) > 0 {
			a, b := found[dice.IntN(len(found))], found[dice.IntN(len(found))]
			from = a.Position
			if b.risk > a.risk {
				from = b.Position
			}
		}
		p := mutated(from, dice)
		if p == nil || seen[p.Key()] || ending.Of(p).Topic != m.topic || !isQuiet(p) {
			continue
		}
		seen[p.Key()], walk, draws = true, append(walk, p), draws-1
		c, isGood, err := m.weigh(ctx, p, endgame.QuickNodes/2)
		if err != nil {
			return nil, err
		}
		if isGood {
			found = append(found, c)
		}
	}
	return found, nil
}

func (m maker) starts() (starts []*rules.Position) {
	l, _ := lesson.ByKey(string(m.topic))
	for _, p := range l.Example.Steps() {
		if p.Occupied().Count() <= 8 && ending.Of(p).Topic == m.topic {
			starts = append(starts, p.WithoutHistory())
		}
	}
	for _, fen := range seeds[m.topic] {
		p, err := rules.ParseFEN(fen)
		if err != nil {
			panic(err)
		}
		starts = append(starts, p)
	}
	if starts == nil {
		panic("the lesson on " + m.topic + " does not show it")
	}
	return starts
}

// mutated returns a position with a few pieces or files of pawns moved, or nil if that is no position.
func mutated(p *rules.Position, dice *rand.Rand) *rules.Position {
	setup := p.Setup()
	setup.HalfMoveClock, setup.MoveNumber, setup.EnPassant = 0, 1, rules.NoSquare
	if dice.IntN(4) == 0 {
		setup.Turn = setup.Turn.Other()
	}
	for range 1 + dice.IntN(3) {
		var pieces []rules.Square
		for s, piece := range setup.Board {
			if piece != rules.NoPiece {
				pieces = append(pieces, rules.Square(s))
			}
		}
		chosen, reach, how := pieces[dice.IntN(len(pieces))], 1, dice.IntN(6)
		if how == 0 && setup.Board[chosen].Kind() != rules.Pawn {
			reach = 4
		}
		right, up, was := dice.IntN(2*reach+1)-reach, dice.IntN(2*reach+1)-reach, setup.Board
		setup.Board = [64]rules.Piece{}
		for _, s := range pieces {
			to := s
			if s == chosen || how == 1 || how == 2 && was[s].Kind() == rules.Pawn && s.File() == chosen.File() {
				to = rules.SquareAt(s.File()+right, s.Rank()+up)
			}
			if to == rules.NoSquare || setup.Board[to] != rules.NoPiece {
				return nil
			}
			setup.Board[to] = was[s]
		}
	}
	next, _ := setup.Position()
	return next
}

// isQuiet reports whether there is a choice, and nothing for either side to take for free.
func isQuiet(p *rules.Position) bool {
	hasGain := func(p *rules.Position, least int) bool {
		for _, m := range p.Moves() {
			if p.Captured(m) != rules.NoKind && p.Exchange(m) >= least || p.Play(m).IsCheckmate() {
				return true
			}
		}
		return false
	}
	return p.Ending() == "" && len(p.Moves()) >= 3 && !hasGain(p, 0) && (p.InCheck() || !hasGain(p.Pass(), 2))
}

// weigh reports whether a position is an exercise: the side to move can win or, as the defender, draw; and beyond the
// basic mates, a step of the method tells a sound move from the commonest error.
func (m maker) weigh(ctx context.Context, p *rules.Position, nodes int) (c candidate, isGood bool, err error) {
	lines, err := m.withTables.Lines(ctx, p, 3, nodes)
	if err != nil {
		return c, false, err
	}
	e, best := ending.Of(p), lines[0]
	c.Exercise = endgame.Exercise{Topic: m.topic, Position: p, Goal: ending.ResultOf(best.Score)}
	isAttacker := e.Attacker == p.Turn()
	switch {
	case e.IsMate():
		return c, c.Goal == ending.Win && (best.Score.Mate == 0 || best.Score.Mate > 3), nil
	case best.Score.Mate != 0 && best.Score.Mate < 4:
		return c, false, nil
	case c.Goal == ending.Win && isAttacker, c.Goal == ending.Draw && (!isAttacker || e.IsEven()):
	default:
		return c, false, nil
	}
	risk, errors, err := m.withTables.Risk(ctx, p, c.Goal, nodes)
	c.risk = risk
	if err != nil || risk < leastRisk {
		return c, false, err
	}
	var sound []rules.Move
	for _, l := range endgame.Keeping(lines) {
		sound = append(sound, l.First())
	}
	step, _ := e.Broken(errors[0].First(), sound...)
	return c, step != "" && p.Exchange(errors[0].First()) >= -1, nil
}
