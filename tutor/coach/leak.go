package coach

import (
	"kibitz/analysis/cause"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// OnLeak is OnTry for a habit that is being put right: where the move allows nothing, it says what it passes up.
func (a Audience) OnLeak(p *rules.Position, better, played uci.Line) Remark {
	r, v, c := a.OnTry(p, better, played), a.at(p), cause.Compare(p, better, played)
	if v.Live = false; !c.Missed.IsZero() && (c.Omitted || v.harm(stepOf(p, played.First()), c) == "") {
		r.Text = prose(p.LineSAN(played.First()) + " passes up " + v.tell(c.Missed).noun())
	}
	return r
}
