package cli

import (
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/openings"
)

type openingsJSON struct {
	Games      int                       `json:"games"`
	Reviewed   int                       `json:"reviewed"`
	Tree       map[store.Seat][]limbJSON `json:"tree"`
	LeakCount  int                       `json:"leak_count"`
	Leaks      []leakJSON                `json:"leaks"`
	Departures []departureJSON           `json:"departures"`
	Weak       []standingJSON            `json:"weak"`
	Conflicts  []conflictJSON            `json:"conflicts"`
}

type standingJSON struct {
	Opening string     `json:"opening"`
	Color   store.Seat `json:"color"`
	Games   int        `json:"games"`
	Score   *float64   `json:"score"`
	Cost    float64    `json:"cost"`
	Text    string     `json:"text"`
}

type conflictJSON struct {
	Moves    []rules.Move `json:"moves"`
	Prepared []rules.Move `json:"prepared"`
	Chapters []string     `json:"chapters"`
}

type limbJSON struct {
	UCI        rules.Move `json:"uci"`
	SAN        string     `json:"san"`
	Games      int        `json:"games"`
	Transposed int        `json:"transposed,omitempty"`
	Score      *float64   `json:"score"`
	Loss       *float64   `json:"loss"`
	Peers      float64    `json:"peers"`
	Leak       bool       `json:"leak,omitempty"`
	Prepared   bool       `json:"prepared,omitempty"`
	Next       []limbJSON `json:"next"`
}

type leakJSON struct {
	FEN       string       `json:"fen"`
	Moves     []rules.Move `json:"moves"`
	Color     store.Seat   `json:"color"`
	Opening   string       `json:"opening"`
	SAN       string       `json:"san"`
	UCI       rules.Move   `json:"uci"`
	Count     int          `json:"count"`
	Loss      float64      `json:"loss"`
	Better    rules.Move   `json:"better"`
	BetterSAN string       `json:"better_san"`
	Reason    string       `json:"reason"`
}

type departureJSON struct {
	Game     store.GameID    `json:"game"`
	By       openings.Leaver `json:"by"`
	FEN      string          `json:"fen"`
	Move     rules.Move      `json:"move,omitzero"`
	Prepared []rules.Move    `json:"prepared,omitempty"`
}

func (r openingsReport) json() openingsJSON {
	out := openingsJSON{r.book.Games(), r.book.Reviewed, map[store.Seat][]limbJSON{}, r.leaks, []leakJSON{}, []departureJSON{}, []standingJSON{}, []conflictJSON{}}
	for _, s := range r.weak {
		out.Weak = append(out.Weak, standingJSON{s.Family, store.SeatOf(s.Side), s.Games, ifKnown(s.Score()), rounded(s.Cost(), 1), openings.OnStanding(s)})
	}
	for _, c := range r.conflicts {
		out.Conflicts = append(out.Conflicts, conflictJSON{movesTo(c.Position), c.Moves, c.Chapters})
	}
	for _, side := range r.sides {
		out.Tree[store.SeatOf(side)] = limbsJSON(r.outlines[side])
	}
	for _, l := range r.repairs {
		p, better := l.From, l.Better.First()
		out.Leaks = append(out.Leaks, leakJSON{
			FEN: p.FEN(), Moves: movesTo(p), Color: store.SeatOf(p.Turn()), Opening: p.Opening().Name, SAN: p.SAN(l.Move), UCI: l.Move,
			Count: l.Games, Loss: rounded(l.Loss(), 3), Better: better, BetterSAN: p.SAN(better), Reason: l.Reason.Text,
		})
	}
	for _, d := range r.departures {
		out.Departures = append(out.Departures, departureJSON{d.Game, d.By, d.Position.FEN(), d.Move, d.Prepared})
	}
	return out
}

func limbsJSON(limbs []*openings.Limb) []limbJSON {
	out := []limbJSON{}
	for _, l := range limbs {
		out = append(out, limbJSON{
			UCI: l.Move, SAN: l.From.SAN(l.Move), Games: l.Games, Transposed: l.Transposed, Score: ifKnown(l.Score()), Loss: ifKnown(l.Loss(), l.Judged > 0),
			Peers: rounded(l.Peers, 3), Leak: l.Leak, Prepared: l.Prepared, Next: limbsJSON(l.Limbs),
		})
	}
	return out
}

// ifKnown returns a figure for JSON, or nil if it is not known.
func ifKnown(x float64, isKnown bool) *float64 {
	x = rounded(x, 3)
	if !isKnown {
		return nil
	}
	return &x
}

func movesTo(p *rules.Position) []rules.Move {
	_, moves := p.Played()
	return moves
}
