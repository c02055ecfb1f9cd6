package drill

import (
	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/store/puzzles"
	"kibitz/tutor/profile"
	"kibitz/tutor/puzzle"
)

// tacticKind is a puzzle: find the one winning line. For a blindspot of allowing something it is the last
// resort, as finding a tactic is the first step to seeing it coming.
var tacticKind = kind{
	name: tacticName,
	draw: func(d *dealer, t topic) (store.Card, bool) {
		p, ok := d.nextPuzzle(t.key(), d.query(t, false))
		if !ok {
			return store.Card{}, false
		}
		return tacticCard(p), true
	},
	weight:   func(b profile.Blindspot) float64 { return weightIf(missed(b), 1.5) },
	comeback: onceFailed,
	oneWay:   true,
}

const tacticName = "tactic"

// How many puzzles go through the model, at about half a millisecond each, for a blindspot and for a
// single card of general practice.
const (
	shortlist      = 8
	basicShortlist = 3
)

// query asks for puzzles like a topic's mistakes, at the student's level in its skill.
func (d *dealer) query(t topic, defence bool) puzzles.Query {
	q := puzzles.Query{
		Motifs: t.Motifs(), Like: t.Typical(), Rating: puzzle.Level(d.pitch(t.skill)), Band: puzzle.Band, Count: shortlist, Defensible: defence,
	}
	if t.skill == string(skill.Endings) {
		q.Like.Phase, q.OnlyPhase = rules.Endgame, true
		if len(q.Motifs) == 0 {
			q.Motifs = basics
		}
	}
	return q
}

// missed reports whether a blindspot is one of missing something, and not of allowing it.
func missed(b profile.Blindspot) bool {
	if len(b.Events) == 0 {
		return cause.Key(b.Key).IsMissed() || b.Key == string(skill.Tactics)
	}
	return b.Typical().Missed
}

// puzzleID is the same however a puzzle is set, since either way gives the other's answer.
func puzzleID(id string) string { return "puzzle:" + id }

func sourceOf(p puzzles.Puzzle) string {
	switch {
	case p.Generated:
		return fromGenerator
	case p.FromPGN:
		return fromPGN
	}
	return fromLichess
}

// solution returns a puzzle's line, scored by the mate or the material that it ends in.
func solution(p puzzles.Puzzle) uci.Line {
	position, moves, _ := p.Open() // ranking has opened it
	line := motif.NewLine(position, moves)
	if line.End().IsCheckmate() {
		return uci.Line{Score: uci.Score{Mate: (line.Len() + 1) / 2}, Moves: moves}
	}
	return uci.Line{Score: uci.Score{Centipawns: 100 * max(line.Gain(line.Len()), leastWin)}, Moves: moves}
}

// leastWin, in pawns, is what a puzzle is taken to be worth if its line stops before the material falls.
const leastWin = 3

func tacticCard(p puzzles.Puzzle) store.Card {
	return store.Card{
		ID: puzzleID(p.ID), Kind: tacticName, Source: sourceOf(p), FEN: p.FEN, Lead: p.Lead(), Rating: p.Rating,
		Best: solution(p), Plies: len(p.Moves) - 1, Accepted: p.Moves[1:2],
	}
}

// shelf names a ranked shortlist that the dealer is working through.
type shelf struct {
	topic       string
	defence     bool
	fewestPlies int
}

// nextPuzzle returns the best unseen answer to a query, which is asked again only when its shortlist is used up.
func (d *dealer) nextPuzzle(topic string, q puzzles.Query) (puzzles.Puzzle, bool) {
	at := shelf{topic, q.Defensible, q.FewestPlies}
	q.Seen = func(id string) bool { return d.seen[puzzleID(id)] }
	for len(d.shelves[at]) > 0 && q.Seen(d.shelves[at][0].ID) {
		d.shelves[at] = d.shelves[at][1:]
	}
	if len(d.shelves[at]) == 0 && len(q.Motifs) > 0 {
		found, err := d.pool.Nearest(q)
		if err != nil {
			d.trouble, d.pool = err, puzzle.Pool{}
		}
		d.shelves[at] = puzzle.Rank(d.Engines.Model(), q, found)
		if len(found) == 0 && !q.Defensible && q.Count == shortlist {
			d.scarce = true
		}
	}
	if len(d.shelves[at]) == 0 {
		return puzzles.Puzzle{}, false
	}
	return d.shelves[at][0], true
}

// basics are the motifs of general practice, for a student whose games show too little to fill a session.
var basics = []motif.Kind{
	motif.HangingPiece, motif.Fork, motif.MateIn1, motif.MateIn2, motif.Pin, motif.Skewer,
	motif.DiscoveredAttack, motif.BackRankMate, motif.Deflection, motif.CapturingDefender, motif.Promotion, motif.TrappedPiece,
	"", // a win with no name
}

// dealBasics fills the session with the basic motifs in turn, and widens the band only when that is used up.
func (d *dealer) dealBasics() {
	order := d.random.Perm(len(basics))
	for band := puzzle.Band; band <= 8*puzzle.Band; {
		before := len(d.hand)
		for _, i := range order {
			if d.room() == 0 {
				return
			}
			q := puzzles.Query{
				Motifs: basics[i : i+1], Like: blindspot.Description{Phase: rules.Middlegame},
				Rating: puzzle.Level(d.pitch(string(skill.Tactics))), Band: band, Count: basicShortlist,
			}
			if p, ok := d.nextPuzzle("basic "+string(basics[i]), q); ok {
				c := tacticCard(p)
				c.Skill = string(skill.Tactics)
				d.take(c)
			}
		}
		if len(d.hand) == before {
			band, d.scarce = 2*band, true
		}
	}
}
