package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"time"

	"kibitz/analysis/opening"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/bot"
	"kibitz/tutor/install"
)

// Novice is the opponent for a first game: the weakest bot, with lapses.
const Novice = "novice"

// Maia is the opponent that plays by the official Maia network nearest to its rating.
const Maia = "maia"

// ErrNoMaia means that the opponent asked for has not been fetched.
var ErrNoMaia = errors.New("the Maia networks are not installed: `kibitz setup maia` fetches them")

// The ratings that Maia has a network for.
const weakestMaia, strongestMaia, maiaStep = 1100, 1900, 100

// opponent is a [bot.Bot] or a [bot.Guest].
type opponent interface {
	Reply(context.Context, bot.Turn) (bot.Reply, error)
	AcceptsDraw(context.Context, *rules.Position, rules.Color) bool
}

// guest is who sits opposite: the bot, unless it has a network or an engine of its own.
type guest struct {
	name   string
	lapses float64
	model  *human.Model
	engine *bot.Guest
}

// loadOpponent fetches the opponent that the terms name, and brings their rating within its reach.
func (ts *Tables) loadOpponent(ctx context.Context, terms *store.Terms) (guest, error) {
	switch terms.Opponent {
	case "":
		if terms.Sparring != nil {
			return guest{name: "kibitz as " + terms.Sparring.Name}, nil
		}
		return guest{name: "kibitz"}, nil
	case Novice:
		return guest{name: "kibitz novice", lapses: bot.NoviceLapses}, nil
	case Maia:
		folder, installed := install.MaiaPath(ts.Home)
		if !installed {
			return guest{}, ErrNoMaia
		}
		terms.Rating = min(max((terms.Rating+maiaStep/2)/maiaStep*maiaStep, weakestMaia), strongestMaia)
		model, err := human.Load(filepath.Join(folder, fmt.Sprintf("maia-%d.pb.gz", terms.Rating)))
		return guest{name: "Maia", model: model}, err
	}
	command, err := uci.ParseCommand(terms.Opponent)
	if err != nil {
		return guest{}, fmt.Errorf("the opponent cannot play: %w", err)
	}
	engine, err := bot.Invite(ctx, command, terms.Rating)
	if err != nil {
		return guest{}, fmt.Errorf("the opponent cannot play: %w", err)
	}
	return guest{name: engine.Name(), engine: engine}, nil
}

func (g *Game) opponent() opponent {
	if g.guest.engine != nil {
		return g.guest.engine
	}
	return g.bot()
}

func (g *Game) bot() bot.Bot {
	b := bot.Bot{Rating: g.Rating, Lapses: g.guest.lapses, Seed: g.Seed, ExpectedDuration: g.Control.Expected(), Model: g.guest.model}
	if b.Model == nil {
		b.Model = g.tables.Engines.Model()
	}
	if g.analyst != nil {
		b.Pool = g.analyst.Engines
	}
	return b
}

// The game waits for an engine no longer than this, nor than a share of the opponent's time.
const (
	longestWait = 20 * time.Second
	waitShares  = 4
)

// patience returns how long the opponent's move may be held up by an engine.
func (g *Game) patience() time.Duration {
	if g.timed() {
		return min(longestWait, g.Left[g.side.Other()]/waitShares)
	}
	return longestWait
}

var errSlow = errors.New("the chess engine did not answer in time")

// reply has the opponent move, once it is known whether there is an engine, since a seed's game depends on that.
// It lets the verdict have the engine first.
func (g *Game) reply() {
	if g.studentToMove() || g.replying.running() || g.connecting.running() || g.judging.running() && g.trouble == nil {
		return
	}
	opponent, standIn, patience := g.opponent(), g.bot(), g.patience()
	turn := bot.Turn{Position: g.position, Left: g.timeLeft(), Increment: g.Control.Increment, Only: g.prescribed()}
	standIn.Pool = nil
	g.start(&g.replying, func(ctx context.Context) func() {
		waiting, stop := context.WithTimeoutCause(ctx, patience, errSlow)
		defer stop()
		r, err := opponent.Reply(waiting, turn)
		if err != nil {
			r, _ = standIn.Reply(ctx, turn) // fails only if the task was dropped
			r.Fault = fmt.Errorf("the bot chose that move without the engine: %w", err)
		}
		return func() { g.answer(r) }
	})
}

// prescribed returns the next move of the game's line, if it has been followed so far, or else any habitual one.
func (s *sheet) prescribed() []rules.Move {
	if len(s.played) >= len(s.Line) {
		return s.habitual()
	}
	for i, m := range s.played {
		if m.Move != s.Line[i] {
			return s.habitual()
		}
	}
	return s.Line[len(s.played):][:1]
}

// habitual draws a move from the games of the person whom the bot plays as, as often as they keep to those.
func (s *sheet) habitual() []rules.Move {
	if s.Sparring == nil {
		return nil
	}
	played, dice := s.Sparring.Habits.At(s.position), rand.New(rand.NewPCG(s.Seed, uint64(s.position.Key())))
	throw := dice.Float64() * (played.Total() + opening.OfPlayer.Prior)
	for _, c := range played {
		throw -= c.Probability
		if throw < 0 {
			return []rules.Move{c.Move}
		}
	}
	return nil
}

// After a serious error the opponent waits, so that the coach's marks can be taken in, but never for more than
// a small share of its time. Both are by eye.
const (
	readingTime   = 3 * time.Second
	readingShares = 30
)

// answer carries out a reply when the opponent's pause is over.
func (g *Game) answer(r bot.Reply) {
	pause := r.Pause
	if last := g.lastOwn(); last >= 0 && g.moves[last].Verdict.IsSerious() {
		reading := readingTime
		if g.timed() {
			reading = min(reading, g.Left[g.side.Other()]/readingShares)
		}
		pause = max(pause, reading)
	}
	if rest := pause - g.tables.Now().Sub(g.turnBegan); rest > 0 && !g.tables.Settings.Choices().NoPause {
		g.after(&g.replying, rest, func() { g.answer(r) })
		return
	}
	if r.Fault != nil || g.Serious && g.analyst != nil { // in a coached game the next verdict clears it
		g.trouble = r.Fault
	}
	if r.Resigns && !g.toBePlayedOut() {
		g.retrySave(g.end(rules.WinFor(g.side), ByResignation))
		return
	}
	if g.flagged() {
		g.retrySave(g.flag())
		return
	}
	g.retrySave(g.save(g.sheetAfter(r.Move)))
}

// toBePlayedOut reports whether the game was set up for practice, of which resigning would rob the student.
func (s *sheet) toBePlayedOut() bool { return !s.position.History()[0].IsStart() }
