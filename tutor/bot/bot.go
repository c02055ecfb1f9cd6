// Package bot is the student's opponent: a [Bot] that plays like a person of a chosen rating, or a [Guest],
// which is any UCI engine. Both have the same Name, Reply and AcceptsDraw.
//
// The bot draws its move from the odds of real players (package peer), for which a short engine check
// scores the likeliest moves. It keeps nothing between moves: its dice come from the seed and the position,
// so a game repeats, and survives being resumed or taken back.
package bot

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"kibitz/analysis/peer"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// The ratings that the bot can play at, on Lichess's rapid scale.
const (
	MinRating = peer.Weakest
	MaxRating = peer.Strongest
)

// NoviceLapses makes the weakest bot one that a player who has just learnt the moves can beat. docs/internals/bot.md has the
// simulation by which it was chosen.
const NoviceLapses = 0.75

// ErrNoMove is the answer to a turn in which no move can be played.
var ErrNoMove = errors.New("there is no legal move")

// Bot plays like a person. It is safe for concurrent use.
type Bot struct {
	Rating           int           // held within MinRating to MaxRating
	Lapses           float64       // the share of turns on which it plays any move, without looking
	Seed             uint64        // the same seed, engine and moves get the same replies
	ExpectedDuration time.Duration // the base time plus 40 increments; zero if untimed
	Model            *human.Model  // nil means the embedded one
	Pool             *uci.Pool     // nil plays without an engine
}

// Turn is a position in which the opponent is to move.
type Turn struct {
	Position  *rules.Position
	Left      time.Duration // on the opponent's clock; zero if untimed
	Increment time.Duration
	Only      []rules.Move // if any of them is legal, the moves to choose among
}

// Reply is what the opponent does on its turn.
type Reply struct {
	Move    rules.Move // always legal, even if it would rather resign
	Resigns bool
	// Pause is how long after the turn began a person would move. It is for the caller to wait or not.
	Pause time.Duration
	// Score is how a [Bot] thinks it stands with Move played: by its engine, or else by material.
	Score uci.Score
	// Fault is why the engine could not check this move, which was then chosen without it.
	Fault error
}

// Name returns the bot's name as a game records it.
func (b Bot) Name() string { return fmt.Sprintf("kibitz %d", b.rating()) }

// Reply chooses a move without waiting. Its only errors are [ErrNoMove] and the context's.
func (b Bot) Reply(ctx context.Context, turn Turn) (Reply, error) {
	p := turn.Position
	if len(p.Moves()) == 0 {
		return Reply{}, ErrNoMove
	}
	dice := rand.New(rand.NewPCG(b.Seed, uint64(p.Key())+uint64(p.Ply())))
	raw := prefer(b.rawOdds(p), func(m rules.Move) bool { return slices.Contains(turn.Only, m) })
	resolved := dice.Float64() < resolve(p, b.rating())

	var seen sight
	var fault error
	if b.Pool != nil {
		seen, fault = b.look(ctx, p, raw, resolved)
	}
	if ctx.Err() != nil {
		return Reply{}, context.Cause(ctx)
	}
	move := b.odds(p, raw, seen, resolved).Draw(dice)
	if b.Lapses > 0 && dice.Float64() < b.Lapses {
		move = raw[dice.IntN(len(raw))].Move
	}
	return Reply{
		Move: move, Score: b.scoreOf(ctx, p, move, seen), Fault: fault,
		Resigns: hopeless(p, seen.score(p), b.rating()), Pause: pause(turn, raw, dice),
	}, nil
}

// odds returns the bot's chance of playing each move. They need not add up to one.
func (b Bot) odds(p *rules.Position, raw human.Odds, seen sight, resolved bool) human.Odds {
	switch {
	case len(seen) == 0 && inTheory(p):
		return raw // sharpened, they would repeat one opening
	case len(seen) == 0, resolved && elementary(p):
		return finishUnaided(p, peer.UnaidedAt(b.rating()).Odds(raw, peer.Losses{}), resolved)
	}
	return finish(p, peer.DrawnAt(b.rating()).Odds(raw, seen.losses()), seen, resolved)
}

func (b Bot) rating() int { return min(max(b.Rating, MinRating), MaxRating) }

func (b Bot) rawOdds(p *rules.Position) human.Odds {
	model := b.Model
	if model == nil {
		model = human.Embedded()
	}
	return model.Odds(p, human.Player{Rating: b.rating(), ExpectedDuration: b.ExpectedDuration})
}

func inTheory(p *rules.Position) bool { return p.IsStart() || p.InBook() }

// prefer returns the choices that pass a test, or all of them if none does.
func prefer(odds human.Odds, passes func(rules.Move) bool) human.Odds {
	kept := slices.DeleteFunc(slices.Clone(odds), func(c human.Choice) bool { return !passes(c.Move) })
	if len(kept) == 0 {
		return odds
	}
	return kept
}
