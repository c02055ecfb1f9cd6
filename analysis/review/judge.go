package review

import (
	"runtime"
	"sync"

	"kibitz/analysis/chance"
	"kibitz/analysis/peer"
	"kibitz/engine/crash"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Judge derives verdicts and odds from an engine's findings. It searches nothing.
type Judge struct {
	Curve chance.Curve
	Model *human.Model // if nil, moves get no peers, which is some fifty times faster
}

// Grader returns how scores are measured in a position of a game.
func (j Judge) Grader(g Game, p *rules.Position) Grader {
	return Grader{j.Curve, chance.In(p, g.Rating()), p}
}

// Game returns every move of a game, judged as far as the analysis goes. A settled verdict wins over a live one.
func (j Judge) Game(g Game, a Analysis) []Move {
	history, timings := g.Final.History(), g.timings()
	moves := make([]Move, len(history)-1)
	var cores sync.WaitGroup
	n := runtime.GOMAXPROCS(0)
	for core := range n {
		cores.Go(func() {
			defer crash.Guard()
			for i := core; i < len(moves); i += n {
				moves[i] = j.move(g, a, i, history[i+1], at(timings, i))
			}
		})
	}
	cores.Wait()
	return moves
}

// At returns the move of a game at an index, as Game does.
func (j Judge) At(g Game, a Analysis, index int) Move {
	return j.move(g, a, index, g.Final.History()[index+1], at(g.timings(), index))
}

// Try judges a move that is not part of the game, from a finding in one of its positions or any other.
func (j Judge) Try(g Game, p *rules.Position, f Finding) Move {
	m := j.grade(g, p, f)
	j.consultPeers(&m, nil)
	return m
}

func (j Judge) move(g Game, a Analysis, i int, reached *rules.Position, t timing) Move {
	p, before, live := reached.Previous(), at(a.Positions, i), at(a.Live, i)
	f := compare(a.Positions, i, reached)
	if before.Effort == 0 && !live.IsZero() {
		f = live
	}
	m := Move{Position: p, Move: reached.LastMove()}
	if !f.IsZero() {
		m = j.grade(g, p, f)
		rivals := deepened(before.Rivals, before.nodes()) // their search was led by what the position's had found
		m.Sound = m.soundAmong(rivals)
		j.consultPeers(&m, rivals)
	}
	if !live.IsZero() {
		m.Live = j.grade(g, p, live).Verdict
	}
	m.Probes = a.Probes[i]
	m.HasClock, m.Clock, m.NextPeriod, m.Spent = t.hasClock, t.clock, t.nextPeriod, t.spent
	return m
}

// grade returns a move with what the engine says of it.
func (j Judge) grade(g Game, p *rules.Position, f Finding) Move {
	m := Move{
		Position: p, Move: f.Played.First(), Player: g.Player(p.Turn()),
		Best: levelled(p, f.Best), Played: levelled(p, f.Played), Grader: j.Grader(g, p),
	}
	reached := p.Play(m.Move)
	if m.Best.First() != m.Move && m.Played.Score.Worth() >= m.Best.Score.Worth() {
		m.Best = m.Played
	}
	m.Chance, m.After = m.Grader.Chance(m.Best.Score), m.Grader.Chance(m.Played.Score)
	m.Verdict = Best
	if m.Best.First() != m.Move {
		m.Loss, m.Basis = m.Grader.Loss(m.Best, m.Played)
		m.Verdict = m.Grader.Grade(m.Best, m.Played)
	}
	switch {
	case reached.IsCheckmate():
		m.After = 1
	case m.Verdict == Best && len(p.Moves()) == 1:
		m.Verdict = Forced
	case !m.Verdict.IsError() && reached.InBook():
		m.Verdict = Book
	}
	return m
}

// soundAmong returns the best move and those of its rivals that are nearly as good, if the move is an error.
// Rivals are measured against the first of them, which was searched alike.
func (m Move) soundAmong(rivals []uci.Line) []Alternative {
	if !m.Verdict.IsError() {
		return nil
	}
	sound := []Alternative{{Line: m.Best}}
	for _, l := range rivals {
		top := rivals[0]
		if l.First() != m.Move && l.First() != m.Best.First() && m.Grader.Sound(top, l) && m.Grader.Sound(m.Best, l) {
			sound = append(sound, Alternative{l, m.Grader.Fall(top.Score, l.Score)})
		}
	}
	return sound
}

// consultPeers adds what players of the mover's rating do.
func (j Judge) consultPeers(m *Move, rivals []uci.Line) {
	if j.Model == nil {
		return
	}
	losses := peer.LossesOf(append([]uci.Line{m.Best, m.Played}, rivals...)...)
	if len(rivals) > 0 {
		losses.Floor = losses.Known[rivals[len(rivals)-1].First()]
	}
	odds := j.Model.Odds(m.Position, m.Player)
	m.Likeliest, m.Peers = odds[0].Move, peer.CareOf(m.Player).Odds(odds, losses)
	m.Findability, m.Temptation = m.Peers.Of(m.Best.First()), m.Peers.Of(m.Move)
	m.Praise = m.praiseAmong(rivals)
}
