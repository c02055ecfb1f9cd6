package entering

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"
	"time"

	"kibitz/analysis/scoresheet"
	"kibitz/engine/human"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/engines"
	"kibitz/tutor/library"
)

// Sheets keeps the sheets that are not finished. It is safe for concurrent use.
type Sheets struct {
	DB      *store.DB
	Library *library.Library
	Engines *engines.Engines
	Now     func() time.Time
}

// Waiting returns the sheets that are not finished.
func (ss *Sheets) Waiting() ([]Sheet, error) {
	stored, err := store.Sheets.LoadAll(ss.DB)
	sheets := make([]Sheet, len(stored))
	for i := range stored {
		sheets[i].Sheet = stored[i]
	}
	return sheets, err
}

// Resume returns a sheet that is not finished.
func (ss *Sheets) Resume(key string) (Sheet, error) {
	stored, err := store.Sheets.Load(ss.DB, key)
	if err == nil && stored.Key == "" {
		err = errors.New("that scoresheet has been finished or discarded")
	}
	return Sheet{stored}, err
}

// sameEvent is how long after entering one game the next is taken to be of the same tournament.
const sameEvent = 4 * 24 * time.Hour

// New returns a blank sheet. It has the student's name and ratings from the last game that they entered and, if that
// was lately, its event and time control.
func (ss *Sheets) New() (Sheet, error) {
	now := ss.Now()
	s := Sheet{store.Sheet{Key: fmt.Sprint("new ", now.UnixNano()), Record: store.Game{Origin: store.Entered, Student: store.SeatOf(rules.White), SeatChosen: true, Fresh: true}}}
	s = s.WithTag("Date", now.Format(pgn.DateLayout)).WithTag(pgn.RatingScaleTag, string(pgn.FIDE))
	latest, err := ss.Library.Latest(1, func(e *store.Entry) bool { return e.Origin == store.Entered && e.Student != "" })
	if len(latest) == 0 {
		return s, err
	}
	last, err := ss.Library.Game(latest[0].ID)
	if err != nil {
		return s, err
	}
	side, _ := last.Student.Color()
	for _, suffix := range playerTags {
		s = s.WithTag(rules.White.String()+suffix, last.Score.Tags.Get(side.String()+suffix))
	}
	if now.Sub(last.Added) < sameEvent {
		for _, name := range [...]string{"Event", "Site", "TimeControl"} {
			s = s.WithTag(name, last.Score.Tags.Get(name))
		}
	}
	return s, nil
}

// Edit returns a stored game as a sheet, or the one on which its editing was begun.
func (ss *Sheets) Edit(id store.GameID) (Sheet, error) {
	key := fmt.Sprint("game ", id)
	if begun, err := ss.Resume(key); err == nil {
		return begun, nil
	}
	g, err := ss.Library.Game(id)
	if err != nil {
		return Sheet{}, err
	}
	if g.Ongoing {
		return Sheet{}, fmt.Errorf("game %d is still being played", id)
	}
	text := g.Score.String() // in English, whatever the file's language was
	if g.Score.Unplayed != "" {
		text = g.PGN // which has the moves that could not be played
	}
	transcript, err := pgn.Transcribe(text)
	return Sheet{store.Sheet{Key: key, Transcript: transcript, Record: g.Game, NotesThen: g.Notes}}, err
}

// Save stores a sheet that is not finished.
func (ss *Sheets) Save(s Sheet) error { return store.Sheets.Save(ss.DB, s.Key, s.Sheet) }

// Discard forgets a sheet. A stored game that it was to change stays as it is.
func (ss *Sheets) Discard(s Sheet) error {
	return ss.DB.Update(func(tx *store.Tx) error { return store.Sheets.Delete(tx, s.Key) })
}

// Finish stores the game of a sheet whose moves are all legal, and returns its number.
func (ss *Sheets) Finish(s Sheet) (id store.GameID, err error) {
	if len(s.Words) == 0 && s.Record.ID == 0 {
		return 0, errors.New("the game has no moves yet")
	}
	score, err := s.Game()
	if err != nil {
		return 0, err
	}
	adder, err := ss.Library.NewAdder()
	if err != nil {
		return 0, err
	}
	err = ss.Library.Write(func(w *library.Writer) error {
		record, err := s.withLaterChanges(w, score)
		if err != nil {
			return err
		}
		if record.ID == 0 {
			if record, err = s.added(w, adder, ss.Library.Prepare(score, record.Origin, s.From)); err != nil {
				return err
			}
		}
		id = record.ID
		_, err = w.Replace(record)
		return errors.Join(err, store.Sheets.Delete(w.Tx, s.Key))
	})
	return id, err
}

// withLaterChanges returns the record to store, with the variations and notes that its game has gained since the sheet
// was opened. Its ID is 0 if it is a new game, or has been deleted.
func (s Sheet) withLaterChanges(w *library.Writer, score *pgn.Game) (store.Game, error) {
	record := s.Record
	now, err := w.Game(record.ID)
	if errors.Is(err, library.ErrNoGame) {
		record.ID = 0
		return record, nil
	} else if err != nil {
		return record, err
	}
	if now.PGN != record.PGN {
		score.Main.Merge(now.Score.Main)
	}
	for i, note := range now.Notes {
		if note != s.NotesThen[i] {
			s = s.WithThought(i, note)
		}
	}
	record.PGN, record.Notes = score.String(), s.Record.Notes
	return record, nil
}

// added stores a new game, or joins it to a copy that is stored, and returns its record with the student's thoughts.
func (s Sheet) added(w *library.Writer, adder *library.Adder, in library.Incoming) (store.Game, error) {
	in.Record.Student, in.Record.SeatChosen, in.Record.Fresh = s.Record.Student, s.Record.SeatChosen, s.Record.Fresh
	id, _, err := adder.Add(w, &in)
	if err != nil {
		return store.Game{}, err
	}
	g, err := w.Game(id)
	notes := map[int]string{}
	maps.Copy(notes, g.Notes)
	for i, thought := range s.Record.Notes {
		notes[i] = strings.TrimSpace(strings.TrimSuffix(notes[i], thought) + " " + thought)
	}
	g.Notes, g.Student = notes, cmp.Or(s.Record.Student, g.Student)
	return g.Game, err
}

// mostRepairs is as many as are worth reading.
const mostRepairs = 5

// Repairs returns the likeliest corrections of a sheet with a move that cannot be played. It asks no engine.
func (ss *Sheets) Repairs(ctx context.Context, s Sheet) []scoresheet.Repair {
	game := ss.Library.ReviewInput(library.Game{Score: &pgn.Game{Tags: s.Tags, Start: s.Start()}})
	players := [2]human.Player{game.Player(rules.White), game.Player(rules.Black)}
	return scoresheet.Sheet{Start: s.Start(), Words: s.Texts(), Players: players}.Repairs(ctx, ss.Engines.Model(), mostRepairs)
}
