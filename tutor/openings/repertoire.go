package openings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kibitz/analysis/opening"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
)

// CardKind is the kind of the cards that drill a repertoire.
const CardKind = "repertoire"

// MostPositions is the size of the largest repertoire; a whole book on an opening has about 10,000.
const MostPositions = 100_000

// ErrWhose means that a repertoire's colour has to be given.
var ErrWhose = errors.New("the file does not show whose repertoire it is")

// Adopted is what a file has become.
type Adopted struct {
	Positions [2]int           // by colour: those in which the student has a move to know
	Extended  bool             // it was added to a repertoire that was there
	Skipped   []*pgn.GameError // the games that could not be read
}

func (a Adopted) String() string {
	var parts []string
	for side, n := range a.Positions {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d as %s", n, rules.Color(side)))
		}
	}
	text := "Repertoire saved."
	if a.Extended {
		text = "Added to your repertoire."
	}
	text += " Positions to know: " + strings.Join(parts, ", ") + "."
	if len(a.Skipped) > 0 {
		text += fmt.Sprintf(" Skipped %d, first %s.", len(a.Skipped), a.Skipped[0])
	}
	return text
}

// Adopt adds a PGN file, variations included, to the student's repertoire for a colour, or replaces that with it.
// With no seat given, each game goes by its Orientation tag, as a Lichess study has, or else all go to the
// side that is given fewer choices. On failure nothing changes.
func (bs *Books) Adopt(path string, seat store.Seat, replace bool) (Adopted, error) {
	file, err := os.Open(path)
	if err != nil {
		return Adopted{}, err
	}
	defer func() { _ = file.Close() }()
	var (
		a     Adopted
		owned = [2]opening.Repertoire{{}, {}}
		loose = [2]opening.Repertoire{{}, {}} // the games of no known colour, read as each side's
	)
	for g, err := range pgn.Games(file) {
		var skipped *pgn.GameError
		if errors.As(err, &skipped) {
			a.Skipped = append(a.Skipped, skipped)
			continue
		} else if err != nil {
			return a, fmt.Errorf("%s: %w", path, err)
		}
		for _, side := range []rules.Color{rules.White, rules.Black} {
			switch owner := ownerOf(g, seat); {
			case owner == store.SeatOf(side):
				owned[side].Add(g.Start, g.Main, side)
			case owner == "":
				loose[side].Add(g.Start, g.Main, side)
			}
			if len(owned[side])+len(loose[side]) > MostPositions {
				return a, fmt.Errorf("%s has more than the %d positions that a repertoire may hold", path, MostPositions)
			}
		}
	}
	if err := claim(owned, loose); err != nil {
		return a, err
	}
	return bs.save(a, pgn.Clean(filepath.Base(path)), owned, replace)
}

func ownerOf(g *pgn.Game, given store.Seat) store.Seat {
	tagged := store.Seat(strings.ToLower(g.Tags.Get("Orientation")))
	if given == "" && (tagged == store.SeatOf(rules.White) || tagged == store.SeatOf(rules.Black)) {
		return tagged
	}
	return given
}

// claim adds the games of no known colour to the repertoire of the side that they give fewer choices.
func claim(owned, loose [2]opening.Repertoire) error {
	choices, side := loose[rules.White].Choices(), rules.White
	switch {
	case len(loose[side]) == 0:
		return nil
	case choices[rules.White] == choices[rules.Black]:
		return ErrWhose
	case choices[rules.Black] < choices[rules.White]:
		side = rules.Black
	}
	owned[side].Merge(loose[side])
	return nil
}

func (bs *Books) save(a Adopted, name string, owned [2]opening.Repertoire, replace bool) (Adopted, error) {
	for side, r := range owned {
		a.Positions[side] = len(toKnow(r, rules.Color(side)))
	}
	switch {
	case a.Positions == [2]int{} && len(a.Skipped) > 0:
		return a, fmt.Errorf("%s: %w", name, a.Skipped[0])
	case a.Positions == [2]int{}:
		return a, fmt.Errorf("%s has no move of yours in a line from the starting position", name)
	}
	err := bs.DB.Update(func(tx *store.Tx) (err error) {
		for _, side := range []rules.Color{rules.White, rules.Black} {
			if err == nil && a.Positions[side] > 0 {
				err = a.put(tx, side, store.Repertoire{Name: name, Moves: owned[side]}, replace)
			}
		}
		return err
	})
	return a, err
}

// put stores a colour's repertoire, with the one that was there unless it is to be replaced.
func (a *Adopted) put(tx *store.Tx, side rules.Color, r store.Repertoire, replace bool) error {
	kept, found, err := store.Repertoires.Get(tx, store.SeatOf(side))
	if !replace && err != nil {
		return err
	}
	if !replace && found {
		kept.Moves.Merge(r.Moves)
		if !slices.Contains(strings.Split(kept.Name, ", "), r.Name) {
			kept.Name += ", " + r.Name
		}
		r, a.Extended = kept, true
	}
	if len(r.Moves) > MostPositions {
		return fmt.Errorf("your repertoire would have more than the %d positions that it may hold", MostPositions)
	}
	a.Positions[side] = len(toKnow(r.Moves, side))
	return errors.Join(store.Repertoires.Put(tx, store.SeatOf(side), r), prune(tx, side, r.Moves))
}

// Forget removes the repertoire of a colour, with its cards.
func (bs *Books) Forget(side rules.Color) error {
	return bs.DB.Update(func(tx *store.Tx) error {
		return errors.Join(store.Repertoires.Delete(tx, store.SeatOf(side)), prune(tx, side, nil))
	})
}

// prune removes the cards of a colour that teach what its repertoire no longer holds. The others keep their progress.
func prune(tx *store.Tx, side rules.Color, r opening.Repertoire) error {
	cards, err := store.Cards.All(tx)
	for _, c := range cards {
		if err != nil || c.Kind != CardKind {
			continue
		}
		switch p, _ := rules.Start().PlayLine(c.Lead); {
		case p.Turn() != side:
		case slices.Contains(r.Moves(p), c.Best.First()):
			c.Accepted = r.Moves(p)
			err = store.Cards.Put(tx, c.ID, c)
		default:
			err = store.Cards.Delete(tx, c.ID)
		}
	}
	return err
}

// toKnow returns the positions in which a repertoire has a move for its owner, the nearest first.
func toKnow(r opening.Repertoire, owner rules.Color) (positions []*rules.Position) {
	for p := range r.Positions() {
		if p.Turn() == owner && len(r.Moves(p)) > 0 {
			positions = append(positions, p)
		}
	}
	return positions
}
