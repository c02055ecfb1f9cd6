package question

import (
	"slices"
	"strings"

	"kibitz/tutor/query"
)

const auxiliaries = "is,are,am,was,were,can,could,may,should,shall,do,does,did,will,would,have,has"

// meanings tell what a yes would mean from a clause's words. The first that fits counts.
var meanings = []struct {
	query.Whether
	phrases string
}{
	{query.Legal, "legal,allowed,possible"},
	{query.Best, "best"},
	{query.Holding, "hold,save,saved,survive,holdable,can i draw,can i still draw"},
	{query.Losing, "lost,losing,lose,cooked,doomed,dead"},
	{query.Winning, "winning,won,win,winnable"},
	{query.Level, "draw,drawn,equal,level,balanced"},
	{query.Worse, "worse,behind,down"},
	{query.Better, "better,ahead,advantage,improving,improved,progress,up material,up in material"},
	{query.Bad, "bad,mistake,blunder,risky,dangerous,danger,trouble,weak,exposed,unsafe,wrong,trap,poisoned,worry,worried,hanging,greedy,vulnerable,stupid"},
	{query.Good, "good,ok,okay,safe,safely,fine,sound,work,right,playable,worth,alright,decent,correct,wise,should i,shall i"},
	{query.Can, "can,could,may"},
}

// askingClause returns where the last clause that wants a yes or a no begins, or -1.
func askingClause(words []word) int {
	for i, w := range slices.Backward(words) {
		opens := w.opens || i > 0 && words[i-1].opens && has(words[i-1:i], "so,and,but,ok,wait,hey,um,hmm,oh")
		if opens && has(words[i:i+1], auxiliaries) {
			return i
		} else if opens && has(words[i:i+1], "what,why,how,which,who,where,when") {
			break
		}
	}
	return -1
}

// whetherOf returns what a yes would mean. It is "" wherever a bare yes or no might mislead: for a choice, a negation,
// or a question that is narrower than its answer.
func whetherOf(label string, words []word) query.Whether {
	start := askingClause(words)
	if start < 0 {
		return ""
	}
	clause := words[start:]
	isChoice := has(clause, "or,not,no,never,avoid,keep,only,instead,than,illegal,decline,without")
	asksOpinion := has(clause, "you") && !strings.HasPrefix(label, "rule/")
	if isChoice || asksOpinion || isNarrower(clause, label) {
		return ""
	}
	for _, m := range meanings {
		if has(clause, m.phrases) && (m.Whether != query.Winning || label != "best_move/tactic") {
			return m.Whether
		}
	}
	return query.So
}

// isNarrower reports whether a clause asks something more particular than the answer to a label settles.
func isNarrower(clause []word, label string) bool {
	namesPiece := find(clause, piece) >= 0 || find(clause, square) >= 0
	switch label {
	case "king_safety":
		return has(clause, "rank")
	case "threats":
		return namesPiece || has(clause, "mate,checkmate,fork")
	case "best_move/tactic":
		return namesPiece || has(clause, "fork,pin,skewer,discovered,sacrifice")
	case "best_move/mate":
		return has(clause, "in") && !has(clause, "in this")
	case "ending/catch":
		return !has(clause, "catch,stop")
	case "standing":
		return has(clause, "can,could,will")
	case "judge_move":
		return has(clause, "check,mate,checkmate,stalemate,after,if")
	}
	return false
}
