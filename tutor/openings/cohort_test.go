package openings_test

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat"

	"kibitz/analysis/opening"
	"kibitz/engine/rules"
	"kibitz/tutor/openings"
	"kibitz/tutor/tutortest"
)

var homes = flag.String("homes", "", "a `pattern` of data folders, each with one player's reviewed games")

func cohort(t *testing.T) (books []openings.Book) {
	folders, _ := filepath.Glob(*homes)
	if *homes == "" || len(folders) == 0 {
		t.Skip("needs -homes")
	}
	for _, folder := range folders {
		books = append(books, must(tutortest.Open(t, folder, "").Books.Current(t.Context())))
	}
	return books
}

// TestEvidence measures the variances behind [opening.Evidence], by a one-way analysis of variance over openings.
func TestEvidence(t *testing.T) {
	books := cohort(t)
	for name, part := range map[string]func(opening.Parts) float64{
		"Errors": func(p opening.Parts) float64 { return p.Errors }, "Gifts": func(p opening.Parts) float64 { return p.Gifts },
		"Edge": func(p opening.Parts) float64 { return p.Errors + p.Gifts }, "Later": func(p opening.Parts) float64 { return p.Later },
	} {
		var within, withinDegrees, between, betweenDegrees, size float64
		for _, b := range books {
			for _, tree := range b.Trees {
				var all []float64
				groups := map[string][]float64{}
				for _, g := range tree.Games {
					p, _, _ := g.Parts(tree.Side)
					all, groups[g.Family] = append(all, part(p)), append(groups[g.Family], part(p))
				}
				mean := stat.Mean(all, nil)
				for _, group := range groups {
					n, apart := float64(len(group)), stat.Mean(group, nil)-mean
					within, withinDegrees = within+n*stat.PopVariance(group, nil), withinDegrees+n-1
					between, size = between+n*apart*apart, size+n-n*n/float64(len(all))
				}
				betweenDegrees += float64(len(groups) - 1)
			}
		}
		noise := within / withinDegrees
		signal := (between - betweenDegrees*noise) / size
		if t.Logf("%s: %.0f between games, %.1f between openings: %.0f games", name, noise, signal, noise/signal); !(noise > 0) {
			t.Errorf("%s does not vary", name)
		}
	}
}

// TestWeakOpeningsStayWeak names the weak openings from each half of a player's games, and scores them in the other.
func TestWeakOpeningsStayWeak(t *testing.T) {
	var early, whole, foretold []float64
	for _, b := range cohort(t) {
		for half := range 2 {
			named, other := b, b
			for side, tree := range b.Trees {
				parts := [2][]opening.Game{tree.Games[:len(tree.Games)/2], tree.Games[len(tree.Games)/2:]}
				named.Trees[side].Games, other.Trees[side].Games = parts[half], parts[1-half]
			}
			for _, weak := range named.Weak(rules.White, rules.Black) {
				var usual opening.Parts
				games := other.Trees[weak.Side].Games
				for _, g := range games {
					p, _, _ := g.Parts(weak.Side)
					usual.Errors, usual.Later = usual.Errors+(p.Errors+p.Gifts)/float64(len(games)), usual.Later+p.Total()/float64(len(games))
				}
				for _, g := range games {
					if p, _, _ := g.Parts(weak.Side); g.Family == weak.Family {
						early, whole, foretold = append(early, p.Errors+p.Gifts-usual.Errors), append(whole, p.Total()-usual.Later), append(foretold, weak.Total())
					}
				}
			}
		}
	}
	figure := func(x []float64) (mean, err float64) {
		return stat.Mean(x, nil), stat.StdErr(stat.StdDev(x, nil), float64(len(x)))
	}
	atTwelve, atTwelveErr := figure(early)
	result, resultErr := figure(whole)
	t.Logf("%d other games: foretold %+.1f; at move 12 %+.1f±%.1f, and in the result %+.1f±%.1f", len(whole), stat.Mean(foretold, nil), atTwelve, atTwelveErr, result, resultErr)
	if result > 0 && atTwelve > 0 {
		t.Error("the weak openings are not")
	}
}

// TestFillingTheGaps drafts a repertoire, and takes the first answer to every gap that is worth filling. It changes
// the folders.
func TestFillingTheGaps(t *testing.T) {
	folders, _ := filepath.Glob(*homes)
	for i := range cohort(t) {
		books := tutortest.Open(t, folders[i], "").Books
		must(must(books.Open()).Draft(rules.White, rules.Black))
		for _, side := range []rules.Color{rules.White, rules.Black} {
			var offered []int
			began, before := time.Now(), must(books.Open()).Reach(side)
			reach := before
			for ; len(reach.Gaps) > 0 && reach.Gaps[0].Share >= openings.WorthFilling; reach = must(books.Open()).Reach(side) {
				answers := must(must(books.Open()).Answers(t.Context(), reach.Gaps[0].Position, nil))
				if err := books.Add(side, reach.Gaps[0].Position.Play(answers[0].Move)); err != nil || len(offered) > 200 {
					t.Fatal(len(offered), err)
				}
				offered = append(offered, len(answers))
			}
			t.Logf("%s: %d gaps (%d with one answer) in %.0f s; coverage %.0f%% to %.0f%%", side, len(offered),
				len(offered)-len(slices.DeleteFunc(slices.Clone(offered), func(n int) bool { return n == 1 })), time.Since(began).Seconds(), 100*before.Coverage, 100*reach.Coverage)
		}
	}
}
