package main

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"gonum.org/v1/gonum/stat"

	"kibitz/analysis/skill"
	"kibitz/tutor/profile"
)

// record is what the players show of one skill.
type record struct {
	made, peers       float64
	halves            [2][]float64 // each player's mistakes over their peers', once their level in all skills is taken out
	byRating, byGames float64      // the deviance of the later games from what each predicts
}

// skills takes students in pairs, each of which is one player's games dealt alternately. It shows how far each skill
// repeats between the halves, and how well a player's earlier games predict their later ones.
func skills(students []student) {
	records, claimed, predicted := map[string]*record{}, 0, 0
	for _, s := range students[0].Skills {
		records[s.Key] = &record{}
	}
	for pair := range slices.Chunk(students[:len(students)&^1], 2) {
		for half, s := range pair {
			addHalf(records, half, s.Profile)
		}
		games := slices.Concat(pair[0].Games, pair[1].Games)
		slices.SortStableFunc(games, func(a, b profile.Game) int { return a.Time.Compare(b.Time) })
		whole, earlier, later := of(pair[0], games), of(pair[0], games[:len(games)/2]), of(pair[0], games[len(games)/2:])
		if slices.ContainsFunc(whole.Skills, func(s profile.Skill) bool { return s.WorseThanPeers }) {
			claimed++
		}
		if addPrediction(records, earlier, later) {
			predicted++
		}
		fmt.Printf("%s: %s\n", pair[0].name, whole.Diagnosis())
	}
	fmt.Println("\n| Skill | Count, to peers' | Halves correlate | Deviance: by rating | by earlier games |")
	for _, key := range slices.Sorted(maps.Keys(records)) {
		r := records[key]
		fmt.Printf("| %s | %.2f | %.2f | %.0f | %.0f |\n", profile.Name(key), r.made/r.peers, stat.Correlation(r.halves[0], r.halves[1], nil), r.byRating, r.byGames)
	}
	fmt.Printf("\nOf %d players, %d are worse than peers in something, and %d are predicted better by their earlier games.\n", len(students)/2, claimed, predicted)
}

// of returns the profile of some games.
func of(s student, games []profile.Game) profile.Profile {
	s.Games = games
	return s.Until(time.Now())
}

func addHalf(records map[string]*record, half int, p profile.Profile) {
	var made, peers float64
	for _, s := range p.Skills {
		made, peers = made+float64(s.Misses), peers+s.Peers
	}
	for _, s := range p.Skills {
		r := records[s.Key]
		r.made, r.peers = r.made+float64(s.Misses), r.peers+s.Peers
		r.halves[half] = append(r.halves[half], math.Log((float64(s.Misses)+0.5)/(s.Peers*made/peers+0.5)))
	}
}

// addPrediction reports whether the earlier games predict the later ones' counts better than the rating alone does.
func addPrediction(records map[string]*record, earlier, later profile.Profile) bool {
	var gain float64
	for _, s := range later.Skills {
		before, _ := earlier.Skill(s.Key)
		byRating, byGames := s.Peers, s.Peers*before.Estimate.Ratio
		if s.Key == string(skill.Clock) { // whose peers in the later games are not known beforehand
			timed := float64(s.Chances)
			byRating, byGames = timed*skill.ClockEvidence{}.PeerRate(), timed*before.Peers/float64(max(before.Chances, 1))*before.Estimate.Ratio
		}
		r, made := records[s.Key], float64(s.Misses)
		r.byRating, r.byGames = r.byRating+deviance(made, byRating), r.byGames+deviance(made, byGames)
		gain += deviance(made, byRating) - deviance(made, byGames)
	}
	return gain > 0
}

// deviance is Poisson's.
func deviance(count, expected float64) float64 {
	if count == 0 {
		return 2 * expected
	}
	return 2 * (count*math.Log(count/expected) - count + expected)
}
