package profile

import (
	"errors"
	"testing"

	"kibitz/analysis/blindspot"
	"kibitz/analysis/cause"
	"kibitz/store"
	"kibitz/tutor/profile/profiletest"
)

// BenchmarkOpen opens a full profile, whose games have as many events and risks as a beginner's.
func BenchmarkOpen(b *testing.B) {
	tu := profiletest.New(b, 1)
	sample, game, keys := must(Refresh(b.Context(), tu, nil)).Games[0], must(tu.Game(1)).Game, cause.Keys()
	err := tu.DB.Update(func(tx *store.Tx) (err error) {
		for id := store.GameID(1); id <= MostGames; id++ {
			o := store.Observation{Stamp: sample.Stamp, Surveyed: true}
			for i := range 30 {
				e := sample.Events[0]
				e.Cause, e.Index = keys[(int(id)+i)%len(keys)], i
				if o.Risks = append(o.Risks, blindspot.Risk{Description: e.Description, Index: i, Share: 1.0 / 3, Plain: true}); i < 4 {
					o.Events = append(o.Events, e)
				}
			}
			sample.ID = id
			err = errors.Join(err, store.Games.Put(tx, id, game), store.Entries.Put(tx, id, sample.Entry), store.Observations.Put(tx, id, o))
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		tu.DB = store.At(tu.DB.Path()) // with nothing in memory
		must(Open(tu))
	}
}
