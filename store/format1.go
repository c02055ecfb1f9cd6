package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"go.etcd.io/bbolt"

	"kibitz/analysis/review"
	"kibitz/engine/uci"
)

// Format 1 had no checksums. Its records are those of today, but for the two kinds that have a function below.
// Its derived tables are left behind.

// migrationBytes is how much of the new file is held in memory at a time.
const migrationBytes = 32 << 20

// migrate writes a new file with all that a database of format 1 holds, and returns how many records each table got.
func migrate(old *Tx, path string) (map[string]int, error) {
	counts := map[string]int{}
	err := withFile(path, true, func(file *bbolt.DB) error {
		file.NoSync = true // until the end
		update := func(write func(*Tx) error) error { return At(path).run(file, true, write) }
		for _, name := range slices.Sorted(maps.Keys(tables)) {
			if tables[name].derived || old.bucket([]byte(name)) == nil {
				continue
			}
			m := tableMigration{old: old, table: []byte(name), cursor: old.bucket([]byte(name)).Cursor()}
			for m.key, m.value = m.cursor.First(); !m.done; {
				if err := update(m.copySome); err != nil {
					return err
				}
			}
			if m.records > 0 {
				counts[name] = m.records
			}
		}
		return errors.Join(update(finishMigration), file.Sync())
	})
	return counts, err
}

// tableMigration is the copying of one table, which may take several transactions of the new file.
type tableMigration struct {
	old        *Tx
	table      []byte
	cursor     *bbolt.Cursor
	key, value []byte // of the next record
	records    int
	done       bool
}

func (m *tableMigration) copySome(tx *Tx) error {
	bucket, err := tx.makeBucket(m.table)
	if err != nil {
		return err
	}
	bucket.FillPercent = 0.9
	for size := 0; m.key != nil && size < migrationBytes; m.key, m.value = m.cursor.Next() {
		if err := tx.set(m.table, m.key, m.converted()); err != nil {
			return err
		}
		size += len(m.value)
		m.records++
	}
	m.done = m.key == nil
	return bucket.SetSequence(m.cursor.Bucket().Sequence())
}

// converted returns the next record as it is now stored. One that cannot be read keeps its bytes, and gets a
// checksum that shows it to be damaged.
func (m *tableMigration) converted() []byte {
	value, err := bytes.Clone(m.value), error(nil)
	switch {
	case !json.Valid(value):
		err = ErrDamaged
	case bytes.Equal(m.table, Analyses.name):
		value, err = scaleAnalysis(value)
	case bytes.Equal(m.table, DrillDays.name):
		value, err = describeAnswers(m.old, value)
	}
	if err != nil {
		return binary.BigEndian.AppendUint32(bytes.Clone(m.value), ^checksum(m.table, m.key, m.value))
	}
	return withChecksum(m.table, m.key, value)
}

func finishMigration(tx *Tx) error {
	for _, id := range Games.Keys(tx) {
		if err := revise(tx, encodeKey(id)); err != nil {
			return err
		}
	}
	return writeFormat(tx)
}

// scaleAnalysis applies the centipawn factor that format 1 kept beside another engine's lines.
func scaleAnalysis(value []byte) ([]byte, error) {
	if !bytes.Contains(value, []byte(`"scale":`)) || bytes.Contains(value, []byte(`"scale":1,`)) {
		return value, nil
	}
	var old struct {
		review.Analysis
		Factor float64 `json:"scale"`
	}
	if err := json.Unmarshal(value, &old); err != nil {
		return nil, err
	}
	scale := func(l *uci.Line) { l.Score = l.Score.Times(old.Factor) }
	for i := range old.Positions {
		scale(&old.Positions[i].Best)
		for k := range old.Positions[i].Rivals {
			scale(&old.Positions[i].Rivals[k])
		}
	}
	for i := range old.Live {
		scale(&old.Live[i].Best)
		scale(&old.Live[i].Played)
	}
	return json.Marshal(old.Analysis)
}

// describeAnswers gives each answer the description of the mistake that its card trains, which format 1 lacked.
func describeAnswers(old *Tx, value []byte) ([]byte, error) {
	var day DrillDay
	if err := json.Unmarshal(value, &day); err != nil {
		return nil, err
	}
	for i, answer := range day.Answers {
		var card Card
		if answer.Blindspot != "" && json.Unmarshal(old.get(Cards.name, []byte(answer.Card)), &card) == nil {
			day.Answers[i].Mistake = card.Trains()
		}
	}
	return json.Marshal(day)
}
