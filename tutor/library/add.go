package library

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// Incoming is a game that is ready to be stored. It is a tenth of the size of the game's score.
type Incoming struct {
	Record store.Game // the caller says whose it is, and whether it is fresh
	Entry  store.Entry
	Titled [2]bool // by colour: the tags give the player a master's title
	// Warning says what is doubtful about the game, or is "".
	Warning string
	// From names the file or the site, and Number and Line are the game's place in it.
	From         string
	Number, Line int

	fingerprint fingerprint
	stamp       store.Stamp
}

// The tags of a game that was played in kibitz.
const (
	SiteTag      = "kibitz"
	StudentName  = "You"
	CoachedEvent = "Coached game"
	SeriousEvent = "Serious game"
)

// Prepare works out the records of a game that has been read. It does no I/O.
func (l *Library) Prepare(score *pgn.Game, origin store.Origin, from string) Incoming {
	g, tags := Game{store.Game{PGN: score.Source, Origin: origin, Added: l.now()}, score}, score.Tags
	var titled [2]bool
	for _, side := range rules.Colors {
		titled[side] = strings.HasSuffix(tags.Get(side.String()+"Title"), "M")
		if tags.Get("Site") == SiteTag && tags.Player(side) == StudentName {
			g.Origin, g.Student, g.Assisted = store.Played, store.SeatOf(side), tags.Get("Event") != SeriousEvent
		}
	}
	return Incoming{
		Record: g.Game, Entry: unreviewedEntry(g), Titled: titled, Warning: warningOn(g), From: from, Number: score.Number, Line: score.Line,
		fingerprint: fingerprintOf(g), stamp: basis{rating: l.settings.Rating()}.stamp(0, g),
	}
}

func warningOn(g Game) string {
	date := cmp.Or(g.Score.Tags.Get("UTCDate"), g.Score.Tags.Get("Date"))
	switch {
	case g.Score.Unplayed != "":
		return fmt.Sprintf("%.20s cannot be played, so the game ends before it, and the rest is kept as a comment", g.Score.Unplayed)
	case g.isCutShort():
		return fmt.Sprintf("it breaks off at move %d, as a download that was cut short does; a whole copy will complete it", g.Score.Final.MoveNumber())
	case !g.Time().IsZero():
		return ""
	case !g.Score.Tags.Time().IsZero():
		return fmt.Sprintf("its date, %.30s, is still to come, so it counts as undated until a corrected copy is imported", date)
	case strings.ContainsAny(date, "123456789"):
		return fmt.Sprintf("its date, %.30s, is not clear, so it counts as undated; 2024.03.31 is a form that always is", date)
	}
	return ""
}

// Arrival is what became of an incoming game.
type Arrival uint8

// The arrivals.
const (
	Added     Arrival = iota
	Duplicate         // it was stored already, and this copy knew nothing more
	Merged            // this copy added comments, variations, clocks or tags to the stored one
	Completed         // it added moves
)

// Adder stores the games of one import.
type Adder struct {
	// KeepDeleted keeps out the games that the student has deleted, as a sync must.
	KeepDeleted bool

	judges   uint64
	meetings map[meeting][]store.GameID
	hasWhole bool // the meetings have the whole games too, which only a partial game looks among
}

// NewAdder begins an import.
func (l *Library) NewAdder() (*Adder, error) {
	a := &Adder{judges: l.basis().judges, meetings: map[meeting][]store.GameID{}}
	var (
		entries    []store.Entry
		isComplete bool
	)
	err := l.db.View(func(tx *store.Tx) (err error) {
		isComplete = store.EveryGameHasEntry(tx)
		entries, err = store.PartialEntries(tx)
		return err
	})
	if err == nil && !isComplete {
		entries, err = l.Entries() // which derives the missing rows
		a.hasWhole = true
	}
	for i := range entries {
		a.remember(&entries[i])
	}
	return a, err
}

// rememberWhole adds the whole games to the meetings, unless they are there.
func (a *Adder) rememberWhole(tx *store.Tx) error {
	if a.hasWhole {
		return nil
	}
	a.hasWhole = true
	return store.Entries.Each(tx, func(_ store.GameID, row store.Derived[store.Entry]) error {
		if !row.Value.Partial {
			a.remember(&row.Value)
		}
		return nil
	})
}

func (a *Adder) remember(e *store.Entry) {
	if e.Partial || a.hasWhole {
		key := meetingOf(e, e.Partial)
		a.meetings[key] = append(a.meetings[key], e.ID)
	}
}

// Add stores a game, or adds what it knows to the copy that is stored, and returns that game's number.
func (a *Adder) Add(w *Writer, in *Incoming) (store.GameID, Arrival, error) {
	id, err := w.duplicateOf(in)
	if err != nil {
		return 0, 0, err
	}
	if !store.Games.Has(w.Tx, id) {
		if id != 0 && a.KeepDeleted {
			return id, Duplicate, nil
		}
		if id, err = a.otherLength(w, in); err != nil {
			return 0, 0, err
		}
	}
	if id != 0 {
		arrival, err := w.merge(id, in)
		return id, arrival, err
	}
	if err := w.number(&in.Record); err != nil {
		return 0, 0, err
	}
	id = in.Record.ID
	in.stamp.Basis = a.judges
	describeRecord(&in.Entry, in.Record)
	a.remember(&in.Entry)
	return id, Added, errors.Join(w.index(in.fingerprint, id), w.putWithRow(in.Record, store.Derived[store.Entry]{Stamp: in.stamp, Value: in.Entry}))
}
