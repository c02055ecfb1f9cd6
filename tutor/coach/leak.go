package coach

import (
	"kibitz/analysis/cause"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
)

// OnLeak is OnTry for a habit that is being put right: where the move allows nothing, it says what it passes up.
func (a Audience) OnLeak(p *rules.Position, better, played uci.Line) Remark {
	r, v, c := a.OnTry(p, better, played, nil), a.at(p), cause.Compare(p, better, played, nil)
	v.Live = false
	switch harmless := v.harm(stepOf(p, played.First()), c.Proven()) == ""; {
	case !c.Missed.IsZero() && (c.Omitted || harmless):
		r.Text = prose(p.LineSAN(played.First()) + " passes up " + v.tell(c.Missed).noun())
	case harmless && len(played.Moves) > 1:
		r.Text = prose("it is well met by " + p.Play(played.First()).LineSAN(played.Moves[1]))
	}
	return r
}
