package blindspot

import (
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/peer"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// decision is a move of the student's, with the choices that peers make in its place.
type decision struct {
	review.Move
	choices []choice
}

// choice is a surveyed move with the share of peers that it stands for.
type choice struct {
	line     uci.Line
	share    float64
	tempting bool
	isTested bool // by a search of its own, had the student erred
}

// plainlySound is half the severity at which a retry fails: a survey's search is too short to vouch for
// a move that only just passes.
const plainlySound = 2

// weigh returns a move's decision, with the raw odds of its peers fitted to all that is known of the losses.
func weigh(m review.Move, options []Option) decision {
	lines := m.Lines() // first, since they are deeper than a survey's
	for _, o := range options {
		lines = append(lines, o.scored())
	}
	m.Peers = peer.CareOf(m.Player).Odds(m.Peers, peer.LossesOf(lines...))
	m.Findability, m.Temptation = m.Peers.Of(m.Best.First()), m.Peers.Of(m.Move)
	d := decision{Move: m}
	for _, o := range options {
		line, _ := uci.Starting(lines, o.Line.First())
		share := m.Peers.Of(line.First())
		d.choices = append(d.choices, choice{line, share / o.Drawn, share >= Tempting, o.Drawn == 1})
	}
	return d
}

func (d decision) isSound(c choice) bool {
	return d.Grader.Sound(d.Best, c.line) && d.Grader.Severity(d.Best, c.line) < plainlySound
}

func (d decision) isNoMistake(c choice) bool { return !d.Grader.Grade(d.Best, c.line).IsSerious() }

// movesThat returns the best move, the review's sound ones and the other choices that pass a test,
// with the share of peers who play one of them.
func (d decision) movesThat(pass func(choice) bool) (moves []rules.Move, share float64) {
	add := func(l uci.Line) {
		if !slices.Contains(moves, l.First()) {
			moves, share = append(moves, l.First()), share+d.Peers.Of(l.First())
		}
	}
	add(d.Best)
	for _, a := range d.Sound {
		add(a.Line)
	}
	for _, c := range d.choices {
		if pass(c) {
			add(c.line)
		}
	}
	return moves, share
}

// avoidable reports whether enough peers do better for a mistake to count. Against missing something they
// must find it, or as good; against allowing something, any move that is no mistake will do.
func (d decision) avoidable(mistake Description) bool {
	pass := d.isNoMistake
	if mistake.Missed {
		pass = d.isSound
	}
	_, share := d.movesThat(pass)
	return share >= review.LeastFindable
}

// event returns the student's move, which is a mistake.
func (d decision) event(index int, pressure cause.TimePressure) Event {
	e := Event{
		Description: Describe(d.Position, cause.Of(d.Move)), Index: index, From: d.Position.FEN(),
		Played: d.Played, Best: d.Best, Probes: d.Probes, Grade: d.Verdict, Loss: d.Loss, TimePressure: pressure, Temptation: d.Temptation, Surprise: d.Surprise(),
	}
	_, e.Findability = d.movesThat(d.isSound)
	e.Sound, _ = d.movesThat(func(c choice) bool { return c.isTested && d.isSound(c) })
	if previous := d.Position.Previous(); previous != nil {
		e.From, e.LeadIn = previous.FEN(), d.Position.LastMove()
	}
	return e
}

// risks returns the tactic that the best move shows, if any, and the mistakes that peers make.
func (d decision) risks(index int) (found []Risk) {
	add := func(c cause.Cause, share float64, plain bool) {
		mistake := Describe(d.Position, c)
		if c.Key == "" || !d.avoidable(mistake) {
			return
		}
		i := slices.IndexFunc(found, func(r Risk) bool { return r.Description == mistake })
		if i < 0 {
			i, found = len(found), append(found, Risk{Description: mistake, Index: index})
		}
		found[i].Share += share
		found[i].Plain = found[i].Plain || plain
	}
	add(cause.OfMissing(d.Position, d.Best), 0, true)
	for _, c := range d.choices {
		if !d.isNoMistake(c) {
			add(cause.Compare(d.Position, d.Best, c.line, nil), c.share, c.tempting)
		}
	}
	return found
}
