package scout

import (
	"flag"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"kibitz/analysis/opening"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/openings"
	"kibitz/tutor/tutortest"
)

var players = flag.String("players", "", "a `pattern` of PGN files, each with 200 games or more of a player named student")

// halves returns each player's first 100 games and their next 100.
func halves(t *testing.T) (all [][2]Opponent) {
	names, _ := filepath.Glob(*players)
	if *players == "" || len(names) == 0 {
		t.Skip("needs -players")
	}
	for _, name := range names {
		var g gathered
		for game, err := range pgn.GamesIn(name) {
			if err == nil {
				g.add(game)
			}
		}
		slices.SortStableFunc(g.entries, func(a, b store.Entry) int { return a.Time.Compare(b.Time) })
		latest := g.entries[max(len(g.entries)-200, 0):]
		slices.Reverse(latest)
		first, _ := gathered{entries: latest[100:]}.opponent("student")
		next, _ := gathered{entries: latest[:100]}.opponent("student")
		all = append(all, [2]Opponent{first, next})
	}
	return all
}

// foretell returns the share of a player's moves that are matched, over the first ten plies of the later games, and the
// log loss.
func foretell(all [][2]Opponent, forecastOf func(Opponent, rules.Color) openings.Forecast) (matched, loss float64) {
	var moves float64
	for _, h := range all {
		for _, tree := range h[1].Trees {
			forecast := forecastOf(h[0], tree.Side)
			for _, g := range tree.Games {
				p := rules.Start()
				for _, m := range g.Line.Moves()[:min(g.Line.Len(), 10)] {
					if p.Turn() == tree.Side {
						odds := forecast(p)
						if moves, loss = moves+1, loss-math.Log(odds.Of(m)); odds[0].Move == m {
							matched++
						}
					}
					p = p.Play(m)
				}
			}
		}
	}
	return 100 * matched / moves, loss / moves
}

func TestHabitsForetellAPlayersNextGames(t *testing.T) {
	all, books := halves(t), tutortest.New(t).Books
	plain, plainLoss := foretell(all, func(o Opponent, _ rules.Color) openings.Forecast {
		return func(p *rules.Position) human.Odds { return books.OddsAt(o.Rating, p) }
	})
	scouted, loss := foretell(all, func(o Opponent, side rules.Color) openings.Forecast { return o.Forecast(books, side) })
	t.Logf("%d players: the model matches %.1f%% (log loss %.3f), and scouting %.1f%% (%.3f)", len(all), plain, plainLoss, scouted, loss)
	if scouted < plain+8 {
		t.Error("that is under 8 points more")
	}
}

// drafted is the repertoire of the moves that a player has repeated.
func drafted(tree opening.Tree) opening.Repertoire {
	r := opening.Repertoire{}
	for _, s := range tree.Commonest(math.MaxInt) {
		if first := tree.At(s.Position).Branches[0]; first.Games > 1 {
			r[s.Position.Key()] = []rules.Move{first.Move}
		}
	}
	return r
}

// met returns the coverage that a repertoire had in some games. A game counts only for as long as its player kept to
// the repertoire, as in a survival curve.
func met(r opening.Repertoire, tree opening.Tree) (coverage float64) {
	var asked, answered [opening.CoveredMoves]float64
	for _, g := range tree.Games {
		p := rules.Start()
		for _, m := range g.Line.Moves()[:min(g.Line.Len(), 2*opening.CoveredMoves)] {
			if p.Turn() == tree.Side && !slices.Contains(r.Moves(p), m) {
				break
			}
			if p = p.Play(m); p.Turn() == tree.Side {
				asked[(p.Ply()-1)/2]++
				answered[(p.Ply()-1)/2] += float64(min(len(r.Moves(p)), 1))
			}
		}
	}
	surviving := 1.0
	for i := range asked {
		surviving *= answered[i] / max(asked[i], 1)
		coverage += surviving / opening.CoveredMoves
	}
	return coverage
}

func TestPredictedCoverageAgreesWithLaterGames(t *testing.T) {
	all, books := halves(t), tutortest.New(t).Books
	var bias, miss float64
	for _, h := range all {
		var off float64
		for side, tree := range h[0].Trees {
			r, habits := drafted(tree), tree.Habits(tree.Side.Other(), opening.OfOpponents)
			reach := r.Reach(tree.Side, func(p *rules.Position) human.Odds {
				return habits.Odds(p, books.OddsAt(h[0].Rating, p), opening.OfOpponents)
			})
			off += 100 * (reach.Coverage - met(r, h[1].Trees[side])) / 2
		}
		bias, miss = bias+off/float64(len(all)), miss+math.Abs(off)/float64(len(all))
	}
	if t.Logf("%d players: predicted less actual coverage is %+.1f points, and %.1f either way for one player", len(all), bias, miss); miss > 5 {
		t.Error("that is over 5 points")
	}
}
