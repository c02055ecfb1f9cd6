package history

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/library"
)

// nameKey is the same for all spellings of a name: in any case, and with its words in any order.
func nameKey(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == ' ' || r == ',' })
	slices.Sort(words)
	return strings.Join(words, " ")
}

// SameName reports whether two texts spell one name.
func SameName(a, b string) bool { return nameKey(a) == nameKey(b) }

// names is a set of players, by their keys.
type names map[string]bool

func (n names) has(name string) bool { return name != "" && n[nameKey(name)] }

// seat returns the side that one of the players has in a game, or "".
func (n names) seat(e *store.Entry) store.Seat {
	side := slices.IndexFunc(e.Players[:], n.has)
	if side < 0 {
		return ""
	}
	return store.SeatOf(rules.Color(side))
}

// loadNames returns the names that are the student's, and those that they have said are not.
func (im *Importer) loadNames() (own, others names, err error) {
	own, others = names{}, names{}
	read := func(tx *store.Tx, table store.Table[string, string], into names) error {
		return table.Each(tx, func(_, name string) error {
			into[nameKey(name)] = true
			return nil
		})
	}
	err = im.DB.View(func(tx *store.Tx) error {
		return errors.Join(read(tx, store.Names, own), read(tx, store.OtherNames, others))
	})
	for _, account := range Accounts(im.Settings.Choices()) {
		own[nameKey(account.Name)] = true
	}
	return own, others, err
}

// moveName puts a name in one table, and takes all its spellings out of the other.
func moveName(tx *store.Tx, name string, to, from store.Table[string, string]) error {
	for _, stored := range from.Keys(tx) {
		if nameKey(stored) != nameKey(name) {
			continue
		}
		if err := from.Delete(tx, stored); err != nil {
			return err
		}
	}
	return to.Put(tx, strings.ToLower(name), name)
}

// Claim takes the student's word that they are a candidate, with every game of nobody's that has the name.
func (im *Importer) Claim(ctx context.Context, who Candidate) (Report, error) {
	if who.Account.Site != "" {
		if err := im.saveAccount(who.Account); err != nil {
			return Report{}, err
		}
	}
	return im.Import(ctx, nil, Options{Player: who.Name})
}

// Disown takes the student's word that a name is somebody else's, until they claim it again. Its imported games
// stay, as nobody's, and an account of that name is synced no more. It returns how many games that is.
func (im *Importer) Disown(name string) (games int, err error) {
	own, _, err := im.loadNames()
	if err != nil {
		return 0, err
	}
	disowned := names{nameKey(name): true}
	delete(own, nameKey(name))
	err = im.Settings.Change(func(s *store.Settings) {
		for _, account := range Accounts(*s) {
			if disowned.has(account.Name) {
				*s.Account(account.Site) = ""
			}
		}
	})
	if err == nil {
		err = im.DB.Update(func(tx *store.Tx) error { return moveName(tx, name, store.OtherNames, store.Names) })
	}
	if err != nil {
		return 0, err
	}
	err = im.reseat(func(e *store.Entry) bool {
		side, plays := e.Student.Color()
		return plays && e.Origin != store.Played && disowned.has(e.Players[side])
	}, func(w *library.Writer, e *store.Entry) error {
		games++
		if _, err := w.Seat(e.ID, ""); err != nil {
			return err
		}
		_, err := w.Seat(e.ID, own.seat(e)) // they may have been the opponent
		return err
	})
	if err != nil {
		return 0, err
	}
	return games, im.followRating(true)
}

// reseat changes each stored game that passes a test, a batch in a transaction.
func (im *Importer) reseat(test func(*store.Entry) bool, change func(*library.Writer, *store.Entry) error) error {
	entries, err := im.Library.Entries()
	var chosen []*store.Entry
	for i := range entries {
		if test(&entries[i]) {
			chosen = append(chosen, &entries[i])
		}
	}
	slices.SortFunc(chosen, func(a, b *store.Entry) int { return cmp.Compare(a.ID, b.ID) })
	for some := range slices.Chunk(chosen, batchGames) {
		if err != nil {
			break
		}
		err = im.Library.Write(func(w *library.Writer) (err error) {
			for _, e := range some {
				err = cmp.Or(err, change(w, e))
			}
			return err
		})
	}
	return err
}
