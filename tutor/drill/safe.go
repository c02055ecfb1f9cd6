package drill

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/motif"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
	"kibitz/tutor/profile"
)

// safeKind asks whether a move is safe: one that the student played, or that tempts their peers. Every card
// starts from an unsafe move, and on the toss of a coin shows the safe one most like it instead. Either answer is
// then proved on the board.
var safeKind = kind{
	name:     safeName,
	draw:     drawSafe,
	weight:   func(b profile.Blindspot) float64 { return weightIf(!missed(b), 1.5) },
	comeback: onceFailed,
	follow:   followSafe,
	task:     safeTask,
	account:  safeAccount,
}

const (
	safeName = "safe"
	// gamesSearched bounds the games read for each half of a pair, at about 2 ms each.
	gamesSearched = 6
	// A position is asked about only while the game is alive: between these scores, in centipawns.
	worstAsked, bestAsked = -300, 700
	// A safe move has less than this severity, and is not behind in material after this many plies.
	safeSeverity, safePlies = 2, 6
)

// proposal is a move to ask about.
type proposal struct {
	game  *profile.Game
	index int
	from  *rules.Position
	line  uci.Line // the move and what follows
	best  uci.Line
}

func drawSafe(d *dealer, t topic) (store.Card, bool) {
	if t.Key == profile.RunningShort { // checking moves is no cure for it
		return store.Card{}, false
	}
	asked, ok := d.unsafeMove(t.Blindspot)
	safe := d.random.IntN(2) == 0
	if ok && safe {
		asked, ok = d.safeTwin(asked)
	}
	if !ok {
		return store.Card{}, false
	}
	p, move := asked.from, asked.line.First()
	c := store.Card{
		ID: positionID(safeName, p), Source: fromGame, FEN: p.Previous().FEN(), Lead: []rules.Move{p.LastMove()},
		Question: &store.Question{Text: fmt.Sprintf("Is %s safe?", p.LineSAN(move)), Move: move, Yes: safe},
		Best:     asked.line.Rest(), Plies: 1,
		Game: &store.CardGame{ID: asked.game.ID, Index: asked.index, Opponent: asked.game.Opponent(), Time: asked.game.Time},
	}
	if safe {
		c.Question.Reply, c.Best = c.Best.First(), c.Best.Rest()
	} else {
		c.Question.Better = asked.best
		if point := cause.Purpose(p.Play(move), c.Best); point.Sharp() && point.Line.Len() > 0 && point.Line.Len() <= longestOwnLine {
			c.Plies = (point.Line.Len() - 1) | 1
		}
	}
	c.Accepted = c.Best.Moves[:1]
	return c, true
}

// followSafe keeps a card while the review gives the same answer to its question.
func followSafe(c *store.Card, now library.Choice) bool {
	question := c.Question
	line, _ := uci.Starting(append(now.Lines(), c.Questioned()), question.Move)
	if question.Yes {
		return now.Grader.Sound(now.Best, line)
	}
	return now.Grader.Grade(now.Best, line).IsSerious()
}

// askable reports whether a position is fair to ask about, and new to the student as a card.
func (d *dealer) askable(c library.Choice) bool {
	worth := c.Best.Score.Worth()
	isOpen := worth > worstAsked && worth < bestAsked
	isChoice := c.Counts() && len(c.Position.Moves()) > 1
	return isOpen && isChoice && c.Position.Previous() != nil && !d.isKnown(c.Position)
}

// unsafeMove returns, at random, a move that shows a blindspot by allowing mate or a plain loss of material.
func (d *dealer) unsafeMove(b profile.Blindspot) (proposal, bool) {
	var spots []proposal
	for i := range d.profile.Games {
		g := &d.profile.Games[i]
		for _, e := range b.Events {
			if e.Game == g.ID && !e.Missed && (e.Actor != rules.NoKind || e.Motif != "") {
				spots = append(spots, proposal{game: g, index: e.Index, line: e.Played})
			}
		}
		for _, r := range g.Risks {
			if r.Plain && !r.Missed && r.Actor != rules.NoKind && r.Share >= blindspot.Tempting && b.Pattern.Matches(r.Description) {
				spots = append(spots, proposal{game: g, index: r.Index})
			}
		}
	}
	for _, i := range d.random.Perm(len(spots))[:min(len(spots), gamesSearched)] {
		spot := spots[i]
		_, choices, _, _ := d.Library.Choices(spot.game.ID) // a game that cannot be read has no card
		if spot.index >= len(choices) || !d.askable(choices[spot.index]) {
			continue
		}
		c := choices[spot.index]
		for _, line := range append([]uci.Line{c.Played}, c.Tempting...) {
			why := cause.Compare(c.Position, c.Best, line, nil)
			shows := line.First() == spot.line.First() || b.Pattern.Matches(blindspot.Describe(c.Position, why))
			if shows && len(line.Moves) > 1 && why.Allowed.Sharp() && why.Allowed.Prompt() && c.Grader.Grade(c.Best, line).IsSerious() {
				spot.from, spot.line, spot.best = c.Position, line, c.Best
				return spot, true
			}
		}
	}
	return proposal{}, false
}

