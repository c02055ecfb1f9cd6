package question

import (
	"cmp"
	"slices"

	"kibitz/store"
	"kibitz/tutor/query"
)

func (r Reader) onBoard(a *query.Args, name string, p parsed) {
	words := slices.Clone(p.words)
	for i, w := range words {
		if w.kind == colour && i > 0 && has(words[i-1:i], "as,am,playing,play") {
			a.Color, words[i].kind, words[i].value = store.Seat(w.value), owner, "mine"
		}
	}
	moves := p.moves
	if name != "judge_move" {
		moves = slices.DeleteFunc(slices.Clone(moves), func(m query.Mention) bool { return m.Vague && name != "best_move" })
	}
	var named string
	var before []word // the moves
	if len(moves) > 0 {
		named = p.text[moves[0].Start:moves[len(moves)-1].End]
		before = words[:max(slices.IndexFunc(words, func(w word) bool { return w.end > moves[0].Start }), 0)]
	}
	if name == "judge_move" {
		r.onNamedMove(a, named, words, words[:min(len(before)+1, len(words))])
		return
	}
	isSupposed := has(before[max(len(before)-4, 0):], "after,against,answer,meet,respond to,reply to,response to,if")
	switch {
	case isSupposed && (!r.Board || !has(words, "was,did")), named != "" && !r.Board:
		a.After = named
		words = slices.DeleteFunc(words, func(w word) bool { return w.end > moves[0].Start && w.start < moves[len(moves)-1].End })
	case r.Before.Name == "judge_move" && !r.Before.Past && has(words, "after that,then"):
		a.After = r.Before.Move
	}
	words = withoutPreamble(words)
	a.Piece, a.Square = valueOf(words, piece), squareOf(words)
	if name == "board" && a.Topic == "pins" && a.Piece == "king" {
		a.Piece = ""
	}
	a.Side = sideOf(name, words)
}

// onNamedMove gives the arguments of a question on some moves. The lead is its words up to the first of those.
func (r Reader) onNamedMove(a *query.Args, named string, words, lead []word) {
	a.Move, a.Past = named, has(words, "was,were,did,instead,have played,have taken,have been,had,played,took")
	hasMover := named == "" || has(lead, "if,can,could,did,does,would,will,his,her,their,plays,played")
	if side := ownerBefore(words, len(lead), 4); hasMover && side != "mine" {
		a.Side = side
	}
	followsOwnMove := r.Before.Name == "judge_move" && !r.Before.Past && r.Before.Side == ""
	isReply := a.Side == "theirs" && !a.Past && has(words, "and,but,then,back,after that")
	if followsOwnMove && isReply {
		a.Move, a.Side = r.Before.Move+" "+named, ""
	}
}

// withoutPreamble starts at the clause that asks, if that names a piece.
func withoutPreamble(words []word) []word {
	from := slices.IndexFunc(words, func(w word) bool { return w.opens && has([]word{w}, "what,which,where,how,is,are,should,can") })
	if from > 0 && find(words[from:], piece) >= 0 {
		return words[from:]
	}
	return words
}

// squareOf returns the square that is named, or else a pawn's file or a bishop's colour.
func squareOf(words []word) string {
	i := find(words, piece)
	if named := valueOf(words, square); named != "" || i <= 0 {
		return named
	}
	kind, before := words[i].value, words[max(i-3, 0):i]
	isAFile := i > 1 && words[i-1].text == "a" && has(words[i-2:i-1], "my,the,his,her,their") // and not the article
	switch {
	case kind == "pawn" && (isAFile || has(words[i-1:i], "b,c,d,e,f,g,h")):
		return words[i-1].text
	case kind == "bishop" && has(before, "light"):
		return "light"
	case kind == "bishop" && has(before, "dark"):
		return "dark"
	}
	return ""
}

// sideOf returns whom a question to the query with a name is about, or "".
func sideOf(name string, words []word) string {
	subject := slices.IndexFunc(words, func(w word) bool {
		if name == "king_safety" {
			return w.value == "king"
		}
		return w.kind == piece || has([]word{w}, "plan,plans,piece,pieces,idea,ideas,structure,move")
	})
	switch side := ownerBefore(words, subject, 3); {
	case name == "threats", name == "best_move":
		return valueOf(words, colour)
	case name == "last_move" && find(words, colour) < 0:
		return cmp.Or(side, valueOf(words, owner))
	case name == "standing", name == "ending", side == "" && name != "piece":
		clause := words[max(askingClause(words), 0):]
		return ownerBefore(clause, slices.IndexFunc(clause, isOwner)+1, 1)
	default:
		return side
	}
}

func isOwner(w word) bool { return (w.kind == owner || w.kind == colour) && w.value != "" }

// ownerBefore returns the side that is named last among so many words before a place, or "".
func ownerBefore(words []word, place, reach int) string {
	for i := place - 1; i >= max(place-reach-1, 0); i-- {
		if isOwner(words[i]) {
			return words[i].value
		}
	}
	return ""
}
