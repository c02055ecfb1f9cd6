package skill

import "math"

// Evidence is what some games show of one skill. Each game is weighed by its recency, so none of it is a whole number.
type Evidence struct {
	Games    float64
	Made     float64 // the student's mistakes
	Expected float64 // of their peers
}

// Standing is how a student compares with their peers.
type Standing string

// The standings.
const (
	Usual  Standing = "usual" // or not shown to be otherwise
	Worse  Standing = "worse"
	Better Standing = "better"
)

// Estimate is what can be said of one of a student's skills.
type Estimate struct {
	Ratio    float64 // of their mistakes to their peers', as it is expected to be in further games
	Standing Standing
	// Cost is the points of score in 100 games that playing like someone [Stronger] higher would win back. The
	// truth lies between Low and High four times in five.
	Cost, Low, High float64
}

// How much people of one rating differ, as a share of the mean: in their mistakes of all kinds, in one skill beyond
// that, and in the clock. Each is about the root of the covariance between two halves of eleven players' games.
const levelSpread, skillSpread, clockSpread = 0.2, 0.08, 0.7

// A skill is now and then a marked weakness or strength, which so narrow a spread would take a thousand games to
// admit. How often, and how marked, are chosen.
const markedShare, markedSpread = 0.1, 0.4

const (
	// fourInFive is the number of standard deviations either side of an interval.
	fourInFive = 1.28
	// normExcess is the ratio by which a student must beat the norm to be called better. The norms are of games that
	// someone had analysed, and ordinary ones have from none to a fifth fewer mistakes, by skill.
	normExcess = 1.15
)

// shrunk returns the ratio of a count to what was expected, given how much such ratios spread about 1, and its
// variance as a share of its square. They are those of a Poisson count with a gamma prior.
func shrunk(made, expected, spread float64) (ratio, variance float64) {
	prior := 1 / (spread * spread)
	return (made + prior) / (expected + prior), 1 / (made + prior)
}

// shrunkSkill is [shrunk] for a skill, which may be an ordinary one or a marked one. It weighs the two by how
// likely each makes the count.
func shrunkSkill(made, expected float64) (ratio, variance float64) {
	logLikelihood := func(spread float64) float64 { // the negative binomial's, but for what both share
		prior := 1 / (spread * spread)
		after, _ := math.Lgamma(made + prior)
		before, _ := math.Lgamma(prior)
		return after - before + prior*math.Log(prior) - (made+prior)*math.Log(expected+prior)
	}
	marked := 1 / (1 + (1-markedShare)/markedShare*math.Exp(logLikelihood(skillSpread)-logLikelihood(markedSpread)))
	usual, usualVariance := shrunk(made, expected, skillSpread)
	wide, wideVariance := shrunk(made, expected, markedSpread)
	ratio = (1-marked)*usual + marked*wide
	square := (1-marked)*usual*usual*(1+usualVariance) + marked*wide*wide*(1+wideVariance)
	return ratio, square/(ratio*ratio) - 1
}

// Level returns how many times what was expected some players err, drawn toward 1 as far as their count allows.
func Level(made, expected float64) float64 {
	level, _ := shrunk(made, expected, levelSpread)
	return level
}

// Assess estimates the skills of [OnBoard]. It first finds the student's level in all of them together, so that one
// who errs more than their rating suggests is not told that they are weak at everything they happened to do.
func Assess(evidence map[Key]Evidence) map[Key]Estimate {
	var all Evidence
	for _, k := range OnBoard {
		all.Made, all.Expected = all.Made+evidence[k].Made, all.Expected+evidence[k].Expected
	}
	level, levelVariance := shrunk(all.Made, all.Expected, levelSpread)
	estimates := map[Key]Estimate{}
	for _, k := range OnBoard {
		e, norm := evidence[k], FittedNorms[k]
		own, variance := shrunkSkill(e.Made, level*e.Expected)
		estimate := priced(own, variance, norm.Kept, norm.Loss*level*e.Expected, e.Games)
		estimate.Ratio = level * own
		leansOnLevel := 1 - level*e.Expected/(level*e.Expected+1/(skillSpread*skillSpread))
		estimate.Standing = standing(e, estimate.Ratio, variance+leansOnLevel*leansOnLevel*levelVariance)
		estimates[k] = estimate
	}
	return estimates
}

// priced returns the cost of a ratio, where someone stronger has the ratio kept, and a ratio of 1 gives away so many
// points of win chance in so many games.
func priced(ratio, variance, kept, points, games float64) Estimate {
	if games == 0 {
		return Estimate{}
	}
	cost := func(deviations float64) float64 {
		return max(ratio*math.Exp(deviations*math.Sqrt(variance))-kept, 0) * points / games
	}
	return Estimate{Cost: cost(0), Low: cost(-fourInFive), High: cost(fourInFive)}
}

// standing claims a difference that is nine-tenths sure, and that the skill's own count shows too.
func standing(e Evidence, ratio, variance float64) Standing {
	margin, luck := fourInFive*math.Sqrt(variance), math.Sqrt(e.Expected)
	switch {
	case math.Log(ratio) > margin && e.Made > e.Expected+luck:
		return Worse
	case math.Log(ratio*normExcess) < -margin && e.Made < e.Expected-luck:
		return Better
	}
	return Usual
}

// ClockEvidence counts the timed games in which the clock cost a player something. The student's peers are the
// people that they played, who had the same time controls.
type ClockEvidence struct {
	Games, Timed      float64 // all the student's, and those with a clock
	Costly, Loss      float64 // the student's costly games, and the points of win chance that those lost
	Peers, PeerCostly float64 // the games against people, and those that were costly for them
}

// What is assumed of the clock before any game, from the same eleven players' opponents: how often it is costly, in
// how many games' worth of evidence, and the points of win chance that it then costs.
const usualCostly, usualGames, usualLoss = 0.1, 25, 50

// PeerRate returns the share of timed games in which the clock is costly for the student's peers.
func (c ClockEvidence) PeerRate() float64 {
	return (c.PeerCostly + usualCostly*usualGames) / (c.Peers + usualGames)
}

// Assess estimates the skill of the clock. Stronger players are not taken to use it better than peers.
func (c ClockEvidence) Assess() Estimate {
	e := Evidence{c.Games, c.Costly, c.Timed * c.PeerRate()}
	ratio, variance := shrunk(e.Made, e.Expected, clockSpread)
	leansOnPeers := e.Expected / (e.Expected + 1/(clockSpread*clockSpread))
	variance += leansOnPeers * leansOnPeers / (c.PeerCostly + usualCostly*usualGames)
	loss := (c.Loss + usualLoss) / (c.Costly + 1)
	estimate := priced(ratio, variance, 1, loss*e.Expected, e.Games)
	estimate.Ratio, estimate.Standing = ratio, standing(e, ratio, variance)
	return estimate
}
