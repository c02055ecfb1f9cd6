package play

import (
	"context"
	"slices"

	"kibitz/analysis/review"
	"kibitz/engine/rules"
	"kibitz/tutor/coach"
)

// forecast is the thinking done on the student's time in one position.
type forecast struct {
	*review.Forecast
	position *rules.Position
	stop     context.CancelFunc
}

func (g *Game) subject() review.Game { return g.tutor.Subject(g.game()) }

func (g *Game) audience() coach.Audience {
	a := g.tutor.Audience(g.game())
	a.Live = !g.over()
	return a
}

// foresee keeps a forecast going while it is the student's turn in a coached game.
func (g *Game) foresee() {
	if g.forecast != nil && (g.forecast.position != g.position || g.over()) {
		g.forecast.stop()
		g.forecast = nil
	}
	if g.forecast == nil && g.studentToMove() && !g.Serious {
		ctx, stop := context.WithCancel(g.ctx)
		g.forecast = &forecast{g.analyst.Foresee(ctx, g.position, g.subject().Player(g.side)), g.position, stop}
	}
}

// judge fetches the verdict on the student's last move, from the forecast if there was time for one.
func (g *Game) judge() {
	if g.unjudged == nil {
		return
	}
	p, m, index := g.unjudged.Previous(), g.unjudged.LastMove(), len(g.unjudged.History())-2
	analyst, foreseen, patience := g.analyst, g.forecast, g.patience()
	g.unjudged = nil
	g.send(&g.judging, func(ctx context.Context) func() {
		ctx, stop := context.WithTimeoutCause(ctx, patience, errSlow)
		defer stop()
		var found review.Finding
		var err error
		if foreseen != nil && foreseen.position == p {
			found, err = foreseen.Finding(ctx, m)
		} else {
			found, err = analyst.Compare(ctx, p, m)
		}
		return func() {
			if g.trouble = err; err == nil {
				g.analysis = g.analysis.WithLive(index, found)
			}
			g.catchUp()
		}
	})
}

// fitMoves keeps an entry in moves and remarks for each move played. The new ones are not judged.
func (g *Game) fitMoves() {
	kept := min(len(g.moves), len(g.played))
	g.moves, g.remarks = g.moves[:kept], g.remarks[:kept]
	for _, reached := range g.position.History()[kept+1:] {
		g.moves = append(g.moves, review.Move{Position: reached.Previous(), Move: reached.LastMove()})
		g.remarks = append(g.remarks, coach.Remark{})
	}
}

// catchUp shows the verdicts that have become known, up to the student's last move: one on the opponent's
// reply would betray it. A verdict once shown stays until the game is over.
func (g *Game) catchUp() {
	if g.Serious {
		return
	}
	last := g.lastOwn()
	if (g.unjudged != nil || g.judging.running()) && last >= 0 {
		last = max(last-2, -1) // the live verdict comes first
	}
	judge, subject, audience := g.tutor.Judge(), g.subject(), g.audience()
	for i := range last + 1 {
		if g.moves[i].Verdict != "" {
			continue
		}
		known := g.analysis
		if i < len(known.Live) && !known.Live[i].IsZero() {
			known.Positions = nil
		} else if !g.settled(i) {
			continue
		}
		if g.moves[i] = judge.At(subject, known, i); g.moves[i].Verdict != "" {
			g.remarks[i] = audience.OnMove(g.moves[:last+1], i)
		}
	}
}

func (g *Game) settled(index int) bool {
	return index < len(g.analysis.Positions) && g.analysis.Positions[index].Effort > 0
}

// lasting returns those of the marks on a position that still hold after the reply to it: attacks by and on
// men that have stayed where they were.
func lasting(marks coach.Marks, now *rules.Position) coach.Marks {
	stayed := func(s rules.Square) bool { return now.At(s) != rules.NoPiece && now.At(s) == now.Previous().At(s) }
	return coach.Marks{
		Squares: slices.DeleteFunc(slices.Clone(marks.Squares), func(m coach.Mark) bool {
			return m.Kind != coach.Attack || !stayed(m.Square) || now.Attackers(m.Square, now.At(m.Square).Color().Other()) == 0
		}),
		Arrows: slices.DeleteFunc(slices.Clone(marks.Arrows), func(a coach.Arrow) bool {
			return a.Kind != coach.Attack || !stayed(a.From) || !stayed(a.To) || !now.AttacksFrom(a.From).Has(a.To)
		}),
	}
}
