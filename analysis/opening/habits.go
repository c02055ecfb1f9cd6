package opening

import (
	"math"
	"slices"

	"kibitz/engine/human"
	"kibitz/engine/rules"
)

// Habits is what one side has played in some games, by the low 32 bits of a position's key.
type Habits map[uint32][]Habit

// Habit is a move with the games in which it was played. An old game counts for less than one.
type Habit struct {
	Move   rules.Move `json:"move"`
	Weight float64    `json:"weight"`
}

// Memory is how far somebody's earlier games foretell their next.
type Memory struct {
	HalfLife float64 // the number of later games after which a game counts half
	Prior    float64 // how many games the human model counts as
}

// The memories that best foretold the next 100 games of public players from their first 100.
var (
	OfPlayer    = Memory{HalfLife: 50, Prior: 2}
	OfOpponents = Memory{HalfLife: 1000, Prior: 100}
)

// habitGames is how many of the latest games with a colour are counted.
const habitGames = 2000

// Habits returns what a side played in the tree's games.
func (t Tree) Habits(mover rules.Color, memory Memory) Habits {
	habits := Habits{}
	for age, g := range t.Games[:min(len(t.Games), habitGames)] {
		weight := math.Exp2(-float64(age) / memory.HalfLife)
		for ply := int(mover); ply < g.Line.Len(); ply += 2 {
			key, move := g.Line.key(ply), g.Line.move(ply)
			i := slices.IndexFunc(habits[key], func(h Habit) bool { return h.Move == move })
			if i < 0 {
				i, habits[key] = len(habits[key]), append(habits[key], Habit{Move: move})
			}
			habits[key][i].Weight += weight
		}
	}
	return habits
}

// At returns the weight of each move that was played in a position.
func (h Habits) At(p *rules.Position) (played human.Odds) {
	for _, habit := range h[uint32(p.Key())] {
		if p.Legal(habit.Move) { // two keys may collide
			played = append(played, human.Choice{Move: habit.Move, Probability: habit.Weight})
		}
	}
	return played
}

// Odds returns the human model's odds in a position, drawn toward the habits by their weight, in a new slice.
func (h Habits) Odds(p *rules.Position, model human.Odds, memory Memory) human.Odds {
	played, odds := h.At(p), slices.Clone(model)
	for i, c := range odds {
		odds[i].Probability = (played.Of(c.Move) + memory.Prior*c.Probability) / (played.Total() + memory.Prior)
	}
	odds.Sort()
	return odds
}
