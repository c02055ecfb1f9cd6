package openings

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/analysis/opening"
	"kibitz/engine/cores"
	"kibitz/engine/rules"
	"kibitz/engine/uci"
	"kibitz/store"
	"kibitz/tutor/coach"
	"kibitz/tutor/library"
)

// Leaks returns the leaks with some colours, the worst first.
func (b Book) Leaks(sides ...rules.Color) (leaks []opening.Leak) {
	bySide := make([][]opening.Leak, len(sides))
	cores.Each(len(sides), func(i int) { bySide[i] = b.leaks[sides[i]]() })
	leaks = slices.Concat(bySide...)
	slices.SortStableFunc(leaks, opening.ByDrain)
	return leaks
}

// Repair is a leak, with what is wrong with it and what to play instead.
type Repair struct {
	opening.Leak
	From     *rules.Position // where it is played, with the moves that lead there
	Played   uci.Line        // the leak and its refutation
	Better   uci.Line        // of the sound moves, the repertoire's or else the one that most peers choose
	Peers    float64         // the share of them that do
	Sound    []rules.Move    // all that are known to be, Better's first
	Reason   coach.Remark    // its marks suit the board after the leak
	Prepared bool            // the leak is in the repertoire, so the student means it
	Source   store.CardGame  // the game whose review this is from
}

// plainlySound is the severity under which a move can be advised: half of what makes a leak.
const plainlySound = 1.5

// Repair explains a leak from the review of one game that has it.
func (b Book) Repair(l opening.Leak) (Repair, error) {
	id := store.GameID(l.Game.ID)
	_, choices, stamp, err := b.books.Library.Choices(id)
	if err != nil {
		return Repair{}, err
	}
	if l.Ply >= len(choices) || choices[l.Ply].Move.Move != l.Move || len(choices[l.Ply].Best.Moves) == 0 {
		return Repair{}, fmt.Errorf("game %d has changed since its opening was read", id)
	}
	c := choices[l.Ply]
	p, side := c.Position, c.Mover()
	prepared, peers := b.Repertoires[side].Moves.Moves(p), b.peers(p)
	appeal := func(line uci.Line) float64 {
		if slices.Contains(prepared, line.First()) {
			return 1
		}
		return peers.Of(line.First())
	}
	sound := b.soundIn(c)
	slices.SortStableFunc(sound, func(x, y uci.Line) int { return cmp.Compare(appeal(y), appeal(x)) })

	e := b.entries[slices.IndexFunc(b.entries, func(e store.Entry) bool { return e.ID == id })]
	r := Repair{
		Leak: l, From: p, Played: c.Played, Better: sound[0], Peers: peers.Of(sound[0].First()), Prepared: slices.Contains(prepared, l.Move),
		Reason: b.books.Settings.Audience(side).OnLeak(p, sound[0], c.Played),
		Source: store.CardGame{ID: id, Index: l.Ply, Opponent: e.Opponent(), Time: e.Time, Stamp: stamp},
	}
	for _, line := range sound {
		if !slices.Contains(r.Sound, line.First()) {
			r.Sound = append(r.Sound, line.First())
		}
	}
	return r, nil
}

// soundIn returns the best line, and the others that are nearly as good and that no review has faulted.
func (b Book) soundIn(c library.Choice) []uci.Line {
	var rivals []uci.Line
	for _, a := range c.Sound {
		rivals = append(rivals, a.Line)
	}
	played := b.Trees[c.Mover()].At(c.Position).Branches
	return append([]uci.Line{c.Best}, slices.DeleteFunc(append(rivals, c.Tempting...), func(l uci.Line) bool {
		faulted := slices.ContainsFunc(played, func(branch opening.Branch) bool { return branch.Move == l.First() && branch.Unsound() })
		return faulted || l.First() == c.Move.Move || c.Grader.Severity(c.Best, l) >= plainlySound
	})...)
}

// Repairs explains the worst leaks, at most so many.
func (b Book) Repairs(leaks []opening.Leak, most int) ([]Repair, error) {
	repairs := make([]Repair, min(len(leaks), most))
	for i := range repairs {
		var err error
		if repairs[i], err = b.Repair(leaks[i]); err != nil {
			return nil, err
		}
	}
	return repairs, nil
}

// Advice says what to play instead.
func (r Repair) Advice() string {
	advice := fmt.Sprintf("Play %s, as %s of players at your rating do.", r.From.LineSAN(r.Better.First()), coach.Percent(r.Peers))
	if r.Peers < popular {
		advice = fmt.Sprintf("Play %s: few at your rating find it, so it is worth learning.", r.From.LineSAN(r.Better.First()))
	}
	if r.Prepared {
		advice += " The leak is in your repertoire, so it is not drilled."
	}
	return advice
}

// Refutation returns the leak and as much of what follows as proves the reason.
func (r Repair) Refutation() []rules.Move {
	return r.Played.Moves[:min(len(r.Played.Moves), 1+max(len(r.Reason.Line), 1))]
}
