// Package plan finds what a side should be aiming at in a position.
//
// One engine line is no plan: its later moves are guesses. A [Survey] holds many continuations, the engine's best
// lines and games that the human model plays out, good and bad. The [Step]s of a plan are what keeps recurring in
// the good ones and not in the bad. [SettingOf] names the pawn structure or the type of ending.
package plan

import (
	"context"
	"math/rand/v2"
	"slices"

	"kibitz/analysis/motif"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Survey is many continuations of one position.
type Survey struct {
	Side      rules.Color
	Best      []motif.Line // the engine's own
	Good, Bad []motif.Line // play-outs, good and bad for the Side; the other side plays well in all of them
}

// The size of a survey, which takes most of a second on one core.
const (
	engineLines, engineNodes = 4, 400_000
	goodGames, badGames      = 6, 3
	playOutPlies             = 10
	humanChoices, checkNodes = 4, 3_000 // at each move of a play-out
)

// A move is approved if it loses less than the first, in centipawns. One that loses more than the second is an
// oversight, and says nothing of plans.
const approved, oversight = 30, 150

// master is the rating of the players whose good moves are drawn: they have plans.
const master = 2300

// Explore surveys a position that has a legal move, for a side, whose bad continuations are those of players of a
// rating. It repeats exactly.
func Explore(ctx context.Context, e *uci.Engine, model *human.Model, p *rules.Position, side rules.Color, rating int) (Survey, error) {
	e.Forget()
	s := Survey{Side: side}
	top, err := e.Search(ctx, uci.Request{Position: p, Nodes: engineNodes, Lines: engineLines, Depth: 2 * playOutPlies})
	if err != nil {
		return s, err
	}
	for _, line := range top.Lines {
		if top.Best().Score.Worth()-line.Score.Worth() <= approved {
			s.Best = append(s.Best, motif.NewLine(p, line.Moves).Cut(playOutPlies+2))
		}
	}
	players := players{e, model, rand.New(rand.NewPCG(uint64(p.Key()), 0)), map[rules.Key]verdicts{}}
	for game := range goodGames + badGames {
		careless := human.Player{}
		if game >= goodGames {
			careless.Rating = rating
		}
		line, lost, err := players.playOut(ctx, p, side, careless)
		switch {
		case err != nil:
			return s, err
		case lost > 2*approved && game >= goodGames:
			s.Bad = append(s.Bad, line)
		case game < goodGames:
			s.Good = append(s.Good, line)
		}
	}
	return s, nil
}

// players plays games out with the human model's moves, checked by an engine.
type players struct {
	engine *uci.Engine
	model  *human.Model
	dice   *rand.Rand
	known  map[rules.Key]verdicts // of the master's moves, since play-outs often begin alike
}

// verdicts are a player's likeliest moves in a position, with the centipawns that each loses against the best of them.
type verdicts struct {
	odds human.Odds
	loss map[rules.Move]int
}

// playOut plays a game on, and returns what a side lost in it. That side plays as a careless player does, if one is
// given, short of oversights. Every other move is a master's that the engine approves.
func (pl players) playOut(ctx context.Context, p *rules.Position, side rules.Color, careless human.Player) (l motif.Line, lost int, err error) {
	for l = (motif.Line{p}); l.Len() < playOutPlies && p.Ending() == ""; l = append(l, p) {
		v, isKnown := pl.known[p.Key()]
		limit := approved
		switch {
		case p.Turn() == side && careless.Rating > 0:
			v, err = pl.check(ctx, p, careless)
			limit = oversight
		case !isKnown:
			v, err = pl.check(ctx, p, human.Player{Rating: master})
			pl.known[p.Key()] = v
		}
		if err != nil {
			return nil, 0, err
		}
		m := slices.DeleteFunc(slices.Clone(v.odds), func(c human.Choice) bool { return v.loss[c.Move] > limit }).Draw(pl.dice)
		if p.Turn() == side {
			lost += v.loss[m]
		}
		p = p.Play(m)
	}
	return l, lost, nil
}

func (pl players) check(ctx context.Context, p *rules.Position, by human.Player) (verdicts, error) {
	odds := pl.model.Odds(p, by)
	v := verdicts{odds[:min(len(odds), humanChoices)], map[rules.Move]int{}}
	var moves []rules.Move
	for _, c := range v.odds {
		moves = append(moves, c.Move)
	}
	found, err := pl.engine.Search(ctx, uci.Request{Position: p, Nodes: checkNodes, Depth: playOutPlies, Only: moves, Lines: len(moves)})
	if err != nil {
		return v, err
	}
	for _, m := range moves {
		v.loss[m] = oversight + 1
		if line, scored := uci.Starting(found.Lines, m); scored {
			v.loss[m] = found.Best().Score.Worth() - line.Score.Worth()
		}
	}
	return v, nil
}
