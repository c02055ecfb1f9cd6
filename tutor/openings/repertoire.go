package openings

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"kibitz/analysis/opening"
	"kibitz/engine/pgn"
	"kibitz/engine/rules"
	"kibitz/store"
	"kibitz/tutor/coach"
)

// CardKind is the kind of the cards that drill a repertoire.
const CardKind = "repertoire"

// MostPositions is the size of the largest repertoire; a whole book on an opening has about 10,000.
const MostPositions = 100_000

// ErrWhose means that a repertoire's colour has to be given.
var ErrWhose = errors.New("the file does not show whose repertoire it is")

// orientationTag gives the colour of a chapter's owner, as in Lichess's studies.
const orientationTag = "Orientation"

// Adopted is what some files have become.
type Adopted struct {
	Positions [2]int           // by colour: those in which the student has a move to know
	Conflicts int              // positions in which they now have more than one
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
	if a.Conflicts > 0 {
		text += " You have more than one move in " + coach.Plural(a.Conflicts, "position") + "."
	}
	if len(a.Skipped) > 0 {
		text += fmt.Sprintf(" Skipped %d, first %s.", len(a.Skipped), a.Skipped[0])
	}
	return text
}

// Adopt adds PGN files, variations included, to the student's repertoire for a colour, or replaces that with them.
// Each game is a chapter, or joins the one that has its name. With no seat given, a game goes by its Orientation tag,
// or else to the side that its file gives fewer choices. On failure nothing changes.
func (bs *Books) Adopt(files []pgn.File, seat store.Seat, replace bool) (a Adopted, err error) {
	var chapters [2][]*pgn.Game
	for _, file := range files {
		if err := a.read(file, seat, &chapters); err != nil {
			return a, fmt.Errorf("%s: %w", file.Name, err)
		}
	}
	return a, bs.DB.Update(func(tx *store.Tx) error {
		for _, side := range rules.Colors {
			if len(chapters[side]) == 0 {
				continue
			}
			if replace {
				if err := store.Repertoires.Delete(tx, store.SeatOf(side)); err != nil {
					return err
				}
			}
			r, err := change(tx, side, func(kept []*pgn.Game) ([]*pgn.Game, error) {
				a.Extended = a.Extended || len(kept) > 0
				return merged(kept, chapters[side]), nil
			})
			if err != nil {
				return err
			}
			a.Positions[side], a.Conflicts = len(toKnow(r.Moves, side)), a.Conflicts+len(conflicts(r.Moves, side))
		}
		return nil
	})
}

// read adds a file's games to the chapters of their colours.
func (a *Adopted) read(file pgn.File, given store.Seat, chapters *[2][]*pgn.Game) error {
	var (
		games []*pgn.Game
		moves = [2]opening.Repertoire{{}, {}} // of all the games, read as each side's
		loose = opening.Repertoire{}          // of those with no known colour
	)
	skipped := len(a.Skipped)
	for g, err := range file.Games() {
		if unread, isSkip := errors.AsType[*pgn.GameError](err); isSkip {
			a.Skipped = append(a.Skipped, unread)
			continue
		} else if err != nil {
			return err
		}
		games = append(games, g)
		moves[rules.White].Add(g.Start, g.Main, rules.White)
		moves[rules.Black].Add(g.Start, g.Main, rules.Black)
		if ownerOf(g, given) == "" {
			loose.Add(g.Start, g.Main, rules.White)
		}
		if len(moves[rules.White]) > MostPositions {
			return errTooLarge
		}
	}
	choices, fewer := loose.Choices(), store.SeatOf(rules.White)
	if choices[rules.Black] < choices[rules.White] {
		fewer = store.SeatOf(rules.Black)
	} else if len(loose) > 0 && choices[rules.Black] == choices[rules.White] {
		return ErrWhose
	}
	var hasMoves [2]bool
	for _, g := range games {
		seat := cmp.Or(ownerOf(g, given), fewer)
		side, _ := seat.Color()
		g.Tags.Set(ChapterTag, cmp.Or(Title(g), pgn.Clean(filepath.Base(file.Name))))
		g.Tags.Set(orientationTag, string(seat))
		chapters[side], hasMoves[side] = append(chapters[side], g), hasMoves[side] || len(toKnow(moves[side], side)) > 0
	}
	switch {
	case hasMoves != [2]bool{}:
		return nil
	case len(a.Skipped) > skipped:
		return a.Skipped[skipped]
	}
	return errors.New("it has no move of yours in a line from the starting position")
}

func ownerOf(g *pgn.Game, given store.Seat) store.Seat {
	tagged := store.Seat(strings.ToLower(g.Tags.Get(orientationTag)))
	if given == "" && (tagged == store.SeatOf(rules.White) || tagged == store.SeatOf(rules.Black)) {
		return tagged
	}
	return given
}

// merged returns some chapters with others added. One with the name and the start of another joins it.
func merged(chapters, others []*pgn.Game) []*pgn.Game {
	byName := map[string]*pgn.Game{}
	for _, chapter := range chapters {
		byName[Title(chapter)+chapter.Start.FEN()] = chapter
	}
	for _, other := range others {
		if same, found := byName[Title(other)+other.Start.FEN()]; found {
			same.Main.Merge(other.Main)
		} else {
			byName[Title(other)+other.Start.FEN()], chapters = other, append(chapters, other)
		}
	}
	return chapters
}

// Forget removes the repertoire of a colour.
func (bs *Books) Forget(side rules.Color) error {
	return bs.DB.Update(func(tx *store.Tx) error { return store.Repertoires.Delete(tx, store.SeatOf(side)) })
}

// Export writes the chapters of some colours' repertoires as PGN.
func (bs *Books) Export(w io.Writer, sides ...rules.Color) error {
	var all []*pgn.Game
	for _, side := range sides {
		chapters, err := bs.Chapters(side)
		if err != nil {
			return err
		}
		all = append(all, chapters...)
	}
	if len(all) == 0 {
		return errors.New("there is no repertoire to export")
	}
	for _, chapter := range all {
		if err := pgn.Write(w, chapter); err != nil {
			return err
		}
	}
	return nil
}

// conflicts returns the positions in which a repertoire has several moves for its owner, the nearest first.
func conflicts(r opening.Repertoire, owner rules.Color) []*rules.Position {
	return slices.DeleteFunc(toKnow(r, owner), func(p *rules.Position) bool { return len(r.Moves(p)) == 1 })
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
