package opening

import (
	"cmp"
	"math"
	"slices"

	"kibitz/engine/rules"
)

// Standing is how an opening goes for the player. Its figures are in points of score per 100 games.
type Standing struct {
	Side   rules.Color
	Family string
	Record
	Reviewed int
	Bullet   int     // further games, which are left out
	Edge     float64 // the mean win chance that they have gained by move 12, in the reviewed games
	Parts            // against their other games with the colour, each shrunk by its evidence
	tree     Tree
}

// Parts divides a game's result into three, which add up to it.
type Parts struct {
	Errors float64 // what the engine says that the player's own moves lose up to move 12, as a negative number
	Gifts  float64 // what their opponents' do
	Later  float64 // what the result adds to the position at move 12, beyond what the ratings foretell
}

// Total returns the sum of the parts.
func (p Parts) Total() float64 { return p.Errors + p.Gifts + p.Later }

// Evidence is the number of games at which a part is believed by half: the variance between games over that between
// one player's openings. The first two share the figure of their sum, since in a sharp opening they cancel. The last
// showed no variance between openings, and is chosen. docs/internals/training.md has the measurement.
var Evidence = Parts{Errors: 60, Gifts: 60, Later: 200}

// Cost returns the points that the opening loses in 100 of its games, against the player's others.
func (s Standing) Cost() float64 { return -s.Total() }

// Parts returns a game's, of which only a reviewed game has the first two, and only a finished one the last.
func (g Game) Parts(side rules.Color) (p Parts, reviewed, finished bool) {
	for ply := range g.Line.Len() {
		cost := g.Line.cost(ply)
		if reviewed = reviewed || cost.Judged > 0; rules.Color(ply%2) == side {
			p.Errors -= cost.loss
		} else {
			p.Gifts += cost.loss
		}
	}
	points, finished := g.Result.Points(side)
	expected := 1 / (1 + math.Pow(10, -float64(g.Lead)/400))
	p.Later = 100*(points-expected) - p.Errors - p.Gifts
	return p, reviewed, finished
}

// tally sums the parts of some games.
type tally struct {
	Parts
	reviewed, finished float64
}

func (t *tally) add(p Parts, reviewed, finished bool) {
	if reviewed {
		t.Errors, t.Gifts, t.reviewed = t.Errors+p.Errors, t.Gifts+p.Gifts, t.reviewed+1
	}
	if finished {
		t.Later, t.finished = t.Later+p.Later, t.finished+1
	}
}

// against returns how far the tally's means lie from those of all the games, shrunk by the evidence.
func (t tally) against(all tally) Parts {
	shrunk := func(sum, n, sumOfAll, nOfAll, evidence float64) float64 {
		return (sum - n*sumOfAll/max(nOfAll, 1)) / (n + evidence)
	}
	return Parts{
		shrunk(t.Errors, t.reviewed, all.Errors, all.reviewed, Evidence.Errors),
		shrunk(t.Gifts, t.reviewed, all.Gifts, all.reviewed, Evidence.Gifts),
		shrunk(t.Later, t.finished, all.Later, all.finished, Evidence.Later),
	}
}

// fewestGames is how often an opening must have been played to have a standing.
const fewestGames = 3

// Standings returns the player's openings, the costliest first.
func (t Tree) Standings() (standings []Standing) {
	type family struct {
		Record
		tally
		bullet int
	}
	var all tally
	families := map[string]*family{}
	for _, g := range t.Games {
		f := families[g.Family]
		if f == nil {
			f = new(family)
			families[g.Family] = f
		}
		if g.Bullet {
			f.bullet++
			continue
		}
		parts, reviewed, finished := g.Parts(t.Side)
		all.add(parts, reviewed, finished)
		f.tally.add(parts, reviewed, finished)
		f.Record.add(g.Result, t.Side)
	}
	for name, f := range families {
		if name != "" && f.Games >= fewestGames {
			standings = append(standings, Standing{
				Side: t.Side, Family: name, Record: f.Record, Reviewed: int(f.reviewed), Bullet: f.bullet,
				Edge: (f.Errors + f.Gifts) / max(f.reviewed, 1), Parts: f.against(all), tree: t,
			})
		}
	}
	slices.SortFunc(standings, ByCost)
	return standings
}

// ByCost orders standings, the costliest first.
func ByCost(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Cost(), a.Cost()), cmp.Compare(a.Family, b.Family))
}

// Position returns where the opening begins, by the commonest moves of its games.
func (s Standing) Position() *rules.Position {
	p, games := rules.Start(), Tree{Side: s.Side}
	for _, g := range s.tree.Games {
		if g.Family == s.Family {
			games.Games = append(games.Games, g)
		}
	}
	for p.Opening().Family() != s.Family && p.Ply() < Depth {
		branches := games.At(p).Branches
		if len(branches) == 0 {
			break
		}
		p = p.Play(branches[0].Move)
	}
	return p
}
