// Package scoresheet finds what was really played in a game whose written moves cannot all be.
//
// It assumes one slip of the pen at or before the first move that fails, and ranks every [Repair] by Bayes's rule:
// how likely people are to play the repaired game, times how likely they are to write it down as it was.
package scoresheet

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"kibitz/engine/cores"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

// Repair is one change to the written moves.
type Repair struct {
	At     int             // the index of the first move that it changes
	Drop   int             // how many written moves it removes
	Insert []rules.Move    // what it puts in their place
	From   *rules.Position // in which it starts
	Reach  int             // the index of the first written move that still fails, or the number of them all
	Share  float64         // of the likelihood of all the repairs that were weighed

	end   *rules.Position
	score float64 // a log likelihood
}

// Sheet is written moves, with who played them.
type Sheet struct {
	Start   *rules.Position
	Words   []string
	Players [2]human.Player
}

const (
	// farthestBack bounds the plies searched before the move that fails. Skipped pairs are far more, and get fewer.
	farthestBack, farthestPair = 160, 60
	// shortlist is how many repairs have the rest of their game weighed, and horizon how many plies past the failure.
	shortlist, horizon = 60, 12
	// leastOdds keeps a move that the model thinks impossible from ruling a game out.
	leastOdds = 1e-4
)

// Repairs returns the likeliest few repairs, best first, or none if every move can be played. If any makes the whole
// game legal, all do. Otherwise they are those that get well past the failure, as the sheet has another slip.
func (s Sheet) Repairs(ctx context.Context, model *human.Model, most int) []Repair {
	reached, err := pgn.ReadMoves(s.Start, s.Words)
	if err == nil {
		return nil
	}
	history := reached.History()
	w := weigher{Sheet: s, model: model, positions: history[len(s.Start.History())-1:]}
	repairs := w.farthest(w.candidates(ctx))
	cores.Each(len(repairs), func(i int) {
		if ctx.Err() == nil {
			repairs[i].score += w.localOdds(repairs[i])
		}
	})
	repairs = best(repairs, shortlist)
	cores.Each(len(repairs), func(i int) {
		if ctx.Err() == nil {
			repairs[i].score += w.laterOdds(repairs[i])
		}
	})
	repairs = w.pooled(repairs)
	return repairs[:min(len(repairs), most)]
}

func best(repairs []Repair, most int) []Repair {
	slices.SortStableFunc(repairs, func(a, b Repair) int { return cmp.Compare(b.score, a.score) })
	return repairs[:min(len(repairs), most)]
}

// candidates returns the repairs that get past the failure, each scored by its slip and the signs of its moves.
func (w *weigher) candidates(ctx context.Context) []Repair {
	failure := w.failure()
	first := max(failure-farthestBack, 0)
	found := make([][]Repair, failure+1-first)
	cores.Each(len(found), func(i int) {
		at := first + i
		p := w.positions[at]
		try := func(slip float64, drop int, after *rules.Position, insert ...rules.Move) {
			if at+drop > len(w.Words) {
				return
			}
			end, _ := pgn.ReadMoves(after, w.Words[at+drop:])
			if reach := at + drop + end.Ply() - after.Ply(); reach > failure {
				r := Repair{At: at, Drop: drop, Insert: slices.Clone(insert), From: p, Reach: reach, end: end}
				r.score = math.Log(slip) + w.signOdds(r)
				found[i] = append(found[i], r)
			}
		}
		try(strayMove, 1, p)
		try(w.strayPair(at), 2, p)
		for _, m := range p.Moves() {
			after := p.Play(m)
			try(miswritten(p, m, w.Words[at]), 1, after, m)
			try(skippedMove, 0, after, m)
			if failure-at > farthestPair || ctx.Err() != nil {
				continue
			}
			for _, reply := range after.Moves() {
				try(skippedPair, 0, after.Play(reply), m, reply)
			}
		}
	})
	return slices.Concat(found...)
}

// farthest keeps the repairs that make the whole game legal or, with none, those that get over half as far as any.
func (w *weigher) farthest(repairs []Repair) []Repair {
	reach := 0
	for _, r := range repairs {
		reach = max(reach, r.Reach)
	}
	if reach < len(w.Words) {
		reach = (w.failure() + reach + 1) / 2
	}
	w.last = min(reach, w.failure()+horizon)
	return slices.DeleteFunc(repairs, func(r Repair) bool { return r.Reach < reach })
}

// pooled adds up the repairs that give the same game, and returns them all with their shares, the likeliest first.
func (w *weigher) pooled(repairs []Repair) (pooled []Repair) {
	var total float64
	places := map[string]int{}
	for _, r := range best(repairs, len(repairs)) {
		var game strings.Builder
		_, moves := r.end.Played()
		for _, m := range moves {
			game.WriteString(m.String())
		}
		if _, known := places[game.String()]; !known {
			places[game.String()], pooled = len(pooled), append(pooled, r)
		}
		likelihood := math.Exp(r.score - repairs[0].score)
		pooled[places[game.String()]].Share += likelihood
		total += likelihood
	}
	for i := range pooled {
		pooled[i].Share /= total
	}
	slices.SortStableFunc(pooled, func(a, b Repair) int { return cmp.Compare(b.Share, a.Share) })
	return pooled
}

// Texts returns the moves that the repair inserts, in SAN.
func (r Repair) Texts() (texts []string) {
	p := r.From
	for _, m := range r.Insert {
		texts, p = append(texts, p.SAN(m)), p.Play(m)
	}
	return texts
}
