package drill

import (
	"cmp"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/review"
	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
	"kibitz/tutor/puzzle"
)

// ownKind is a position in which the student went wrong.
var ownKind = kind{
	name:     ownName,
	draw:     func(d *dealer, t topic) (store.Card, bool) { return d.nearestOwn(t, d.pitch(t.skill)) },
	weight:   func(profile.Blindspot) float64 { return 1 },
	offer:    offerPractice,
	comeback: always,
	follow:   followOwn,
	debrief:  ownDebrief,
}

func followOwn(c *store.Card, now library.Choice) bool {
	stands := followMistake(c, now)
	c.Plies = ownPlies(now.Position, c.Best, c.Accepted)
	return stands
}

func ownDebrief(a Attempt) string { return a.mistake("In the game you played ") }

const (
	ownName = "own"
	// longestOwnLine, in plies, is as far as the engine's line from a review is trusted.
	longestOwnLine = 5
	// practiceADay is how many mistakes from exercises and games with help join a session.
	practiceADay = 3
)

// nearestOwn takes the most instructive of a topic's mistakes that are about as hard as a rating, or else the one
// that comes nearest, if that is near enough.
func (d *dealer) nearestOwn(t topic, rating int) (store.Card, bool) {
	misfit := func(e profile.Event) int {
		gap := d.difficulty(e) - rating
		return max(gap, -gap, puzzle.Band)
	}
	events := byInstruction(t.Events)
	slices.SortStableFunc(events, func(x, y profile.Event) int { return misfit(x) - misfit(y) })
	for _, e := range events {
		if misfit(e) > puzzle.Band && !d.anyLevel {
			break
		}
		if c, ok := d.ownCard(e); ok {
			return c, true
		}
	}
	return store.Card{}, false
}

// difficulty rates a mistake's position as a puzzle, by the share of peers who play a sound move there in a game.
func (d *dealer) difficulty(e profile.Event) int { return puzzle.RatingOfOdds(d.rating, e.Findability) }

// isKnown reports whether the student has had a position of theirs as a card, or has it in this session.
func (d *dealer) isKnown(p *rules.Position) bool {
	return slices.ContainsFunc([]string{ownName, visualisationName, safeName, threatName}, func(kind string) bool { return d.seen[positionID(kind, p)] })
}

func gameOf(e profile.Event) *store.CardGame {
	return &store.CardGame{ID: e.Game, Index: e.Index, Opponent: e.Opponent, Time: e.Time}
}

// offerPractice takes the most instructive mistakes of the latest games that no blindspot counts.
func offerPractice(d *dealer) (cards []store.Card) {
	wanted := d.quota(ownName, practiceADay)
	for _, g := range slices.Backward(d.profile.Practice) {
		events := make([]profile.Event, len(g.Events))
		for i, e := range g.Events {
			events[i] = profile.Event{Event: e, Game: g.ID, Opponent: g.Opponent(), Time: g.Time}
		}
		for _, e := range byInstruction(events) {
			if len(cards) == wanted {
				return cards
			}
			if c, ok := d.ownCard(e); ok {
				c.Blindspot, d.seen[c.ID] = d.profile.KeyOf(e.Description), true
				cards = append(cards, c)
			}
		}
	}
	return cards
}

// byInstruction orders mistakes: first those that cost most, and that peers would most have avoided.
func byInstruction(events []profile.Event) []profile.Event {
	return slices.SortedStableFunc(slices.Values(events), func(x, y profile.Event) int {
		return cmp.Compare(y.Loss*y.Findability, x.Loss*x.Findability)
	})
}

// ownCard returns the card of a mistake, unless it has been seen or only an engine would solve it.
func (d *dealer) ownCard(e profile.Event) (store.Card, bool) {
	p, err := e.Position()
	if err != nil || e.Findability < review.LeastFindable || len(e.Best.Moves) == 0 {
		return store.Card{}, false
	}
	if d.seen[positionID(ownName, p)] || d.seen[positionID(visualisationName, p)] {
		return store.Card{}, false
	}
	c := store.Card{
		ID: positionID(ownName, p), Source: fromGame, FEN: e.From, Best: e.Best, Plies: ownPlies(p, e.Best, e.Sound), Accepted: e.Sound, Mistake: e.Played, Probes: e.Probes,
		Game: gameOf(e), Skill: string(skill.Of(e.Description)), Rating: d.difficulty(e),
	}
	if !e.LeadIn.IsZero() {
		c.Lead = []rules.Move{e.LeadIn}
	}
	return c, true
}

// ownPlies returns how much of the best line the student plays. The only way to win something is played through to
// its point; anything else is one decision.
func ownPlies(p *rules.Position, best uci.Line, sound []rules.Move) int {
	point := cause.Purpose(p, best)
	isOnlyWin := point.Theme == cause.Mate || point.Material.Net > 0 && len(sound) == 1
	if plies := (point.Line.Len() - 1) | 1; isOnlyWin && plies <= longestOwnLine {
		return max(plies, 1)
	}
	return 1
}