// twin is a safe move, with its looks.
type twin struct {
	proposal
	seen looks
}

// safeTwin returns the safe move that looks most like an unsafe one, among a few of the student's games. One
// session's cards share those games.
func (d *dealer) safeTwin(unsafe proposal) (proposal, bool) {
	d.twins = slices.DeleteFunc(d.twins, func(t twin) bool { return d.isKnown(t.from) })
	if len(d.twins) == 0 {
		for _, i := range d.random.Perm(len(d.profile.Games))[:min(len(d.profile.Games), gamesSearched)] {
			d.twins = append(d.twins, d.safeMoves(&d.profile.Games[i])...)
		}
	}
	if len(d.twins) == 0 {
		return proposal{}, false
	}
	like := unsafe.looks()
	return slices.MinFunc(d.twins, func(x, y twin) int { return cmp.Compare(like.distance(x.seen), like.distance(y.seen)) }).proposal, true
}

func (d *dealer) safeMoves(g *profile.Game) (twins []twin) {
	_, choices, _, _ := d.Library.Choices(g.ID)
	for index, c := range choices {
		if store.SeatOf(c.Mover()) != g.Student || !d.askable(c) {
			continue
		}
		// Only the review's own lines are deep enough to vouch for a move.
		lines := []uci.Line{c.Played}
		if slices.ContainsFunc(c.Tempting, func(l uci.Line) bool { return l.First() == c.Best.First() }) {
			lines = append(lines, c.Best)
		}
		for _, line := range lines {
			if c.Grader.Severity(c.Best, line) < safeSeverity && keepsMaterial(motif.NewLine(c.Position, line.Moves)) {
				safe := proposal{g, index, c.Position, line, c.Best}
				twins = append(twins, twin{safe, safe.looks()})
			}
		}
	}
	return twins
}

// keepsMaterial allows for a line that is cut in the middle of an exchange.
func keepsMaterial(l motif.Line) bool {
	end := min(l.Len(), safePlies)
	return end > 2 && max(l.Gain(end), l.Gain(end-1)) >= 0
}

// looks is what can be seen of a move without working it out, each feature scaled by how much it gives away. The
// last cannot be seen, and is there so that a safe move has a check or a capture to meet.
type looks [9]float64

func (q proposal) looks() looks {
	p, m := q.from, q.line.First()
	after, one := p.Play(m), map[bool]float64{true: 1}
	isForcing := func(reply rules.Move) bool {
		return after.Captured(reply) != rules.NoKind || after.Play(reply).InCheck()
	}
	var forcing float64
	for _, reply := range after.Moves() {
		forcing += one[isForcing(reply)]
	}
	return looks{
		3 * one[after.Attackers(m.To, after.Turn()) != 0], 2 * one[p.Captured(m) != rules.NoKind], 2 * one[after.InCheck()], 2 * one[p.InCheck()],
		min(forcing, 6) * 0.7, float64(p.At(m.From).Kind()) * 0.7, float64(p.Occupied().Count()) / 5,
		one[p.Previous().Captured(p.LastMove()) != rules.NoKind], 3 * one[isForcing(q.line.Moves[1])],
	}
}

func (l looks) distance(other looks) (sum float64) {
	for i := range l {
		sum += (l[i] - other[i]) * (l[i] - other[i])
	}
	return sum
}

func safeTask(a Attempt) (headline, text string) {
	if !a.asked {
		return a.Card.Question.Text, "Picture the move, and then every check and capture in reply.\n\nPress y for safe, n for not."
	}
	headline, text = "it is not safe", fmt.Sprintf("Now play %s, and show why.", a.Solver())
	if q := a.Card.Question; q.Yes {
		headline, text = "it is safe", fmt.Sprintf("Now prove it: meet %s, the most testing reply.", a.Card.Position.Play(q.Move).LineSAN(q.Reply))
	}
	if a.Grade != 0 {
		return "No: " + headline, text
	}
	return "Right: " + headline, text
}

func safeAccount(a Attempt) string {
	c, line := a.Card, a.Card.Questioned()
	move := c.Position.LineSAN(line.First())
	if c.Question.Yes {
		sequel := line.Moves[1:min(len(line.Moves), 3)]
		return fmt.Sprintf("%s is safe: best play goes %s, and you lose nothing.", move, c.Position.Play(line.First()).LineSAN(sequel...))
	}
	asked, better := a.audience(), c.Question.Better
	asked.Student = coach.SeatOf(c.Position.Turn()) // and no longer the side that refuted it
	return fmt.Sprintf("%s is not safe. %s Better was %s.", move, asked.OnTry(c.Position, better, line, nil).Text, c.Position.LineSAN(better.First()))
}
