package library

import (
	"math"
	"time"

	"kibitz/analysis/opening"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/store"
)

// entryView is a game's row in the list. Unlike other views, it is stored with every write of its game.
var entryView = register(View[store.Entry]{store.Entries, (*Library).deriveEntry})

// graphPoints is the width of the small graph in a list of games.
const graphPoints = 16

func (l *Library) deriveEntry(s stored, g Game) store.Entry {
	if s.err != nil {
		return store.Entry{ID: s.id, Result: rules.Unfinished, SetAside: "it " + s.err.Error()}
	}
	e := unreviewedEntry(g)
	if side, plays := s.survey.Side.Color(); plays {
		e.Surveyed[side] = s.survey.Done
	}
	e.SetAside = s.setAside
	if e.Ongoing { // no list may show how a game stands
		return e
	}
	e.Reviewed = s.analysis.Effort(e.Moves)
	if e.Reviewed == 0 {
		return e
	}
	moves := l.Verdicts(g, s.analysis).Moves
	e.Tallies = [2]review.Tally{review.TallyOf(moves, rules.White), review.TallyOf(moves, rules.Black)}
	e.Line = opening.LineOf(g.Score.Final, moves)
	e.Graph = make([]byte, min(graphPoints, len(moves)))
	for i := range e.Graph {
		e.Graph[i] = byte(math.Round(100 * moves[(i+1)*len(moves)/len(e.Graph)-1].WhiteChance()))
	}
	return e
}

// unreviewedEntry returns what a game's record says of it.
func unreviewedEntry(g Game) store.Entry {
	score, tags := g.Score, g.Score.Tags
	e := store.Entry{
		Site: tags.Site(), RatingScale: g.Score.RatingScale(), Speed: g.Score.Speed(), Time: g.Time(),
		Result: score.Result, Moves: len(score.Main.Moves), Opening: score.Final.Opening(), Line: opening.LineOf(score.Final, nil),
		Partial:  g.isCutShort() || score.Result == rules.Unfinished && g.Origin != store.Study,
		Exercise: g.Origin == store.Played && !score.Start.IsStart(),
	}
	describeRecord(&e, g.Game)
	for _, side := range rules.Colors {
		e.Players[side], e.Ratings[side] = tags.Player(side), tags.Rating(side)
	}
	if g.Origin == store.Study && e.Players == [2]string{} {
		e.Players[rules.White] = tags.Get("Event") // its name
	}
	return e
}

// describeRecord fills in the part of a row that is not read from the PGN.
func describeRecord(e *store.Entry, record store.Game) {
	e.ID, e.Origin, e.Student, e.Ongoing, e.Assisted = record.ID, record.Origin, record.Student, record.Ongoing, record.Assisted
	if record.Fresh {
		e.Arrived = record.Added.Unix()
	}
}

// timeZones is the most by which a true date can lie ahead of this machine's clock.
const timeZones = 36 * time.Hour

// Time returns when a game was played, or zero if that is unknown. A date after the game was stored is a typing
// error, and so is unknown.
func (g Game) Time() time.Time {
	began := g.Score.Tags.Time()
	if g.isToCome(began) {
		return time.Time{}
	}
	return began
}

func (g Game) isToCome(date time.Time) bool {
	return !g.Added.IsZero() && date.After(g.Added.Add(timeZones))
}

// isCutShort reports whether the moves break off before the end that the tags give the game.
func (g Game) isCutShort() bool {
	return g.Score.Unterminated && g.Score.Result != rules.Unfinished && g.Score.Final.Ending() == ""
}
