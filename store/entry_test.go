package store

import (
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"kibitz/analysis/review"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
)

var fullEntry = Entry{
	ID: 70000, Players: [2]string{"Müller", "b"}, Ratings: [2]int{1500, 780}, Site: pgn.Lichess, Speed: pgn.Blitz,
	Time: time.Date(1851, 6, 21, 10, 0, 0, 5, time.FixedZone("", -3600)), Result: rules.Draw, Opening: rules.OpeningName{ECO: "C33", Name: "King's Gambit"},
	Moves: 45, Origin: FromFile, Student: "black", Ongoing: true, Reviewed: review.Deep,
	Tallies: [2]review.Tally{{Moves: 23, Accuracy: 81.37, Inaccuracies: 1, Mistakes: 2, Blunders: 3}, {Moves: 22}}, Graph: []byte{50, 0, 100}, RatingScale: pgn.FIDE, Arrived: 1e9, SetAside: "why", Partial: true, Assisted: true, Exercise: true, Surveyed: [2]bool{false, true},
	Line: "moves",
}

func TestAnEntryComesBackWhole(t *testing.T) {
	for field, value := range reflect.ValueOf(fullEntry).Fields() {
		if value.IsZero() {
			t.Errorf("%s is not set here, so nothing shows that it is stored", field.Name)
		}
	}
	for _, want := range []Entry{fullEntry, {}} {
		compact, _ := want.MarshalBinary()
		for _, raw := range [][]byte{compact, append(compact, 2, 'x')} {
			var got Entry
			if err := got.UnmarshalBinary(raw); err != nil || !cmp.Equal(got, want) || got.Time.Hour() != want.Time.Hour() {
				t.Errorf("%q: %v\n%s", raw, err, cmp.Diff(want, got))
			}
		}
	}
}

func TestADamagedEntryIsRefused(t *testing.T) {
	compact, _ := fullEntry.MarshalBinary()
	for _, raw := range [][]byte{{0x80}, compact[:6], {0, 2, 1}} {
		if err := new(Entry).UnmarshalBinary(raw); err == nil {
			t.Errorf("%q was read", raw)
		}
	}
}
