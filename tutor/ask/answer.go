package ask

import (
	"context"

	"kibitz/analysis/ending"
	"kibitz/tutor/coach"
	"kibitz/tutor/lesson"
)

func (q *inquiry) answer(ctx context.Context) (Answer, error) {
	if a, found := q.onTerm(); found {
		return a, nil
	}
	if q.position != nil && q.position.Ending() == "" && ofMethod.MatchString(q.words) && ending.Of(q.position).Topic != "" {
		return q.onPlan(ctx)
	}
	t := q.topic()
	if t.answer != nil && !t.onBoard {
		return t.answer(q, ctx)
	}
	if a, found := q.onState(); found {
		return a, nil
	}
	if named := q.mentions(); len(named) > 0 {
		return q.onMentions(ctx, named, t)
	}
	if a, found := q.onSquare(); found && t.name != "best" {
		return a, nil
	}
	if a, found := q.onLesson(); found && (t.answer == nil || q.looksPast(t, a.Lesson)) {
		if t.answer == nil && q.position != nil && ofThisBoard.MatchString(q.words) && !q.isGeneral() {
			a.Text = coach.Paragraphs("I cannot answer that for this position, but a lesson may help.", a.Text)
		}
		return a, nil
	}
	if t.answer == nil {
		return q.cannotAnswer(ctx)
	}
	return q.onBoard(ctx, t)
}

// ofMethod marks a question on how an ending is won or held.
var ofMethod = anyOf(`^how (do|does|can|should|to)( i| we| white| black)? (hold|draw|win|defend|convert|save)( (this|it|the|a))?( (draw|ending|endgame|position|game))?( here)?$`,
	`(method|technique)( here)?$`, `can (my|the|his|her) king (catch|stop|reach) (the|my|his|her) pawn`)

// ofThisBoard marks a question that a lesson does not answer, though it may bear on it.
var ofThisBoard = anyOf(`here|now|this`, `^(can|could|should|do|am) i`, `^(is|are) (the|my|his|her|their|there)`, `which( of my)? MAN`)

// looksPast reports whether a question that has a topic's wording is about a lesson, and not about the board:
// it names the lesson's opening or, with no board, has a subject of its own.
func (q *inquiry) looksPast(t topic, l *lesson.Lesson) bool {
	if l.Openings != nil && namesOpening(q.words, l) {
		return true
	}
	return q.position == nil && !saysOnly(q.words, t.keywords) && len(subjectWords(t.wording().ReplaceAllString(q.words, ""))) > 0
}

const needsBoard = "I cannot answer that without a position. Ask from Play, Review or Position, or give `kibitz ask` one with --fen."

// onBoard answers a topic that needs a position, if there is one with something left to say about it.
func (q *inquiry) onBoard(ctx context.Context, t topic) (Answer, error) {
	switch {
	case q.position == nil:
		return saying(needsBoard), nil
	case q.position.Ending() != "" && t.name != "last move" && t.name != "opening":
		return saying(q.onEnding()), nil
	}
	return t.answer(q, ctx)
}

// cannotAnswer says so. Beside a board a language model may yet answer, from the facts of the position.
func (q *inquiry) cannotAnswer(ctx context.Context) (Answer, error) {
	a := saying("I cannot answer that. I can say what to play, why a move is good or bad, what the threat or the plan is, " +
		"what a chess term means, and what you should work on.")
	if q.position != nil && q.position.Ending() == "" && q.ModelOn() {
		if s, err := q.study(ctx); err == nil {
			a.facts = q.factsOf(s)
		}
	}
	return a, ctx.Err()
}
