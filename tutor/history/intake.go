package history

import (
	"errors"
	"slices"
	"strings"
	"time"

	"kibitz/store"
	"kibitz/tutor"
)

// Another kibitz that waits for the database tries again every 50 ms. It is let in this often, for this long.
const (
	restEvery = time.Second
	restFor   = 60 * time.Millisecond
)

// intake is an import under way.
type intake struct {
	tutor   *tutor.Tutor
	options Options
	report  Report

	names    names // the student's
	stranger bool  // whether none was known before
	learnt   bool  // whether a name is new
	declined bool  // whether they were asked, and named nobody
	syncing  bool  // whether deleted games stay out

	held time.Duration // the database, since the last rest
}

func newIntake(t *tutor.Tutor, o Options) (*intake, error) {
	known, err := loadNames(t)
	o.Player = strings.TrimSpace(o.Player)
	in := &intake{tutor: t, options: o, names: known, stranger: len(known) == 0}
	in.learn(o.Player)
	return in, err
}

func (in *intake) learn(name string) {
	if name != "" && !in.names.has(name) {
		in.names[strings.ToLower(name)], in.learnt = name, true
	}
}

// keep stores a batch from files.
func (in *intake) keep(b batch) error {
	if in.options.Player == "" {
		in.identify(b.files[1:])
	}
	return in.put(slices.Concat(b.files...), b.skipped, func(*store.Tx) error { return nil })
}

// identify looks for the student in each file that has none of their names, and then in all such files
// together. Once they have a name, a file about somebody else may well be a friend's or a master's, so then
// it is not taken for theirs without asking.
func (in *intake) identify(files [][]tutor.Filing) {
	if in.stranger {
		for _, games := range files {
			if !in.names.playIn(games) {
				in.learn(evident(games))
			}
		}
	}
	open := slices.Concat(slices.DeleteFunc(slices.Clone(files), in.names.playIn)...)
	if name := evident(open); in.stranger && name != "" {
		in.learn(name)
		return
	}
	who := candidates(open)
	if len(who) == 0 || in.declined {
		return
	}
	if in.options.Ask == nil {
		in.report.Candidates, in.declined = who, true
		return
	}
	name := in.options.Ask(who)
	in.declined = name == ""
	in.learn(name)
}

// put stores games and whatever else belongs in their transaction.
func (in *intake) put(games []tutor.Filing, skipped []Skip, also func(*store.Tx) error) error {
	report, began := in.report, time.Now()
	err := in.tutor.DB.Update(func(tx *store.Tx) error {
		for i := range games {
			if err := in.putGame(tx, &games[i], &report); err != nil {
				return err
			}
		}
		return also(tx)
	})
	if err != nil {
		return err
	}
	report.Skipped = append(report.Skipped, skipped...)
	if in.report = report; in.options.Progress != nil {
		in.options.Progress(report)
	}
	if in.held += time.Since(began); in.held > restEvery {
		in.held = 0
		time.Sleep(restFor)
	}
	return nil
}

func (in *intake) putGame(tx *store.Tx, f *tutor.Filing, report *Report) error {
	named := seatOf(f.Entry, in.options.Player)
	if f.Game.Student = named; named == "" {
		f.Game.Student = in.names.seat(f.Entry)
	}
	if side, plays := f.Game.Student.Color(); plays {
		if err := report.met(tx, f.Entry.Players[side]); err != nil {
			return err
		}
	}
	twin, err := f.Twin(tx)
	switch {
	case err != nil:
		return err
	case twin != 0 && (in.syncing || store.Games.Has(tx, twin)):
		report.Duplicates++
		if report.Last = twin; named == "" {
			return nil
		}
		moved, err := reseat(tx, twin, named)
		if moved {
			report.Claimed++
		}
		return err
	}
	if report.Imported++; f.Game.Student != "" {
		report.Own++
	}
	err = in.tutor.PutFiling(tx, f)
	report.Last = f.Game.ID
	return err
}

// met notes that a game has one of the student's names. Only then is a name stored, so a mistyped one is not.
func (r *Report) met(tx *store.Tx, name string) error {
	if slices.ContainsFunc(r.Players, func(known string) bool { return strings.EqualFold(known, name) }) {
		return nil
	}
	r.Players = append(r.Players, name)
	return store.Names.Put(tx, strings.ToLower(name), name)
}

// finish draws the consequences of an import, however it ended.
func (in *intake) finish(failure error) (Report, error) {
	var err error
	if in.learnt || in.options.Player != "" {
		err = in.claim()
	}
	if err == nil && in.report.Own+in.report.Claimed > 0 {
		err = followRating(in.tutor, false)
	}
	if errors.Is(failure, store.ErrDamaged) || errors.Is(failure, store.ErrBusy) {
		return in.report, failure // err says the same
	}
	return in.report, errors.Join(failure, err)
}

// claim gives the student the stored games of nobody's that have one of their names.
func (in *intake) claim() error {
	var theirs []store.Entry
	err := in.tutor.DB.View(func(tx *store.Tx) error {
		return store.Entries.Each(tx, func(_ store.GameID, e store.Entry) error {
			if e.Student == "" && in.names.seat(e) != "" {
				theirs = append(theirs, e)
			}
			return nil
		})
	})
	for some := range slices.Chunk(theirs, batchGames) {
		if err != nil {
			break
		}
		err = in.tutor.DB.Update(func(tx *store.Tx) error {
			for _, e := range some {
				seat := in.names.seat(e)
				side, _ := seat.Color()
				if _, err := reseat(tx, e.ID, seat); err != nil {
					return err
				}
				if err := in.report.met(tx, e.Players[side]); err != nil {
					return err
				}
			}
			return nil
		})
		in.report.Claimed += len(some)
	}
	return err
}
