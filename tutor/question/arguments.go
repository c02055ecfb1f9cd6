package question

import (
	"cmp"
	"slices"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/store"
	"kibitz/tutor/history"
	"kibitz/tutor/query"
)

// call returns the call of a label, with the arguments that a question gives.
func (r Reader) call(label string, p parsed) query.Call {
	name, topic, _ := strings.Cut(label, "/")
	q, found := query.Named(name)
	if !found {
		return query.Call{Name: cmp.Or(topic, name)}
	}
	a := query.Args{Topic: cmp.Or(topic, topicOf(name, p.words)), Whether: whetherOf(label, p.words), Phase: valueOf(p.words, phase)}
	if q.OnBoard {
		r.onBoard(&a, name, p)
	} else {
		r.onGames(&a, name, p)
	}
	return q.Call(a)
}

// topicOf tells apart the topics that share a label.
func topicOf(name string, words []word) string {
	switch {
	case name == "clock" && has(words, "blunder,blunders,mistakes,errors,worse,apart,collapse"):
		return "errors"
	case name == "clock" && has(words, "on time,flag,flagged,flagging,out of time"):
		return "forfeits"
	case name == "clock" && has(words, "fast,quick,quickly,rush,rushing,hasty,impulsive,instantly"):
		return "rushing"
	case name == "clock" && has(words, "slow,slowly,trouble,scramble,too long,too much time"):
		return "short"
	case name == "piece" && has(words, "hanging,safe,attacked,defended,protected,loose,danger,attack,undefended,trapped,defends,attacking,defending"):
		return "safety"
	case name == "errors" && has(words, "accuracy,accurate,accurately"):
		return "accuracy"
	}
	return ""
}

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
	lead := before[max(len(before)-4, 0):]
	switch supposed := has(lead, "after,against,answer,meet,respond to,reply to,response to,if"); {
	case name == "judge_move":
		a.Move, a.Past = named, has(words, "was,were,did,instead,have played,have taken,have been,had,played,took")
		if a.Side = ownerBefore(words, min(len(before)+1, len(words)), 4); a.Side == "mine" || len(moves) > 0 && !has(words[:min(len(before)+1, len(words))], "if,can,could,did,does,would,will,his,her,their,plays,played") {
			a.Side = ""
		}
		if a.Side == "theirs" && r.Before.Name == name && !r.Before.Past && r.Before.Side == "" && !a.Past && has(words, "and,but,then,back,after that") {
			a.Move, a.Side = r.Before.Move+" "+named, ""
		}
		return
	case supposed && (!r.Board || !has(words, "was,did")), named != "" && !r.Board:
		a.After = named
		words = slices.DeleteFunc(words, func(w word) bool { return w.end > moves[0].Start && w.start < moves[len(moves)-1].End })
	case r.Before.Name == "judge_move" && !r.Before.Past && has(words, "after that,then"):
		a.After = r.Before.Move
	}
	if from := slices.IndexFunc(words, func(w word) bool { return w.opens && has([]word{w}, "what,which,where,how,is,are,should,can") }); from > 0 && find(words[from:], piece) >= 0 {
		words = words[from:] // the piece that is asked about, and not one of a preamble
	}
	a.Piece, a.Square = valueOf(words, piece), valueOf(words, square)
	if i := find(words, piece); i > 0 && a.Square == "" {
		switch before := words[max(i-3, 0):i]; {
		case a.Piece == "pawn" && has(words[i-1:i], "b,c,d,e,f,g,h") || a.Piece == "pawn" && i > 1 && words[i-1].text == "a" && has(words[i-2:i-1], "my,the,his,her,their"):
			a.Square = words[i-1].text
		case a.Piece == "bishop" && has(before, "light"):
			a.Square = "light"
		case a.Piece == "bishop" && has(before, "dark"):
			a.Square = "dark"
		}
	}
	if name == "board" && a.Topic == "pins" && a.Piece == "king" {
		a.Piece = ""
	}
	subject := slices.IndexFunc(words, func(w word) bool {
		return name == "king_safety" && w.value == "king" || name != "king_safety" && (w.kind == piece || has([]word{w}, "plan,plans,piece,pieces,idea,ideas,structure,move"))
	})
	switch a.Side = ownerBefore(words, subject, 3); {
	case name == "threats", name == "best_move":
		a.Side = valueOf(words, colour)
	case name == "last_move" && find(words, colour) < 0:
		a.Side = cmp.Or(a.Side, valueOf(words, owner))
	case name == "standing" || name == "ending" || a.Side == "" && name != "piece":
		clause := words[max(askingClause(words), 0):]
		a.Side = ownerBefore(clause, slices.IndexFunc(clause, isOwner)+1, 1)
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

func moveNumber(words []word) int {
	return cmp.Or(numberAfter(words, "move,number"), numberBefore(words, "move"))
}

func (r Reader) onGames(a *query.Args, name string, p parsed) {
	words := p.words
	a.Color, a.Speed, a.Opening = store.Seat(valueOf(words, colour)), pgn.Speed(valueOf(words, speed)), valueOf(words, opening)
	if has(words, "white") && has(words, "black") {
		a.Color = ""
	}
	if first := valueOf(words, square); a.Opening == "" && name != "game" && has([]word{{text: first}}, "e4,d4,c4,f4,b3,g3") {
		if a.Opening = first; a.Color == "" && has(words, "against,face,facing") {
			a.Color = "black"
		}
	}
	for _, w := range words {
		if w.kind == opponent {
			a.Opponent = strings.TrimSpace(a.Opponent + " " + w.value)
		} else if w.text == "bot" && name != "next" && a.Opponent == "" && has(words, "against the bot,with the bot") {
			a.Opponent = "kibitz"
		}
	}
	a.Since, a.Until, _ = strings.Cut(valueOf(words, period), " ")
	a.Last, a.Minutes = numberAfter(words, "last,past,latest,recent"), numberBefore(words, "minutes,mins,min,minute")
	a.Result, a.Kind = history.Outcome(valueOf(words, result)), valueOf(words, gameKind)
	if n := numberBefore(words, "moves"); n > 0 && has(words, "under,less,fewer,within,before") && name != "game" {
		a.Within, a.Kind = n, strings.TrimPrefix(a.Kind, "short")
	} else if n > 0 && has(words, "over,more,longer") {
		a.Kind = "long"
	}
	if i := find(words, phase); i > 0 && words[i].value == "endgame" && a.Kind == "" {
		if a.Kind = "ending"; find(words[max(i-3, 0):i], piece) >= 0 {
			a.Kind = strings.Replace(valueOf(words[max(i-3, 0):i], piece), "king", "pawn", 1) + "-ending"
		}
	}
	if has(words, "mated me,flagged me,out of time") || has(words, "got,get,was,been") && has(words, "mated,checkmated,flagged") {
		a.Result = history.Lost
	} else if a.Kind == "thrown" && a.Result == history.Won {
		a.Result = ""
	}
	for _, w := range words {
		if shapeOf(w.text) == "RATING" {
			a.Rating = max(a.Rating, numberOf(w))
		}
	}
	switch name {
	case "game":
		r.onOneGame(a, words)
	case "errors":
		a.Kind = ""
	case "phases":
		if slices.ContainsFunc(words, func(w word) bool { return w.kind == phase && w.value != "" && w.value != a.Phase }) {
			a.Phase = "" // they are being compared
		}
	case "skill":
		a.Words = p.text
	case "past_mistakes":
		if !r.Board || !has(words, "here,this,that,similar") {
			a.Words = p.text
		}
	}
}

// onOneGame keeps the details that pick a game, and drops those that are asked of it.
func (r Reader) onOneGame(a *query.Args, words []word) {
	a.Kind, a.Last, a.MoveNumber, a.Game = "", 0, moveNumber(words), store.GameID(numberAfter(words, "game"))
	picked := has(words, "game i lost,game i won,game i drew,my loss,my win against,my draw")
	if lost := has(words, "why did i lose,how did i lose") && !r.InGame && r.BeforeGame == 0 && !has(words, "last game"); !picked && (!lost || a.Opponent+a.Since != "") {
		a.Result = ""
	}
	for i := 1; i < len(words); i++ {
		if words[i].kind == result && has(words[i-1:i], "last,recent,latest") {
			a.Result = history.Outcome(words[i].value)
		}
	}
	if first := find(words, owner); first >= 0 && words[first].value == "theirs" && a.Opponent == "" && a.Topic != "missed" {
		a.Side = "theirs"
	}
	if has(words, "before last,second last,second to last,before my last,two games ago") {
		a.Back = 1
	}
	described := a.Opponent+a.Opening+a.Since+string(a.Color)+string(a.Speed)+string(a.Result) != "" || a.Back > 0 || a.Game != 0
	if latest := has(words, "last,latest,recent"); !described && !latest {
		a.Game = r.BeforeGame
	}
}
