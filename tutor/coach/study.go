package coach

import (
	"cmp"
	"fmt"

	"kibitz/analysis/cause"
	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// OnEnding says how the rules have ended the game in a position, or nothing.
func (a Audience) OnEnding(p *rules.Position) string {
	switch ending := p.Ending(); ending {
	case "":
		return ""
	case rules.Checkmate:
		return prose("checkmate: " + a.at(p).does(p.Turn().Other(), "have", "has") + " won")
	default:
		return prose("the game is drawn by " + string(ending))
	}
}

// The advantages in centipawns from which a side is slightly and clearly better, as annotators use the words.
const (
	SlightEdge = 50
	clearEdge  = 130
)

// OnStanding says who stands better and what players of the rating score, from the judged best move.
func (a Audience) OnStanding(best review.Move) string {
	v, side, score, points := a.at(best.Position), best.Mover(), best.Best.Score, best.Chance
	if score.Worth() <= -SlightEdge {
		side, score, points = side.Other(), score.Negated(), 1-points
	}
	if score.Mate > 0 {
		return prose(v.does(side, "have", "has") + " a forced mate in " + number(score.Mate))
	}
	if score.Exact {
		return prose("with best play " + v.outcome(side, score))
	}
	state := "the position is about level"
	switch is := v.does(side, "are", "is"); {
	case chance.IsWinning(score):
		state = is + " winning"
	case score.Centipawns >= clearEdge:
		state = is + " clearly better"
	case score.Centipawns >= SlightEdge:
		state = is + " slightly better"
	}
	return prose(fmt.Sprintf("%s: between %s, %s about %s from here", state, a.rated(best.Rating), v.does(side, "score", "scores"), Percent(points)))
}

// The shares of players going wrong from which a position needs care, and is hard.
const (
	needsCare = 0.15
	hard      = 0.5
)

// OnComfort follows OnStanding with how hard the next move is, from the judged moves that players consider.
func (a Audience) OnComfort(candidates []review.Move) string {
	var sound, unsound float64
	for _, m := range candidates {
		if !IsSound(m) {
			unsound += m.Temptation
		} else {
			sound += m.Temptation
		}
	}
	m := candidates[0]
	whose := a.at(m.Position).whose(m.Mover())
	switch {
	case m.Verdict == review.Forced:
		return prose(a.at(m.Position).does(m.Mover(), "have", "has") + " only one legal move")
	case chance.IsLosing(m.Best.Score):
		return "" // every move is "sound" where nothing helps
	case unsound >= hard:
		return prose(fmt.Sprintf("%s next move is hard: %s of them go wrong", whose, Percent(unsound)))
	case unsound >= needsCare:
		return prose(fmt.Sprintf("%s next move needs care: %s of them go wrong", whose, Percent(unsound)))
	default:
		return prose(fmt.Sprintf("%s next move is comfortable: at least %s of them choose a sound one", whose, Percent(sound)))
	}
}

// IsSound reports whether a judged move may be recommended, which is whether a drill would pass it. Between beginners a
// move can give away much and still be no error, as it hardly changes who wins.
func IsSound(m review.Move) bool { return !m.Verdict.IsError() && m.Grader.Sound(m.Best, m.Played) }

// worthAWarning is the points of win chance that an error must cost the average player for it to be a position's focus.
const worthAWarning = 4

// OnCandidate says in one sentence what a judged move does, or why it fails. It is silent on a sound move
// that does nothing in particular. The marks suit the board before the move.
func (a Audience) OnCandidate(m review.Move) Remark {
	v, l := a.at(m.Position), motif.NewLine(m.Position, m.Played.Moves)
	var r Remark
	if IsSound(m) {
		r.Marks.arrow(m.Move.From, m.Move.To, Best)
		r.show(l.Cut(v.Level.plies()))
		if f := cause.Point(m); !f.IsZero() && m.Played.Score.Mate >= 0 {
			r.Text = prose(v.tell(f).clause())
			r.prove(f)
		}
		return r
	}
	c := cause.Of(m).Proven()
	r.Cause = c.Key
	r.Marks.arrow(m.Move.From, m.Move.To, Attack)
	r.show(l.Cut(max(v.Level.plies(), c.Allowed.Line.Len()+1)))
	best := m.Position.LineSAN(m.Best.First())
	why := cmp.Or(v.harm(l.Step(0), c), "it is weaker than "+best)
	if c.Omitted && c.Allowed.IsZero() && c.Missed.Sharp() {
		why = "it misses " + best
	}
	r.Text = prose(why)
	return r
}

// Focus says what a position calls for before any plan: the error that players make most in it, a tactic or a
// defence. It is empty if nothing is urgent.
func (a Audience) Focus(p *rules.Position, candidates []review.Move) string {
	var best uci.Line
	cost, costliest := map[cause.Key]float64{}, cause.Key("")
	for _, m := range candidates {
		best = m.Best
		if key := cause.Of(m).Key; key != "" && m.Verdict.IsSerious() {
			cost[key] += m.Temptation * m.Loss
			if cost[key] > cost[costliest] {
				costliest = key
			}
		}
	}
	f := cause.Purpose(p, best)
	if _, key := f.Keys(); key != "" && f.IsForced() {
		return prose("the move to understand is "+a.at(p).tell(f).noun(), lessons[key].habit)
	}
	if cost[costliest] >= worthAWarning || costliest == cause.AllowedMate {
		return prose("the typical error here is "+lower(Name(costliest)), lessons[costliest].habit)
	}
	if p.InCheck() || f.Defends() && f.Then.Material.Net != 1 {
		return prose("defence comes first: list every way to meet the attack before you choose one")
	}
	return ""
}
