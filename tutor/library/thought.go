package library

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// namedMove matches a move in running text. A bare square may be only a square, and counts if a pawn can go there.
var namedMove = regexp.MustCompile(`\b(?:[KQRBN][a-h]?[1-8]?x?[a-h][1-8]|(?:[a-h]x)?[a-h][1-8](?:=[QRBN])?|[O0]-[O0](?:-[O0])?)\b`)

// aboutSquare matches the words before a square that is named as a place.
var aboutSquare = regexp.MustCompile(`(?i)\b(?:on|to|the|from|at|square|attacks?|defends?|protects?|weak(?:ens)?)\s+$`)

// mostAnswered bounds the moves of a note that are judged, at up to a third of a second each.
const mostAnswered = 3

// Answer is the verdict on a move that a note names, and its reason, which may be empty.
type Answer struct{ Verdict, Reason string }

// AnswerNote judges the moves that the student's note on a move names: those that they could have played instead, and
// those with which their opponent could have replied. It is empty if the note names none.
func (l *Library) AnswerNote(ctx context.Context, r Review, index int) (answers []Answer, err error) {
	played, note, audience := r.Moves[index], r.Game.Notes[index], l.Audience(r.Game)
	after := played.Position.Play(played.Move)
	if index+1 < len(r.Moves) {
		after = r.Moves[index+1].Position // which the review knows
	}
	answered := []rules.Move{played.Move}
	for _, span := range namedMove.FindAllStringIndex(note, -1) {
		text := note[span[0]:span[1]]
		if len(text) == len("e4") && aboutSquare.MatchString(note[:span[0]]) {
			continue
		}
		p := played.Position
		m, unplayable := p.ParseMove(text)
		isAfterDots := span[0] > 0 && note[span[0]-1] == '.' && after.Turn() == rules.Black
		if reply, err := after.ParseMove(text); err == nil && (unplayable != nil || isAfterDots) {
			p, m, unplayable = after, reply, nil
		}
		if unplayable != nil || slices.Contains(answered, m) || len(answers) == mostAnswered {
			continue
		}
		tried, err := l.Try(ctx, r, p, m)
		if err != nil {
			return answers, err
		}
		answered, answers = append(answered, m), append(answers, onThought(audience, tried, p == after))
	}
	return answers, nil
}

func onThought(a coach.Audience, m review.Move, isReply bool) Answer {
	verdict := "sound"
	switch {
	case m.Verdict == review.Inaccuracy:
		verdict = "an inaccuracy"
	case m.Verdict.IsError():
		verdict = "a " + string(m.Verdict)
	case m.Move == m.Best.First():
		verdict = "best"
	}
	subject := m.Position.LineSAN(m.Move) + " instead"
	if isReply {
		subject = "In reply, " + m.Position.LineSAN(m.Move)
	}
	return Answer{fmt.Sprintf("%s is %s.", subject, verdict), a.OnCandidate(m).Text}
}
