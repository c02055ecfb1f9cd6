package store

import (
	"path/filepath"
	"reflect"
	"testing"
)

func TestCardsArePickedByTheirKindAndScheduleAndReturnedWhole(t *testing.T) {
	var full Card
	fill(reflect.ValueOf(&full).Elem())
	cards := []Card{
		{ID: "a", Kind: "line", FEN: "never answered"},
		{ID: "b", Kind: "own", Question: &Question{Text: `,"memory":{"due":"2026-01-01"}`}, Memory: Memory{Last: "2026-01-01"}},
		{ID: "c", Kind: "own", FEN: "due", Memory: Memory{Due: "2026-01-01"}},
		{ID: "d", Kind: "own", Memory: Memory{Due: "2026-01-01"}, Retired: true},
		{ID: "e", Kind: "line", Game: full.Game, PlayOut: full.PlayOut, Question: &Question{}, Memory: full.Memory},
	}
	db := At(filepath.Join(t.TempDir(), "kibitz.db"))
	for _, c := range cards {
		if err := Cards.Save(db, c.ID, c); err != nil {
			t.Fatal(err)
		}
	}
	var got []Card
	err := db.View(func(tx *Tx) (err error) {
		got, err = PickCards(tx, func(c *Card) bool { return c.Kind == "line" || c.Memory.Due != "" && !c.Retired })
		return err
	})
	if want := []Card{cards[0], cards[2], cards[4]}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}
