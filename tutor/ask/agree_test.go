package ask_test

import (
	"fmt"
	"strings"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/profile"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/progress"
	"kibitz/tutor/query"
	"kibitz/tutor/study"
	"kibitz/tutor/tutortest"
)

// These tests hold the coach's answers to the figures of the screens.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnOpeningHasOneRecordEverywhere(t *testing.T) {
	tu := tutortest.New(t)
	for _, games := range []struct {
		count int
		text  string
	}{{6, `[TimeControl "600"] 1. e4 c5 0-1`}, {3, `[TimeControl "60"] 1. e4 c5 1-0`}, {12, `[TimeControl "600"] 1. e4 e6 1-0`}} {
		for range games.count {
			tutortest.Store(t, tu, games.text, "white")
		}
	}
	if r := must(tu.Dashboards.Read(t.Context(), progress.NoBullet, nil)).Openings[1]; r.Games() != 6 || r.Score() != 0 {
		t.Errorf("Progress has %+v", r)
	}
	wantAnswer(t, tu, query.Scene{}, "how do I do against the Sicilian?", "In 6 games in the Sicilian Defense you score 0%", "leaves out 3")
	wantAnswer(t, tu, query.Scene{}, "show me my Sicilian games", "You have 6 games in the Sicilian Defense, and 3 more")
	wantAnswer(t, tu, query.Scene{}, "what is my worst opening?", "Sicilian Defense. You score 0% in 6 games as White. That leaves out 3") // as Openings says
}

func TestAMistakeIsCountedAlikeEverywhere(t *testing.T) {
	tu := profiletest.New(t, 3)
	profiletest.Add(t, tu, `[TimeControl "600"] 1. e4 e5 {[%clk 0:10:00]} 2. Bc4 Nc6 {[%clk 0:00:09]} 3. Qh5 Nf6 {[%clk 0:00:05]} 4. Qxf7# 1-0`, false)
	p := must(tu.Profiles.Refresh(t.Context(), nil))
	b, _ := p.Find("allowedMate")
	causes := must(tu.Dashboards.Read(t.Context(), progress.NoBullet, nil)).Causes
	if p.Scrambles != 1 || causes.Sample != p.Mistakes || causes.Buckets[0].Name != b.Name || causes.Buckets[0].Count != b.Total() {
		t.Errorf("Progress has %+v; Blindspots %d mistakes, %d in time trouble, and %s", causes, p.Mistakes, p.Scrambles, b.Claim())
	}
	named := query.Call{Name: "skill", Args: query.Args{Words: "how often am I " + strings.ToLower(b.Name)}}
	if a := must(tu.Coach.Run(t.Context(), query.Scene{}, named)); !strings.HasPrefix(a.Text, b.Name+": "+b.Claim()) {
		t.Error(a.Text)
	}
}

func TestWhatToWorkOnIsTheFocus(t *testing.T) {
	tu := profiletest.New(t, 30)
	p := must(tu.Profiles.Refresh(t.Context(), nil))
	chosen := p.Skills[1]
	if err := tu.Focuses.Choose(p, chosen.Key); err != nil {
		t.Fatal(err)
	}
	for _, question := range []string{"what should I work on?", "what should I do today?"} {
		wantAnswer(t, tu, query.Scene{}, question, "Your focus is "+profile.InSentence(chosen.Name))
	}
}

func TestTheMinutesLeftAreThoseOfHome(t *testing.T) {
	tu := tutortest.New(t)
	for _, c := range must(tu.Drills.Deal(drill.Request{Count: 6})).Cards {
		if err := tu.Drills.Skip(c); err != nil {
			t.Fatal(err)
		}
	}
	left := must(tu.Drills.History()).MinutesLeft()
	for _, question := range []string{"what should I do today?", "I have 5 minutes", "what is my streak?"} {
		wantAnswer(t, tu, query.Scene{}, question, fmt.Sprint("bout ", left, " minutes"))
	}
}

func TestAMoveThatADrillRefusesIsCalledSoundNowhere(t *testing.T) {
	tu := tutortest.New(t)
	if err := tu.Settings.Change(func(s *store.Settings) { s.Rating = 600 }); err != nil {
		t.Fatal(err)
	}
	scene := query.Scene{Position: rulestest.Position(t, "", "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5")}
	best := wantAnswer(t, tu, scene, "what should I play?", "best move is d5")
	_, also, _ := strings.Cut(strings.Split(best.Text, "\n")[0], "Also sound:")
	s := must(study.Glance(tu.Engines.Model(), scene.Position, 600, tu.Settings.Choices().RatingScale()).Searched(t.Context(), tu.Engines))
	var flattered int // moves that are no errors between beginners, though a drill refuses them
	for _, m := range s.Judged[1:] {
		if m.Verdict.IsError() || m.Grader.Sound(m.Best, m.Played) {
			continue
		}
		flattered++
		wantAnswer(t, tu, scene, "is "+m.SAN()+" good?", "doubtful")
		if advice := strings.Join(s.Advice(), " "); strings.Contains(also, m.SAN()) || !strings.Contains(advice, m.SAN()+" is doubtful") {
			t.Errorf("%s is recommended: %s\n%s", m.SAN(), best.Text, advice)
		}
	}
	if flattered == 0 {
		t.Error("the position no longer has such a move")
	}
}
