package drill_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/drill"
	"kibitz/tutor/drill/drilltest"
	"kibitz/tutor/jobs"
	"kibitz/tutor/profile/profiletest"
)

func TestAWholeLineIsEnteredBeforeAnyOfItIsJudged(t *testing.T) {
	for line, want := range map[string]string{
		"Ne6+ Kf6 Nxc5": "",
		"Ne6+ Kh6 Nxc5": "", // as good a defence
		"Ne6+ Kf6 Nd4":  "You were right as far as 32.Ne6+ Kf6.",
		"Kd2 Kf6 Kd3":   "The solution is 32.Ne6+ Kf6 33.Nxc5.",
	} {
		s, card := drilltest.New(t), fork(t)
		card.Kind = "calculation"
		moves := strings.Fields(line)
		a := tryAll(t, begin(s, card), moves[0], moves[1])
		if a.Grade != 0 || a.Frozen != a.Card.Position || len(a.TakeBack().Entered) != 1 {
			t.Fatalf("%s: it was judged early, or a piece moved", line)
		}
		a = tryAll(t, a, moves[2])
		if a.Stage != drill.Over || a.Grade.Solved() != (want == "") || (a.Broke == "") != (want == "") || !strings.Contains(a.Remark.Text, want) {
			t.Errorf("%s: grade %d, broke at %q: %s", line, a.Grade, a.Broke, a.Remark.Text)
		}
	}
}

func TestALineThatCountsOnAFeebleReplyBreaksThere(t *testing.T) {
	card := drilltest.Puzzle(t, "4k3/p4ppp/4q3/8/8/8/PP3PPP/R4K2 b - - 0 1", "a6 Re1 Qxe1+ Kxe1")
	card.Kind = "calculation"
	a := tryAll(t, begin(drilltest.New(t), card), "Re1", "Qe4", "Rxe4+")
	if a.Broke != "2...Qe4" || !strings.Contains(a.Remark.Text, "Black has a better defence") {
		t.Errorf("broke at %q: %s", a.Broke, a.Remark.Text)
	}
}

// mated returns a student whose one reviewed game ended in the scholar's mate.
func mated(t *testing.T) *drilltest.Student {
	s := drilltest.New(t)
	profiletest.Add(t, s.Tutor, profiletest.Mated, false)
	must(s.Worker.Refresh(t.Context(), func(jobs.Progress) {}))
	return s
}

func TestAPositionIsPicturedFromSomePliesEarlier(t *testing.T) {
	s := mated(t)
	a := shown(s.Drills.Begin(must(s.Drills.Deal(drill.Request{Kind: "visualisation"})).Cards[0]))
	if headline, _ := a.Task(); headline != "Picture 2...Nc6 3.Qh5" || a.Frozen.Ply() != 3 || a.Position.Ply() != 5 {
		t.Fatalf("%s, from ply %d", headline, a.Frozen.Ply())
	}
	if wrong := tryAll(t, a, "Nf6"); wrong.Frozen != nil || wrong.Grade != store.Lapse {
		t.Errorf("after a wrong try: grade %d", wrong.Grade)
	}
}

func TestTheThreatIsPlayedAsIfTheStudentHadPassed(t *testing.T) {
	s := mated(t)
	a := shown(s.Drills.Begin(must(s.Drills.Deal(drill.Request{Kind: "threat"})).Cards[0]))
	if headline, text := a.Task(); headline != "What is the threat?" || !strings.Contains(text, "3.Qh5") {
		t.Fatal(headline, text)
	}
	if a = tryAll(t, a, "Qxf7#"); !a.Grade.Solved() || !strings.Contains(a.Remark.Text, "you played 3...Nf6") {
		t.Errorf("grade %d: %s", a.Grade, a.Remark.Text)
	}
}

func TestGuessingAndRememberingRaiseNoMastery(t *testing.T) {
	s, dice := mated(t), rand.New(rand.NewPCG(1, 2))
	known := map[string]bool{}
	for range 6 {
		s.Time = s.Time.AddDate(0, 0, 1)
		for _, c := range must(s.Drills.Deal(drill.Request{})).Cards {
			if c.PlayOut != nil {
				continue
			}
			a := shown(s.Drills.Begin(c))
			if a.Stage == drill.Asking {
				yes := dice.IntN(2) == 0
				if known[c.ID] {
					yes = c.Question.Yes
				}
				a = shown(must(a.Answer(yes)))
			}
			for a.Grade == 0 {
				move := a.Position.Moves()[dice.IntN(len(a.Position.Moves()))]
				if known[c.ID] {
					move = a.Rest().Moves[len(a.Entered)]
				}
				a = shown(must(a.Try(t.Context(), move)))
			}
			known[c.ID] = true
		}
	}
	h := must(s.Drills.History()).Recent(6)
	if solved := h[1].Solved + h[3].Solved + h[5].Solved; solved < 10 {
		t.Fatalf("only %d answers were remembered", solved)
	}
	for _, trained := range must(s.Profiles.Open()).Skills {
		if trained.Mastery.Level > 0.05 {
			t.Errorf("%s: mastery %.2f", trained.Key, trained.Mastery.Level)
		}
	}
}

func TestASessionIsWrittenAsPGNWithTheAcceptedMovesAsVariations(t *testing.T) {
	s := mated(t)
	session := must(s.Drills.Deal(drill.Request{Count: 30}))
	var text strings.Builder
	if err := s.Drills.WritePGN(&text, session); err != nil {
		t.Fatal(err)
	}
	cards := session.Cards
	for game, err := range pgn.Games(strings.NewReader(text.String())) {
		if err != nil {
			t.Fatal(err)
		}
		first := game.Main.Moves[0]
		written := []rules.Move{first.Move}
		for _, other := range first.Variations {
			written = append(written, other.Moves[0].Move)
		}
		p, accepted := cards[0].Listed()
		if game.Start.FEN() != p.FEN() || game.Main.Comment == "" || !slices.Equal(written, accepted) {
			t.Errorf("%s: %v, want %v", game.Source, written, accepted)
		}
		cards = cards[1:]
	}
	if len(cards) > 0 || len(session.Cards) != 30 {
		t.Errorf("%d of %d cards are missing", len(cards), len(session.Cards))
	}
}
