package blindspot

import (
	"cmp"
	"slices"

	"kibitz/analysis/cause"
	"kibitz/analysis/fitted"
	"kibitz/analysis/probe"
	"kibitz/analysis/review"
	"kibitz/engine/human"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// Observation is what one game shows about one side.
type Observation struct {
	Events    []Event `json:"events,omitempty"`
	Scrambles []Event `json:"scrambles,omitempty"` // mistakes in time trouble, which are kept apart
	Risks     []Risk  `json:"peers,omitempty"`
	Endings   []Visit `json:"endings,omitempty"`
	// Choices counts the side's unforced moves in a game that was still alive, but for those in time trouble.
	Choices int `json:"choices,omitempty"`
	Rating  int `json:"rating,omitempty"` // the side's, on Lichess's scale
}

// Event is a mistake or a blunder of the student's that there was something to learn from.
type Event struct {
	Description
	Index        int                `json:"index"`           // of the move in its game, from 0
	From         string             `json:"from"`            // FEN: before LeadIn if there is one, else before Played
	LeadIn       rules.Move         `json:"leadIn,omitzero"` // the opponent's last move
	Played       uci.Line           `json:"played"`          // the move and its refutation, scored for the student
	Best         uci.Line           `json:"best"`
	Probes       probe.Answers      `json:"probes,omitempty"`
	Sound        []rules.Move       `json:"sound"` // the moves known to be good enough, the best first
	Grade        review.Verdict     `json:"grade"`
	Loss         float64            `json:"loss"` // in points of win chance
	TimePressure cause.TimePressure `json:"pace,omitempty"`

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

// contested reports whether a move was judged, and was a choice in a game that was still alive.
func contested(m review.Move) bool {
	return m.Counts() && m.Verdict != review.Forced && !m.Hopeless()
}

func inScramble(moves []review.Move, i int) bool {
	return cause.TimePressureOf(moves, i) == cause.TimeTrouble
}

// Judge returns a game's moves as a survey and an observation need them: the side's own have the model's
// raw odds for Peers, which are fitted once the survey shows what each move loses.
func Judge(j review.Judge, g review.Game, a review.Analysis, side rules.Color) []review.Move {
	return WithRawOdds(j.Model, review.Judge{Curve: j.Curve}.Game(g, a), side)
}

// WithRawOdds is [Judge] for moves that have their verdicts.
func WithRawOdds(model *human.Model, moves []review.Move, side rules.Color) []review.Move {
	moves = slices.Clone(moves)
	for i, m := range moves {
		if m.Mover() == side && contested(m) {
			moves[i].Peers = model.Odds(m.Position, m.Player)
		}
	}
	return moves
}

// Spot describes the move at an index if it is a mistake event, as far as can be told with no survey.
func Spot(moves []review.Move, i int) (Description, bool) {
	m := moves[i]
	if !m.Verdict.IsSerious() || !contested(m) || inScramble(moves, i) {
		return Description{}, false
	}
	d := Describe(m.Position, cause.Of(m))
	return d, decision{Move: m}.avoidable(d)
}

// Observe returns what the moves from [Judge] show about a side. Whatever rules a position out does so for the
// student and for peers alike. A position that the survey lacks has no risks.
func Observe(moves []review.Move, side rules.Color, survey Survey) Observation {
	o := Observation{Endings: visits(moves, side, survey)}
	for i, m := range moves {
		if m.Mover() != side || !contested(m) {
			continue
		}
		o.Rating = m.Rating
		if !inScramble(moves, i) {
			o.Choices++
		}
		options, surveyed := survey[i]
		d := weigh(m, options)
		if surveyed {
			o.Risks = append(o.Risks, d.risks(i)...)
		}
		if !m.Verdict.IsSerious() {
			continue
		}
		switch e := d.event(i, cause.TimePressureOf(moves, i)); {
		case !d.avoidable(e.Description):
		case e.TimePressure == cause.TimeTrouble:
			o.Scrambles = append(o.Scrambles, e)
		default:
			o.Events = append(o.Events, e)
		}
	}
	return o
}

// FittedUndercount multiplies peers' mistakes of each cause. It makes up for those that a review finds and a survey's
// short search does not, and for the causes that only the tests of a reason bring out.
var FittedUndercount = fitted.Values[map[cause.Key]float64]("undercount")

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
	for i := range o.Risks {
		r := &o.Risks[i]
		if !slices.Contains(p.Causes, r.Cause) || !p.Matches(r.Description) { // the first test saves copying most
			continue
		}
		t.Peers += cmp.Or(FittedUndercount[r.Cause], 1) * r.Share
		if r.Plain && !slices.Contains(chances, r.Index) {
			chances = append(chances, r.Index)
		}
	}
	t.Chances = len(chances)
	return t
}
