package query_test

import (
	"strings"
	"testing"

	"kibitz/engine/rules/rulestest"
	"kibitz/store"
	"kibitz/tutor/profile/profiletest"
	"kibitz/tutor/query"
	"kibitz/tutor/tutortest"
)

func TestEveryTopicOfEveryQueryHasAnAnswerOrAReason(t *testing.T) {
	tu := profiletest.New(t, 3)
	for _, fen := range []string{"", "6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "7k/8/5KQ1/8/8/8/8/8 b", "8/8/8/8/8/5k2/8/r3K3 w"} {
		var scene query.Scene
		if fen != "" {
			scene.Position = rulestest.Position(t, fen, "")
		}
		for _, q := range query.All() {
			topics := append([]string{""}, q.Topics...)
			if fen != "" && !q.OnBoard {
				topics = topics[:1]
			}
			for _, topic := range topics {
				a, err := tu.Coach.Run(t.Context(), scene, q.Call(query.Args{Topic: topic}))
				if err != nil || a.Text == "" || strings.Contains(a.Text, "%!") || strings.Contains(a.Text, "NaN") {
					t.Errorf("%s %s at %q: %q, %v", q.Name, topic, fen, a.Text, err)
				}
			}
		}
	}
}

func TestAMalformedCallIsToldWhy(t *testing.T) {
	q, _ := query.Named("games")
	for arguments, want := range map[string]string{
		`{"speed":"warp"}`: "speed must be one of bullet", `{"since":"March"}`: "a day such as", `{"move":"e4"}`: "games takes no move",
		`{"last":-1}`: "negative", `{"colour":"white"}`: `unknown field "colour"`, `{"Whether":"good"}`: "unknown field",
		`{"opponent":"` + strings.Repeat("x", 501) + `"}`: "longer than 500",
	} {
		if _, err := q.Parse([]byte(arguments)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: %v", arguments, err)
		}
	}
}

func TestNoQueryBreaksTheSeal(t *testing.T) {
	tu := tutortest.New(t)
	g := tutortest.Store(t, tu, "1. e4 e5 2. Bc4 Nc6 3. Qh5 a6 *", "white", func(g *store.Game) { g.Origin, g.Ongoing = store.Played, true })
	final, before := query.Scene{Position: rulestest.Position(t, g.Score.Final.FEN(), "")}, query.Scene{Position: g.Score.Final.Previous()}
	refuses := func(scene query.Scene, call query.Call) {
		if a, err := tu.Coach.Run(t.Context(), scene, call); err != nil || !strings.Contains(a.Text, "Serious game") {
			t.Errorf("%+v: %q, %v", call, a.Text, err)
		}
	}
	for _, q := range query.All() {
		if q.Takes("game") {
			refuses(query.Scene{}, q.Call(query.Args{Game: g.ID}))
		}
		if q.OnBoard {
			refuses(final, q.Call(query.Args{}))
			refuses(before, q.Call(query.Args{After: "a6"}))
			refuses(final, q.Call(query.Args{After: "d3"}))
		}
	}
	refuses(before, query.Call{Name: "judge_move", Args: query.Args{Move: "a6"}})
}
