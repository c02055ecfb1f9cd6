package question

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"kibitz/tutor/query"
)

func TestEveryLabelIsAQueryAndItsOfferIsUnderstood(t *testing.T) {
	m := fitted()
	for i, label := range m.Labels {
		name, topic, _ := strings.Cut(label, "/")
		q, found := query.Named(name)
		if label == Other || name == "follow" {
			continue
		} else if !found || topic != "" && !slices.Contains(q.Topics, topic) {
			t.Errorf("%s is not in the catalogue", label)
		}
		for _, board := range []bool{true, q.OnBoard} {
			if got := (Reader{Now: today, Board: board}).Read(m.Questions[i]); got.label != label {
				t.Errorf("%q is read as %q, not %s", m.Questions[i], got.label, label)
			}
		}
	}
}

func TestArgumentsAreReadFromTheWords(t *testing.T) {
	for question, want := range map[string]string{
		"show my blitz losses in the caro-kann last month": `games {"opening":"caro kann","result":"lost","speed":"blitz","since":"2025-02-01","until":"2025-02-28"}`,
		"how was my game on Saturday":                      `game {"since":"2025-03-08","until":"2025-03-08"}`,
		"summarise my game from 3rd of April":              `game {"since":"2024-04-03","until":"2024-04-03"}`,
		"whats my record vs Zed-Ann_9":                     `results {"opponent":"Zed-Ann_9"}`,
		"how did i do in my last 10 games as blakc":        `results {"color":"black","last":10}`,
		"is his d pawn weak":                               `piece {"side":"theirs","piece":"pawn","square":"d"}`,
		"should i have played knigth to f3":                `judge_move {"move":"knight to f3","past":true}`,
		"i am black, what is white's plan":                 `plan {"side":"white","color":"black"}`,
	} {
		got := Reader{Now: today, Board: !strings.Contains(want[:7], "game") && want[0] != 'r'}.Read(question)
		if arguments, _ := json.Marshal(got.Args); got.Name+" "+string(arguments) != want {
			t.Errorf("%q is read as %s %s", question, got.Name, arguments)
		}
	}
}

func TestAYesOrNoIsGivenOnlyWhereItCannotMislead(t *testing.T) {
	for question, want := range map[string]query.Whether{
		"is Nf3 good": query.Good, "I am a pawn up, is Nf3 a blunder?": query.Bad, "am I lost": query.Losing,
		"is Nf3 not good": "", "Nf3 or Nc3?": "", "should I keep the queens on": "", "is he threatening my queen": "", "why is Nf3 bad": "",
	} {
		if got := (Reader{Board: true}).Read(question); got.Whether != want {
			t.Errorf("%q asks whether %q", question, got.Whether)
		}
	}
}

func FuzzAnyTextGivesASoundCall(f *testing.F) {
	for _, seed := range []string{"is my d pawn ok after 1.e4 e5", "games vs 31 feb 99999999999999999999", "♘f3?! \xff", "and as black", "since", "a pawn"} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, board bool) {
		r := Reader{Now: today, Board: board}
		r.Before = r.Read("is Nf3 good")
		got := r.Read(text)
		if q, found := query.Named(got.Name); found && len(text) < 200 {
			arguments, _ := json.Marshal(got.Args)
			if _, err := q.Parse(arguments); err != nil {
				t.Errorf("%q: %v", text, err)
			}
		}
	})
}
