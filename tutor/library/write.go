package library

import (
	"slices"

	"kibitz/store"
)

// Writer changes games inside one transaction, and keeps their rows in the list with them.
type Writer struct {
	Tx *store.Tx // for what belongs with the change, such as the bookmark of an import

	library *Library
	touched []store.GameID // those whose rows are to be derived again
	news    bool           // a finished game's record has changed
}

// Write makes all of a function's changes or, if it fails, none.
func (l *Library) Write(change func(*Writer) error) error {
	w := &Writer{library: l}
	err := l.db.Update(func(tx *store.Tx) error {
		w.Tx = tx
		if err := change(w); err != nil {
			return err
		}
		return w.updateRows()
	})
	if err == nil && w.news {
		l.OnChange()
	}
	return err
}

func (w *Writer) touch(id store.GameID) {
	if !slices.Contains(w.touched, id) {
		w.touched = append(w.touched, id)
	}
}

func (w *Writer) updateRows() error {
	for _, s := range readStored(w.Tx, w.touched...) {
		if err := store.Entries.Put(w.Tx, s.id, entryView.of(w.library, s)); err != nil {
			return err
		}
	}
	return nil
}

// row returns the row of a game as it stands in the transaction, and false if the game is not stored.
func (w *Writer) row(id store.GameID) (store.Derived[store.Entry], bool) {
	revision := store.RevisionOf(w.Tx, id)
	row, _, _ := store.Entries.Get(w.Tx, id)
	if revision != 0 && row.Stamp.Revision != revision {
		row = entryView.of(w.library, readStored(w.Tx, id)[0])
	}
	return row, revision != 0
}

// put stores a game's record.
func (w *Writer) put(record store.Game) error {
	w.touch(record.ID)
	w.news = w.news || !record.Ongoing
	return store.Games.Put(w.Tx, record.ID, record)
}

// putWithRow is put for where time matters: the game's row is at hand and need not be derived again.
func (w *Writer) putWithRow(record store.Game, row store.Derived[store.Entry]) error {
	w.news = w.news || !record.Ongoing
	if err := store.Games.Put(w.Tx, record.ID, record); err != nil {
		return err
	}
	row.Stamp.Revision = store.RevisionOf(w.Tx, record.ID)
	return store.Entries.Put(w.Tx, record.ID, row)
}

// edit changes a stored game's record, and returns it.
func (l *Library) edit(id store.GameID, change func(*store.Game)) (record store.Game, err error) {
	err = l.Write(func(w *Writer) (err error) {
		if record, err = readRecord(w.Tx, id); err != nil {
			return err
		}
		change(&record)
		return w.put(record)
	})
	return record, err
}

// Note stores what the student was thinking at a move, or with no text removes it, and returns the game's record.
func (l *Library) Note(id store.GameID, index int, text string) (store.Game, error) {
	return l.edit(id, func(g *store.Game) { g.Notes = with(g.Notes, index, text) })
}

// MarkMouseSlip marks a move as a slip of the mouse or takes the mark away, and returns the game's record.
func (l *Library) MarkMouseSlip(id store.GameID, index int, slip bool) (store.Game, error) {
	return l.edit(id, func(g *store.Game) { g.MouseSlips = with(g.MouseSlips, index, slip) })
}

// with returns a map, which may be nil, with a value set, or removed if it is zero.
func with[V comparable](byMove map[int]V, index int, value V) map[int]V {
	if byMove == nil {
		byMove = map[int]V{}
	}
	var zero V
	if value == zero {
		delete(byMove, index)
	} else {
		byMove[index] = value
	}
	return byMove
}

// ChooseSeat takes the student's word on which side they played in one game, or with "" that it is other people's.
func (l *Library) ChooseSeat(id store.GameID, seat store.Seat) error {
	_, err := l.edit(id, func(g *store.Game) { g.Student, g.SeatChosen = seat, true })
	return err
}

// Seat gives the student a side in a game because of a name in it, and reports whether that changed anything. A
// seat that they chose themselves stays, unless the name is being taken away. So does a game that is damaged.
func (w *Writer) Seat(id store.GameID, seat store.Seat) (changed bool, err error) {
	row, _ := w.row(id)
	record, found, _ := store.Games.Get(w.Tx, id)
	if !found || record.Student == seat || record.SeatChosen && seat != "" {
		return false, nil
	}
	record.Student, record.SeatChosen, row.Value.Student = seat, false, seat
	return true, w.putWithRow(record, row)
}

// Delete removes a game and its review for good.
func (l *Library) Delete(id store.GameID) error {
	if err := l.BeforeDelete(id); err != nil {
		return err
	}
	return l.Write(func(w *Writer) error {
		w.news = true
		return store.DeleteGame(w.Tx, id)
	})
}

// MarkLooked notes that the student has been through a game's review.
func (l *Library) MarkLooked(id store.GameID) error {
	if looked, err := store.Looked.Load(l.db, id); looked || err != nil {
		return err
	}
	return store.Looked.Save(l.db, id, true)
}
