package drill_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/analysis/skill"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/profile"
)

// pupil is a simulated student of 1500, who errs as their peers do but for one weakness.
type pupil struct {
	*drilltest.Student
	t        *testing.T
	dice     *rand.Rand
	weakness skill.Key
}

var simulatedCauses = map[skill.Key]cause.Key{
	skill.Threats: cause.AllowedFork, skill.Safety: cause.LoosePiece, skill.Tactics: cause.MissedFork,
	skill.King: cause.AllowedMate, skill.Position: cause.BadTrade, skill.Endings: cause.PassiveKing,
}

// play stores some games, in which the weakness makes three times the usual mistakes.
func (p *pupil) play(games int) {
	for range games {
		var events []blindspot.Event
		for _, k := range skill.OnBoard {
			rate := skill.FittedNorms[k].Expected(1500, 30)
			if k == p.weakness {
				rate *= 3
			}
			for range int(distuv.Poisson{Lambda: rate, Src: p.dice}.Rand()) {
				e := mistake(p.t, p.dice, simulatedCauses[k], k == skill.Tactics)
				if e.Findability = 0.1 + 0.7*p.dice.Float64(); k == skill.Endings {
					e.Phase = rules.Endgame
				}
				events = append(events, e)
			}
		}
		p.LoseAt(p.Time, events...)
	}
}

// tally is what some days' sessions held.
type tally struct{ cards, leading, weakness, fresh, solved int }

// train plays three games a day, and on six days in seven does the session, as a solver of 1850 would.
func (p *pupil) train(days int, watched skill.Key) (sum tally) {
	for day := range days {
		p.Time = p.Time.AddDate(0, 0, 1)
		found := must(p.Profiles.Open())
		must(p.Focuses.Advance(found))
		if p.play(3); day%7 == 5 {
			continue
		}
		found = must(p.Profiles.Open())
		focus, _, _ := p.Focuses.Current(found)
		for _, c := range must(p.Drills.Deal(drill.Request{})).Cards {
			load, right := 1, p.dice.Float64() < 1/(1+math.Pow(10, float64(cmp.Or(c.Rating, 1500)-1850)/400))
			if c.PlayOut == nil {
				answer(p.t, p.Student, c, right)
			} else if load = map[bool]int{true: 6, false: 2}[c.Ending() == ""]; p.Drills.Skip(c) != nil {
				p.t.Fatal("a game cannot be skipped")
			}
			if sum.cards += load; c.Skill == string(watched) {
				sum.weakness += load
			}
			if c.Skill == focus.Key || slices.ContainsFunc(found.TopSkills(), func(s profile.Skill) bool { return s.Key == c.Skill }) {
				sum.leading += load
			}
			if c.Memory.Last == "" && c.Rating != 0 {
				sum.fresh, sum.solved = sum.fresh+1, sum.solved+map[bool]int{true: 1}[right]
			}
		}
	}
	return sum
}

// Each weakness is in a skill that costs most players little. It is there for 60 games and a month, and then gone.
func TestNinetyDaysFindAWeaknessTrainItAndLetItGo(t *testing.T) {
	for _, weakness := range []skill.Key{skill.King, skill.Endings} {
		t.Run(string(weakness), func(t *testing.T) {
			t.Parallel()
			p := pupil{drilltest.New(t), t, rand.New(rand.NewPCG(1, uint64(len(weakness)))), weakness}
			if err := p.Settings.Change(func(s *store.Settings) { s.Rating = 1500 }); err != nil {
				t.Fatal(err)
			}
			p.play(60)
			if top := must(p.Profiles.Open()).Skills[0]; top.Key != string(weakness) || !top.WorseThanPeers {
				t.Errorf("after 60 games %s leads: %+v", top.Key, top.Estimate)
			}
			first := p.train(30, weakness)
			p.weakness = ""
			middle, last := p.train(46, weakness), p.train(14, weakness)
			t.Logf("the first month: %+v; the next 46 days: %+v; the last fortnight: %+v", first, middle, last)
			if 3*first.weakness < first.cards || 5*last.weakness > last.cards {
				t.Error("the weakness did not get its time, or kept it")
			}
			if solved := 100 * (first.solved + middle.solved + last.solved) / (first.fresh + middle.fresh + last.fresh); solved < 70 || solved > 87 {
				t.Errorf("%d%% of the new cards are solved", solved)
			}
			for _, span := range []tally{first, middle, last} {
				if span.cards%12 != 0 || 3*span.leading < 2*span.cards {
					t.Errorf("%+v", span)
				}
			}
		})
	}
}
