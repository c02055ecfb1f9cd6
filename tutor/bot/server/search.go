package server

import (
	"context"
	"sync"
	"time"

	"kibitz/tutor/bot"
)

// patience is how long a move waits for its check, which normally takes a hundredth of that.
const patience = 2 * time.Second

// search is one "go" being answered.
type search struct {
	stopWaiting func()        // ends its waiting; may be called twice
	done        chan struct{} // closed once the move has been given
}

// finish makes a search, if there is one, give its move now, and waits for that. Choosing is not cut short:
// it is quick, and so the move is the same whenever it is asked for.
func (s *search) finish() {
	if s != nil {
		s.stopWaiting()
		<-s.done
	}
}

func (s *Server) think(ctx context.Context, words []string) {
	s.search.finish()
	o, player, pauses := parseOrder(s.position, words), s.Bot, s.pauses
	if o.Left > 0 {
		o.Left = max(o.Left-s.overhead, time.Millisecond)
	}
	if !s.limited {
		player.Rating = bot.MaxRating
	}
	if player.Seed == 0 {
		player.Seed = s.Random()
	}
	began, hurried, done := time.Now(), make(chan struct{}), make(chan struct{})
	s.search = &search{stopWaiting: sync.OnceFunc(func() { close(hurried) }), done: done}
	go func() {
		defer close(done)
		move, pause := s.choose(ctx, player, o)
		if o.moveTime > 0 {
			pause = min(pause, o.moveTime)
		}
		if o.held {
			<-hurried
		} else if pauses {
			select {
			case <-hurried:
			case <-time.After(pause - time.Since(began)):
			}
		}
		s.say("bestmove %s", move)
	}()
}

// choose returns the move in UCI notation, and how long a person would take over it.
func (s *Server) choose(ctx context.Context, player bot.Bot, o order) (string, time.Duration) {
	const nullMove = "0000"
	if o.Position == nil {
		return nullMove, 0
	}
	reply, err := s.checkedReply(ctx, player, o.Turn)
	if err != nil {
		player.Pool = nil
		reply, err = player.Reply(context.WithoutCancel(ctx), o.Turn)
	}
	switch {
	case err != nil && o.Position.InCheck():
		s.say("info depth 0 score mate 0")
		return nullMove, 0
	case err != nil:
		s.say("info depth 0 score cp 0")
		return nullMove, 0
	case reply.Fault != nil:
		s.tell("this move is unchecked: %v", reply.Fault)
	}
	unit, value := "cp", reply.Score.Centipawns
	if reply.Score.Mate != 0 {
		unit, value = "mate", reply.Score.Mate
	}
	s.say("info depth 1 score %s %d pv %s", unit, value, reply.Move)
	return reply.Move.String(), reply.Pause
}

// checkedReply fails if the engine takes longer than the clock can spare.
func (s *Server) checkedReply(ctx context.Context, player bot.Bot, turn bot.Turn) (bot.Reply, error) {
	limit := patience
	if turn.Left > 0 {
		limit = min(limit, turn.Left/4)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	select {
	case <-ctx.Done():
		return bot.Reply{}, ctx.Err()
	case <-s.warm:
	}
	if s.cold {
		player.Pool = nil
	}
	return player.Reply(ctx, turn)
}
