package focus

import (
	"slices"
	"time"

	"kibitz/analysis/blindspot"
	"kibitz/tutor/coach"
	"kibitz/tutor/profile"
)

// Proof sets a blindspot's misses per chance before it became the focus against those after. Only scored
// games count.
type Proof struct {
	Before, After Sample
	Verdict       Verdict
}

// Sample is a tally with the number of games that it covers.
type Sample struct {
	blindspot.Tally
	Games int
}

// Verdict is what a proof shows.
type Verdict string

// The verdicts.
const (
	TooEarly Verdict = "too_early" // so few chances that even no miss at all would prove nothing
	Unproven Verdict = "unproven"
	Improved Verdict = "improved"
)

const (
	// significance is the most likely that a fall which counts as proof could be an accident, at one look. It is far
	// below 5% because the focus was picked for looking bad, and is looked at after every game; the
	// simulation in docs/internals/blindspots.md set it.
	significance = 0.002
	// baselineGames is the most games before the focus that stand for how the student used to play.
	baselineGames = 100
	// latestGames is the most games that stand for how they play now, so that a slow start does not hide a change.
	latestGames = 60
	// baselineMisses is the fewest that a fall can be measured from. If the earlier games hold fewer, the first
	// later ones make up the number.
	baselineMisses = 6
)

func (s *Sample) add(t blindspot.Tally) { s.Tally, s.Games = s.Plus(t), s.Games+1 }

// prove tests a blindspot, given its tally in each of the games, which are in order of time.
func prove(games []profile.Game, tallies []blindspot.Tally, since time.Time) Proof {
	var (
		p              Proof
		earlier, later []blindspot.Tally
	)
	for i := range games {
		switch g := &games[i]; {
		case !g.IsSurveyed():
		case g.Time.Before(since):
			earlier = append(earlier, tallies[i])
		default:
			later = append(later, tallies[i])
		}
	}
	for _, t := range slices.Backward(earlier[max(len(earlier)-baselineGames, 0):]) {
		p.Before.add(t)
	}
	for i, t := range later {
		if p.Before.Misses < baselineMisses {
			p.Before.add(t)
		} else if len(later)-i <= latestGames {
			p.After.add(t)
		}
	}
	switch flawless := (blindspot.Tally{Chances: p.After.Chances}); {
	case blindspot.Improvement(p.Before.Tally, flawless) >= significance:
		p.Verdict = TooEarly
	case blindspot.Improvement(p.Before.Tally, p.After.Tally) >= significance:
		p.Verdict = Unproven
	default:
		p.Verdict = Improved
	}
	return p
}

// String returns the sample with its sizes, such as "14 times in 30 games".
func (s Sample) String() string {
	if s.Games == 0 {
		return "no unassisted games yet"
	}
	return coach.Plural(s.Misses, "time") + " in " + coach.Plural(s.Games, "game")
}

// Standing returns what the games say of a focus, in a few words.
func (f Focus) Standing() string {
	switch {
	case !f.Fixed.IsZero():
		return "fixed"
	case f.Proof.Verdict == TooEarly:
		return "too early to tell"
	default:
		return "no clear change"
	}
}

// Finding returns what the games say of a focus, in sentences.
func (f Focus) Finding() string {
	switch {
	case f.Proof.Verdict == Improved:
		return "Fixed: in your later games you go wrong in this less often, by more than luck explains."
	case !f.Fixed.IsZero():
		return "It counted as fixed on " + f.Fixed.Format("2 January") + ", but the games since then no longer show a clear fall."
	case f.Proof.Verdict == TooEarly && f.Proof.After.Games > 0:
		return "It is too early to tell: it takes more games than these to show a change."
	case f.Proof.Verdict == TooEarly:
		return "It is too early to tell. Only games without help count: Serious games here, or those you import or sync."
	case f.Proof.After.Rate() < f.Proof.Before.Rate():
		return "You go wrong in this less often than before, but so far that could be luck."
	default:
		return "You go wrong in this as often as before, or more. Keep at it."
	}
}
