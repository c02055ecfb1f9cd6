package history

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor"
)

// Candidate is a player who may be the student.
type Candidate struct {
	Name  string
	Games int // among those looked at
}

// mostCandidates is how many names are worth offering.
const mostCandidates = 5

// placeholders are what programs write for a player with no name.
var placeholders = []string{"", "anonymous", "nn", "n.n.", "white", "black", "unknown", "-"}

// candidates returns the players with the most games.
func candidates(games []tutor.Filing) []Candidate {
	var found []Candidate
	places := map[string]int{}
	for i := range games {
		for _, name := range games[i].Entry.Players {
			key := strings.ToLower(name)
			if slices.Contains(placeholders, key) || games[i].Entry.Moves == 0 {
				continue
			}
			if _, seen := places[key]; !seen {
				places[key], found = len(found), append(found, Candidate{Name: name})
			}
			found[places[key]].Games++
		}
	}
	slices.SortStableFunc(found, func(a, b Candidate) int { return cmp.Compare(b.Games, a.Games) })
	return found[:min(len(found), mostCandidates)]
}

// evident returns the one player whose games these plainly are, or "". They must be in four games of five,
// which allows for a few of other people's, and in more than anybody else.
func evident(games []tutor.Filing) string {
	who := append(candidates(games), Candidate{}, Candidate{})
	if who[0].Games < 2 || who[0].Games == who[1].Games || 5*who[0].Games < 4*len(games) {
		return ""
	}
	return who[0].Name
}

// names are the student's, by their lower case.
type names map[string]string

func loadNames(t *tutor.Tutor) (names, error) {
	stored, err := store.Names.LoadAll(t.DB)
	known := names{}
	for _, name := range stored {
		known[strings.ToLower(name)] = name
	}
	return known, err
}

func (n names) has(name string) bool { return n[strings.ToLower(name)] != "" }

func (n names) seat(e store.Entry) store.Seat {
	return seatAt(slices.IndexFunc(e.Players[:], n.has))
}

func (n names) playIn(games []tutor.Filing) bool {
	return slices.ContainsFunc(games, func(f tutor.Filing) bool { return n.seat(f.Entry) != "" })
}

func seatOf(e store.Entry, name string) store.Seat {
	return seatAt(slices.IndexFunc(e.Players[:], func(player string) bool { return name != "" && strings.EqualFold(player, name) }))
}

func seatAt(side int) store.Seat {
	if side < 0 {
		return ""
	}
	return store.SeatOf(rules.Color(side))
}

// reseat sets the student's side in a stored game, and reports whether that changed it.
func reseat(tx *store.Tx, id store.GameID, seat store.Seat) (bool, error) {
	entry, found, err := store.Entries.Get(tx, id)
	if !found || entry.Student == seat {
		return false, err
	}
	game, _, err := store.Games.Get(tx, id)
	if err != nil {
		return false, err
	}
	game.Student, entry.Student = seat, seat
	return true, errors.Join(store.Games.Put(tx, id, game), store.Entries.Put(tx, id, entry))
}

// Seat says which side the student played in one stored game, or with "" that it is other people's.
func Seat(t *tutor.Tutor, id store.GameID, seat store.Seat) error {
	return t.DB.Update(func(tx *store.Tx) error {
		_, err := reseat(tx, id, seat)
		return err
	})
}

// Claim makes a name the student's, with every game of nobody's that has it.
func Claim(ctx context.Context, t *tutor.Tutor, name string) (Report, error) {
	return Import(ctx, t, nil, Options{Player: name})
}

// Disown takes a name for somebody else's: its imported games stay, as nobody's. It returns how many.
func Disown(t *tutor.Tutor, name string) (games int, err error) {
	err = t.DB.Update(func(tx *store.Tx) error {
		entries, err := store.Entries.All(tx)
		for _, e := range entries {
			if side, plays := e.Student.Color(); err == nil && plays && e.Origin != store.Played && strings.EqualFold(e.Players[side], name) {
				games++
				_, err = reseat(tx, e.ID, "")
			}
		}
		return errors.Join(err, store.Names.Delete(tx, strings.ToLower(name)))
	})
	if err != nil {
		return 0, err
	}
	return games, followRating(t, true)
}
