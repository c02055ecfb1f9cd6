package review

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/analysis/chance"
	"kibitz/analysis/fitted"
)

// RiskSlack is how many points of severity a deeper search must put a move outside its grade to overturn it.
const RiskSlack = 1.5

// mateRisk is the risk of a verdict that rests on a mate that only one of its two searches has seen.
const mateRisk = 0.25

// Doubt is what tells how far a deeper search may move a verdict. A best move that changes between depths
// tells nothing more.
type Doubt struct {
	Severity     float64
	Grade        float64 // 0 for a sound move, up to 3 for a blunder
	RestsOnMate  bool    // it is an error only because one search has seen a mate
	Openness     float64 // 0 in a level game, and lower the more it is decided
	Unsteadiness float64 // of the scores here and next door, from 0
	Size         float64 // the log of the searches' nodes, against the usual number
	Earliness    float64 // 1 at the start of a game, and soon 0
	OwnChoice    float64 // 1 for the engine's own move, or else 0
}

// DoubtOf returns the doubt about the move at an index, as judged from the evaluations of a game's positions.
func DoubtOf(found []Evaluation, i int, m Move) Doubt {
	var (
		before, after = &found[i], &found[i+1]
		even          = (m.Chance + m.After) / 2
		nodes         = float64(before.nodes()) * float64(min(after.nodes(), 10*before.nodes()))
		nextDoor      = found[max(i-1, 0)].Wobble + found[min(i+2, len(found)-1)].Wobble
	)
	loss, _ := m.Grader.Loss(m.Best, m.Played)
	d := Doubt{
		Severity:     loss,
		Openness:     math.Log(0.02 + 4*even*(1-even)),
		Unsteadiness: math.Log1p(before.Wobble + after.Wobble + nextDoor/2),
		Size:         math.Log(nodes/(chance.UsualNodes*chance.UsualNodes)) / 2,
		Earliness:    math.Exp(-float64(m.Position.Ply()) / 10),
	}
	d.Grade = min(math.Floor(d.Severity/gradeStep), float64(len(Errors)))
	if before.Best.First() == m.Move {
		d.Grade, d.OwnChoice = 0, 1 // if its score has fallen, a deeper search may well choose another
	}
	d.RestsOnMate = d.Grade == 0 && m.Verdict.IsError()
	return d
}

// RiskModel says how far a deep search's severity lies from a shallow one's, by Student's t. The log of the
// spread is Base plus the weighted terms of a [Doubt].
type RiskModel struct {
	Degrees      float64 `json:"degrees"` // of freedom
	Base         float64 `json:"base"`
	Severity     float64 `json:"severity"` // weighs the log of one plus the severity
	Openness     float64 `json:"openness"`
	Unsteadiness float64 `json:"unsteadiness"`
	Size         float64 `json:"size"`
	Earliness    float64 `json:"earliness"`
	OwnChoice    float64 `json:"own_choice"`

	// Budget multiplies the nodes that a risk deserves, so that new weights do not change what a review costs.
	Budget float64 `json:"budget"`
}

// FittedRisk is the model by which a review shares out its nodes.
var FittedRisk = fitted.Values[RiskModel]("risk")

// Deeper returns the distribution of the severity that a far deeper search would give.
func (r *RiskModel) Deeper(d Doubt) distuv.StudentsT {
	logSpread := r.Base + r.Severity*math.Log1p(d.Severity) + r.Openness*d.Openness +
		r.Unsteadiness*d.Unsteadiness + r.Size*d.Size + r.Earliness*d.Earliness + r.OwnChoice*d.OwnChoice
	return distuv.StudentsT{Nu: r.Degrees, Mu: d.Severity, Sigma: math.Exp(logSpread)}
}

// Of returns the probability that a far deeper search would put a move well outside its grade.
func (r *RiskModel) Of(d Doubt) (risk float64) {
	if d.RestsOnMate {
		return mateRisk
	}
	deeper := r.Deeper(d)
	low, high := d.limits()
	if !math.IsInf(high, 0) {
		risk += deeper.Survival(high + RiskSlack)
	}
	if !math.IsInf(low, 0) {
		risk += deeper.CDF(low - RiskSlack)
	}
	return risk
}

// limits returns the severities between which the move keeps its grade.
func (d Doubt) limits() (low, high float64) {
	low, high = d.Grade*gradeStep, (d.Grade+1)*gradeStep
	if d.Grade == 0 {
		low = math.Inf(-1)
	}
	if d.Grade == float64(len(Errors)) {
		high = math.Inf(1)
	}
	return low, high
}
