package gate

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func sheet() *Sheet {
	s := new(Sheet)
	s.AddVerdict("No. 1.Bc3 is a blunder. It loses the bishop.")                                         // 1 and 2
	s.Add("After 1.e4: Black's best move is e5. It frees the bishop.\n\nAvoid f6. It weakens the king.") // 3 to 6
	return s
}

func TestACitationComesWithItsContextAndTheVerdictLeads(t *testing.T) {
	for reply, want := range map[string][]Passage{
		"Keep going!": {{Text: "No. 1.Bc3 is a blunder."}, {"Keep going!", true}},
		"[6]. Look for threats. [2]": {
			{Text: "No. 1.Bc3 is a blunder. It loses the bishop."},
			{Text: "After 1.e4: Black's best move is e5.\n\nAvoid f6. It weakens the king."}, {"Look for threats.", true},
		},
	} {
		got, err := sheet().Read(reply)
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%q: %v\n%s", reply, err, diff)
		}
	}
}

// barred has a word of each kind that the manual says a model cannot use.
var barred = regexp.MustCompile(`(?i)\d|\b(king|queen|rook|bishop|knight|pawn|white|black|one|two|half|first|win|wins|lose|better|worse|best|good|bad|ahead|not|no|never|it|this|that|here|take|castle)\b`)

func TestTheListHasNoChessInIt(t *testing.T) {
	v := allowed()
	for _, word := range slices.Concat(v.Plain, v.Inflected, v.Terms) {
		if barred.MatchString(word) {
			t.Errorf("%q is on the list", word)
		}
	}
}

func FuzzWhatPassesIsCitedOrPlain(f *testing.F) {
	f.Add("[1] Keep going. [4-6]")
	f.Add("It loses the bishop. not [2]")
	f.Fuzz(func(t *testing.T, reply string) {
		s := sheet()
		passages, _ := s.Read(reply)
		for _, p := range passages {
			rest := p.Text
			for _, cited := range s.sentences {
				rest = strings.Replace(rest, cited.text, "", 1)
			}
			if p.Own && barred.MatchString(p.Text) || !p.Own && strings.TrimSpace(rest) != "" {
				t.Errorf("%q passes as %+v", reply, p)
			}
		}
	})
}

func TestANameMayUseOnlyTheCoachsChessWords(t *testing.T) {
	for reply, passes := range map[string]bool{`"Overlooking knight forks."`: true, "Knight forks on c7": false, "Overlooking pins": false, "": false} {
		if _, err := ReadName(reply, "Missing a knight fork"); (err == nil) != passes {
			t.Errorf("%q: %v", reply, err)
		}
	}
}
