package question

import (
	"cmp"
	"strings"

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
