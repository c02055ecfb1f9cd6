package question

import (
	"cmp"
	"strings"

	"kibitz/tutor/query"
)

// follow reads a question that only changes a detail of the one before.
func (r Reader) follow(p parsed) Reading {
	before := r.Before
	r.Before = Reading{}
	if before.Name == "game" && has(p.words, "before,previous,earlier") {
		before.Game, before.Back = 0, before.Back+1
		return before
	}
	next := r.read(replaced(r.parse(before.text, r.model.Words), p, true), before.Name)
	if q, _ := query.Named(next.Name); q.OnBoard && q.Takes("side") {
		if side := cmp.Or(valueOf(p.words, colour), valueOf(p.words, owner)); side != "" {
			next.Side, next.Color = side, before.Color
		}
	}
	return next
}

// replaced returns a question with the details of another in place of its own of the same kinds. Those that it lacks may be added.
func replaced(question, other parsed, add bool) string {
	span := func(p parsed, k kind) (start, end int) {
		i := find(p.words, k)
		if k == square && len(p.moves) > 0 && !p.moves[0].Vague {
			return p.moves[0].Start, p.moves[len(p.moves)-1].End
		} else if i < 0 {
			return 0, 0
		}
		start, end = p.words[i].start, p.words[i].end
		for i++; i < len(p.words) && p.words[i].kind == k && p.words[i].value == ""; i++ {
			end = p.words[i].end
		}
		return start, end
	}
	text, extra := question.text, ""
	for _, d := range []detail{
		{result, " "}, {gameKind, " "}, {extreme, " "}, {piece, " with the "}, {square, " "}, {colour, " as "}, {speed, " in "},
		{phase, " in the "}, {opening, " in the "}, {opponent, " against "}, {period, " "},
	} {
		k, preposition := d.kind, d.value
		from, to := span(other, k)
		if start, end := span(question, k); to > 0 && end > 0 {
			text = strings.Replace(text, question.text[start:end], other.text[from:to], 1)
		} else if to > 0 && add {
			extra += preposition + other.text[from:to]
		}
	}
	if n := numberAfter(other.words, "last,past,move"); add && n > 0 {
		extra += " " + other.text
	}
	if extra == "" {
		return text
	}
	return strings.TrimRight(text, ".?! ") + extra
}
