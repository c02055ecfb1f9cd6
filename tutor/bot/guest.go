package bot

import (
	"context"
	"time"

	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// guestThought is how long a guest thinks when its clock allows.
const guestThought = time.Second

// Guest is any UCI engine as the opponent. It has a process of its own, which is replaced if it dies.
type Guest struct {
	// Depth, if not 0, limits its searches instead of time.
	Depth int

	pool   *uci.Pool
	name   string
	rating int
}

// Invite starts an engine from its command line. A rating other than 0 is passed on as UCI_Elo, which each
// engine reads on its own scale, if at all. The caller closes the guest.
func Invite(ctx context.Context, command []string, rating int) (*Guest, error) {
	pool := uci.NewPool(command, 1)
	name, err := pool.Name(ctx)
	if err != nil {
		pool.Close()
		return nil, err
	}
	return &Guest{pool: pool, name: name, rating: rating}, nil
}

// Name returns what the engine calls itself.
func (g *Guest) Name() string { return g.name }

// Close ends the engine.
func (g *Guest) Close() { g.pool.Close() }

// Reply returns the engine's move, after up to a second's search.
func (g *Guest) Reply(ctx context.Context, turn Turn) (Reply, error) {
	p := turn.Position
	if len(p.Moves()) == 0 {
		return Reply{}, ErrNoMove
	}
	request := uci.Request{Position: p, Depth: g.Depth}
	if g.Depth == 0 {
		request.Time = max(turn.afford(guestThought), time.Millisecond)
	}
	for _, m := range turn.Only {
		if p.Legal(m) {
			request.Only = append(request.Only, m)
		}
	}
	var result uci.Result
	err := g.pool.With(ctx, uci.Live, func(ctx context.Context, e *uci.Engine) (err error) {
		if g.rating != 0 && e.Set("UCI_Elo", g.rating) {
			e.Set("UCI_LimitStrength", true)
		}
		result, err = e.Search(ctx, request)
		return err
	})
	if err != nil {
		return Reply{}, err
	}
	return Reply{Move: result.Move, Resigns: hopeless(p, result.Best().Score, MaxRating), Pause: turn.afford(reflex)}, nil
}

// AcceptsDraw answers an offer as [Bot.AcceptsDraw] does, by this engine's score.
func (g *Guest) AcceptsDraw(ctx context.Context, p *rules.Position, side rules.Color) bool {
	return Bot{Pool: g.pool}.AcceptsDraw(ctx, p, side)
}
