package spoken

import (
	"strconv"

	"kibitz/engine/pgn"
	"kibitz/tutor/ask"
	"kibitz/tutor/query"
)

// conversation is what a question to the coach may follow up.
type conversation struct {
	understood ask.Answer // the answer to the last question that was
	offered    []string   // the nearest questions to the last, if it was not
}

// chosen returns the offered question whose number a line is, or "".
func (c conversation) chosen(line string) string {
	if n, _ := strconv.Atoi(line); n > 0 && n <= len(c.offered) {
		return c.offered[n-1]
	}
	return ""
}

func (s *session) ask(a activity, question string) (err error) {
	var scene query.Scene
	if a.scene != nil {
		if scene, err = a.scene(); err != nil {
			return err
		}
	} else if a.board != nil {
		scene.Position = a.board()
	}
	if chosen := s.chosen(question); chosen != "" {
		question = chosen
	}
	answer, err := s.Coach.Reply(s.ctx, scene, s.understood, question)
	if err != nil {
		return err
	}
	answer, _ = s.Coach.Consult(s.ctx, answer) // if a language model fails, the coach's own answer stands
	s.offered = answer.Nearest
	if answer.Name != "" {
		s.understood = answer
	}
	if answer.Game != 0 && answer.Game != scene.Game {
		s.moveNumber = 0
	}
	s.say(answer.Prose())
	if answer.Model != "" {
		s.sayf("Arranged by a language model, %s.", pgn.Clean(answer.Model))
	}
	for i, nearest := range s.offered {
		s.sayf("Type %d for: %s", i+1, nearest)
	}
	return nil
}
