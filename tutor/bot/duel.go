package bot

import (
	"context"
	"errors"

	"kibitz/engine/rules"
)

// Player is a [Bot] or a [Guest].
type Player interface {
	Reply(context.Context, Turn) (Reply, error)
}

// Duel lets White and Black play, untimed, until the rules end the game or stop refuses a reply, and returns
// the last position. An engine's failure is an error, since the game would no longer repeat.
func Duel(ctx context.Context, p *rules.Position, players [2]Player, stop func(*rules.Position, Reply) bool) (*rules.Position, error) {
	for p.Ending() == "" {
		reply, err := players[p.Turn()].Reply(ctx, Turn{Position: p})
		if err = errors.Join(err, reply.Fault); err != nil || stop(p, reply) {
			return p, err
		}
		p = p.Play(reply.Move)
	}
	return p, nil
}

// PlayItself plays both sides from the start, up to a number of plies, at which the game is unfinished.
func (b Bot) PlayItself(ctx context.Context, plies int) (*rules.Position, rules.Result, error) {
	end, err := Duel(ctx, rules.Start(), [2]Player{b, b}, func(p *rules.Position, r Reply) bool { return r.Resigns || p.Ply() == plies })
	if err == nil && end.Ending() == "" && end.Ply() < plies {
		return end, rules.WinFor(end.Turn().Other()), nil
	}
	return end, end.Result(), err
}
