package drill

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/chance"
	"kibitz/analysis/motif"
	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/bot"
	"kibitz/tutor/play"
	"kibitz/tutor/profile"
	"kibitz/tutor/schedule"
)

// playOutKind is a win that the student spoiled, or an ending that they could have held, as a game against the bot.
var playOutKind = kind{
	name:     playOutName,
	offer:    offerPlayOut,
	comeback: untilPassed,
	rest:     gameRest,
	follow:   followMistake,
	outcome:  gameOutcome,
	task:     gameTask,
	account: func(a Attempt) string {
		return fmt.Sprintf("%s The engine starts with %s.", a.mistake("In the first game you played "), a.start.LineSAN(a.Card.Best.First()))
	},
}

const (
	playOutName = "playout"
	// gameRest is the days from one game of a kind to the next, which makes one or two in any week.
	gameRest = 4
	// stronger is the bot's lead in rating, with which it would score three points in four from an even start.
	stronger = 200
	// A win is one of technique if the student is this many pawns ahead. Otherwise it was a tactic, and has its card.
	technicalLead = 2
)

// offerPlayOut takes the latest spoiled game, unless one is still to be passed.
func offerPlayOut(d *dealer) []store.Card {
	waiting := slices.ContainsFunc(d.known, func(c store.Card) bool { return c.Kind == playOutName && !c.Retired && c.Memory.Due != "" })
	if d.request.Kind == "" && d.request.Blindspot == "" && (waiting || !d.rested(playOutName)) {
		return nil
	}
	for _, g := range slices.Backward(d.profile.Games) {
		played := slices.ContainsFunc(d.known, func(c store.Card) bool { return c.Kind == playOutName && c.Game.ID == g.ID })
		if played || g.Line.Len() == 0 { // a game from a set position may be a play-out itself
			continue
		}
		// The last such mistake is the one that settled the result.
		events := slices.SortedFunc(slices.Values(slices.Concat(g.Events, g.Scrambles)), func(x, y blindspot.Event) int { return y.Index - x.Index })
		for _, e := range events {
			if c, ok := playOutOf(g, e); ok && !d.seen[c.ID] && d.wantsGame(c) {
				c.PlayOut.Rating = min(max(d.rating+stronger, bot.MinRating), bot.MaxRating)
				return []store.Card{c}
			}
		}
	}
	return nil
}

// wantsGame reports whether a play-out has room in the session, and trains what was asked for.
func (d *dealer) wantsGame(c store.Card) bool {
	c.Kind = playOutName
	return d.fits(&c) && (d.request.Blindspot == "" || d.request.Blindspot == c.Skill)
}

func playOutOf(g profile.Game, e blindspot.Event) (store.Card, bool) {
	p, err := e.Position()
	if err != nil || e.Best.Score.Mate != 0 {
		return store.Card{}, false
	}
	game := store.PlayOut{Clock: play.NoClock, Title: "Play-out"}
	points, finished := g.Result.Points(p.Turn())
	isTechnical := motif.Balance(p, p.Turn()) >= technicalLead
	best, played := e.Best.Score, e.Played.Score
	wasDrawn := p.Phase() == rules.Endgame && best.Worth() >= -chance.DrawnLead && best.Worth() < chance.OpenLead
	switch {
	case !finished:
		return store.Card{}, false
	case points < 1 && isTechnical && chance.IsWinning(best) && played.Worth() < chance.OpenLead:
		game.Aim, game.Goal = store.Win, "You were winning here, and let it slip."
	case points == 0 && wasDrawn && chance.IsLosing(played):
		game.Aim, game.Goal = store.Hold, "You lost this ending, but it could be saved."
	default:
		return store.Card{}, false
	}
	var trained skill.Key
	if p.Phase() == rules.Endgame {
		trained = skill.Endings
	}
	return store.Card{
		ID: positionID(playOutName, p), Source: fromGame, Skill: string(trained), FEN: p.FEN(), Best: e.Best, Accepted: e.Sound, Mistake: e.Played, PlayOut: &game,
		Game: &store.CardGame{ID: g.ID, Index: e.Index, Opponent: g.Opponent(), Time: g.Time},
	}, true
}

// GameOptions returns those of the game that answers a card with a PlayOut, unless the card is an ending's.
func (a Attempt) GameOptions() play.Options {
	game, side := a.Card.PlayOut, store.SeatOf(a.Position.Turn())
	return play.Options{From: a.Position, Color: string(side), Rating: game.Rating, Clock: game.Clock, Serious: true, Goal: game.GoalFor(a.Card.ID)}
}

// gameOutcome finds the first game for a card since its last answer, wherever that game was finished.
func gameOutcome(a Attempt) (finished, passed bool, err error) {
	matches, err := play.Attempts(a.drills.Library, a.Card.ID)
	i := slices.IndexFunc(matches, func(m store.Match) bool {
		return m.Outcome != "" && schedule.DayOf(m.Ended.In(a.Began.Location())) > a.Card.Memory.Last
	})
	return i >= 0, i >= 0 && matches[i].Outcome == store.Reached, err
}

func gameTask(a Attempt) (headline, text string) {
	game, student := a.Card.PlayOut, a.drills.Settings
	control, _ := play.ParseClock(game.Clock)
	terms := fmt.Sprintf("The bot plays at %d, and you get no help.", student.DisplayRating(cmp.Or(game.Rating, student.Rating())))
	return game.Title, fmt.Sprintf("%s %s\n\n%s", game.Goal, play.Task(store.Terms{Control: control, Goal: game.GoalFor(a.Card.ID)}), terms)
}
