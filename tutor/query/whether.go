package query

// Whether is what a question that wants a yes or a no asks of its subject. It is "" for any other question.
type Whether string

// What a yes can mean.
const (
	So      Whether = "so"  // there is one, or it happened
	Can     Whether = "can" // it is legal, and perhaps wise
	Legal   Whether = "legal"
	Best    Whether = "best"
	Good    Whether = "good" // or safe, or to be done
	Bad     Whether = "bad"  // or in danger
	Winning Whether = "winning"
	Better  Whether = "better"
	Level   Whether = "level"
	Holding Whether = "holding"
	Worse   Whether = "worse"
	Losing  Whether = "losing"
)

// truths holds the answer to each yes-or-no question that an answer settles.
type truths map[Whether]bool

// yesOrNo returns the word that an answer leads with, or "" if it does not settle what was asked.
func (q *inquiry) yesOrNo(known truths) string {
	switch yes, settled := known[q.Whether]; {
	case !settled:
		return ""
	case yes:
		return "Yes."
	}
	return "No."
}

// goodOrBad is [inquiry.yesOrNo] for something that is the one or the other.
func (q *inquiry) goodOrBad(good bool) string { return q.yesOrNo(truths{Good: good, Bad: !good}) }
