package spoken

import (
	"cmp"
	"errors"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/study"
)

// analyseGame opens a game that is not stored, or else a stored one, or with 0 the starting position.
func (s *session) analyseGame(id store.GameID, score *pgn.Game) error {
	if id != 0 {
		g, err := s.Library.Game(id)
		if err != nil {
			return err
		}
		score = g.Score
	}
	if score == nil {
		return s.analyse(rules.Start(), 0)
	}
	return s.analyse(score.Final, 0)
}

// analyse lets the student move for both sides, from a ply of the game that leads to a position. Nothing is stored.
func (s *session) analyse(final *rules.Position, ply int) error {
	game := final.History()
	p := game[ply]
	show := func(next *rules.Position, preface string) {
		p = next
		if last := lastMove(p); last != "" {
			s.say(preface + last)
		} else {
			s.say("This is the start.")
		}
	}
	unsealed := func(run func() error) func(string) error {
		return func(string) error {
			if err := s.Library.CheckSeal(p.History()...); err != nil {
				return err
			}
			return run()
		}
	}
	s.sayf("Analysis, with %s to move. Type moves for both sides, assess, or help. Nothing here is saved.", p.Turn())
	return left(s.run(activity{
		board: func() *rules.Position { return p },
		move: func(text string) error {
			m, err := readMove(p, text)
			if err != nil {
				return err
			}
			if i := len(p.History()); i < len(game) && game[i-1] == p && game[i].LastMove() == m {
				show(game[i], "")
			} else {
				show(p.Play(m), "")
			}
			return nil
		},
		commands: []command{
			{"assess best", "", "says who stands better, the plan, and the likely moves", unsealed(func() error {
				found, err := study.Glance(s.Engines.Model(), p, s.Settings.Rating(), s.Settings.Choices().RatingScale()).Searched(s.ctx, s.Engines)
				s.say(found.Advice()...)
				return err
			})},
			{"threats threat", "", "says what the side to move has to watch for", unsealed(func() error {
				return s.threats(s.Settings.Onlooker(), p)
			})},
			{"undo takeback previous back", "", "takes a move back", act(func() error {
				show(cmp.Or(p.Previous(), p), "Taken back. Last move, ")
				return nil
			})},
			{"next", "", "plays the game's next move", act(func() error {
				if i := len(p.History()); i < len(game) && game[i-1] == p {
					show(game[i], "")
					return nil
				}
				return errors.New("the game has no next move from here")
			})},
			{"setup fen", "with a FEN or some moves", "sets that position up", func(text string) error {
				next, err := study.Read(p, text)
				if err == nil {
					p = next
					s.say(position(p))
				}
				return err
			}},
		},
	}))
}
