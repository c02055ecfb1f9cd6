package blindspot

import (
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/peer"
	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Observation is what one game shows about one side.
type Observation struct {
	Events    []Event `json:"events,omitempty"`
	Scrambles []Event `json:"scrambles,omitempty"` // mistakes in time trouble, which are kept apart
	Risks     []Risk  `json:"risks,omitempty"`
}

// Event is a mistake or a blunder of the student's that there was something to learn from.
type Event struct {
	Description
	Index  int            `json:"index"`           // of the move in its game, from 0
	From   string         `json:"from"`            // FEN: before LeadIn if there is one, else before Played
	LeadIn rules.Move     `json:"leadIn,omitzero"` // the opponent's last move
	Played uci.Line       `json:"played"`          // the move and its refutation, scored for the student
	Best   uci.Line       `json:"best"`
	Sound  []rules.Move   `json:"sound"` // the moves known to be good enough, the best first
	Grade  review.Verdict `json:"grade"`
	Loss   float64        `json:"loss"` // in points of win chance
	Pace   cause.Pace     `json:"pace,omitempty"`

	Findability float64 `json:"findability"` // the share of peers who play one of the Sound moves
	Temptation  float64 `json:"temptation"`  // the share who play the same mistake
	Surprise    float64 `json:"surprise"`
}

// Position returns the position in which the mistake was made, with the opponent's last move.
func (e Event) Position() (*rules.Position, error) {
	p, err := rules.ParseFEN(e.From)
	if err != nil || e.LeadIn.IsZero() {
		return p, err
	}
	return p.PlayLine([]rules.Move{e.LeadIn})
}

// Risk is a way to go wrong in one of the student's positions.
type Risk struct {
	Description
	Index int     `json:"index"`
	Share float64 `json:"share,omitempty"` // of peers, who go wrong in this way
	// Plain is set if the best move or a tempting one shows it, which makes the position a chance.
	Plain bool `json:"plain,omitempty"`
}

// A position teaches nothing if the game is gone, or if almost no peer gets it right.
const (
	hopelessChance = 0.1
	hopelessScore  = -700 // centipawns, for the ratings at which even that leaves a chance
	leastFindable  = 0.04
)

// contested reports whether a move was judged, and was a choice in a game that was still alive.
func contested(m review.Move) bool {
	return m.Verdict != "" && m.Verdict != review.Forced && m.Chance >= hopelessChance && m.Best.Score.Worth() > hopelessScore
}

func inScramble(moves []review.Move, i int) bool { return cause.PaceOf(moves, i) == cause.TimeTrouble }

// Judge returns a game's moves as a survey and an observation need them: the side's own have the model's
// raw odds for Peers, which are fitted once the survey shows what each move loses.
func Judge(j review.Judge, g review.Game, a review.Analysis, side rules.Color) []review.Move {
	moves := review.Judge{Curve: j.Curve}.Game(g, a)
	for i, m := range moves {
		if m.Mover() == side && contested(m) {
			moves[i].Peers = j.Model.Odds(m.Position, g.Player(side))
		}
	}
	return moves
}

// IsEvent reports whether the move at an index is a mistake event, as far as can be told with no survey.
func IsEvent(moves []review.Move, i int) bool {
	m := moves[i]
	return m.Verdict.IsSerious() && contested(m) && !inScramble(moves, i) && avoidable(m, nil) >= leastFindable
}

// Observe returns what the moves from [Judge] show about a side. Whatever rules a position out does so for the
// student and for peers alike. A position that the survey lacks has no risks.
func Observe(moves []review.Move, side rules.Color, survey Survey) Observation {
	var o Observation
	for i, m := range moves {
		if m.Mover() != side || !contested(m) {
			continue
		}
		options, surveyed := survey[i]
		m, choices := weigh(m, options)
		if avoidable(m, choices) < leastFindable {
			continue
		}
		if m.Verdict.IsSerious() {
			if e := newEvent(m, i, cause.PaceOf(moves, i), choices); inScramble(moves, i) {
				o.Scrambles = append(o.Scrambles, e)
			} else {
				o.Events = append(o.Events, e)
			}
		}
		if surveyed {
			o.Risks = append(o.Risks, risks(m, i, choices)...)
		}
	}
	return o
}

// choice is a surveyed move with the share of peers that it stands for.
type choice struct {
	line     uci.Line
	share    float64
	tempting bool
}

// weigh returns a move with its peers' odds fitted to all that is known of the losses, and its choices.
func weigh(m review.Move, options []Option) (review.Move, []choice) {
	lines := reviewed(m)
	for _, o := range options {
		lines = append(lines, o.Line)
	}
	m.Peers = peer.Odds(m.Peers, m.Rating, peer.LossesOf(lines...))
	m.Findability, m.Temptation = m.Peers.Of(m.Best.First()), m.Peers.Of(m.Move)
	choices := make([]choice, len(options))
	for i, o := range options {
		line, _ := lineOf(o.Line.First(), lines)
		share := m.Peers.Of(line.First())
		choices[i] = choice{line, share / o.Drawn, share >= Tempting}
	}
	return m, choices
}

// movesThat returns the best move, the review's sound ones, and the other choices whose scores pass a test.
func movesThat(pass func(uci.Score) bool, m review.Move, choices []choice) []rules.Move {
	moves := []rules.Move{m.Best.First()}
	add := func(l uci.Line) {
		if !slices.Contains(moves, l.First()) {
			moves = append(moves, l.First())
		}
	}
	for _, a := range m.Sound {
		add(a.Line)
	}
	for _, c := range choices {
		if pass(c.line.Score) {
			add(c.line)
		}
	}
	return moves
}

func shareOf(m review.Move, moves []rules.Move) (share float64) {
	for _, move := range moves {
		share += m.Peers.Of(move)
	}
	return share
}

// avoidable returns the share of peers who are known to make no mistake in a position.
func avoidable(m review.Move, choices []choice) float64 {
	return shareOf(m, movesThat(func(s uci.Score) bool { return !m.Scale.Grade(m.Best.Score, s).IsSerious() }, m, choices))
}

func newEvent(m review.Move, i int, pace cause.Pace, choices []choice) Event {
	// A survey's search is too short to vouch for a move that only just passes.
	sound := movesThat(func(s uci.Score) bool {
		return m.Scale.Severity(m.Best.Score, s) < plainlySound && m.Scale.Sound(m.Best.Score, s)
	}, m, choices)
	e := Event{
		Description: Describe(m.Position, cause.Of(m)), Index: i, From: m.Position.FEN(),
		Played: m.Played, Best: m.Best, Sound: sound, Grade: m.Verdict, Loss: m.Loss, Pace: pace,
		Findability: shareOf(m, sound), Temptation: m.Temptation, Surprise: m.Surprise(),
	}
	if previous := m.Position.Previous(); previous != nil {
		e.From, e.LeadIn = previous.FEN(), m.Position.LastMove()
	}
	return e
}

// plainlySound is half the severity at which a retry fails.
const plainlySound = 2

// risks returns the tactic that the best move shows, if any, and the mistakes that peers make.
func risks(m review.Move, index int, choices []choice) (found []Risk) {
	add := func(c cause.Cause, share float64, plain bool) {
		d := Describe(m.Position, c)
		i := slices.IndexFunc(found, func(r Risk) bool { return r.Description == d })
		if i < 0 {
			i, found = len(found), append(found, Risk{Description: d, Index: index})
		}
		found[i].Share += share
		found[i].Plain = found[i].Plain || plain
	}
	if c := cause.OfMissing(m.Position, m.Best); c.Key != "" {
		add(c, 0, true)
	}
	for _, c := range choices {
		if c.line.First() != m.Best.First() && m.Scale.Grade(m.Best.Score, c.line.Score).IsSerious() {
			add(cause.Compare(m.Position, m.Best, c.line), c.share, c.tempting)
		}
	}
	return found
}

// Tally counts a pattern in the game. A position in which the student went wrong is always a chance.
// Peers' rare mistakes count wherever they happen, as the student's do.
func (o Observation) Tally(p Pattern) Tally {
	var (
		t       Tally
		chances []int
	)
	for _, e := range o.Events {
		if p.Matches(e.Description) {
			t.Misses++
			chances = append(chances, e.Index)
		}
	}
	for _, r := range o.Risks {
		if !p.Matches(r.Description) {
			continue
		}
		t.Peers += r.Share
		if r.Plain && !slices.Contains(chances, r.Index) {
			chances = append(chances, r.Index)
		}
	}
	t.Chances = len(chances)
	return t
}
