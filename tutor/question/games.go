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
		a.Opening = first
		if a.Color == "" && has(words, "against,face,facing") {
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
		a.Kind = "ending"
		if find(words[max(i-3, 0):i], piece) >= 0 {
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
	namesGame := r.InGame || r.BeforeGame != 0 || has(words, "last game") || a.Opponent+a.Since != ""
	meansLastLoss := has(words, "why did i lose,how did i lose") && !namesGame
	if !picked && !meansLastLoss {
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
