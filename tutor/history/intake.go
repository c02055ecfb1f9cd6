package history

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"kibitz/store"
	"kibitz/tutor/library"
)

// intake is an import under way.
type intake struct {
	*Importer
	options Options
	adder   *library.Adder
	report  Report

	own, others names // the student's, and those that they have disowned
	learnt      bool  // whether one of their own is new
	declined    bool  // whether there is no use in asking again who they are
}

func (im *Importer) newIntake(o Options) (in *intake, err error) {
	o.Player = strings.TrimSpace(o.Player)
	in = &intake{Importer: im, options: o}
	if in.own, in.others, err = im.loadNames(); err != nil {
		return nil, err
	}
	in.learn(o.Player)
	in.adder, err = im.Library.NewAdder()
	return in, err
}

func (in *intake) learn(name string) {
	if name != "" {
		in.learnt = in.learnt || !in.own.has(name)
		in.own[nameKey(name)] = true
	}
}

// put stores games and whatever else belongs in their transaction.
func (in *intake) put(games []library.Incoming, skipped []Remark, also func(*store.Tx) error) error {
	report := in.report
	err := in.Library.Write(func(w *library.Writer) error {
		for i := range games {
			if err := in.putGame(w, &games[i], &report); err != nil {
				return err
			}
		}
		return also(w.Tx)
	})
	if err != nil {
		return err
	}
	report.Skipped = append(report.Skipped, skipped...)
	in.report = report
	if in.options.Progress != nil {
		in.options.Progress(report)
	}
	return nil
}

func (in *intake) putGame(w *library.Writer, g *library.Incoming, report *Report) error {
	var named store.Seat
	if in.options.Player != "" {
		named = names{nameKey(in.options.Player): true}.seat(&g.Entry)
	}
	if g.Record.Student == "" {
		g.Record.Student = cmp.Or(named, in.own.seat(&g.Entry))
		if err := report.met(w.Tx, &g.Entry, g.Record.Student); err != nil {
			return err
		}
	}
	id, arrival, err := in.adder.Add(w, g)
	if err != nil {
		return err
	}
	report.count(g, arrival)
	if arrival == library.Added || named == "" {
		return nil
	}
	claimed, err := w.Seat(id, named)
	if claimed {
		report.Claimed++
	}
	return err
}

func (r *Report) count(g *library.Incoming, arrival library.Arrival) {
	if arrival == library.Added {
		r.Imported++
	} else {
		r.Duplicates++
	}
	switch {
	case arrival == library.Merged:
		r.Merged++
	case arrival == library.Completed:
		r.Completed++
	case arrival == library.Added && g.Record.Student != "":
		r.Own++
	}
	if g.Warning != "" && (arrival == library.Added || arrival == library.Completed) {
		r.Warnings = append(r.Warnings, Remark{g.From, g.Number, g.Line, g.Warning})
	}
}

// met notes that a game has one of the student's names. Only then is a name stored, so a mistyped one is not.
func (r *Report) met(tx *store.Tx, e *store.Entry, seat store.Seat) error {
	side, plays := seat.Color()
	name := e.Players[side]
	if !plays || slices.Contains(r.Players, name) {
		return nil
	}
	if !slices.ContainsFunc(r.Players, func(known string) bool { return nameKey(known) == nameKey(name) }) {
		r.Players = append(r.Players, name)
	}
	return moveName(tx, name, store.Names, store.OtherNames)
}

// finish draws the consequences of an import, however it ended.
func (in *intake) finish(failure error) (Report, error) {
	var err error
	if in.learnt || in.options.Player != "" || in.options.Me {
		err = in.claim()
	}
	if r := in.report; err == nil && r.Own+r.Claimed+r.Merged > 0 {
		err = in.followRating(false)
	}
	if errors.Is(failure, store.ErrDamaged) || errors.Is(failure, store.ErrBusy) {
		return in.report, failure // err says the same
	}
	return in.report, errors.Join(failure, err)
}

// claim gives the student the stored games of nobody's that have one of their names.
func (in *intake) claim() error {
	player, found := names{nameKey(in.options.Player): true}, len(in.report.Players) > 0
	return in.reseat(func(e *store.Entry) bool {
		if e.Student == "" {
			return in.own.seat(e) != ""
		}
		isFirst := !found && player.seat(e) == e.Student // which shows that the name is not mistyped
		found = found || isFirst
		return isFirst
	}, func(w *library.Writer, e *store.Entry) error {
		seat := cmp.Or(e.Student, in.own.seat(e))
		claimed, err := w.Seat(e.ID, seat)
		if claimed {
			in.report.Claimed++
		}
		return errors.Join(err, in.report.met(w.Tx, e, seat))
	})
}
